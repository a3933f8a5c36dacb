package workload

import (
	"slices"
	"testing"

	"gridwalk/solver/thief"
)

// A house with fewer exits, or with one out of reach, would be another benchmark.
func TestHousesHaveTheirExitsApartAndInReach(t *testing.T) {
	for _, layout := range slices.Concat(Layouts, HardLayouts) {
		h := layout.House(100, 100, 30, 1)
		start, _ := h.Start()
		steps, exits := thief.Distances(h, start), h.Exits()
		if len(exits) != 30 {
			t.Errorf("%s: %d exits", layout.Name, len(exits))
		}
		for _, p := range exits {
			if steps[p.Y*100+p.X] < 0 || h.IsExit(p.Add(compass[1])) || h.IsExit(p.Add(compass[3])) {
				t.Errorf("%s: exit %v is out of reach or beside another", layout.Name, p)
			}
		}
	}
}

package contest

import (
	"context"
	"slices"
	"testing"

	"gridwalk/solver/grid"
	"gridwalk/solver/thief/internal/house"
	"gridwalk/solver/thief/internal/search"
)

func TestExtremesReachTheLimits(t *testing.T) {
	var longestLeg, mostExits, widestFront, mostVisited int
	var farthestExit grid.Point
	for _, c := range (Rules{}).Extremes() {
		h := house.House{Grid: c.Build()}
		route, err := search.FindRoute(context.Background(), h, false)
		if notes := house.Notes(h, route); err != nil || len(notes) > 0 {
			t.Errorf("%s: %v %v", c.Name, notes, err)
			continue
		}
		mostExits = max(mostExits, len(route.Legs))
		for _, leg := range route.Legs {
			longestLeg = max(longestLeg, leg.Steps)
			farthestExit = grid.Point{X: max(farthestExit.X, leg.Exit.X), Y: max(farthestExit.Y, leg.Exit.Y)}
		}
		// Up to the first exit, which even a search that stops there must reach.
		fronts, visited := make([]int, route.Legs[0].Steps), 0
		for _, steps := range house.Distances(h, route.Start) {
			if steps >= 0 && int(steps) < len(fronts) {
				fronts[steps]++
				visited++
			}
		}
		widestFront, mostVisited = max(widestFront, slices.Max(fronts)), max(mostVisited, visited)
	}
	if longestLeg < 660_000 || mostExits != house.PromisedMaxExits || farthestExit != (grid.Point{X: 999, Y: 999}) || widestFront < 50_000 || mostVisited < 995_000 {
		t.Errorf("longest leg %d, most exits %d, farthest exit %v, widest front %d, most cells visited %d", longestLeg, mostExits, farthestExit, widestFront, mostVisited)
	}
}

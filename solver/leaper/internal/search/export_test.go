package search

import (
	"fmt"
	"slices"

	"gridwalk/solver/leaper/internal/leap"
)

var methodNames = [...]string{
	byTheorem: "theorem", byHoles: "holes", bySeededSweep: "seeded sweep", byPatch: "patch", byLines: "lines", byProbe: "probe", byIsolatedSquare: "isolated square",
	bySmallIsland: "small island", bySweep: "sweep", byFlood: "flood", byMerge: "merge",
}

// CountVerdicts adds up how each candidate of a board is decided, under keys
// such as "holes: true".
func CountVerdicts(b leap.Board, verdicts map[string]int) {
	p, _ := planFor(b)
	slices.SortFunc(p.candidates, smallFirst) // probes learn from the leapers before
	t := p.newTester()
	for _, l := range p.candidates {
		works, by := t.decide(l)
		verdicts[fmt.Sprintf("%s: %t", methodNames[by], works)]++
	}
}

package leaper

import "fmt"

var methodNames = [...]string{
	byTheorem: "theorem", byHoles: "holes", bySeededSweep: "seeded sweep", byStranding: "stranding",
	byProbe: "probe", bySweep: "sweep", byFlood: "flood", byMerge: "merge",
}

// CountVerdicts adds up how each candidate of a board is decided, under keys
// such as "holes: true".
func CountVerdicts(b Board, verdicts map[string]int) {
	j, candidates, _ := prepare(b)
	for _, l := range candidates {
		works, by := j.decide(l)
		verdicts[fmt.Sprintf("%s: %t", methodNames[by], works)]++
	}
}

package search

import "gridwalk/solver/leaper/internal/leap"

// A connectivityTester decides which leapers connect all squares of a shape. It
// serves one goroutine.
type connectivityTester interface {
	// decide reports whether a leaper works, and which method decided.
	decide(leap.Leaper) (bool, method)
	// workDone counts the squares and words looked at so far, to pace reports.
	workDone() int
}

// A method is one way to decide whether a leaper works. The tests use it to make
// sure that each is reached.
type method int

const (
	byTheorem method = iota
	byHoles
	bySeededSweep
	byPatch
	byLines
	byProbe
	byIsolatedSquare
	bySmallIsland
	bySweep
	byFlood
	byMerge
)

// A flood from a sample square stops after this many squares. If it ends sooner,
// it has found a whole island.
const smallIslandLimit = 32

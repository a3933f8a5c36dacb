package search

import (
	"math/rand/v2"

	"gridwalk/solver/leaper/internal/leap"
)

// A denseTester tests leapers on a denseBoard.
type denseTester struct {
	board     *denseBoard
	filled    *denseTester // for the board with its holes filled, if it has any
	unseen    *bitmap      // between floods, the board
	reached   *bitmap
	flood     flood
	isolation isolationCheck
	rerouter  rerouter
	prober    prober
	walk      patchWalk
	lines     lineJoiner
	sweeper   sweeper
	decided   int
}

func newDenseTester(b *denseBoard) *denseTester {
	return newDenseTesterUsing(b, newBitmap(b.squares.layout), newBitmap(b.squares.layout))
}

// newDenseTesterUsing takes two bitmaps that need keep nothing between methods.
func newDenseTesterUsing(b *denseBoard, reached, spare *bitmap) *denseTester {
	t := &denseTester{board: b, unseen: b.squares.clone(), reached: reached, isolation: newIsolationCheck(b, reached)}
	t.rerouter = rerouter{board: b, current: t.unseen, flood: &t.flood}
	t.prober = prober{board: b, unseen: t.unseen, flood: &t.flood, random: rand.New(rand.NewPCG(1, 1))}
	t.lines.board = b
	t.walk.bitJumps = &t.flood.jumps
	t.sweeper = sweeper{board: b, reached: reached, unseen: spare, flood: &t.flood}
	if b.filled != nil {
		t.filled = newDenseTesterUsing(b.filled, reached, spare)
	}
	return t
}

// decide tries the methods from the cheapest up.
func (t *denseTester) decide(l leap.Leaper) (works bool, by method) {
	t.decided++
	board := t.board
	if board.isFull() {
		return connectsRectangle(l, board.squares.cols, board.squares.rows), byTheorem
	}
	if board.isNearlyFull() {
		if works, ok := t.goRoundHoles(l); ok {
			return works, byHoles
		}
	}
	if seed := board.rectangles().connectedBy(l); !seed.Empty() {
		t.reached.clear()
		t.reached.addRectangle(seed)
		works, _ = t.sweeper.reachesAll(l)
		return works, bySeededSweep
	}
	if t.isolation.findsSquare(l) {
		return false, byIsolatedSquare
	}
	t.flood.aim(&board.squares.layout, l)
	for _, sample := range board.samples {
		if size := t.flood.islandSize(t.unseen, sample, smallIslandLimit); size < smallIslandLimit {
			return size == board.count, bySmallIsland
		}
	}
	if !board.isNearlyFull() {
		if works, ok := t.goRoundHoles(l); ok {
			return works, byHoles
		}
	}
	return t.decideWithoutSeed(l)
}

// goRoundHoles gives false for ok unless the board has holes, l works with them
// filled, and the ways round them are short.
func (t *denseTester) goRoundHoles(l leap.Leaper) (works, ok bool) {
	if t.filled == nil {
		return false, false
	}
	if works, _ := t.filled.decide(l); !works {
		return false, false
	}
	t.flood.aim(&t.board.squares.layout, l)
	return t.rerouter.staysConnected()
}

// Before a patch walk, joining lines or a plain sweep, probes get a small share of its
// cost: one square for so many cells of the walk, or squares of the board.
const (
	cellsPerProbedSquare   = 16
	squaresBeforeLines     = 512
	squaresPerProbedSquare = 64
)

// A walk with cells of at least so many squares costs less than joining lines.
const largeCell = 256

func (t *denseTester) decideWithoutSeed(l leap.Leaper) (works bool, by method) {
	t.reached.clear()
	t.prober.restart()
	if works, by, ok := t.walkPatches(l, true); ok {
		return works, by
	}
	if t.prober.findIsland(t.board.count / squaresBeforeLines) {
		return false, byProbe
	}
	if t.lines.seed(l, t.reached) {
		works, _ = t.sweeper.reachesAll(l)
		return works, byLines
	}
	if works, by, ok := t.walkPatches(l, false); ok {
		return works, by
	}
	if t.prober.findIsland(t.board.count / squaresPerProbedSquare) {
		return false, byProbe
	}
	t.reached.flipBit(t.board.samples[0])
	works, flooded := t.sweeper.reachesAll(l)
	if flooded {
		return works, byFlood
	}
	return works, bySweep
}

// walkPatches tries the large patches, or the others. It gives false for ok if none decides.
func (t *denseTester) walkPatches(l leap.Leaper, large bool) (works bool, by method, ok bool) {
	for _, size := range t.board.patchSizes() {
		area := size.cell.X * size.cell.Y
		switch {
		case (area >= largeCell) != large:
		case t.prober.findIsland(t.board.count / area / cellsPerProbedSquare):
			return false, byProbe, true
		case t.walk.seed(size, l, t.reached):
			works, _ = t.sweeper.reachesAll(l)
			return works, byPatch, true
		}
	}
	return false, 0, false
}

func (t *denseTester) workDone() int {
	work := t.decided*smallIslandLimit + t.flood.work + t.isolation.work + t.rerouter.work + t.walk.work + t.lines.work + t.sweeper.work
	if t.filled != nil {
		work += t.filled.workDone()
	}
	return work
}

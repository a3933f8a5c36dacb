package search

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"gridwalk/solver/grid"
	"gridwalk/solver/leaper/internal/leap"
)

// neighboursAreJoined floods from one neighbour of a hole, over the squares within two jumps of it.
func neighboursAreJoined(board *bitmap, l leap.Leaper, hole grid.Point) bool {
	landings := func(from grid.Point) (list []grid.Point) {
		for _, jump := range jumpsOf(l) {
			if to := from.Add(jump); to.In(board.box()) && board.has(to) {
				list = append(list, to)
			}
		}
		return list
	}
	neighbours := landings(hole)
	reached := slices.Clone(neighbours[:min(len(neighbours), 1)])
	for i := 0; i < len(reached); i++ {
		for _, corner := range landings(reached[i]) {
			for _, next := range landings(corner) {
				if slices.Contains(neighbours, next) && !slices.Contains(reached, next) {
					reached = append(reached, next)
				}
			}
		}
	}
	return !slices.ContainsFunc(neighbours, func(p grid.Point) bool { return !slices.Contains(reached, p) })
}

func TestCyclesGoRoundOnlyHolesWhoseNeighboursAreJoined(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 3))
	accepted, apart := 0, 0
	for range 200 {
		l := leap.Leaper{N: 1 + r.IntN(1+r.IntN(130))}
		l.M = 1 + r.IntN(l.N)
		board := randomSquares(r, newLayout(1+r.IntN(200), 1+r.IntN(140), l.N), 0.7+0.3*r.Float64(), nil)
		box := newBitmap(board.layout)
		box.addRectangle(box.box())
		var cycles wordCycles
		for range 40 {
			first := grid.Point{X: r.IntN(board.cols) &^ 63, Y: r.IntN(board.rows)}
			index := board.word(first)
			w := holeWord{index: index, holes: box.words[index] &^ board.words[index]}
			joined := cycles.goRound(board, l, w)
			accepted += bits.OnesCount64(joined)
			for x := range 64 {
				hole := first.Add(grid.Point{X: x})
				if w.holes>>x&1 == 0 || neighboursAreJoined(board, l, hole) {
					continue
				}
				apart++
				if joined>>x&1 != 0 {
					t.Fatalf("%v on %v: the neighbours of %v are apart", l, board.box(), hole)
				}
			}
		}
	}
	if accepted < 1000 || apart < 1000 {
		t.Errorf("only %d holes were accepted, and %d had their neighbours apart", accepted, apart)
	}
}

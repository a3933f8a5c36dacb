package search

import (
	"math/rand/v2"
	"slices"
	"testing"

	"gridwalk/solver/grid"
	"gridwalk/solver/leaper/internal/leap"
)

// randomSquares returns each square of a box with the given chance, if within has it.
func randomSquares(r *rand.Rand, l layout, chance float64, within *bitmap) *bitmap {
	b := newBitmap(l)
	for i := range l.cols * l.rows {
		if p := (grid.Point{X: i % l.cols, Y: i / l.cols}); r.Float64() < chance && (within == nil || within.has(p)) {
			b.add(p)
		}
	}
	return b
}

func randomSweep(r *rand.Rand) (board, from *bitmap, l leap.Leaper) {
	l.N = 1 + r.IntN(130)
	l.M = r.IntN(l.N + 1)
	layout := newLayout(1+r.IntN(200), 1+r.IntN(140), l.N)
	board = randomSquares(r, layout, r.Float64()*1.5, nil)
	return board, randomSquares(r, layout, r.Float64()*r.Float64()*2, board), l
}

func TestLandingsAreThoseOfSingleJumps(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for i := range 100 {
		board, from, l := randomSweep(r)
		want, count := newBitmap(board.layout), 0
		for i := range board.cols * board.rows {
			p, jumps := grid.Point{X: i % board.cols, Y: i / board.cols}, jumpsOf(l)
			if board.has(p) && slices.ContainsFunc(jumps[:], func(jump grid.Point) bool { return from.has(p.Add(jump)) }) {
				want.add(p)
				count++
			}
		}
		got, jumps := newBitmap(board.layout), board.wordJumps(l)
		_, added := addLandingsPortably(got.words, from.words, board.words, slices.Concat(board.bands()...), &jumps)
		if !slices.Equal(got.words, want.words) || added != count {
			t.Fatalf("case %d, %v: added %d squares, want %d", i, l, added, count)
		}
	}
}

// With AVX2 this holds the assembly to the Go code, bit for bit.
func TestThisProcessorsSweepsAreThePortableOnes(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	for i := range 200 {
		board, got, l := randomSweep(r)
		want, gotBlocks, wantBlocks, jumps := got.clone(), slices.Concat(board.bands()...), slices.Concat(board.bands()...), board.wordJumps(l)
		for round := range 3 {
			gotLeft, gotAdded := addLandings(got.words, got.words, board.words, gotBlocks, &jumps)
			wantLeft, wantAdded := addLandingsPortably(want.words, want.words, board.words, wantBlocks, &jumps)
			gotBlocks, wantBlocks = gotBlocks[:gotLeft], wantBlocks[:wantLeft]
			if gotAdded != wantAdded || !slices.Equal(gotBlocks, wantBlocks) || !slices.Equal(got.words, want.words) {
				t.Fatalf("case %d, %v, round %d: added %d squares, want %d", i, l, round, gotAdded, wantAdded)
			}
			slices.Reverse(gotBlocks)
			slices.Reverse(wantBlocks)
		}
	}
}

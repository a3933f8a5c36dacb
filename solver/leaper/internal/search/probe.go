package search

import (
	"math/bits"
	"math/rand/v2"
	"slices"
)

// A prober looks for a small island, by short floods from squares all over the
// board. Leapers of like size are stuck in like places, so it begins where it last
// found one.
type prober struct {
	board  *denseBoard
	unseen *bitmap // between floods, the board
	flood  *flood
	random *rand.Rand
	recent []int32 // squares of the islands last found, the latest first
	probes int     // made for this leaper
}

const (
	recentIslands = 8
	// A probe gives up on an island with a wider front or more squares than this.
	maxProbeFront = 24
	maxProbeSize  = 2048
)

// restart is called for each leaper.
func (p *prober) restart() { p.probes = 0 }

// findIsland probes until it has flooded so many squares, and reports whether it
// found an island that is not the whole board.
func (p *prober) findIsland(squares int) bool {
	for squares > 0 {
		from := p.nextSquare()
		p.flood.start(p.unseen, from)
		more := true
		for more && p.flood.waiting() < maxProbeFront && len(p.flood.queue) < maxProbeSize {
			more = p.flood.advance(4)
		}
		size := p.flood.undo()
		squares -= size
		if !more && size < p.board.count {
			p.remember(from)
			return true
		}
	}
	return false
}

func (p *prober) remember(square int32) {
	others := slices.DeleteFunc(p.recent, func(other int32) bool { return other == square })
	p.recent = slices.Insert(others[:min(len(others), recentIslands-1)], 0, square)
}

func (p *prober) nextSquare() int32 {
	p.probes++
	if p.probes <= len(p.recent) {
		return p.recent[p.probes-1]
	}
	for {
		word := p.board.blocks[p.random.IntN(len(p.board.blocks))] + p.random.Int32N(blockRows)
		column := p.random.IntN(64)
		if squares := bits.RotateLeft64(p.unseen.words[word], -column); squares != 0 {
			return word<<6 | int32(column+bits.TrailingZeros64(squares))&63
		}
	}
}

package search

import (
	"slices"

	"gridwalk/solver/leaper/internal/leap"
)

// A sweeper grows a seed to its whole island. A sweep goes over the blocks that
// still lack squares, 64 squares at a time. That is quick while many squares are
// gained at once; while few are, a flood takes over.
type sweeper struct {
	board   *denseBoard
	reached *bitmap
	pending []int32 // the blocks in which reached may lack squares
	jumps   wordJumps
	work    int

	flood         *flood
	unseen        *bitmap // what the flood searches
	pendingBefore []int32 // before the sweep that gives the flood its front
}

// Sweeps that gain less than a flood would are put up with this many times, since
// the gain often picks up.
const poorSweeps = 4

// A jump of fewer rows than this is flat.
const flatJump = 32

// reachesAll reports whether the squares in reached, which must be of one island,
// lead to all the others, and whether it took a flood to tell.
func (s *sweeper) reachesAll(l leap.Leaper) (works, flooded bool) {
	s.jumps = s.reached.wordJumps(l)
	s.listBlocks(l)
	for poor := 0; ; {
		added := s.sweep()
		if added == 0 || len(s.pending) == 0 {
			return len(s.pending) == 0, flooded
		}
		if s.floodIsQuicker(added) {
			poor++
		}
		if poor == poorSweeps {
			s.flood.aim(&s.reached.layout, l)
			s.floodWhileQuicker()
			poor, flooded = 0, true
		}
	}
}

// listBlocks lists the blocks in the order of memory, which is quickest, unless
// the leaper has flat jumps. A zigzag of those gets down the whole board in one
// sweep, if that goes band by band and over each often enough to get through it.
func (s *sweeper) listBlocks(l leap.Leaper) {
	if l.M >= flatJump {
		s.pending = append(s.pending[:0], s.board.blocks...)
		return
	}
	times := (blockRows-1)/max(l.M, 1) + 1
	s.pending = s.pending[:0]
	for _, band := range s.board.bands {
		for range times {
			s.pending = append(s.pending, band...)
		}
	}
}

// floodIsQuicker reports whether a flood gains so many squares sooner than a sweep.
func (s *sweeper) floodIsQuicker(squares int) bool {
	return squares < int(float64(len(s.pending))*blockCost())
}

// sweep returns how many squares it added. It sees at once what it adds, so it
// follows jumps far in its own direction, and the next one goes the other way.
func (s *sweeper) sweep() int {
	s.work += len(s.pending) * blockRows
	left, added := addLandings(s.reached.words, s.reached.words, s.board.squares.words, s.pending, &s.jumps)
	s.pending = s.pending[:left]
	slices.Reverse(s.pending)
	return added
}

// floodWhileQuicker floods on from the squares reached, until that ends or has so
// wide a front that sweeps are quicker.
func (s *sweeper) floodWhileQuicker() {
	s.startFlood()
	for s.flood.advance(256) && s.floodIsQuicker(s.flood.waiting()) {
	}
	for _, bit := range s.flood.queue {
		s.reached.words[bit>>6] |= 1 << (bit & 63)
	}
}

// startFlood makes a front of what one more sweep adds. All jumps from the squares
// reached before it have then been taken.
func (s *sweeper) startFlood() {
	s.unseen.clear()
	for _, first := range s.pending {
		s.unseen.block(first).setToDifference(s.board.squares.block(first), s.reached.block(first))
	}
	s.pendingBefore = append(s.pendingBefore[:0], s.pending...)
	s.sweep()
	front := s.flood.queue[:0]
	for _, first := range s.pendingBefore {
		unseen := s.unseen.block(first)
		for y, reached := range s.reached.block(first) {
			front = appendBits(front, first+int32(y), unseen[y]&reached)
			unseen[y] &^= reached
		}
	}
	s.flood.unseen, s.flood.queue, s.flood.next = s.unseen, front, 0
}

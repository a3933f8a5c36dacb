package search

import (
	"gridwalk/solver/grid"
	"gridwalk/solver/leaper/internal/leap"
)

// wordCycles looks for cycles of four jumps round many holes of a word at once. It
// tries only cycles of a wide jump and a tall one, since their far corner is
// seldom off the board while the near ones are on it.
type wordCycles struct {
	leaper     leap.Leaper
	wide, tall [4]wordOffset
	farCorners [4][4]wordOffset // by wide jump, then by tall
}

func (c *wordCycles) aim(l *layout, leaper leap.Leaper) {
	c.leaper = leaper
	m, n := leaper.M, leaper.N
	wide := [4]grid.Point{{X: n, Y: m}, {X: -n, Y: m}, {X: n, Y: -m}, {X: -n, Y: -m}}
	tall := [4]grid.Point{{X: m, Y: n}, {X: -m, Y: n}, {X: m, Y: -n}, {X: -m, Y: -n}}
	for i := range wide {
		c.wide[i], c.tall[i] = l.wordOffset(wide[i]), l.wordOffset(tall[i])
		for k := range tall {
			c.farCorners[i][k] = l.wordOffset(wide[i].Add(tall[k]))
		}
	}
}

// goRound returns some of the holes whose neighbours are all joined by cycles. The
// board must lack the holes.
func (c *wordCycles) goRound(board *bitmap, leaper leap.Leaper, w holeWord) (joined uint64) {
	if c.leaper != leaper {
		c.aim(&board.layout, leaper)
	}
	words, stride := board.words, board.stride
	squaresAt := func(offset wordOffset) uint64 {
		first, shift := w.index+offset.words, offset.shift&63
		return words[first]>>shift | words[first+stride]<<1<<(63-shift)
	}
	// The best wide jump links all tall ones, and the best tall jump all wide ones. If
	// a jump lands from every hole, its word is the largest.
	var wide, tall [4]uint64
	bestWide, bestTall := 0, 0
	for k := range wide {
		wide[k], tall[k] = w.holes&squaresAt(c.wide[k]), w.holes&squaresAt(c.tall[k])
		if wide[k] > wide[bestWide] {
			bestWide = k
		}
		if tall[k] > tall[bestTall] {
			bestTall = k
		}
	}
	// While any are joined, both jumps land on the board, so a second keeps to its margin.
	joined = wide[bestWide] & tall[bestTall]
	for k := 0; k < len(wide) && joined != 0; k++ {
		joined &^= tall[k]&^squaresAt(c.farCorners[bestWide][k]) | wide[k]&^squaresAt(c.farCorners[k][bestTall])
	}
	return joined
}

package search

import (
	"math"
	"math/bits"
)

// The first floods round a hole give up after this many squares, since one from
// another side may end sooner, on a small island.
const shortDetour = 512

// A rerouter takes a board with its holes filled, which a leaper connects, and
// opens the holes in turn. The board stays connected just as long as the
// squares that are a jump from each hole still reach each other.
type rerouter struct {
	board   *denseBoard
	current *bitmap // the board, and meanwhile the holes that are not yet opened
	flood   *flood
	cycles  wordCycles
	work    int
}

// staysConnected gives false for ok if it could not tell.
func (r *rerouter) staysConnected() (works, ok bool) {
	closed := r.board.holes
	r.work += (r.board.filled.count - r.board.count) * workPerSquare
	r.current.fillHoles(closed)
	defer func() { r.current.openHoles(closed) }()
	// Once the detours have cost a flood of the whole board, other methods are quicker.
	for budget := r.flood.work + r.board.count*workPerSquare; len(closed) > 0; closed = closed[1:] {
		word, left := closed[0], closed[0].holes
		// A lone hole is quicker alone, and if M is 0, holes in a row may be a jump apart.
		if bits.OnesCount64(left) > 1 && r.flood.leaper.M > 0 {
			left = r.openTogether(word)
		}
		for ; left != 0; left &= left - 1 {
			hole := int32(word.index<<6 | bits.TrailingZeros64(left))
			r.current.flipBit(hole)
			if r.cyclesGoRound(hole) {
				continue
			}
			if r.flood.work > budget {
				return false, false
			}
			if found, island := r.searchRound(hole); !found {
				return false, island
			}
		}
	}
	return true, true
}

// openTogether opens the holes of a word that plainly cut nothing, and returns the others.
func (r *rerouter) openTogether(w holeWord) (left uint64) {
	r.current.words[w.index] &^= w.holes
	left = w.holes &^ r.cycles.goRound(r.current, r.flood.leaper, w)
	r.current.words[w.index] |= left
	return left
}

// cyclesGoRound reports whether the squares around a hole are joined by cycles of
// four jumps: those that jumps a and b lead to are both a jump from a + b. Sets of
// them have a bit for each jump.
func (r *rerouter) cyclesGoRound(hole int32) bool {
	jumps := &r.flood.jumps
	around := jumps.landing(r.current, hole)
	if around == 0 {
		return true
	}
	// The first square is joined to nearly all, so it tries all jumps at once.
	first := bits.TrailingZeros(around) & 7
	apart := around &^ (1 << first)
	joined := apart & jumps.landing(r.current, hole+jumps.from(hole)[first])
	for apart ^= joined; joined != 0 && apart != 0; {
		via := hole + jumps.from(hole)[bits.TrailingZeros(joined)&7]
		joined &= joined - 1
		for others := apart; others != 0; others &= others - 1 {
			if k := bits.TrailingZeros(others) & 7; r.current.hasBit(via + jumps.from(via)[k]) {
				joined, apart = joined|1<<k, apart&^(1<<k)
			}
		}
	}
	return apart == 0
}

// searchRound reports whether a flood joins the squares around a hole and,
// if not, whether that is because some squares of the board are cut off.
func (r *rerouter) searchRound(hole int32) (found, island bool) {
	var list [8]int32
	around := list[:0]
	for _, jump := range r.flood.jumps.from(hole) {
		if r.current.hasBit(hole + jump) {
			around = append(around, hole+jump)
		}
	}
	for _, limit := range [...]int{shortDetour, math.MaxInt} {
		for _, from := range around {
			found, ended := r.reachesAll(from, around, limit)
			if found || ended {
				return found, ended && r.floodedPartOfBoard()
			}
		}
	}
	return false, false
}

// reachesAll floods from a square until it has found some others, ended or passed a limit.
func (r *rerouter) reachesAll(from int32, squares []int32, limit int) (found, ended bool) {
	r.flood.start(r.current, from)
	for len(squares) > 0 && !ended && len(r.flood.queue) < limit {
		ended = !r.flood.advance(8)
		for len(squares) > 0 && !r.current.hasBit(squares[0]) {
			squares = squares[1:]
		}
	}
	r.flood.undo()
	return len(squares) == 0, ended
}

// floodedPartOfBoard reports whether the last flood reached some squares of the
// board itself, but not all.
func (r *rerouter) floodedPartOfBoard() bool {
	count := 0
	for _, bit := range r.flood.queue {
		if r.board.squares.hasBit(bit) {
			count++
		}
	}
	return 0 < count && count < r.board.count
}

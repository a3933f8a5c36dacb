package search

import (
	"slices"

	"gridwalk/solver/grid"
	"gridwalk/solver/leaper/internal/leap"
)

// bitJumps are a leaper's jumps as distances between the bits of a bitmap. They
// depend on the column within the strip.
type bitJumps [64][8]int32

func (j *bitJumps) set(l *layout, leaper leap.Leaper) {
	for k, jump := range jumpsOf(leaper) {
		distance := l.bit(jump) - l.bit(grid.Point{})
		for x := range j {
			intoNextStrip := (x + jump.X&63) >> 6
			j[x][k] = distance + int32(intoNextStrip*(l.stride-1)*64)
		}
	}
}

func (j *bitJumps) from(bit int32) *[8]int32 { return &j[bit&63] }

// landing returns a bit for each jump from a square that lands on the board.
func (j *bitJumps) landing(board *bitmap, from int32) uint {
	words, jumps := board.words, j.from(from)
	lands := func(k int) uint {
		to := uint32(from + jumps[k])
		return uint(words[to>>6]>>(to&63)&1) << k
	}
	return lands(0) | lands(1) | lands(2) | lands(3) | lands(4) | lands(5) | lands(6) | lands(7)
}

// A square that is handled alone counts as this much work; a word of a sweep as 1.
const workPerSquare = 4

// flood is a breadth-first search of a bitmap, a square at a time. It costs only
// the squares that it reaches.
type flood struct {
	unseen *bitmap // it removes the squares that it reaches
	leaper leap.Leaper
	jumps  bitJumps
	queue  []int32 // of bits
	next   int     // the first of the queue not yet jumped from
	work   int
}

// aim chooses the leaper for the searches to come.
func (f *flood) aim(l *layout, leaper leap.Leaper) {
	if f.leaper != leaper {
		f.leaper = leaper
		f.jumps.set(l, leaper)
	}
}

// start begins a search of a bitmap from one of its squares.
func (f *flood) start(unseen *bitmap, from int32) {
	unseen.flipBit(from)
	f.unseen, f.queue, f.next = unseen, append(f.queue[:0], from), 0
}

// waiting counts the squares that are reached but not yet jumped from.
func (f *flood) waiting() int { return len(f.queue) - f.next }

// advance jumps from some more squares, and reports whether any are left. Which
// jumps land is hard to predict, so it avoids branches: a miss is overwritten in
// the queue.
func (f *flood) advance(squares int) bool {
	unseen, next, end := f.unseen.words, f.next, len(f.queue)
	queue := slices.Grow(f.queue, 8*squares+1)
	queue = queue[:cap(queue)]
	for last := next + squares; next < min(last, end); next++ {
		from := queue[next]
		for _, jump := range f.jumps.from(from) {
			to := uint32(from + jump)
			word := &unseen[to>>6]
			queue[end] = int32(to)
			end += int(*word >> (to & 63) & 1)
			*word &^= 1 << (to & 63)
		}
	}
	f.work += (next - f.next) * workPerSquare
	f.queue, f.next = queue[:end], next
	return next < end
}

// undo ends a search, puts back the squares that it reached, and counts them.
func (f *flood) undo() int {
	f.unseen.flipBits(f.queue)
	return len(f.queue)
}

// islandSize returns the size of a square's island, or, for a large one, a
// number from limit up.
func (f *flood) islandSize(board *bitmap, from int32, limit int) int {
	f.start(board, from)
	for more := true; more && len(f.queue) < limit; {
		more = f.advance(limit/4 + 1)
	}
	return f.undo()
}

package leaper

import (
	"slices"

	"gridwalk/solver/grid"
)

// Sweeping goes on while it has cost no more than a flood of single squares would
// have, after a head start of some rounds.
const (
	wordsPerSquare = 3
	freeRounds     = 16
)

// sweepFrom reports whether l reaches every square from a seed that it connects.
// It floods 64 squares at a time, sweeping the whole board until nothing is
// gained. That is quick where many squares fall at once, as they do from a large
// seed. On a winding board it is slow, and gives up with false for ok.
func (j *dense) sweepFrom(seed grid.Rect, l Leaper) (works, ok bool) {
	reached := &j.scratch
	reached.setTo(seed)
	count := seed.Dx() * seed.Dy()
	for round := 0; (round-freeRounds)*len(reached.words) < wordsPerSquare*count; round++ {
		j.work += len(reached.words)
		reached.landAll(&j.board, reached, 0, j.rows, l)
		before := count
		if count = reached.count(); count == len(j.squares) || count == before {
			return count == len(j.squares), true
		}
	}
	return false, false
}

// strandsASquare reports whether some square has no jump at all. Squares near
// the corners have the fewest, so it looks at bands of rows from the top and
// the bottom in turn.
func (j *dense) strandsASquare(l Leaper) bool {
	band := 64/j.board.stride + 1
	for top, bottom := 0, j.rows; top < bottom; top, bottom = top+band, bottom-band {
		if j.strandsIn(top, min(top+band, bottom), l) || j.strandsIn(max(bottom-band, top), bottom, l) {
			return true
		}
	}
	return false
}

func (j *dense) strandsIn(top, bottom int, l Leaper) bool {
	from, to := (top+1)*j.board.stride, (bottom+1)*j.board.stride
	j.work += to - from
	clear(j.scratch.words[from:to])
	j.scratch.landAll(&j.board, &j.board, top, bottom, l)
	return !slices.Equal(j.scratch.words[from:to], j.board.words[from:to])
}

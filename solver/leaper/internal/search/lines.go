package search

import (
	"math/bits"

	"gridwalk/solver/grid"
	"gridwalk/solver/leaper/internal/leap"
)

// A lineJoiner seeds a sweep with every second square of a row, and of the columns that
// cross it, as far as Euclid's algorithm shows them to be on one island.
type lineJoiner struct {
	board *denseBoard
	// Each of these has a word for each row of a strip.
	routes             [16][]uint64
	short, long, spare []uint64
	work               int
}

const (
	// On a board with a shorter side, a plain sweep is quick.
	leastSideForLines = 32
	// A thinner seed than one in so many squares saves few sweeps.
	squaresPerSeed = 400
)

// seed reports whether it has found many squares of one island, which it then leaves in reached.
func (j *lineJoiner) seed(l leap.Leaper, reached *bitmap) bool {
	squares := j.board.squares
	if l.M == 0 || l.M == l.N || min(squares.cols, squares.rows) < leastSideForLines {
		return false
	}
	first, last := j.longestRow(l)
	if last.X-first.X < squares.cols/4 {
		return false
	}
	for p := first; p.X <= last.X; p.X += 2 {
		reached.add(p)
	}
	count := 0
	// Every second strip is enough, since a sweep fills the others sooner.
	for x := first.X &^ 63; x <= last.X; x += 2 * 64 {
		joined, rows := j.joinedInStrip(squares, x, l), reached.strip(x)
		for y := first.Y; y+2 < len(rows); y += 2 {
			rows[y+2] = rows[y] & joined[y]
			count += bits.OnesCount64(rows[y+2])
		}
		for y := first.Y - 2; y >= 0; y -= 2 {
			rows[y] = rows[y+2] & joined[y]
			count += bits.OnesCount64(rows[y])
		}
	}
	if count <= j.board.count/squaresPerSeed {
		reached.clear()
		return false
	}
	return true
}

// longestRow returns the ends of a run of joined squares through the middle of the box.
func (j *lineJoiner) longestRow(l leap.Leaper) (first, last grid.Point) {
	turned := j.board.transposed()
	top := turned.cols / 2 &^ 63
	joined := j.joinedInStrip(turned, top, l)
	for middle := len(joined) / 2; middle <= len(joined)/2+1; middle++ {
		// The run grows both ways, for as long as any of the 64 rows lets it.
		from, to, rows := middle, middle, turned.strip(top)[middle]
		for before := -1; to-from > before; {
			before = to - from
			if rows&joined[to] != 0 {
				rows, to = rows&joined[to], to+2
			}
			if from >= 2 && rows&joined[from-2] != 0 {
				rows, from = rows&joined[from-2], from-2
			}
		}
		if y := top + bits.TrailingZeros64(rows); to-from > last.X-first.X {
			first, last = grid.Point{X: from, Y: y}, grid.Point{X: to, Y: y}
		}
	}
	return first, last
}

// joinedInStrip returns squares of a strip that are on the island of the square two rows down.
// It needs M and N to have no common factor.
func (j *lineJoiner) joinedInStrip(b *bitmap, x int, l leap.Leaper) []uint64 {
	m, n := l.M, l.N
	jumps := []grid.Point{{X: m, Y: n}, {X: -m, Y: n}, {X: n, Y: -m}, {X: -n, Y: -m}}
	short, long := 2*m, 2*(n-m)
	if 2*(m+n) <= b.rows {
		jumps, long = jumps[:2], 2*n // there is room to subtract these, which costs less
	}
	j.short = append(j.short[:0], j.inAnyOrder(b, x, grid.Point{X: n, Y: m}, grid.Point{X: -n, Y: m})...)
	j.long = append(j.long[:0], j.inAnyOrder(b, x, jumps...)...)
	for ; short != long; long -= short {
		if long < short {
			short, long, j.short, j.long = long, short, j.long, j.short
		}
		j.long, j.spare = subtract(j.spare, j.long, j.short, long, short), j.long
		j.work += b.rows
	}
	return j.short
}

// inAnyOrder returns the squares of a strip from which some jumps can all be made, in one order or another.
func (j *lineJoiner) inAnyOrder(b *bitmap, x int, jumps ...grid.Point) []uint64 {
	// routes has the answer for each subset of the jumps.
	j.routes[0] = b.strip(x)
	for made := 1; made < 1<<len(jumps); made++ {
		at, open := grid.Point{X: x}, append(j.routes[made][:0], make([]uint64, b.rows)...)
		for i, jump := range jumps {
			if made>>i&1 != 0 {
				at = at.Add(jump)
			}
		}
		j.routes[made] = open
		first, end := max(-at.Y, 0), min(b.rows-at.Y, b.rows)
		if at.X <= -64 || at.X >= b.cols || first >= end {
			continue
		}
		open = open[first:end]
		for i := range jumps {
			if made>>i&1 != 0 {
				for y, before := range j.routes[made&^(1<<i)][first:][:len(open)] {
					open[y] |= before
				}
			}
		}
		near, far, shift := b.strip(at.X)[first+at.Y:][:len(open)], b.strip(at.X + 64)[first+at.Y:][:len(open)], at.X&63
		for y := range open {
			open[y] &= near[y]>>shift | far[y]<<1<<(63-shift)
		}
		j.work += len(open)
	}
	return j.routes[1<<len(jumps)-1]
}

// subtract takes the squares that are joined to those some rows down, far and near. It
// returns those that are joined to the difference: by going far and back, or back and far.
func subtract(into, far, near []uint64, farRows, nearRows int) []uint64 {
	into = append(into[:0], make([]uint64, len(far))...)
	starts := far[:max(len(far)-farRows, 0)]
	ends, later := near[min(farRows-nearRows, len(near)):][:len(starts)], into[min(nearRows, len(into)):][:len(starts)]
	for y, joined := range starts {
		into[y] |= joined & ends[y]
		later[y] = joined & near[y]
	}
	return into
}

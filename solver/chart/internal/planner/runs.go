package planner

import (
	"iter"
	"math"
	"math/bits"
	"slices"

	"gridwalk/solver/chart/internal/pattern"
	"gridwalk/solver/grid"
)

// A run is an unbroken row of crosses of one colour: columns left to right-1,
// which lie between the lines of holes left and right.
type run struct {
	row, left, right int16
	// first numbers its first cross, among those of its colour.
	first int32
}

func (r run) crosses() int { return int(r.right - r.left) }

// gapTo returns the columns and rows between the nearest holes of two runs.
func (r run) gapTo(other run) (dx, dy int) {
	return int(max(other.left-r.right, r.left-other.right, 0)), max(abs(int(other.row-r.row))-1, 0)
}

// runsOf yields the runs of a grid in reading order, each with its cells' value.
func runsOf(g *grid.Grid) iter.Seq2[run, int] {
	return func(yield func(run, int) bool) {
		size := g.Bounds().Size()
		for y := range size.Y {
			for left, right := 0, 0; left < size.X; left = right {
				colour := g.ValueAt(y*size.X + left)
				for right < size.X && g.ValueAt(y*size.X+right) == colour {
					right++
				}
				if colour != 0 && !yield(run{row: int16(y), left: int16(left), right: int16(right)}, int(colour)) {
					return
				}
			}
		}
	}
}

// runsByColour returns the runs of each of so many colours, at its index.
func runsByColour(g *grid.Grid, colours int) [][]run {
	runs, counts := make([][]run, colours+1), make([]int, colours+1)
	for _, colour := range runsOf(g) {
		counts[colour]++
	}
	for colour, count := range counts {
		runs[colour] = make([]run, 0, count)
	}
	clear(counts)
	for r, colour := range runsOf(g) {
		r.first = int32(counts[colour])
		runs[colour] = append(runs[colour], r)
		counts[colour] += r.crosses()
	}
	return runs
}

// A layer is the runs of one colour, and which of them a carry can join.
type layer struct {
	runs  []run
	carry int
	// starts has, for each block of 1<<blockShift places, the first run that does not end before it.
	starts     []int32
	blockShift int
}

// reach[d][n] is the most columns that a step of length d can cross along with n rows.
var reach = func() (table [pattern.MaxCarry + 1][pattern.MaxCarry + 1]int16) {
	for d := range table {
		for rows := range d + 1 {
			table[d][rows] = int16(math.Sqrt(float64(d*d - rows*rows)))
		}
	}
	return table
}()

// placeOf numbers the holes in reading order, with room for a carry beyond the right side.
func placeOf(row, column int) int { return row<<10 + column }

// This fails to compile if that room is lacking.
const _ = uint(1<<10 - pattern.MaxSide - pattern.MaxCarry - 1)

// newLayer makes about as many blocks as there are runs.
func newLayer(runs []run, carry int) *layer {
	last := runs[len(runs)-1]
	places := placeOf(int(last.row), int(last.right)) + 1
	l := &layer{runs: runs, carry: carry, blockShift: bits.Len(uint(places / len(runs) / 2))}
	l.starts = make([]int32, 0, places>>l.blockShift+1)
	for i, r := range runs {
		for len(l.starts)<<l.blockShift <= placeOf(int(r.row), int(r.right)) {
			l.starts = append(l.starts, int32(i))
		}
	}
	return l
}

func (l *layer) crosses() int {
	last := l.runs[len(l.runs)-1]
	return int(last.first) + last.crosses()
}

func (l *layer) crossesIn(group []int32) (sum int) {
	for _, i := range group {
		sum += l.runs[i].crosses()
	}
	return sum
}

// near yields the runs that are within a distance of r, which may be part of one.
func (l *layer) near(r run, distance int) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		row := int(r.row)
		for y := max(row-distance-1, 0); y <= row+distance+1; y++ {
			columns := int(reach[distance][max(abs(y-row)-1, 0)])
			left, right := placeOf(y, max(int(r.left)-columns, 0)), placeOf(y, int(r.right)+columns)
			if left>>l.blockShift >= len(l.starts) {
				return
			}
			for i := l.starts[left>>l.blockShift]; int(i) < len(l.runs); i++ {
				other := &l.runs[i]
				if placeOf(int(other.row), int(other.left)) > right {
					break
				}
				if placeOf(int(other.row), int(other.right)) >= left && !yield(i) {
					return
				}
			}
		}
	}
}

// groups returns the sets of runs that carries can join, each in reading order.
// No thread can sew in two of them.
func (l *layer) groups() (groups [][]int32) {
	seen, all := make([]bool, len(l.runs)), make([]int32, 0, len(l.runs))
	for first := range int32(len(l.runs)) {
		if seen[first] {
			continue
		}
		start := len(all)
		all, seen[first] = append(all, first), true
		for i := start; i < len(all); i++ {
			for other := range l.near(l.runs[all[i]], l.carry) {
				if !seen[other] {
					all, seen[other] = append(all, other), true
				}
			}
		}
		slices.Sort(all[start:])
		groups = append(groups, all[start:])
	}
	return groups
}

// nearestRun returns the run that is nearest to a cell, and whether that is by its right end.
func (l *layer) nearestRun(cell grid.Point) (nearest int32, atRight bool) {
	least := math.MaxInt
	for i, r := range l.runs {
		for side, column := range [2]int16{r.left, r.right - 1} {
			if dx, dy := int(column)-cell.X, int(r.row)-cell.Y; dx*dx+dy*dy < least {
				nearest, atRight, least = int32(i), side == 1, dx*dx+dy*dy
			}
		}
	}
	return nearest, atRight
}

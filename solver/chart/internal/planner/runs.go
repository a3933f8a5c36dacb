package chart

import (
	"iter"
	"math"
	"slices"
	"sort"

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

// runsByColour returns the runs of each cell value, in reading order.
func runsByColour(g *grid.Grid) (runs [MaxColours + 1][]run) {
	var crosses [MaxColours + 1]int32
	size := g.Bounds().Size()
	for y := range size.Y {
		row := g.Cells()[y*size.X:][:size.X]
		for left, right := 0, 0; left < size.X; left = right {
			colour := row[left]
			for right < size.X && row[right] == colour {
				right++
			}
			if colour != 0 {
				runs[colour] = append(runs[colour], run{int16(y), int16(left), int16(right), crosses[colour]})
				crosses[colour] += int32(right - left)
			}
		}
	}
	return runs
}

// A layer is the runs of one colour, and which of them a carry can join.
type layer struct {
	runs     []run
	rowStart []int32 // the runs of row y are runs[rowStart[y]:rowStart[y+1]]
	carry    int
}

// reach[d][n] is the most columns that a step of length d can cross along with n rows.
var reach = func() (table [maxCarry + 1][maxCarry + 1]int16) {
	for d := range table {
		for rows := range d + 1 {
			table[d][rows] = int16(math.Sqrt(float64(d*d - rows*rows)))
		}
	}
	return table
}()

func newLayer(runs []run, carry int) *layer {
	l := &layer{runs: runs, carry: carry, rowStart: make([]int32, runs[len(runs)-1].row+2)}
	for _, r := range runs {
		l.rowStart[r.row+1]++
	}
	for y := 1; y < len(l.rowStart); y++ {
		l.rowStart[y] += l.rowStart[y-1]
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
		for y := max(row-distance-1, 0); y <= min(row+distance+1, len(l.rowStart)-2); y++ {
			columns, start := reach[distance][max(abs(y-row)-1, 0)], l.rowStart[y]
			inRow := l.runs[start:l.rowStart[y+1]]
			for i := firstReaching(inRow, r.left-columns); i < len(inRow) && inRow[i].left <= r.right+columns; i++ {
				if !yield(start + int32(i)) {
					return
				}
			}
		}
	}
}

func firstReaching(inRow []run, line int16) int {
	return sort.Search(len(inRow), func(i int) bool { return inRow[i].right >= line })
}

// groups yields the sets of runs that carries can join, each in reading order.
// No thread can sew in two of them. A group is valid until the next is yielded.
func (l *layer) groups() iter.Seq[[]int32] {
	return func(yield func([]int32) bool) {
		seen := make([]bool, len(l.runs))
		var group []int32
		for first := range int32(len(l.runs)) {
			if seen[first] {
				continue
			}
			group, seen[first] = append(group[:0], first), true
			for i := 0; i < len(group); i++ {
				for other := range l.near(l.runs[group[i]], l.carry) {
					if !seen[other] {
						group, seen[other] = append(group, other), true
					}
				}
			}
			slices.Sort(group)
			if !yield(group) {
				return
			}
		}
	}
}

package search

import (
	"bytes"
	"math/bits"
	"slices"

	"gridwalk/solver/grid"
	"gridwalk/solver/leaper/internal/leap"
)

// A patchWalk moves a patch by a leaper's jumps, breadth first, and keeps one
// centre in each cell. Each square of the patch stays on its island. So if two
// centres differ by some offset, any two squares of the patch that differ by it
// are on one island.
type patchWalk struct {
	*patchSize
	jumps     [8]grid.Point
	bitJumps  *bitJumps
	cells     []uint16 // for each, the place of its centre, or 0
	cellsWide int
	queue     []centre
	// offsets has a 1 for each that was met, from -32 to 31 down and likewise across.
	offsets [64 * 64]byte
	work    int
}

const noOffset = 32*64 + 32

type centre struct{ x, y int32 }

func (c centre) point() grid.Point { return grid.Point{X: int(c.x), Y: int(c.y)} }

// seed reports whether it could show that a patch is on one island. If so, it
// adds to reached the cells that the patch got to.
func (w *patchWalk) seed(size *patchSize, l leap.Leaper, reached *bitmap) bool {
	w.begin(size, l)
	for next := 0; next < len(w.queue); {
		w.jumpFrom(w.queue[next].point())
		next++
	}
	w.work += len(w.queue) * workPerSquare
	for _, c := range w.queue {
		*w.cellOf(c.point()) = 0
	}
	if !w.offsetsConnect() {
		return false
	}
	w.addCells(reached)
	return true
}

func (w *patchWalk) begin(size *patchSize, l leap.Leaper) {
	w.patchSize, w.jumps, w.cellsWide = size, jumpsOf(l), size.centres.cols/size.cell.X+1
	if cells := w.cellsWide * (size.centres.rows/size.cell.Y + 1); len(w.cells) < cells {
		w.cells = make([]uint16, cells)
	}
	clear(w.offsets[:])
	start := w.freestStart()
	*w.cellOf(start) = uint16(w.placeOf(start))
	w.queue = append(w.queue[:0], centre{int32(start.X), int32(start.Y)})
}

// freestStart returns the start with the most ways to make two jumps.
func (w *patchWalk) freestStart() (best grid.Point) {
	most := -1
	for _, start := range w.starts {
		from, ways := w.centres.bit(start), 0
		for first := w.bitJumps.landing(w.centres, from); first != 0; first &= first - 1 {
			ways += bits.OnesCount(w.bitJumps.landing(w.centres, from+w.bitJumps.from(from)[bits.TrailingZeros(first)]))
		}
		if ways > most {
			best, most = start, ways
		}
	}
	return best
}

func (w *patchWalk) cellOf(p grid.Point) *uint16 {
	return &w.cells[p.Y>>(w.cellBits.Y&7)*w.cellsWide+p.X>>(w.cellBits.X&7)]
}

// placeOf numbers the squares of a cell from 1, in rows of 64 like the offsets.
func (w *patchWalk) placeOf(p grid.Point) int { return 1 + p.Y&(w.cell.Y-1)*64 + p.X&(w.cell.X-1) }

// jumpFrom avoids a branch on whether a cell is new, which is hard to predict. The
// first centre in a cell is compared with itself, and the others are overwritten
// in the queue.
func (w *patchWalk) jumpFrom(from grid.Point) {
	end := len(w.queue)
	queue := slices.Grow(w.queue, len(w.jumps))[:end+len(w.jumps)]
	for ways := w.bitJumps.landing(w.centres, w.centres.bit(from)); ways != 0; ways &= ways - 1 {
		to := from.Add(w.jumps[bits.TrailingZeros(ways)&7])
		cell, place := w.cellOf(to), w.placeOf(to)
		kept, isNew := int(*cell), 0
		if kept == 0 {
			kept, isNew = place, 1
		}
		*cell, queue[end] = uint16(kept), centre{int32(to.X), int32(to.Y)}
		end += isNew
		w.offsets[noOffset+place-kept] = 1
	}
	w.queue = queue[:end]
}

func (w *patchWalk) addCells(reached *bitmap) {
	for _, c := range w.queue {
		corner := grid.Point{X: int(c.x) &^ (w.cell.X - 1), Y: int(c.y) &^ (w.cell.Y - 1)}
		rows := reached.words[reached.word(corner):][:w.cell.Y]
		columns := (uint64(1)<<w.cell.X - 1) << (corner.X & 63)
		for y := range rows {
			rows[y] |= columns
		}
	}
}

// offsetsConnect reports whether steps by the offsets, or back by them, lead from
// the middle of the patch to all of its squares.
func (w *patchWalk) offsetsConnect() bool {
	var rows [64]uint64
	cols, patch := 2*w.cell.X-1, rows[:2*w.cell.Y-1]
	patch[len(patch)/2] = 1 << (cols / 2)
	for before, count := 0, 1; count > before; {
		before = count
		for i := w.nextOffset(0); i >= 0; i = w.nextOffset(i + 1) {
			count = stepBothWays(patch, cols, i%64-32, i/64-32)
			if count == cols*len(patch) {
				return true
			}
		}
	}
	return false
}

// nextOffset returns the index of the first offset met from the given one on, or -1.
func (w *patchWalk) nextOffset(from int) int {
	if skip := bytes.IndexByte(w.offsets[from:], 1); skip >= 0 {
		return from + skip
	}
	return -1
}

// stepBothWays adds to the rows of a patch the squares that are an offset from
// those it has, and counts them all.
func stepBothWays(patch []uint64, cols, across, down int) (count int) {
	if down < 0 {
		across, down = -across, -down
	}
	right, left, whole := uint(max(across, 0))&63, uint(max(-across, 0))&63, uint64(1)<<cols-1
	for y := down; y < len(patch); y++ {
		patch[y] |= patch[y-down] << right >> left & whole
	}
	for y := len(patch) - 1; y >= down; y-- {
		patch[y-down] |= patch[y] << left >> right & whole
	}
	for _, row := range patch {
		count += bits.OnesCount64(row)
	}
	return count
}

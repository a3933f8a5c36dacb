package house

import "gridwalk/solver/grid"

// Distances returns the steps from one cell to every cell, in reading order,
// with -1 for walls and cells out of reach. It is a plain breadth-first search
// that shares nothing with Solve, and takes O(cells).
func Distances(h House, from grid.Point) []int32 {
	cells, cols := h.Cells(), h.Bounds().Dx()
	steps := make([]int32, len(cells))
	for i := range steps {
		steps[i] = -1
	}
	if !from.In(h.Bounds()) || h.At(from) == Wall {
		return steps
	}
	wave, next := []int32{int32(from.Y*cols + from.X)}, []int32(nil)
	steps[wave[0]] = 0
	for len(wave) > 0 {
		wave, next = spreadSteps(cells, cols, steps, wave, next[:0]), wave
	}
	return steps
}

// spreadSteps numbers the unseen floor beside wave, and appends it to next.
func spreadSteps(cells []byte, cols int, steps, wave, next []int32) []int32 {
	depth := steps[wave[0]] + 1
	for _, cell := range wave {
		at := int(cell)
		beside := [4]int{at - cols, at + cols, at - 1, at + 1}
		x := int(uint32(cell) % uint32(cols))
		if x == 0 {
			beside[2] = at
		}
		if x == cols-1 {
			beside[3] = at
		}
		for _, to := range beside {
			if uint(to) < uint(len(cells)) && cells[to] != Wall && steps[to] < 0 {
				steps[to] = depth
				next = append(next, int32(to))
			}
		}
	}
	return next
}

package thiefview

import "gridwalk/solver/grid"

// A coarse remembers the least value in each block of a layer that never changes,
// so that no thin route or wave drops out of a distant view, at no cost a frame.
type coarse[T uint16 | uint32] struct {
	source *T
	step   int
	blocks []T
}

// of returns the layer in blocks of step×step cells.
func (c *coarse[T]) of(cells []T, size grid.Point, step int) []T {
	if step == 1 {
		return cells
	}
	if c.source == &cells[0] && c.step == step {
		return c.blocks
	}
	c.source, c.step, c.blocks = &cells[0], step, c.blocks[:0]
	least := make([]T, size.X)
	for top := 0; top < size.Y; top += step {
		copy(least, cells[top*size.X:][:size.X])
		for y := top + 1; y < min(top+step, size.Y); y++ {
			keepLeast(least, cells[y*size.X:][:size.X])
		}
		c.blocks = appendLeast(c.blocks, least, step)
	}
	return c.blocks
}

func keepLeast[T uint16 | uint32](least, row []T) {
	for x, value := range row {
		least[x] = min(least[x], value)
	}
}

func appendLeast[T uint16 | uint32](blocks, row []T, step int) []T {
	for x := 0; x < len(row); x += step {
		least := row[x]
		for _, value := range row[x+1 : min(x+step, len(row))] {
			least = min(least, value)
		}
		blocks = append(blocks, least)
	}
	return blocks
}

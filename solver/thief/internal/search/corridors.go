package search

import (
	"math/bits"
	"slices"

	"gridwalk/solver/grid"
)

// A corridorLink stands for a long corridor: a chain of cells, none an endpoint,
// with exactly two ways out each. A shortest path that enters it can only go on
// to the other end, so a search may skip the inside and arrive there that much
// later.
type corridorLink struct {
	to    grid.Point
	steps int
}

const (
	// Shorter corridors are quicker to walk than to look up.
	minLinkSteps = 32
	// A maze is linked if it has at least this many corridor cells for each junction.
	cellsPerJunction = 48
)

// A tileCells is some cells of one tile.
type tileCells struct {
	tile  int
	cells uint64
}

// A corridorTracer traces each corridor once.
type corridorTracer struct {
	*reducedHouse
	untraced []uint64    // corridor cells
	traced   []tileCells // the corridor being traced

	corridorCells, junctions int // how many the house has
}

// linkCorridors makes links of the long corridors that leave one of the given
// tiles by its right or bottom side.
func (house *reducedHouse) linkCorridors(tiles []int32) {
	t := corridorTracer{reducedHouse: house, untraced: make([]uint64, house.count)}
	for first := 0; first < house.count; first += house.stride {
		t.findCorridors(first, first+house.stride)
	}
	// In a maze with many loops few corridors are long, and tracing all costs more than those save.
	if house.mazeLike && t.corridorCells < cellsPerJunction*t.junctions {
		return
	}
	house.searched, house.links = slices.Clone(house.floor), map[grid.Point]corridorLink{}
	for _, tile := range tiles {
		t.linkFrom(int(tile))
	}
}

func (t *corridorTracer) findCorridors(from, to int) {
	for tile := from; tile < to; tile++ {
		if floor := t.floor[tile]; floor != 0 {
			two, three := t.edgesOf(t.floor, tile).ways(floor)
			t.untraced[tile] = floor & two &^ three &^ t.endpoints[tile]
			t.corridorCells += bits.OnesCount64(t.untraced[tile])
			t.junctions += bits.OnesCount64(floor & three)
		}
	}
}

func (t *corridorTracer) linkFrom(tile int) {
	for t.untraced[tile] != 0 {
		if out := t.untraced[tile] & acrossLeft(t.untraced[tile+1]); out != 0 {
			t.linkCorridor(tileCells{tile, out & -out}, tileCells{tile + 1, acrossRight(out & -out)})
		} else if out := t.untraced[tile] & acrossTop(t.untraced[tile+t.stride]); out != 0 {
			t.linkCorridor(tileCells{tile, out & -out}, tileCells{tile + t.stride, acrossBottom(out & -out)})
		} else {
			return
		}
	}
}

// linkCorridor traces the corridor through two adjacent cells, away from both.
func (t *corridorTracer) linkCorridor(a, b tileCells) {
	t.traced = t.traced[:0]
	t.untraced[b.tile] &^= b.cells
	for t.traceTile(&a) {
	}
	for t.traceTile(&b) {
	}
	steps := -1
	for _, part := range t.traced {
		steps += bits.OnesCount64(part.cells)
	}
	if steps < minLinkSteps {
		return
	}
	for _, part := range t.traced {
		t.searched[part.tile] &^= part.cells
	}
	t.searched[a.tile] |= a.cells
	t.searched[b.tile] |= b.cells
	from, to := t.point(a.tile, a.cells), t.point(b.tile, b.cells)
	t.links[from], t.links[to] = corridorLink{to, steps}, corridorLink{from, steps}
}

// traceTile moves a cell along its corridor into the next tile, or else to the
// corridor's end, and reports whether there is more to trace.
func (t *corridorTracer) traceTile(at *tileCells) bool {
	tile, cell, untraced := at.tile, at.cells, t.untraced
	rest := untraced[tile] &^ cell
	for next := beside(cell) & rest; next != 0; next = beside(cell) & rest {
		cell, rest = next, rest&^next
	}
	t.traced = append(t.traced, tileCells{tile, untraced[tile]&^rest | at.cells})
	untraced[tile] = rest
	switch {
	case acrossRight(cell)&untraced[tile+1] != 0:
		*at = tileCells{tile + 1, acrossRight(cell)}
	case acrossLeft(cell)&untraced[tile-1] != 0:
		*at = tileCells{tile - 1, acrossLeft(cell)}
	case acrossBottom(cell)&untraced[tile+t.stride] != 0:
		*at = tileCells{tile + t.stride, acrossBottom(cell)}
	case acrossTop(cell)&untraced[tile-t.stride] != 0:
		*at = tileCells{tile - t.stride, acrossTop(cell)}
	default:
		at.cells = cell
		return false
	}
	return true
}

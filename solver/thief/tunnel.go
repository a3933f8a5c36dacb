package thief

import (
	"math/bits"
	"slices"

	"gridwalk/solver/grid"
)

// A tunnel stands for a long corridor: a chain of unpinned cells with exactly
// two ways out each. A shortest path that enters it can only go on to the other
// end, so a search may skip the inside and arrive there that much later.
type tunnel struct {
	to    grid.Point
	steps int
}

// Shorter corridors are quicker to walk than to look up.
const minTunnel = 32

// A patch is some cells of one tile.
type patch struct {
	tile  int
	cells uint64
}

// A digger traces each corridor once.
type digger struct {
	*plan
	untraced []uint64 // corridor cells
	trail    []patch  // the corridor being traced
}

// digTunnels replaces the long corridors that leave one of the given tiles by
// its right or bottom side.
func (p *plan) digTunnels(tiles []int32) {
	p.rooms, p.tunnels = slices.Clone(p.floor), map[grid.Point]tunnel{}
	d := digger{plan: p, untraced: make([]uint64, p.count)}
	for first := 0; first < p.count; first += p.stride {
		d.findCorridors(first, first+p.stride)
	}
	for _, tile := range tiles {
		d.digFrom(int(tile))
	}
}

func (d *digger) findCorridors(from, to int) {
	for tile := from; tile < to; tile++ {
		if floor := d.floor[tile]; floor != 0 {
			two, three := d.rim(d.floor, tile).ways(floor)
			d.untraced[tile] = floor & two &^ three &^ d.pinned[tile]
		}
	}
}

func (d *digger) digFrom(tile int) {
	for d.untraced[tile] != 0 {
		if out := d.untraced[tile] & overLeft(d.untraced[tile+1]); out != 0 {
			d.dig(patch{tile, out & -out}, patch{tile + 1, overRight(out & -out)})
		} else if out := d.untraced[tile] & overTop(d.untraced[tile+d.stride]); out != 0 {
			d.dig(patch{tile, out & -out}, patch{tile + d.stride, overBottom(out & -out)})
		} else {
			return
		}
	}
}

// dig traces the corridor through two adjacent cells, away from both.
func (d *digger) dig(a, b patch) {
	d.trail = d.trail[:0]
	d.untraced[b.tile] &^= b.cells
	for d.traceTile(&a) {
	}
	for d.traceTile(&b) {
	}
	steps := -1
	for _, part := range d.trail {
		steps += bits.OnesCount64(part.cells)
	}
	if steps < minTunnel {
		return
	}
	for _, part := range d.trail {
		d.rooms[part.tile] &^= part.cells
	}
	d.rooms[a.tile] |= a.cells
	d.rooms[b.tile] |= b.cells
	from, to := d.point(a.tile, a.cells), d.point(b.tile, b.cells)
	d.tunnels[from], d.tunnels[to] = tunnel{to, steps}, tunnel{from, steps}
}

// traceTile moves a cell along its corridor into the next tile, or else to the
// corridor's end, and reports whether there is more to trace.
func (d *digger) traceTile(at *patch) bool {
	tile, cell, untraced := at.tile, at.cells, d.untraced
	rest := untraced[tile] &^ cell
	for next := beside(cell) & rest; next != 0; next = beside(cell) & rest {
		cell, rest = next, rest&^next
	}
	d.trail = append(d.trail, patch{tile, untraced[tile]&^rest | at.cells})
	untraced[tile] = rest
	switch {
	case overRight(cell)&untraced[tile+1] != 0:
		*at = patch{tile + 1, overRight(cell)}
	case overLeft(cell)&untraced[tile-1] != 0:
		*at = patch{tile - 1, overLeft(cell)}
	case overBottom(cell)&untraced[tile+d.stride] != 0:
		*at = patch{tile + d.stride, overBottom(cell)}
	case overTop(cell)&untraced[tile-d.stride] != 0:
		*at = patch{tile - d.stride, overTop(cell)}
	default:
		at.cells = cell
		return false
	}
	return true
}

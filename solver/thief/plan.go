package thief

import "gridwalk/solver/grid"

// A plan is a house made ready for searching. It has less floor than the house,
// but the same distances between the thief and the exits.
type plan struct {
	tiling
	floor  []uint64 // without dead ends
	pinned []uint64 // the thief and the exits, which are never removed
	// rooms is floor without the insides of tunnels.
	rooms   []uint64
	tunnels map[grid.Point]tunnel // by either end
}

// newPlan takes O(cells), and on open floor little more than reading them.
func newPlan(h House, start grid.Point, exits []grid.Point) *plan {
	p := &plan{tiling: newTiling(h.Bounds().Size())}
	p.floor, p.pinned = p.packFloor(h), make([]uint64, p.count)
	p.rooms = p.floor
	p.pin(start)
	for _, exit := range exits {
		p.pin(exit)
	}
	// Both reductions cost more than they save on open floor.
	if narrow := narrowTiles(p.floor); len(narrow) > 0 {
		p.fillDeadEnds(narrow)
		p.digTunnels(narrow)
	}
	return p
}

func (p *plan) pin(cell grid.Point) {
	tile, bit := p.locate(cell)
	p.pinned[tile] |= bit
}

func narrowTiles(floor []uint64) []int32 {
	var narrow []int32
	for tile, cells := range floor {
		if isNarrow(cells) {
			narrow = append(narrow, int32(tile))
		}
	}
	return narrow
}

// fillDeadEnds removes unpinned cells with at most one way out, over and over,
// starting in the given tiles. No shortest path between pinned cells enters such
// a cell, since it would have to step straight back.
func (p *plan) fillDeadEnds(tiles []int32) {
	var pending []int32
	for _, tile := range tiles {
		for pending = append(pending, tile); len(pending) > 0; {
			last := len(pending) - 1
			pending = p.fillTile(int(pending[last]), pending[:last])
		}
	}
}

// fillTile fills the dead ends of one tile, and adds the tiles they lead into.
func (p *plan) fillTile(tile int, pending []int32) []int32 {
	rim, pinned := p.rim(p.floor, tile), p.pinned[tile]
	floor := p.floor[tile]
	for before := ^floor; floor != before; {
		through, _ := rim.ways(floor)
		before, floor = floor, floor&(through|pinned)
	}
	filled := p.floor[tile] &^ floor
	p.floor[tile] = floor
	if filled&rim.top != 0 {
		pending = append(pending, int32(tile-p.stride))
	}
	if filled&rim.bottom != 0 {
		pending = append(pending, int32(tile+p.stride))
	}
	if filled&rim.left != 0 {
		pending = append(pending, int32(tile-1))
	}
	if filled&rim.right != 0 {
		pending = append(pending, int32(tile+1))
	}
	return pending
}

package search

import (
	"gridwalk/solver/grid"
	"gridwalk/solver/thief/internal/house"
)

// A reducedHouse is a house prepared for searching. It has less floor than the
// house, but the same distances between the thief and the exits.
type reducedHouse struct {
	tiling
	floor     []uint64 // without dead ends
	endpoints []uint64 // the thief and the exits, which are never removed
	// searched is floor without the insides of linked corridors.
	searched []uint64
	links    map[grid.Point]corridorLink // by either end
	// mazeLike says that most tiles hold only corridors one cell wide.
	mazeLike bool
}

// newReducedHouse takes O(cells), and on open floor little more than reading them.
func newReducedHouse(h house.House, start grid.Point, exits []grid.Point) *reducedHouse {
	house := &reducedHouse{tiling: newTiling(h.Bounds().Size())}
	house.floor, house.endpoints = house.packFloor(h), make([]uint64, house.count)
	house.searched = house.floor
	house.addEndpoint(start)
	for _, exit := range exits {
		house.addEndpoint(exit)
	}
	// Both reductions cost more than they save on open floor.
	if narrow := narrowTiles(house.floor); len(narrow) > 0 {
		house.mazeLike = 2*len(narrow) > house.count
		house.fillDeadEnds(narrow)
		house.linkCorridors(narrow)
	}
	return house
}

func (house *reducedHouse) addEndpoint(cell grid.Point) {
	tile, bit := house.locate(cell)
	house.endpoints[tile] |= bit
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

// fillDeadEnds repeatedly removes cells with at most one way out, except
// endpoints, starting in the given tiles. No shortest path between endpoints
// enters such a cell, since it would have to step straight back.
func (house *reducedHouse) fillDeadEnds(tiles []int32) {
	var pending []int32
	for _, tile := range tiles {
		for pending = append(pending, tile); len(pending) > 0; {
			last := len(pending) - 1
			pending = house.fillTile(int(pending[last]), pending[:last])
		}
	}
}

// fillTile fills the dead ends of one tile, and adds the tiles they lead into.
func (house *reducedHouse) fillTile(tile int, pending []int32) []int32 {
	edges, endpoints := house.edgesOf(house.floor, tile), house.endpoints[tile]
	floor := house.floor[tile]
	for before := ^floor; floor != before; {
		through, _ := edges.ways(floor)
		before, floor = floor, floor&(through|endpoints)
	}
	filled := house.floor[tile] &^ floor
	house.floor[tile] = floor
	if filled&edges.top != 0 {
		pending = append(pending, int32(tile-house.stride))
	}
	if filled&edges.bottom != 0 {
		pending = append(pending, int32(tile+house.stride))
	}
	if filled&edges.left != 0 {
		pending = append(pending, int32(tile-1))
	}
	if filled&edges.right != 0 {
		pending = append(pending, int32(tile+1))
	}
	return pending
}

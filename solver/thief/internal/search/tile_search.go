package search

import (
	"container/heap"

	"gridwalk/solver/grid"
)

// A tileSearch is a breadth-first search that moves all the cells of a tile at
// once, and skips long corridors by their links. A leg costs only the tiles that
// it touches.
//
// A step changes the colour of the cell, as on a chessboard. So the front is all
// of one colour, and one word can hold both it and the next front.
type tileSearch struct {
	*reducedHouse
	tiles        []tileState
	front, next  []int32     // the tiles with cells in each
	touched      []int32     // the tiles to restore after this leg
	stopsReached []tileCells // the stops in the front
	arrivals     arrivals
	// depthBit1 holds the cells whose depth is 2 or 3 modulo 4, if paths are wanted.
	depthBit1 []uint64
	parts     []frontPart // the front, during a narrow run
	work      int         // how many times a tile has been stepped
}

type tileState struct {
	floor, unseen, front uint64
	stops                uint64 // endpoints and the ends of links
}

func newTileSearch(house *reducedHouse, withPaths bool) *tileSearch {
	s := &tileSearch{reducedHouse: house, tiles: make([]tileState, house.count)}
	for i, floor := range house.searched {
		s.tiles[i] = tileState{floor: floor, unseen: floor, stops: house.endpoints[i]}
	}
	for end := range house.links {
		tile, bit := house.locate(end)
		s.tiles[tile].stops |= bit
	}
	// Each tile is listed at most once, but addToFront always writes one entry past the list.
	s.front, s.next = make([]int32, 0, house.count+1), make([]int32, 0, house.count+1)
	if withPaths {
		s.depthBit1 = make([]uint64, house.count)
	}
	return s
}

// nearest returns the nearest cells that are wanted, in no order, and how far they are.
func (s *tileSearch) nearest(from grid.Point, bound searchBound, wanted func(grid.Point) bool) (found []grid.Point, depth int) {
	s.restore()
	s.enter(from)
	for ; len(s.front) > 0 || len(s.arrivals) > 0; depth++ {
		if len(s.front) <= narrowFront {
			depth = s.runNarrow(depth, bound.limit)
		}
		depth = s.takeArrivals(depth)
		if depth > bound.limit {
			break
		}
		if s.depthBit1 != nil && depth&2 != 0 {
			s.markDepthBit1()
		}
		if bound.prunes() && depth%pruneEvery == 0 {
			s.prune(&bound, depth)
		}
		s.spread(colourAt(from, depth))
		if len(s.stopsReached) > 0 {
			found = s.visitStops(depth, wanted)
			if len(found) > 0 {
				break
			}
		}
	}
	return found, depth
}

// colourAt returns the cells of a tile that may be so many steps from a cell.
func colourAt(from grid.Point, depth int) uint64 {
	return evenCells ^ -uint64((from.X+from.Y+depth)&1)
}

// takeArrivals adds to the front the cells that links bring at the given depth or,
// if there is no front, at the next one that has any. It returns that depth.
func (s *tileSearch) takeArrivals(depth int) int {
	if len(s.front) == 0 && len(s.arrivals) > 0 {
		depth = s.arrivals[0].steps
	}
	for len(s.arrivals) > 0 && s.arrivals[0].steps == depth {
		s.enter(heap.Pop(&s.arrivals).(corridorLink).to)
	}
	return depth
}

func (s *tileSearch) restore() {
	for _, i := range s.touched {
		s.tiles[i].unseen = s.tiles[i].floor
		if s.depthBit1 != nil {
			s.depthBit1[i] = 0
		}
	}
	for _, i := range s.front {
		s.tiles[i].front = 0
	}
	s.touched, s.front, s.arrivals = s.touched[:0], s.front[:0], s.arrivals[:0]
}

// enter adds a cell to the front, unless the search has been there.
func (s *tileSearch) enter(cell grid.Point) {
	i, bit := s.locate(cell)
	s.front = s.front[:s.tiles[i].addToFront(s.front[:cap(s.front)], len(s.front), int32(i), bit, ^uint64(0))]
}

func (s *tileSearch) markDepthBit1() {
	for _, i := range s.front {
		s.depthBit1[i] |= s.tiles[i].front
	}
}

// spread moves the front, whose cells have the given colour, one step on.
func (s *tileSearch) spread(colour uint64) {
	tiles, stride := s.tiles, int32(s.stride)
	next, n := s.next[:cap(s.next)], 0
	// The processor predicts the four branches below in corridors, but not in a
	// wide front, where it is cheaper to always take them.
	wide := uint64(len(s.front) / 8)
	if s.mazeLike {
		wide = 0
	}
	s.work += len(s.front)
	for _, i := range s.front {
		t := &tiles[i]
		cells := t.front & colour
		if t.unseen == t.floor {
			s.touched = append(s.touched, i)
		}
		if cells&t.stops != 0 {
			s.stopsReached = append(s.stopsReached, tileCells{int(i), cells & t.stops})
		}
		t.front ^= cells
		t.unseen ^= cells
		n = t.addToFront(next, n, i, beside(cells), ^colour)
		if out := acrossLeft(cells); out|wide != 0 {
			n = tiles[i-1].addToFront(next, n, i-1, out, ^colour)
		}
		if out := acrossRight(cells); out|wide != 0 {
			n = tiles[i+1].addToFront(next, n, i+1, out, ^colour)
		}
		if out := acrossTop(cells); out|wide != 0 {
			n = tiles[i-stride].addToFront(next, n, i-stride, out, ^colour)
		}
		if out := acrossBottom(cells); out|wide != 0 {
			n = tiles[i+stride].addToFront(next, n, i+stride, out, ^colour)
		}
	}
	s.front, s.next = next[:n], s.front
}

// addToFront adds the unseen ones of some cells to the front. If they are the
// tile's first of their colour, it puts the tile's number i at tiles[n] and
// returns n+1. It avoids branches, which would be mispredicted.
func (t *tileState) addToFront(tiles []int32, n int, i int32, cells, colour uint64) int {
	cells &= t.unseen
	had := t.front & colour
	t.front |= cells
	tiles[n] = i
	return n + int((cells|-cells)&^(had|-had)>>63)
}

// visitStops schedules an arrival for each link that the front has reached, and
// returns the wanted cells among the other stops.
func (s *tileSearch) visitStops(depth int, wanted func(grid.Point) bool) (found []grid.Point) {
	for _, hit := range s.stopsReached {
		for cells := hit.cells; cells != 0; cells &= cells - 1 {
			cell := s.point(hit.tile, cells)
			if link, ok := s.links[cell]; ok && !s.seen(link.to) {
				heap.Push(&s.arrivals, corridorLink{link.to, depth + link.steps})
			} else if !ok && wanted(cell) {
				found = append(found, cell)
			}
		}
	}
	s.stopsReached = s.stopsReached[:0]
	return found
}

func (s *tileSearch) seen(cell grid.Point) bool {
	i, bit := s.locate(cell)
	return (s.tiles[i].floor^s.tiles[i].unseen)&bit != 0
}

// arrivals is a heap of the far ends of links that the search has entered, each
// with the depth at which it is reached.
type arrivals []corridorLink

func (a arrivals) Len() int           { return len(a) }
func (a arrivals) Less(i, j int) bool { return a[i].steps < a[j].steps }
func (a arrivals) Swap(i, j int)      { a[i], a[j] = a[j], a[i] }
func (a *arrivals) Push(x any)        { *a = append(*a, x.(corridorLink)) }
func (a *arrivals) Pop() any {
	last := (*a)[len(*a)-1]
	*a = (*a)[:len(*a)-1]
	return last
}

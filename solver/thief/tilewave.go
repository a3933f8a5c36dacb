package thief

import (
	"container/heap"

	"gridwalk/solver/grid"
)

// A tileWave is a breadth-first search that moves all the cells of a tile at once,
// and skips through tunnels. A leg costs only the tiles that it touches.
//
// A step changes the colour of the cell, as on a chessboard. So the front is all
// of one colour, and one word can hold both it and the next front.
type tileWave struct {
	*plan
	tiles       []tileState
	front, next []int32 // the tiles with cells in each
	touched     []int32 // the tiles to restore after this leg
	hits        []patch // the stops in the front
	arrivals    arrivals
	// late holds the cells whose depth is 2 or 3 modulo 4, if paths are wanted.
	late []uint64
}

type tileState struct {
	floor, unseen, front uint64
	stops                uint64 // pinned cells and the ends of tunnels
}

func newTileWave(p *plan, withPaths bool) *tileWave {
	w := &tileWave{plan: p, tiles: make([]tileState, p.count)}
	for i, floor := range p.rooms {
		w.tiles[i] = tileState{floor: floor, unseen: floor, stops: p.pinned[i]}
	}
	for end := range p.tunnels {
		tile, bit := p.locate(end)
		w.tiles[tile].stops |= bit
	}
	// Each tile is listed at most once, and the spare entry is for list's sake.
	w.front, w.next = make([]int32, 0, p.count+1), make([]int32, 0, p.count+1)
	if withPaths {
		w.late = make([]uint64, p.count)
	}
	return w
}

// nearest returns the nearest cells that are wanted, in no order, and how far they are.
func (w *tileWave) nearest(from grid.Point, a aim, wanted func(grid.Point) bool) (found []grid.Point, depth int) {
	w.restore()
	w.enter(from)
	for ; len(w.front) > 0 || len(w.arrivals) > 0; depth++ {
		if len(w.front) == 0 {
			depth = w.arrivals[0].steps
		}
		if depth > a.limit {
			break
		}
		for len(w.arrivals) > 0 && w.arrivals[0].steps == depth {
			w.enter(heap.Pop(&w.arrivals).(tunnel).to)
		}
		if w.late != nil && depth&2 != 0 {
			w.markLate()
		}
		if a.exits != nil && depth%aimEvery == 0 {
			w.trim(a, depth)
		}
		w.spread(evenCells ^ -uint64((from.X+from.Y+depth)&1))
		if len(w.hits) > 0 {
			if found = w.visitStops(depth, wanted); len(found) > 0 {
				break
			}
		}
	}
	return found, depth
}

func (w *tileWave) restore() {
	for _, i := range w.touched {
		w.tiles[i].unseen = w.tiles[i].floor
		if w.late != nil {
			w.late[i] = 0
		}
	}
	for _, i := range w.front {
		w.tiles[i].front = 0
	}
	w.touched, w.front, w.arrivals = w.touched[:0], w.front[:0], w.arrivals[:0]
}

// enter adds a cell to the front, unless the wave has been there.
func (w *tileWave) enter(cell grid.Point) {
	i, bit := w.locate(cell)
	w.front = w.front[:w.tiles[i].list(w.front[:cap(w.front)], len(w.front), int32(i), bit, ^uint64(0))]
}

func (w *tileWave) markLate() {
	for _, i := range w.front {
		w.late[i] |= w.tiles[i].front
	}
}

// spread moves the front, whose cells have the given colour, one step on.
func (w *tileWave) spread(colour uint64) {
	tiles, stride := w.tiles, int32(w.stride)
	next, n := w.next[:cap(w.next)], 0
	// Which sides a tile is left by can be predicted in a corridor, but not in a
	// wide front, where it is cheaper to serve them all.
	wide := uint64(len(w.front) / 8)
	for _, i := range w.front {
		t := &tiles[i]
		cells := t.front & colour
		if t.unseen == t.floor {
			w.touched = append(w.touched, i)
		}
		if cells&t.stops != 0 {
			w.hits = append(w.hits, patch{int(i), cells & t.stops})
		}
		t.front ^= cells
		t.unseen ^= cells
		n = t.list(next, n, i, beside(cells), ^colour)
		if out := overLeft(cells); out|wide != 0 {
			n = tiles[i-1].list(next, n, i-1, out, ^colour)
		}
		if out := overRight(cells); out|wide != 0 {
			n = tiles[i+1].list(next, n, i+1, out, ^colour)
		}
		if out := overTop(cells); out|wide != 0 {
			n = tiles[i-stride].list(next, n, i-stride, out, ^colour)
		}
		if out := overBottom(cells); out|wide != 0 {
			n = tiles[i+stride].list(next, n, i+stride, out, ^colour)
		}
	}
	w.front, w.next = next[:n], w.front
}

// list adds the unseen ones of some cells to the front. If they are the tile's
// first of their colour, it puts the tile's number i at tiles[n] and returns
// n+1. It has no branch, since none could be predicted.
func (t *tileState) list(tiles []int32, n int, i int32, cells, colour uint64) int {
	cells &= t.unseen
	had := t.front & colour
	t.front |= cells
	tiles[n] = i
	return n + int((cells|-cells)&^(had|-had)>>63)
}

// visitStops sends the wave into the tunnels that it has hit, and returns the
// wanted cells among the other stops.
func (w *tileWave) visitStops(depth int, wanted func(grid.Point) bool) (found []grid.Point) {
	for _, hit := range w.hits {
		for cells := hit.cells; cells != 0; cells &= cells - 1 {
			cell := w.point(hit.tile, cells)
			if t, ok := w.tunnels[cell]; ok && !w.seen(t.to) {
				heap.Push(&w.arrivals, tunnel{t.to, depth + t.steps})
			} else if !ok && wanted(cell) {
				found = append(found, cell)
			}
		}
	}
	w.hits = w.hits[:0]
	return found
}

func (w *tileWave) seen(cell grid.Point) bool {
	i, bit := w.locate(cell)
	return (w.tiles[i].floor^w.tiles[i].unseen)&bit != 0
}

// arrivals is a heap of where the wave comes out of tunnels, and after how many
// steps in all.
type arrivals []tunnel

func (a arrivals) Len() int           { return len(a) }
func (a arrivals) Less(i, j int) bool { return a[i].steps < a[j].steps }
func (a arrivals) Swap(i, j int)      { a[i], a[j] = a[j], a[i] }
func (a *arrivals) Push(x any)        { *a = append(*a, x.(tunnel)) }
func (a *arrivals) Pop() any {
	last := (*a)[len(*a)-1]
	*a = (*a)[:len(*a)-1]
	return last
}

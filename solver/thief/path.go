package thief

import (
	"slices"

	"gridwalk/solver/grid"
)

// A heading indexes letters and moves. Flipping its low bit turns it round.
type heading uint8

const (
	up heading = iota
	down
	left
	right
	nowhere // not a step; turned round, it is not one either
)

const letters = "UDLR"

var moves = [4]grid.Point{up: {Y: -1}, down: {Y: 1}, left: {X: -1}, right: {X: 1}}

// spell turns a path into its letters.
func spell(path []heading) string {
	text := make([]byte, len(path))
	for i, h := range path {
		text[i] = letters[h&3]
	}
	return string(text)
}

// turnRound makes a path lead the other way.
func turnRound(path []heading) {
	slices.Reverse(path)
	for i := range path {
		path[i] ^= 1
	}
}

// crawl extends a path through a corridor, from a cell that was entered with the
// given heading.
func (p *plan) crawl(path []heading, at grid.Point, entered heading, steps int) []heading {
	path = slices.Grow(path, steps)
	for range steps {
		if entered == nowhere || !p.has(p.floor, at.Add(moves[entered])) {
			entered, _ = p.waysOn(at, entered)
		}
		at, path = at.Add(moves[entered]), append(path, entered)
	}
	return path
}

// waysOn counts the ways out of a cell besides the way back, and returns one.
func (p *plan) waysOn(at grid.Point, entered heading) (way heading, count int) {
	for h, move := range &moves {
		if heading(h) != entered^1 && p.has(p.floor, at.Add(move)) {
			way = heading(h)
			count++
		}
	}
	return way, count
}

// pathTo returns a shortest path to a cell that the last search found, by
// walking back from it. The neighbours of a cell are one step nearer or one
// further, so a single bit of their depth tells which.
func (w *tileWave) pathTo(at grid.Point, depth int) []heading {
	path := make([]heading, 0, depth)
	for last := up; len(path) < depth; last = path[len(path)-1] {
		if h := w.stepBack(at, last, (depth-len(path)-1)&2 != 0); h != nowhere {
			at, path = at.Add(moves[h]), append(path, h)
		} else {
			t := w.tunnels[at]
			at, path = t.to, w.crawl(path, at, last, t.steps)
		}
	}
	turnRound(path)
	return path
}

// stepBack returns the way to a cell that the wave reached a step earlier, or
// nowhere if it came through a tunnel. It tries straight on first, which is
// quickest and makes for paths with few bends.
func (w *tileWave) stepBack(at grid.Point, straight heading, late bool) heading {
	for turn := range nowhere {
		h := (straight + turn) & 3
		i, bit := w.locate(at.Add(moves[h]))
		if (w.tiles[i].floor^w.tiles[i].unseen)&bit != 0 && (w.late[i]&bit != 0) == late {
			return h
		}
	}
	return nowhere
}

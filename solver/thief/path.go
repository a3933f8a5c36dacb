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
	for range steps {
		entered = p.onward(at, entered)
		at, path = at.Add(moves[entered]), append(path, entered)
	}
	return path
}

// onward returns the way out of a cell that has just one, besides the way back.
func (p *plan) onward(at grid.Point, entered heading) heading {
	if entered != nowhere && p.has(p.floor, at.Add(moves[entered])) {
		return entered
	}
	h := up
	for h == entered^1 || !p.has(p.floor, at.Add(moves[h])) {
		h++
	}
	return h
}

// pathTo returns a shortest path to a cell that the last search found, by
// walking back from it. The neighbours of a cell are one step nearer or one
// further, so a single bit of their depth tells which.
func (w *tileWave) pathTo(at grid.Point, depth int) []heading {
	path := make([]heading, 0, depth)
	for len(path) < depth {
		if h := w.stepBack(at, (depth-len(path)-1)&2 != 0); h != nowhere {
			at, path = at.Add(moves[h]), append(path, h)
		} else {
			t := w.tunnels[at]
			at, path = t.to, w.crawl(path, at, path[len(path)-1], t.steps)
		}
	}
	turnRound(path)
	return path
}

// stepBack returns nowhere if the wave came to the cell through a tunnel.
func (w *tileWave) stepBack(at grid.Point, late bool) heading {
	for h, move := range moves {
		if before := at.Add(move); w.seen(before) && w.has(w.late, before) == late {
			return heading(h)
		}
	}
	return nowhere
}

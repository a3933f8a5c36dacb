package search

import (
	"slices"

	"gridwalk/solver/grid"
)

// A heading indexes letters and moves. Flipping its low bit reverses it.
type heading uint8

const (
	up heading = iota
	down
	left
	right
	noHeading // not a step; reversed, it is not one either
)

const letters = "UDLR"

var moves = [4]grid.Point{up: {Y: -1}, down: {Y: 1}, left: {X: -1}, right: {X: 1}}

// pathLetters turns a path into its letters.
func pathLetters(path []heading) string {
	text := make([]byte, len(path))
	for i, h := range path {
		text[i] = letters[h&3]
	}
	return string(text)
}

// reversePath makes a path lead the other way.
func reversePath(path []heading) {
	slices.Reverse(path)
	for i := range path {
		path[i] ^= 1
	}
}

// followCorridor extends a path through a corridor, from a cell that was entered
// with the given heading.
func (house *reducedHouse) followCorridor(path []heading, at grid.Point, entered heading, steps int) []heading {
	path = slices.Grow(path, steps)
	for range steps {
		if entered == noHeading || !house.has(house.floor, at.Add(moves[entered])) {
			entered, _ = house.onwardWays(at, entered)
		}
		at, path = at.Add(moves[entered]), append(path, entered)
	}
	return path
}

// onwardWays counts the ways out of a cell besides the way back, and returns one.
func (house *reducedHouse) onwardWays(at grid.Point, entered heading) (way heading, count int) {
	for h, move := range &moves {
		if heading(h) != entered^1 && house.has(house.floor, at.Add(move)) {
			way = heading(h)
			count++
		}
	}
	return way, count
}

// pathTo returns a shortest path to a cell that the last search found, by
// walking back from it. The neighbours of a cell are one step nearer or one
// further, so a single bit of their depth tells which.
func (s *tileSearch) pathTo(at grid.Point, depth int) []heading {
	path := make([]heading, 0, depth)
	for last := up; len(path) < depth; last = path[len(path)-1] {
		if h := s.stepBack(at, last, (depth-len(path)-1)&2 != 0); h != noHeading {
			at, path = at.Add(moves[h]), append(path, h)
		} else {
			link := s.links[at]
			at, path = link.to, s.followCorridor(path, at, last, link.steps)
		}
	}
	reversePath(path)
	return path
}

// stepBack returns the way to a cell that the search reached a step earlier, or
// noHeading if it came by a link. It tries straight on first, which is quickest
// and makes for paths with few bends.
func (s *tileSearch) stepBack(at grid.Point, straight heading, bitSet bool) heading {
	for turn := range heading(len(moves)) {
		h := (straight + turn) & 3
		i, bit := s.locate(at.Add(moves[h]))
		if (s.tiles[i].floor^s.tiles[i].unseen)&bit != 0 && (s.depthBit1[i]&bit != 0) == bitSet {
			return h
		}
	}
	return noHeading
}

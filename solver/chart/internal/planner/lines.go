package planner

import (
	"cmp"
	"math"
	"slices"

	"gridwalk/solver/chart/internal/pattern"
)

// followLines links the backstitches that meet, as the eye would follow them.
func (w *web) followLines() {
	onward, seen := w.pairAtHoles(), make([]bool, len(w.units))
	var line []end
	// Lines are taken from their ends, and what is left then is rings.
	for _, rings := range []bool{false, true} {
		for start := range end(len(onward)) {
			if seen[start.unit()] || onward[start] != loose && !rings {
				continue
			}
			line = walk(line[:0], start, onward)
			if line[len(line)-1].other() == w.first {
				line = walk(line[:0], w.first, onward)
			}
			w.direct(line)
			for i, e := range line {
				seen[e.unit()] = true
				if i > 0 && w.canLink(line[i-1].other(), e) {
					w.link(line[i-1].other(), e)
				}
			}
		}
	}
}

// pairAtHoles returns, for each end, the one in the same hole by which its line goes on.
func (w *web) pairAtHoles() []end {
	// No chart has more lines than this meet in one hole, but a file might.
	const mostAtHole = 16
	onward, ends := slices.Repeat([]end{loose}, len(w.holes)), make([]end, 0, len(w.holes))
	for e := range end(len(w.holes)) {
		if e != w.first {
			ends = append(ends, e)
		}
	}
	slices.SortFunc(ends, func(a, b end) int { return cmp.Or(w.holes[a].Compare(w.holes[b]), cmp.Compare(a, b)) })
	var pairs []offer
	for len(ends) > 0 {
		count := 1
		for count < min(len(ends), mostAtHole) && w.holes[ends[count]] == w.holes[ends[0]] {
			count++
		}
		pairs = pairs[:0]
		for i, a := range ends[:count] {
			for _, b := range ends[:i] {
				pairs = append(pairs, offer{a, b, bend(w.holes[a.other()], w.holes[a], w.holes[b.other()])})
			}
		}
		slices.SortFunc(pairs, cheaperOffer)
		for _, pair := range pairs {
			if onward[pair.from] == loose && onward[pair.to] == loose {
				onward[pair.from], onward[pair.to] = pair.to, pair.from
			}
		}
		ends = ends[count:]
	}
	return onward
}

// bend rises from -1000 for a line that goes straight through a hole to 1000 for one that turns back.
func bend(from, through, to pattern.Spot) int32 {
	a, b := through.To(from), through.To(to)
	const squareCell = pattern.SpotsPerCell * pattern.SpotsPerCell
	return int32(math.Round(float64(a.X*b.X+a.Y*b.Y) / through.Distance(from) / through.Distance(to) / (squareCell / 1000)))
}

// joinLooseEnds links the paths, by the cheapest links first, until no more can be.
func (w *web) joinLooseEnds() {
	const offersEach = 6
	// far holds, for each loose end, the other one of its path.
	far := make([]end, len(w.mates))
	var path []end
	for e := range end(len(far)) {
		if w.mates[e] == loose {
			path = walk(path[:0], e, w.mates)
			far[e] = path[len(path)-1].other()
		}
	}
	for joined := true; joined; {
		var offers []offer
		free := w.index(w.isFree)
		for _, e := range free.ends {
			offers = append(offers, free.offers(e, offersEach, func(to end) bool { return to != far[e] })...)
		}
		slices.SortFunc(offers, cheaperOffer)
		joined = false
		for _, o := range offers {
			if w.isFree(o.from) && w.isFree(o.to) && far[o.from] != o.to {
				w.link(o.from, o.to)
				a, b := far[o.from], far[o.to]
				far[a], far[b], joined = b, a, true
			}
		}
	}
}

package figures

import (
	"math"

	"gridwalk/wasm/internal/programs/watch/recording"
)

// frontier takes a collection whose members are cells, perhaps with other numbers beside them.
// It leans to the numbering of the likeliest table, if there is one.
func (f *finder) frontier(variable int, guide *recording.Figure) (found, bool) {
	v := f.Variables[variable]
	if v.Kind != recording.Collection {
		return found{}, false
	}
	members, groups := make([]int, len(v.Keys)), make([]uint8, len(v.Keys))
	steps, losses, largest := map[int32]bool{}, map[int32]bool{}, 0
	for i, key := range v.Keys {
		members[i], groups[i], largest = i, 1, max(largest, int(key[v.Rank-1]))
	}
	for _, change := range v.Changes {
		if steps[change.Step] = true; change.Value == recording.Absent {
			losses[change.Step] = true
		}
	}
	best, bestPoints := recording.Placement{}, math.Inf(-1)
	consider := func(p recording.Placement, points float64) {
		inside := f.inside(p, v, members, 0)
		// A search that is wrong may well step off the board.
		if inside < 0.6 || f.inside(p, v, members, 1) < 0.9 || inside < 1 && len(steps) < 3 {
			return
		}
		spread := share(len(f.cellsOf(p, v, members)), len(members))
		if points += 4*inside + spread + 3*f.purity(p, v, groups) + bonus(guide != nil && p.NumbersLike(guide.Placement), 1); points > bestPoints {
			best, bestPoints = p, points
		}
	}
	size := f.Board.Area.Size()
	for first := range v.Rank - 1 {
		for p, points := range f.placements(first, -1) {
			consider(p, points)
		}
	}
	if guide != nil && guide.Stride > 0 && v.Rank <= 2 {
		p := guide.Placement
		p.First, p.LayerAt = v.Rank-1, -1
		consider(p, 0.5)
	} else if v.Rank == 1 && largest > max(size.X, size.Y) && len(steps) > 2 {
		for p, points := range f.flatPlacements(0, -1) {
			consider(p, points)
		}
	}
	if math.IsInf(bestPoints, -1) {
		return found{}, false
	}
	// A queue loses its members as it gains them, one at a time. A set of visited cells only gathers.
	figure := recording.Figure{Role: recording.Frontier, Placement: best, Minor: len(steps) < 3}
	figure.Flags = 4*len(losses) < len(steps)
	// Where no table is worked on, such a set does the job of one.
	isQueue := !figure.Flags && 4*len(losses) <= 3*len(steps)
	return found{figure, logOf(len(steps)) + bonus(isQueue, 1) + bonus(figure.Flags && (guide == nil || guide.IsInput), 3)}, true
}

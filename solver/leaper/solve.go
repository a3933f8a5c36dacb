package leaper

import (
	"context"
	"slices"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
)

// Solve returns every leaper that can reach all squares from any, sorted by M
// and then N. On one square, where every leaper can, it returns just (0, 1).
// It fails on an empty board, with a *puzzle.Error, and when ctx is done.
//
// The board must keep to MaxCoordinate. It takes O(squares²) at worst; large
// boards that are solid but not rectangles come nearest to that.
func Solve(ctx context.Context, b Board) ([]Leaper, error) { return Search(ctx, b, nil) }

// First returns the first leaper that Solve would, without looking for the rest.
func First(ctx context.Context, b Board) (Leaper, bool, error) {
	j, candidates, err := prepare(b)
	if err != nil {
		return Leaper{}, false, err
	}
	slices.SortFunc(candidates, byAnswerOrder)
	for _, l := range candidates {
		if err := ctx.Err(); err != nil {
			return Leaper{}, false, err
		}
		if works, _ := j.decide(l); works {
			return j.restore(l), true, nil
		}
	}
	return Leaper{}, false, nil
}

// Reports are this many units of work apart, or one candidate. A unit is a
// square or a word of squares looked at, so this is some milliseconds.
const workPerReport = 1 << 19

// Search is Solve with progress. Unless report is nil, it is called every so
// often, and at the end, with the leapers found since the last call and how many
// candidates have been tried. Small leapers are tried first.
func Search(ctx context.Context, b Board, report func(found []Leaper, done, total int)) ([]Leaper, error) {
	j, candidates, err := prepare(b)
	if err != nil {
		return nil, err
	}
	slices.SortFunc(candidates, smallFirst)
	var all []Leaper
	for done, over := 0, false; !over; over = done == len(candidates) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		var found []Leaper
		for until := j.workDone() + workPerReport; done < len(candidates) && j.workDone() < until; done++ {
			if works, _ := j.decide(candidates[done]); works {
				found = append(found, j.restore(candidates[done]))
			}
		}
		if all = append(all, found...); report != nil {
			report(found, done, len(candidates))
		}
	}
	slices.SortFunc(all, byAnswerOrder)
	return all, nil
}

// A judge tries leapers on a shape.
type judge interface {
	// candidates returns, once each, the leapers that are not ruled out cheaply.
	candidates() []Leaper
	// decide reports whether a leaper works, and which method told.
	decide(Leaper) (bool, method)
	workDone() int
	// restore returns a leaper of the shape as one of the board.
	restore(Leaper) Leaper
}

// A method is one way to decide whether a leaper works. The tests use it to make
// sure that each is reached.
type method int

const (
	byTheorem method = iota
	byHoles
	bySeededSweep
	byStranding
	byProbe
	bySweep
	byFlood
	byMerge
)

// A probe floods this many squares from a landmark, in the hope of a small island.
const probeSize = 32

// A bitmap may have this many bits, and one column, for each square.
const maxBitsPerSquare = 32

func prepare(b Board) (judge, []Leaper, error) {
	switch b.Count() {
	case 0:
		return nil, nil, &puzzle.Error{Cause: puzzle.Msg("the board is empty")}
	case 1:
		return newSparse(&shape{squares: []grid.Point{{}}, scale: 1}), []Leaper{{0, 1}}, nil
	}
	var j judge
	if s := newShape(b); s.cols*max(s.rows, maxBitsPerSquare) <= maxBitsPerSquare*len(s.squares) {
		j = newDense(s)
	} else {
		j = newSparse(s)
	}
	return j, j.candidates(), nil
}

func (s *shape) restore(l Leaper) Leaper { return Leaper{l.M * s.scale, l.N * s.scale} }

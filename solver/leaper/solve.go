package leaper

import (
	"cmp"
	"context"
	"slices"

	"gridwalk/solver/puzzle"
)

// Solve returns every leaper that can reach all squares from any, sorted by M
// and then N. On one square, where every leaper can, it returns just (0, 1). It
// fails on an empty board, with a *puzzle.Error, and when ctx is done.
func Solve(ctx context.Context, b Board) ([]Leaper, error) { return Search(ctx, b, nil) }

// First returns the first leaper that Solve would, without looking for the rest.
func First(ctx context.Context, b Board) (Leaper, bool, error) {
	found, err := Solve(ctx, b)
	if len(found) == 0 {
		return Leaper{}, false, err
	}
	return found[0], true, nil
}

// Search is Solve with progress.
func Search(ctx context.Context, b Board, report func(found []Leaper, done, total int)) ([]Leaper, error) {
	squares := b.Squares()
	if len(squares) == 0 {
		return nil, &puzzle.Error{Cause: puzzle.Msg("the board is empty")}
	}
	candidates := []Leaper{{0, 1}}
	for _, p := range squares[1:] {
		d := p.Sub(squares[0])
		candidates = append(candidates, Leaper{min(max(d.X, -d.X), d.Y), max(d.X, -d.X, d.Y)})
	}
	slices.SortFunc(candidates, func(a, b Leaper) int { return cmp.Or(a.M-b.M, a.N-b.N) })
	candidates = slices.Compact(candidates)
	var found []Leaper
	for i, l := range candidates {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		before := len(found)
		if Explore(b, l).Islands == 1 {
			found = append(found, l)
		}
		if report != nil {
			report(found[before:], i+1, len(candidates))
		}
	}
	return found, nil
}

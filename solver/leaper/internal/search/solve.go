package search

import (
	"context"
	"slices"

	"gridwalk/solver/leaper/internal/leap"
)

// First returns the first leaper that All would, without looking for the rest.
func First(ctx context.Context, b leap.Board) (leap.Leaper, bool, error) {
	p, err := planFor(b)
	if err != nil {
		return leap.Leaper{}, false, err
	}
	slices.SortFunc(p.candidates, byAnswerOrder)
	var first []leap.Leaper
	err = p.try(ctx, func(found []leap.Leaper, _ int) bool {
		first = found
		return len(found) == 0
	})
	if err != nil || len(first) == 0 {
		return leap.Leaper{}, false, err
	}
	return first[0], true, nil
}

// All returns the leapers that work, sorted. It reports as leaper.Search says.
func All(ctx context.Context, b leap.Board, report func(found []leap.Leaper, done, total int)) ([]leap.Leaper, error) {
	p, err := planFor(b)
	if err != nil {
		return nil, err
	}
	slices.SortFunc(p.candidates, smallFirst)
	var all []leap.Leaper
	err = p.try(ctx, func(found []leap.Leaper, done int) bool {
		all = append(all, found...)
		if report != nil {
			report(found, done, len(p.candidates))
		}
		return true
	})
	if err != nil {
		return nil, err
	}
	slices.SortFunc(all, byAnswerOrder)
	return all, nil
}

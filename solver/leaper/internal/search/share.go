package search

import (
	"context"
	"fmt"
	"slices"

	"gridwalk/solver/leaper/internal/leap"
)

// Share does a part of All, as leaper.SearchShare says.
func Share(ctx context.Context, b leap.Board, share, shares int, report func(found []leap.Leaper, done, total int)) error {
	if share < 0 || share >= shares {
		return fmt.Errorf("there is no share %d of %d", share, shares)
	}
	p, err := planFor(b)
	if err != nil {
		return err
	}
	all := p.candidates
	slices.SortFunc(all, smallFirst)
	p.candidates = nil
	for i := len(all) - 1 - share; i >= 0; i -= shares {
		p.candidates = append(p.candidates, all[i])
	}
	return p.try(ctx, func(found []leap.Leaper, done int) bool {
		report(found, min(share+done*shares, len(all)), len(all))
		return true
	})
}

// Merge returns the leapers of all the lists, once each, sorted as by All.
func Merge(lists ...[]leap.Leaper) []leap.Leaper {
	all := slices.Concat(lists...)
	slices.SortFunc(all, byAnswerOrder)
	return slices.Compact(all)
}

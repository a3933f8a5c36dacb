package contest

import (
	"context"
	"slices"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
)

// A misreading is a way to get the output format wrong in every line.
type misreading struct {
	undo func(grid.Point) grid.Point
	name puzzle.Message
}

func misreadings() []misreading {
	return []misreading{
		{func(p grid.Point) grid.Point { return grid.Point{X: p.Y, Y: p.X} },
			puzzle.Msg("Rows and columns seem to be swapped: write each exit's row first.")},
		{func(p grid.Point) grid.Point { return grid.Point{X: p.X - 1, Y: p.Y - 1} },
			puzzle.Msg("Rows and columns seem to be counted from 1: count them from 0.")},
		{func(p grid.Point) grid.Point { return grid.Point{X: p.Y - 1, Y: p.X - 1} },
			puzzle.Msg("Rows and columns seem to be swapped and counted from 1: write the row first, and count from 0.")},
	}
}

// nameMisreading adds to the verdict on a wrong list of exits if a misreading explains it.
func nameMisreading(ctx context.Context, w *wave, start grid.Point, exits []grid.Point, verdict *puzzle.Verdict) {
	allExits := func(cells []grid.Point) bool {
		return !slices.ContainsFunc(cells, func(p grid.Point) bool { return !w.IsExit(p) })
	}
	var name puzzle.Message
	explainsAll, meant := false, make([]grid.Point, len(exits))
	for _, m := range misreadings() {
		for i, p := range exits {
			meant[i] = m.undo(p)
		}
		if len(exits) == 0 || !allExits(meant) {
			continue
		}
		explainsAll = follow(ctx, w, start, meant).Correct
		if explainsAll {
			name = m.name
			break
		}
		if name.IsZero() {
			name = m.name // there is a second mistake behind this one
		}
	}
	switch {
	case !name.IsZero() && !allExits(exits):
		verdict.Details = slices.Insert(verdict.Details, 0, verdict.Summary)
		verdict.Summary = name.About(verdict.Summary.Cells...)
	case explainsAll:
		// In a symmetric house a wrong order looks just the same, so this is only a hint.
		verdict.Details = append(verdict.Details, name)
	}
}

package leaper

import (
	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
)

// Kind is this puzzle as shared code sees it.
var Kind puzzle.Contest = kind{}

type kind struct{}

// The solver ignores a board's parameters, in which the app notes how to label it.
const maxParams = 32

func (kind) Info() puzzle.Info {
	return puzzle.Info{
		Name:        "leaper",
		Title:       puzzle.Msg("Leapers"),
		Rules:       puzzle.Msg("An (m, n)-leaper jumps m squares one way and n the other. Which can get from any square to every other?"),
		Limits:      grid.Limits{Cells: MaxSquares, Reach: MaxCoordinate, Params: maxParams},
		ManyAnswers: true,
		Styles:      generator.Describe(),
		MinSide:     generator.MinSide,
		ContestSide: contestSide,
	}
}

package leaper

import (
	"gridwalk/solver/grid"
	"gridwalk/solver/leaper/internal/contest"
	"gridwalk/solver/leaper/internal/leap"
	"gridwalk/solver/leaper/internal/read"
	"gridwalk/solver/puzzle"
)

// Kind is this puzzle as shared code sees it.
var Kind puzzle.Contest = kind{}

type kind struct{ contest.Rules }

// The solver ignores a board's parameters, in which the app notes how to label it.
const maxParams = 32

func (kind) Info() puzzle.Info {
	return puzzle.Info{
		Name:        "leaper",
		Title:       puzzle.Msg("Leapers"),
		Rules:       puzzle.Msg("An (m, n)-leaper jumps m squares one way and n the other. Which can get from any square to every other?"),
		Limits:      grid.Limits{Cells: leap.MaxSquares, Reach: leap.MaxCoordinate, Params: maxParams},
		ManyAnswers: true,
		Styles:      contest.Generator.Describe(),
		MinSide:     contest.Generator.MinSide,
		ContestSide: contest.ContestSide,
	}
}

func (kind) Read(input []byte) (puzzle.Reading, error) { return read.Any(input) }

func (kind) Write(g *grid.Grid) []byte { return leap.Write(leap.Board{Grid: g}) }

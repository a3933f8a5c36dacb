package thief

import (
	"gridwalk/solver/grid"
	"gridwalk/solver/internal/pixels"
	"gridwalk/solver/puzzle"
	"gridwalk/solver/thief/internal/contest"
	"gridwalk/solver/thief/internal/house"
	"gridwalk/solver/thief/internal/read"
)

// Kind is this puzzle as shared code sees it.
var Kind puzzle.Contest = kind{}

type kind struct{ contest.Rules }

func (kind) Info() puzzle.Info {
	return puzzle.Info{
		Name:        "thief",
		Title:       puzzle.Msg("Thief"),
		Rules:       puzzle.Msg("The thief runs to the nearest open exit. It shuts as he arrives, and he tries the next."),
		Limits:      grid.Limits{Side: house.MaxSide, Bits: house.Wall | house.Thief},
		Marker:      house.Thief,
		InputFile:   "hapset.gir",
		OutputFile:  "hapset.cik",
		Styles:      contest.Generator.Describe(),
		MinSide:     contest.Generator.MinSide,
		ContestSide: house.PromisedMaxSide,
		Filler:      house.Wall,
	}
}

func (kind) Read(input []byte) (puzzle.Reading, error) { return read.Any(input) }

func (kind) Write(g *grid.Grid) []byte { return house.Write(house.House{Grid: g}) }

// Recognizes implements puzzle.Recognizer: any image is taken for a maze.
func (kind) Recognizes(input []byte) bool {
	_, isImage := pixels.FormatOf(input)
	return isImage
}

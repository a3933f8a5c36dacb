package thief

import (
	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
)

// Kind is this puzzle as shared code sees it.
var Kind puzzle.Contest = kind{}

type kind struct{}

func (kind) Info() puzzle.Info {
	return puzzle.Info{
		Name:        "thief",
		Title:       puzzle.Msg("Thief"),
		Rules:       puzzle.Msg("The thief runs to the nearest open exit. It shuts as he arrives, and he tries the next."),
		Limits:      grid.Limits{Side: MaxSide, Bits: Wall | Thief},
		Marker:      Thief,
		InputFile:   "hapset.gir",
		OutputFile:  "hapset.cik",
		Styles:      generator.Describe(),
		MinSide:     generator.MinSide,
		ContestSide: promisedMaxSide,
		Filler:      Wall,
	}
}

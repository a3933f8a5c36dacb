package stitch

import (
	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
)

// Kind is this puzzle as shared code sees it.
var Kind puzzle.Contest = kind{}

type kind struct{}

func (kind) Info() puzzle.Info {
	return puzzle.Info{
		Name:        "stitch",
		Title:       puzzle.Msg("Cross-stitch"),
		Rules:       puzzle.Msg("A thread alternates between the front and the back of the cloth. How few can sew the pattern?"),
		Limits:      grid.Limits{Side: MaxSide, Bits: FrontRising | FrontFalling | BackRising | BackFalling},
		Styles:      generator.Describe(),
		MinSide:     generator.MinSide,
		ContestSide: promisedMaxSide,
	}
}

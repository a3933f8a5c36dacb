package chart

import (
	"cmp"
	"context"

	"gridwalk/solver/chart/internal/oxs"
	"gridwalk/solver/chart/internal/pattern"
	"gridwalk/solver/grid"
	"gridwalk/solver/internal/pixels"
	"gridwalk/solver/internal/text"
	"gridwalk/solver/puzzle"
)

// Kind is this puzzle as shared code sees it. Its grids are those of Chart.Grid.
var Kind puzzle.Kind = kind{}

type kind struct{}

func (kind) Info() puzzle.Info {
	return puzzle.Info{
		Name:   "chart",
		Title:  puzzle.Msg("Chart"),
		Rules:  puzzle.Msg("Open a cross-stitch pattern, and get an order of stitching with few threads and a neat back."),
		Limits: grid.Limits{Side: MaxSide, Bits: 0xff, High: MaxColours >> 8, Params: pattern.MaxParams},
	}
}

func (kind) Validate(g *grid.Grid) error {
	c, err := FromGrid(g)
	if err != nil {
		return err
	}
	return cmp.Or(c.Validate(), oxs.Validate(c.Pattern))
}

func (kind) Recognizes(input []byte) bool {
	return IsPicture(input) || oxs.Is(input)
}

// IsPicture reports whether input is of a kind that package picture reads.
func IsPicture(input []byte) bool { return pixels.IsCommon(input) }

func (kind) Read(input []byte) (puzzle.Reading, error) {
	switch {
	case len(input) > puzzle.MaxInput:
		return puzzle.Reading{}, text.TooLarge()
	case IsPicture(input):
		return readPicture(input)
	case oxs.Is(input):
		return readOXS(input)
	case pixels.NameOf(input) != "":
		return puzzle.Reading{}, pixels.Unreadable(input)
	}
	return puzzle.Reading{}, &puzzle.Error{Line: 1, Column: 1, Cause: puzzle.Msg("this is neither an OXS file nor a picture; most charting programs can export OXS")}
}

func readOXS(input []byte) (puzzle.Reading, error) {
	file, err := oxs.Read(input)
	if err != nil {
		return puzzle.Reading{}, err
	}
	g := file.Pattern.Grid()
	if len(g.Params()) > pattern.MaxParams {
		return puzzle.Reading{}, pattern.Refuse(puzzle.Msg("what the chart holds besides its whole crosses is past the limit of {0} MiB", pattern.MaxParams>>20))
	}
	return puzzle.Reading{Grid: g, Form: puzzle.OwnForm(puzzle.Msg("OXS chart")), Title: file.Title, Notes: file.Notes, Distinct: true}, nil
}

// Write returns nothing for a grid that Validate refuses.
func (kind) Write(g *grid.Grid) []byte {
	c, err := FromGrid(g)
	if err != nil {
		return nil
	}
	return c.OXS("")
}

func (kind) Solve(ctx context.Context, g *grid.Grid, options puzzle.Options) (puzzle.Solution, error) {
	c, err := FromGrid(g)
	if err != nil {
		return nil, err
	}
	plan, err := c.Plan(ctx, options.Progress)
	if err != nil {
		return nil, err
	}
	return solution{c, plan}, nil
}

package thief

import (
	"context"
	"io"
	"strconv"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
	"gridwalk/solver/thief/internal/house"
	"gridwalk/solver/thief/internal/search"
)

func (kind) Solve(ctx context.Context, g *grid.Grid, options puzzle.Options) (puzzle.Solution, error) {
	route, err := search.FindRoute(ctx, house.House{Grid: g}, options.Witness)
	if err != nil {
		return nil, err
	}
	return solution{house.House{Grid: g}, route}, nil
}

type solution struct {
	house house.House
	house.Route
}

func (s solution) Notes() []puzzle.Message { return house.Notes(s.house, s.Route) }

func (s solution) WriteJSON(w io.Writer) error {
	out := append(appendJSONCell([]byte(`{"start":`), s.Start), `,"legs":[`...)
	for i, leg := range s.Legs {
		if i > 0 {
			out = append(out, ',')
		}
		out = appendJSONCell(append(out, `{"exit":`...), leg.Exit)
		out = strconv.AppendInt(append(out, `,"steps":`...), int64(leg.Steps), 10)
		out = append(append(out, `,"path":"`...), leg.Path...)
		out = append(appendJSONCells(append(out, `","rivals":`...), leg.Rivals), '}')
		if _, err := w.Write(out); err != nil {
			return err
		}
		out = out[:0]
	}
	_, err := w.Write(append(appendJSONCells(append(out, `],"unreachable":`...), s.Unreachable), "}\n"...))
	return err
}

func appendJSONCell(out []byte, p grid.Point) []byte {
	return append(house.AppendCell(append(out, '['), p, ','), ']')
}

func appendJSONCells(out []byte, cells []grid.Point) []byte {
	out = append(out, '[')
	for i, p := range cells {
		if i > 0 {
			out = append(out, ',')
		}
		out = appendJSONCell(out, p)
	}
	return append(out, ']')
}

package thief

import (
	"bufio"
	"context"
	"io"
	"strconv"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
)

func (kind) Solve(ctx context.Context, g *grid.Grid, options puzzle.Options) (puzzle.Solution, error) {
	route, err := findRoute(ctx, House{g}, options.Witness)
	if err != nil {
		return nil, err
	}
	return solution{House{g}, route}, nil
}

type solution struct {
	house House
	Route
}

func (s solution) Notes() []puzzle.Message { return Notes(s.house, s.Route) }

func (s solution) WriteJSON(w io.Writer) error {
	out := bufio.NewWriter(w) // keeps its first error for Flush
	out.WriteString(`{"start":`)
	out.Write(appendJSONCell(nil, s.Start))
	out.WriteString(`,"legs":[`)
	for i, leg := range s.Legs {
		if i > 0 {
			out.WriteByte(',')
		}
		out.WriteString(`{"exit":`)
		out.Write(appendJSONCell(nil, leg.Exit))
		out.WriteString(`,"steps":` + strconv.Itoa(leg.Steps) + `,"path":"`)
		out.WriteString(leg.Path)
		out.WriteString(`","rivals":`)
		out.Write(jsonCells(leg.Rivals))
		out.WriteByte('}')
	}
	out.WriteString(`],"unreachable":`)
	out.Write(jsonCells(s.Unreachable))
	out.WriteString("}\n")
	return out.Flush()
}

func appendJSONCell(out []byte, p grid.Point) []byte {
	return append(appendCell(append(out, '['), p, ','), ']')
}

func jsonCells(cells []grid.Point) []byte {
	out := []byte{'['}
	for i, p := range cells {
		if i > 0 {
			out = append(out, ',')
		}
		out = appendJSONCell(out, p)
	}
	return append(out, ']')
}

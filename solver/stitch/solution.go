package stitch

import (
	"bufio"
	"context"
	"io"
	"strconv"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
)

const promisedMaxSide = 200

// Notes tells if a cloth is larger than the judge allows.
func Notes(c Cloth) []puzzle.Message {
	size := c.Bounds().Size()
	if max(size.X, size.Y) <= promisedMaxSide {
		return nil
	}
	return []puzzle.Message{
		puzzle.Msg("The judge allows {0} rows and columns, but this cloth is {1} × {2}.", promisedMaxSide, size.Y, size.X),
	}
}

func (kind) Solve(ctx context.Context, g *grid.Grid, options puzzle.Options) (puzzle.Solution, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	s := solution{cloth: Cloth{g}}
	if options.Witness {
		s.sewing = Sew(s.cloth)
		s.count = s.sewing.Len()
	} else {
		s.count = Count(s.cloth)
	}
	return s, nil
}

type solution struct {
	cloth  Cloth
	count  int
	sewing Sewing
}

func (s solution) Answer() []byte          { return []byte(strconv.Itoa(s.count) + "\n") }
func (s solution) Notes() []puzzle.Message { return Notes(s.cloth) }

func (s solution) WriteJSON(w io.Writer) error {
	out := bufio.NewWriterSize(w, 1<<16) // keeps its first error for Flush
	out.WriteString(`{"count":` + strconv.Itoa(s.count) + `,"threads":[`)
	for i := range s.sewing.Len() {
		if i > 0 {
			out.WriteByte(',')
		}
		writeJSONThread(out, s.sewing.Thread(i))
	}
	out.WriteString("]}\n")
	return out.Flush()
}

func writeJSONThread(out *bufio.Writer, t Thread) {
	if t.Moves[0]&MoveBack == 0 {
		out.WriteString(`{"side":"front","points":`)
	} else {
		out.WriteString(`{"side":"back","points":`)
	}
	before := byte('[')
	for p := range t.Corners() {
		point := strconv.AppendInt(append(out.AvailableBuffer(), before, '['), int64(p.Y), 10)
		out.Write(append(strconv.AppendInt(append(point, ','), int64(p.X), 10), ']'))
		before = ','
	}
	out.WriteString("]}")
}

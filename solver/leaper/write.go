package leaper

import (
	"bytes"
	"strconv"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
)

// Write returns the squares as a list of [x, y] pairs, in reading order.
func Write(b Board) []byte {
	out := append(make([]byte, 0, 12*b.Count()+3), '[')
	for p := range b.All() {
		if len(out) > 1 {
			out = append(out, ", "...)
		}
		out = strconv.AppendInt(append(out, '['), int64(p.X), 10)
		out = strconv.AppendInt(append(out, ", "...), int64(p.Y), 10)
		out = append(out, ']')
	}
	return append(out, "]\n"...)
}

// WritePicture draws the box around the board, with # for a square and a dot
// for a gap. A picture keeps the board's shape but not its place. It reports
// false if the board is empty, or the picture would be too large to read back.
func WritePicture(b Board) ([]byte, bool) {
	box := b.Bounds()
	stride := box.Dx() + 1
	if box.Empty() || box.Dy() > puzzle.MaxInput/stride {
		return nil, false
	}
	out := bytes.Repeat(append(bytes.Repeat([]byte("."), box.Dx()), '\n'), box.Dy())
	for p := range b.In(box) {
		out[(p.Y-box.Min.Y)*stride+p.X-box.Min.X] = '#'
	}
	return out, true
}

func (kind) Write(g *grid.Grid) []byte { return Write(Board{g}) }

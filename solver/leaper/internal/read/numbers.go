package read

import (
	"bytes"
	"slices"

	"gridwalk/solver/grid"
	"gridwalk/solver/internal/text"
	"gridwalk/solver/leaper/internal/leap"
	"gridwalk/solver/puzzle"
)

// A numberGrid is several rows of equally many whole numbers, three or more. It
// may be a board, a row of xs over a row of ys, or a list of pairs that was wrapped.
type numberGrid struct {
	values     []int
	rows, cols int
}

func asNumberGrid(body text.Span) (g numberGrid, ok bool) {
	if !body.IsBracketed() && bytes.IndexByte(body.Trim().Bytes(), '\n') < 0 {
		return g, false
	}
	for row := range body.Rows() {
		if g.rows == 0 && !row.IsBlank() && body.After(row).CountFields(1) == 0 {
			return g, false // one long row is a flat list
		}
		before := len(g.values)
		for field, ok := row.NextField(); ok; field, ok = row.NextField() {
			n, err := field.Int()
			if err != nil || len(g.values) == 4*leap.MaxSquares {
				return g, false
			}
			g.values = append(g.values, n)
		}
		width := len(g.values) - before
		if width == 0 {
			continue
		}
		if width < 3 || g.rows > 0 && width != g.cols {
			return g, false
		}
		g.rows, g.cols = g.rows+1, width
	}
	return g, g.rows > 1
}

func (r *boardReader) readNumberGrid(g numberGrid, body text.Span) (form puzzle.Form, err error) {
	if least, ok := g.leastSquare(); ok {
		return puzzle.OwnForm(puzzle.Msg("board of numbers")), r.readNumberedBoard(g, least, body)
	}
	if g.mayBeAxes(body) {
		return form, g.axesOrPairs(body)
	}
	form = puzzle.OwnForm(puzzle.Msg("list of squares"))
	if err := r.readList(body); err != nil {
		return form, err
	}
	if 3*r.repeats > r.board.Count() {
		return form, body.Trim().Refuse(puzzle.Msg("these rows are neither a list of different squares nor a board of 0 and 1, of 0 and -1, or of move numbers"))
	}
	r.doc.Note(puzzle.Msg("The {0} rows of {1} numbers were read as one list of pairs.", g.rows, g.cols))
	return form, nil
}

// leastSquare reports whether the grid is a board, and from which number up a cell is
// a square. Moves are numbered one by one; -1 is a gap, and so is a repeated 0 if there is no -1.
func (g numberGrid) leastSquare() (least int, ok bool) {
	numbered := make([]bool, len(g.values)+1)
	moves, last, zeros, negatives := 0, 0, 0, 0
	for _, n := range g.values {
		switch {
		case n == -1:
			negatives++
		case n == 0:
			zeros++
		case n < 0 || n > len(g.values) || numbered[n]:
			return 0, false
		default:
			numbered[n] = true
			moves, last = moves+1, max(last, n)
		}
	}
	if negatives == 0 && zeros > 1 && moves > 0 {
		least = 1
	}
	// Two rows of moves could be xs and ys, or two points in space.
	return least, moves == last && (g.rows > 2 || moves <= 1)
}

func (r *boardReader) readNumberedBoard(g numberGrid, least int, at text.Span) error {
	r.distinct = slices.Max(g.values) > 2
	if least == 0 && !slices.Contains(g.values, 0) {
		least = 1
	}
	r.doc.Note(puzzle.Msg("The numbers were read as a picture of the board, in which each number from {0} up is a square.", least))
	for i, n := range g.values {
		if n < least {
			continue
		}
		if err := r.add(grid.Point{X: i%g.cols + 1, Y: i/g.cols + 1}, at); err != nil {
			return err
		}
	}
	return nil
}

// mayBeAxes reports whether there are two rows, and nothing shows that they are
// one list: neither a comma that leads on to the second, nor gaps that set off the pairs.
func (g numberGrid) mayBeAxes(body text.Span) bool {
	first := body.FirstLine().Trim()
	endsInComma := func(s text.Span) bool { return bytes.HasSuffix(s.Trim().Bytes(), []byte(",")) }
	if g.rows != 2 || endsInComma(first) && !endsInComma(body) && !bytes.ContainsAny(first.Bytes(), ")]}") {
		return false
	}
	var gaps [2]string
	first.NextField()
	for i := range gaps {
		rest := first
		field, _ := first.NextField()
		gaps[i] = string(bytes.TrimSpace(rest.Before(field).Bytes()))
	}
	return gaps[0] == gaps[1]
}

// axesOrPairs is the error for two rows, with an offer for each way to read them.
func (g numberGrid) axesOrPairs(body text.Span) error {
	err := body.Trim().Refuse(puzzle.Msg("these two rows may be the xs over the ys, or pairs side by side: put each square on a line of its own"))
	if g.cols > leap.MaxSquares || slices.Max(g.values) > leap.MaxCoordinate || slices.Min(g.values) < -leap.MaxCoordinate {
		return err
	}
	axes, pairs := grid.NewPlane(), grid.NewPlane()
	for i := range g.cols {
		axes.Set(grid.Point{X: g.values[i], Y: g.values[g.cols+i]}, 1)
		pairs.Set(grid.Point{X: g.values[2*i], Y: g.values[2*i+1]}, 1)
	}
	err.Offers = []puzzle.Offer{
		{Label: puzzle.Msg("Read xs over ys"), Grid: axes},
		{Label: puzzle.Msg("Read pairs side by side"), Grid: pairs},
	}
	return err
}

// findNamedAxes returns the numbers of "x = [1, 2]" and "y = [1, 3]", or of two
// such rows of a spreadsheet. Only words may stand above them.
func findNamedAxes(all text.Span) (axes [2]text.Span, ok bool) {
	const mostLines = 20
	for range mostLines {
		line, ok := all.NextFilledLine()
		if !ok {
			return axes, axes[0].Len() > 0 && axes[1].Len() > 0
		}
		values := line
		name, _ := values.NextField()
		name = name.Head(len(bytes.TrimRight(name.Bytes(), "s:=")))
		if values.FirstField().Is("=", ":") {
			values.NextField()
		}
		switch axis := axisOf(name); {
		case axis >= 0 && axes[axis].Len() == 0 && values.FirstField().IsNumber():
			axes[axis] = values
		case axes[0].Len()+axes[1].Len() > 0 || !text.IsProse(line):
			return axes, false
		}
	}
	return axes, false
}

func (r *boardReader) readAxes(axes [2]text.Span) error {
	r.distinct = true
	for {
		x, hasX := axes[0].NextField()
		y, hasY := axes[1].NextField()
		switch {
		case !hasX && !hasY:
			return nil
		case !hasY:
			return x.Refuse(needsXAndY())
		case !hasX:
			return y.Refuse(needsXAndY())
		}
		if err := r.addPair(x, y); err != nil {
			return err
		}
	}
}

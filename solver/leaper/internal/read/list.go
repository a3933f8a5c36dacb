package read

import (
	"bytes"

	"gridwalk/solver/grid"
	"gridwalk/solver/internal/text"
	"gridwalk/solver/leaper/internal/leap"
	"gridwalk/solver/puzzle"
)

// readList reads pairs of numbers, each in brackets of its own or not.
func (r *boardReader) readList(body text.Span) error {
	rest := body
	line, _ := rest.NextFilledLine()
	if line.Trim().IsNumber() && !rest.IsBlank() {
		if table, ok := asNumberGrid(rest); ok && table.mayBeAxes(rest) {
			return table.axesOrPairs(rest)
		}
		return r.readCounted(line.Trim(), rest)
	}
	return r.readPairs(body)
}

func (r *boardReader) readCounted(count, pairs text.Span) error {
	promised, err := count.Int()
	switch {
	case err != nil:
		return err
	case promised > leap.MaxSquares:
		return count.Refuse(tooManySquares())
	}
	if err := r.readPairs(pairs); err != nil {
		return err
	}
	if got := r.board.Count() + r.repeats; got != promised {
		return count.Refuse(puzzle.Msg("this line promises {0} {0|square|squares}, but the list has {1}", promised, got))
	}
	return nil
}

func (r *boardReader) readPairs(body text.Span) (err error) {
	inside, enclosed := withoutOuterBrackets(body)
	grouped := bytes.ContainsAny(inside.Bytes(), "[({:=")
	if grouped {
		err = r.readGroups(body)
	} else {
		err = r.readFlat(inside, enclosed)
	}
	// A thief's contest file also reads as a list of squares, but apart from its two
	// header lines they are all made of 0 and 1.
	bits := r.countZeroOneSquares()
	others := r.board.Count() - bits
	r.distinct = others > 0 && (grouped || enclosed) || others-2 > bits+r.repeats
	return err
}

// countZeroOneSquares counts the squares whose x and y are both 0 or 1.
func (r *boardReader) countZeroOneSquares() (n int) {
	for range r.board.In(grid.Rect{Max: grid.Point{X: 2, Y: 2}}) {
		n++
	}
	return n
}

// withoutOuterBrackets returns body without the brackets at its two ends.
func withoutOuterBrackets(body text.Span) (inside text.Span, enclosed bool) {
	body = body.Trim()
	end := len(bytes.TrimRight(body.Bytes(), ",; ")) - 1
	if end < 1 || !text.IsOpener(body.First()) || !text.IsCloser(body.Bytes()[end]) {
		return body, false
	}
	return body.Head(end).Skip(1), true
}

// readFlat reads pairs that have no brackets of their own. Lines of three or
// four are more likely a table with other columns, or decimal commas, than a
// list that was wrapped.
func (r *boardReader) readFlat(body text.Span, enclosed bool) error {
	const shortestWrapped = 6
	rest := body
	first, _ := rest.NextFilledLine()
	if rest.IsBlank() || first.CountFields(shortestWrapped) == shortestWrapped || enclosed && first.CountFields(2) == 1 {
		return r.readConsecutivePairs(body)
	}
	for line, ok := body.NextFilledLine(); ok; line, ok = body.NextFilledLine() {
		fields := line
		x, _ := fields.NextField()
		y, paired := fields.NextField()
		if !paired || !fields.IsBlank() {
			return refuseLine(line)
		}
		if err := r.addPair(x, y); err != nil {
			return err
		}
	}
	return nil
}

// refuseLine says why a line is not one pair.
func refuseLine(line text.Span) error {
	numbers, fields := 0, line
	for field, ok := fields.NextField(); ok; field, ok = fields.NextField() {
		if _, err := field.Int(); err != nil {
			return err
		}
		numbers++
	}
	return line.Trim().Refuse(notAPair(numbers))
}

func (r *boardReader) readConsecutivePairs(run text.Span) error {
	for x, ok := run.NextField(); ok; x, ok = run.NextField() {
		y, paired := run.NextField()
		if !paired {
			return refuseLine(x)
		}
		for _, number := range [2]text.Span{x, y} {
			if number.Len() == 3 && number.First() == '0' && text.IsDigit(number.Bytes()[1]) {
				return number.Refuse(puzzle.Msg("{0} looks like the end of a larger number: write thousands without a separator", number.Quote()))
			}
		}
		if err := r.addPair(x, y); err != nil {
			return err
		}
	}
	return nil
}

// isSlashedList tells 1/1 2/3 from a FEN of two ranks, which stands alone.
func isSlashedList(body text.Span) bool {
	first, _ := body.NextField()
	x, y, _ := first.Cut("/")
	next := body.FirstField().First()
	return x.IsNumber() && y.IsNumber() && (text.IsDigit(next) || next == '-' && body.FirstField().Len() > 1)
}

func (r *boardReader) readSlashedPairs(body text.Span) error {
	if r.titleMayBeData(body) {
		return text.ErrTitleMayBeData
	}
	r.distinct = true
	r.noteNumbersAbove()
	for field, ok := body.NextField(); ok; field, ok = body.NextField() {
		x, y, paired := field.Cut("/")
		if !paired {
			return refuseLine(field)
		}
		if err := r.addPair(x, y); err != nil {
			return err
		}
	}
	return nil
}

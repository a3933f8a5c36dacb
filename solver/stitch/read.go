package stitch

import (
	"bytes"
	"errors"
	"iter"

	"gridwalk/solver/grid"
	"gridwalk/solver/internal/text"
	"gridwalk/solver/puzzle"
)

// Read accepts the judge's format, or the two sides with a blank line between
// them, in linear time. Its errors are of type *puzzle.Error; given only a
// front, the error offers backs to go with it.
func Read(input []byte) (Cloth, error) {
	reading, err := kind{}.Read(input)
	return Cloth{reading.Grid}, err
}

func (kind) Read(input []byte) (puzzle.Reading, error) {
	all, err := text.Decode(input)
	if err != nil {
		return puzzle.Reading{}, err
	}
	return text.Read(all, nil, readCloth)
}

func readCloth(doc *text.Document) (puzzle.Reading, error) {
	read, form := readUnsized, puzzle.OwnForm(puzzle.Msg("front and back"))
	first := doc.Body.FirstField()
	sized := text.IsDigit(first.First()) || first.IsNumber()
	if sized {
		read, form = readSized, puzzle.OwnForm(puzzle.Msg("contest file"))
	}
	g, err := read(doc, &markRows{})
	if err != nil && backslashesDoubled(doc.Body.Bytes()) {
		doc.Note(puzzle.Msg("Each doubled backslash was read as one."))
		halved, halvedErr := read(doc, &markRows{doubledBackslashes: true})
		if halvedErr == nil || !hasOffers(err) && hasOffers(halvedErr) {
			g, err = halved, halvedErr
		}
	}
	if err != nil {
		return puzzle.Reading{}, err
	}
	// Dots and crosses alone also draw houses and boards.
	return doc.Reading(g, form, sized || bytes.ContainsAny(doc.Body.Bytes(), `/\╱╲`)), nil
}

func hasOffers(err error) bool {
	var refusal *puzzle.Error
	return errors.As(err, &refusal) && len(refusal.Offers) > 0
}

// backslashesDoubled reports whether there are backslashes, all of them in pairs.
func backslashesDoubled(body []byte) bool {
	pairs := bytes.Count(body, []byte(`\\`))
	return pairs > 0 && 2*pairs == bytes.Count(body, []byte(`\`))
}

func readSized(doc *text.Document, m *markRows) (*grid.Grid, error) {
	rest := doc.Body
	size, err := rest.NextSize(MaxSide)
	if err != nil {
		return nil, err
	}
	m.marks = make([]byte, 0, min(2*size.Rows*size.Cols, rest.Len()))
	// A size with its two numbers swapped shows only once all rows are in.
	var wrongWidth error
	for row := range rowsAfterSize(rest) {
		if m.rows == 2*size.Rows && wrongWidth == nil {
			if err := doc.End(rest.From(row), m.rows); err != nil {
				return nil, err
			}
			break
		}
		if row.IsBlank() || m.rows%size.Rows == 0 && isDivider(doc, row) {
			continue
		}
		width, err := m.addRow(row)
		switch {
		case wrongWidth != nil && (err != nil || width != size.Rows):
			return nil, wrongWidth
		case err != nil:
			return nil, err
		case width != size.Cols && wrongWidth == nil:
			wrongWidth = row.Refuse(withBackslashHint(text.WrongWidth(width, size.Cols), width < size.Cols))
			if m.rows > 1 || width != size.Rows {
				return nil, wrongWidth
			}
		}
	}
	switch {
	case wrongWidth != nil && m.rows == 2*size.Cols:
		return nil, size.Swapped()
	case wrongWidth != nil:
		return nil, wrongWidth
	case m.rows == size.Rows:
		return nil, m.frontOnlyError(doc.Body)
	case m.rows < 2*size.Rows:
		return nil, doc.TooFewRows(m.rows, 2*size.Rows)
	}
	return m.splitInHalves(), nil
}

// rowsAfterSize yields the lines after the size or, if the input is all on one
// line, its fields.
func rowsAfterSize(rest text.Span) iter.Seq[text.Span] {
	if sizeLine, _, _ := rest.Cut("\n"); sizeLine.IsBlank() {
		return rest.Rows()
	}
	return func(yield func(text.Span) bool) {
		for row, ok := rest.NextField(); ok && yield(row); row, ok = rest.NextField() {
		}
	}
}

// isDivider reports whether a row may stand between the sides.
func isDivider(doc *text.Document, row text.Span) bool {
	return row.IsBlank() || text.IsRule(row) || doc.IsWords(row)
}

func readUnsized(doc *text.Document, m *markRows) (*grid.Grid, error) {
	var blocks []int      // the number of rows before each divider
	var surplus text.Span // the first row of the back that the front lacks
	cols := 0
	for row := range doc.Body.Rows() {
		if isDivider(doc, row) {
			if m.rows > 0 && (len(blocks) == 0 || blocks[len(blocks)-1] != m.rows) {
				blocks = append(blocks, m.rows)
			}
			continue
		}
		width, err := m.addRow(row)
		switch {
		case err != nil:
			return nil, err
		case m.rows > 1 && width != cols:
			return nil, row.Refuse(withBackslashHint(text.Ragged(width, cols), true))
		}
		cols = width
		if len(blocks) == 1 && m.rows == 2*blocks[0]+1 {
			surplus = row
		}
	}
	if last := len(blocks) - 1; last >= 0 && blocks[last] == m.rows { // that divided nothing
		blocks = blocks[:last]
	}
	switch {
	case cols == 0:
		return nil, doc.Body.Trim().Refuse(text.NoCells())
	case len(blocks) == 1 && 2*blocks[0] == m.rows:
		if m.spaced && bytes.IndexByte(m.marks, 0) < 0 {
			doc.Note(puzzle.Msg("The spaces between the marks were left out. Draw an empty cell with a dot."))
		}
		return m.splitInHalves(), nil
	case len(blocks) == 1:
		cause := puzzle.Msg("the front has {0} {0|row|rows}, but the back has {1}", blocks[0], m.rows-blocks[0])
		if surplus.Len() > 0 {
			return nil, surplus.Refuse(cause)
		}
		return nil, doc.Body.RefuseBelow(cause)
	case m.rows%2 == 0:
		return nil, m.undividedError(doc.Body)
	}
	return nil, m.frontOnlyError(doc.Body)
}

func withBackslashHint(cause puzzle.Message, likely bool) puzzle.Message {
	if likely {
		return puzzle.Msg("{0}; chat apps drop backslashes outside a code block", cause)
	}
	return cause
}

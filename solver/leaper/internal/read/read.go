// Package read turns text into boards.
package read

import (
	"gridwalk/solver/grid"
	"gridwalk/solver/internal/text"
	"gridwalk/solver/leaper/internal/leap"
	"gridwalk/solver/puzzle"
)

// The words that mean something in a board's text, in any letter case.
var (
	namesOfX    = []string{"x", "col", "column", "sütun"}
	namesOfY    = []string{"y", "row", "satır"}
	namesOfSums = []string{"total", "total:", "totals", "sum", "toplam", "cəmi"}
)

// Any reads a board in whichever form it has.
func Any(input []byte) (puzzle.Reading, error) {
	all, err := text.Decode(input)
	if err != nil {
		return puzzle.Reading{}, err
	}
	if axes, ok := findNamedAxes(all); ok {
		r := newBoardReader(text.Bare(all))
		return r.finish(puzzle.OwnForm(puzzle.Msg("list of squares")), r.readAxes(axes))
	}
	reading, err := readText(withJoinedCells(all))
	if err != nil {
		return readEmbeddedFEN(all, err)
	}
	return reading, nil
}

func readText(all text.Span) (puzzle.Reading, error) {
	var table tableLines
	isData := func(line text.Span) bool { return isFEN(line) || table.includes(line) }
	return text.Read(all, isData, func(doc *text.Document) (puzzle.Reading, error) {
		r := newBoardReader(doc)
		return r.finish(r.read())
	})
}

// finish returns the board that was read in the given form, unless err is set.
func (r *boardReader) finish(form puzzle.Form, err error) (puzzle.Reading, error) {
	doc := r.doc
	switch {
	case err != nil:
		return puzzle.Reading{}, err
	case r.board.Count() == 0:
		return puzzle.Reading{}, doc.Body.Trim().Refuse(puzzle.Msg("the board is empty"))
	case len(r.repeated) > 0:
		labelled := leap.Board{Grid: r.board}
		if r.topRank > 0 {
			labelled = labelled.AsChess(r.topRank)
		}
		doc.Note(puzzle.Msg("Each square counts once: {0} {0|repeat was|repeats were} left out, the first at {1}.",
			r.repeats, labelled.SquareName(r.repeated[0])).About(r.repeated...))
	}
	reading := doc.Reading(r.board, form, r.distinct)
	reading.TopRank = r.topRank
	return reading, nil
}

// A boardReader collects the squares of any form.
type boardReader struct {
	doc      *text.Document
	board    *grid.Grid
	distinct bool
	topRank  int // see puzzle.Reading
	repeats  int
	repeated []grid.Point // the first few
}

func newBoardReader(doc *text.Document) *boardReader {
	return &boardReader{doc: doc, board: grid.NewPlane()}
}

// read picks the form by how the body starts.
func (r *boardReader) read() (form puzzle.Form, err error) {
	body, rest := r.doc.Body, r.doc.Body
	line, _ := rest.NextFilledLine()
	if isTableHeader(line) {
		return puzzle.OwnForm(puzzle.Msg("table of x and y")), r.readTable(body)
	}
	if err := checkNoLoneAxis(r.doc); err != nil {
		return form, err
	}
	switch {
	case isSlashedList(body):
		return puzzle.OwnForm(puzzle.Msg("list of squares")), r.readSlashedPairs(body)
	case isFEN(line):
		return fenForm(), r.readFENLine(body)
	case isPicture(body):
		return puzzle.PictureForm(), r.readPicture()
	case line.CountFields(3) == 2 && line.FirstField().IsNumber() && isPicture(rest):
		return puzzle.PictureForm(), r.readSizedPicture(line, rest)
	}
	body, err = r.withoutAnswer(body)
	if err != nil {
		return form, err
	}
	if r.titleMayBeData(body) {
		return form, text.ErrTitleMayBeData
	}
	r.noteNumbersAbove()
	switch {
	case isAlgebraic(body.FirstField()):
		return puzzle.OwnForm(puzzle.Msg("chess squares")), r.readAlgebraic(body)
	case isBitMatrix(body, r.doc.HasBooleans):
		return puzzle.MatrixForm(), r.readBitMatrix(body)
	case hasImaginary(body.Bytes()):
		return puzzle.OwnForm(puzzle.Msg("complex numbers")), r.readComplex(body)
	}
	if table, ok := asNumberGrid(body); ok {
		return r.readNumberGrid(table, body)
	}
	return puzzle.OwnForm(puzzle.Msg("list of squares")), r.readList(body)
}

// titleMayBeData reports whether a number above a list may be its count or half
// a square. A year above a list that is closed by its bracket is neither.
func (r *boardReader) titleMayBeData(list text.Span) bool {
	title := r.doc.NumberTitle.Trim()
	if title.Len() == 0 {
		return false
	}
	_, rest := text.CutList(list)
	return title.Len() < len("2024") || text.IsProse(title) || !list.IsBracketed() || !rest.IsBlank()
}

// withoutAnswer cuts a test case such as "[[1, 1], [1, 2]] => [[0, 1]]" down to its board.
func (r *boardReader) withoutAnswer(body text.Span) (text.Span, error) {
	for _, arrow := range []string{"=>", "->", "→", `"leapers"`} {
		board, answer, found := body.Cut(arrow)
		if !found {
			continue
		}
		if arrow == `"leapers"` { // {"board": […], "leapers": […]}
			_, board, _ = board.Cut(":")
		}
		// Arrows also join the squares of a path, and keys to their values.
		_, _, again := answer.Cut(arrow)
		if again || text.CheckBrackets(board) != nil || (arrow == "->" || arrow == "→") && board.CountFields(3) < 3 {
			continue
		}
		answer.NextLine()
		if !answer.IsBlank() {
			return body, answer.Trim().Refuse(text.SecondList())
		}
		r.doc.Ignore(body.After(board))
		return board, nil
	}
	if body.IsBracketed() { // text.Open has checked the brackets
		return body, nil
	}
	return body, text.CheckBrackets(body)
}

// noteNumbersAbove warns when a title has numbers in it, which may be the first square.
func (r *boardReader) noteNumbersAbove() {
	for line := range r.doc.Above.Lines() {
		numbers, fields := 0, line
		for field, ok := fields.NextField(); ok; field, ok = fields.NextField() {
			if isAlgebraic(field) {
				numbers += 2
			} else if field.IsNumber() {
				numbers++
			}
		}
		if numbers >= 2 {
			r.doc.NoteDoubtfulTitle(line)
			return
		}
	}
	r.doc.NoteTitleLikeFirstRow()
}

func (r *boardReader) add(p grid.Point, at text.Span) error {
	const mostHighlighted = 100
	if max(p.X, -p.X, p.Y, -p.Y) > leap.MaxCoordinate {
		return at.Refuse(tooFar())
	}
	before := r.board.Count()
	r.board.Set(p, 1)
	switch count := r.board.Count(); {
	case count > leap.MaxSquares:
		return at.Refuse(tooManySquares())
	case count == before:
		r.repeats++
		if r.repeats <= mostHighlighted {
			r.repeated = append(r.repeated, p)
		}
	}
	return nil
}

func (r *boardReader) addPair(x, y text.Span) (err error) {
	var p grid.Point
	p.X, err = x.Int()
	if err != nil {
		return err
	}
	p.Y, err = y.Int()
	if err != nil {
		return err
	}
	return r.add(p, x)
}

func notAPair(numbers int) puzzle.Message {
	return puzzle.Msg("a square needs two numbers, and this has {0}", numbers)
}

func tooManySquares() puzzle.Message {
	return puzzle.Msg("the board is past the limit of {0} squares", leap.MaxSquares)
}

func tooFar() puzzle.Message {
	return puzzle.Msg("this square is past the limit of ±{0} for a coordinate", leap.MaxCoordinate)
}

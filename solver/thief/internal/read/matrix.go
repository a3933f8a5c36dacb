package read

import (
	"bytes"

	"gridwalk/solver/grid"
	"gridwalk/solver/internal/text"
	"gridwalk/solver/puzzle"
	"gridwalk/solver/thief/internal/house"
)

// readMatrix reads rows with no size above them to compare with, so it checks
// them closely.
func readMatrix(doc *text.Document) (puzzle.Reading, error) {
	if err := checkOneMatrix(doc.Body); err != nil {
		return puzzle.Reading{}, err
	}
	// Only rows of several numbers show that a number above them is none of them.
	if title := doc.NumberTitle; title.Len() > 0 && (text.IsProse(title) || !doc.Body.IsBracketed() && doc.Body.FirstLine().CountFields(3) < 3) {
		return puzzle.Reading{}, text.ErrTitleMayBeData
	}
	doc.NoteTitleLikeFirstRow()
	var list cellList
	rows, cols := 0, 0
	for row := range doc.Body.Rows() {
		n, err := list.addRow(row, house.MaxSide)
		switch {
		case err != nil:
			return puzzle.Reading{}, err
		case n == 0:
			continue
		case n > house.MaxSide || rows == house.MaxSide:
			return puzzle.Reading{}, row.Refuse(text.PastSideLimit(house.MaxSide))
		case rows > 0 && n != cols:
			return puzzle.Reading{}, row.Refuse(text.Ragged(n, cols))
		}
		if err := checkNoEmptyCell(row); err != nil {
			return puzzle.Reading{}, err
		}
		rows, cols = rows+1, n
	}
	list.noteGoal(doc)
	return doc.Reading(grid.Wrap(cols, rows, list.cells), puzzle.MatrixForm(), list.hasThief), nil
}

// checkNoEmptyCell refuses a spreadsheet's blank between two cells, since
// passing over it would shift the rest of the row.
func checkNoEmptyCell(row text.Span) error {
	row = row.From(row.FirstField())
	row = row.Head(len(bytes.TrimRight(row.Bytes(), " \t,;")))
	for _, gap := range []string{",,", ";;", "\t\t"} {
		if bytes.IndexByte(row.Bytes(), gap[0]) < 0 {
			continue
		}
		if before, _, found := row.Cut(gap); found {
			return row.Skip(before.Len() + 1).Refuse(puzzle.Msg("this cell is empty: write 0 for floor"))
		}
	}
	return nil
}

// checkOneMatrix refuses a row that starts after the list of rows has been closed.
func checkOneMatrix(body text.Span) error {
	if !body.IsBracketed() {
		if bytes.ContainsAny(body.FirstLine().Bytes(), "[({") { // its first bracket may be mistyped
			return text.CheckBrackets(body)
		}
		return nil
	}
	closed := 0
	for i, b := range body.Bytes() {
		switch {
		case text.IsCloser(b):
			closed++
		case text.IsOpener(b) && closed > 1:
			return body.Skip(i).Refuse(text.SecondList())
		case text.IsOpener(b):
			closed = 0
		}
	}
	return nil
}

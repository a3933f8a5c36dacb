package read

import (
	"bytes"

	"gridwalk/solver/grid"
	"gridwalk/solver/internal/text"
	"gridwalk/solver/puzzle"
	"gridwalk/solver/thief/internal/house"
)

// readContest reads the size, the thief's cell if it is there, and the rows.
func readContest(doc *text.Document) (puzzle.Reading, error) {
	rest := doc.Body
	size, err := rest.NextSize(house.MaxSide)
	if err != nil {
		return puzzle.Reading{}, err
	}
	var row, col text.Span
	named := namesThief(rest, size)
	if named {
		row, _ = rest.NextField()
		col, _ = rest.NextField()
		if !row.IsNumber() || !col.IsNumber() {
			return puzzle.Reading{}, row.Refuse(puzzle.Msg("the thief's row and column must follow the size"))
		}
	}
	read := readSizedCells
	if startsPicture(rest) {
		read = readSizedPicture
	}
	reading, err := read(doc, rest, size, named)
	if err == nil && named {
		err = placeThief(reading.Grid, row, col)
	}
	if err != nil {
		return puzzle.Reading{}, err
	}
	return reading, nil
}

// namesThief reports whether what follows the size is not yet the first row.
func namesThief(rest text.Span, size text.Size) bool {
	if startsPicture(rest) {
		return false
	}
	sizeLine, _ := rest.NextLine()
	if !sizeLine.IsBlank() {
		return true
	}
	line, _ := rest.NextFilledLine()
	if line.CountFields(3) == 2 {
		return true
	}
	n, err := new(cellList).addRow(line, size.Cols)
	return err != nil || n != size.Cols
}

// startsPicture reports whether the line after the header has marks, not numbers.
func startsPicture(rest text.Span) bool {
	headerLine, _ := rest.NextLine()
	row, ok := rest.NextFilledLine()
	hasMarks := !bytes.ContainsAny(row.Bytes(), "0123456789") && !row.Trim().Is("s") && !text.IsProse(row)
	return ok && headerLine.IsBlank() && (hasMarks || isDrawnWithADigit(rest.From(row)))
}

// A lineLayout is how cells were spread over lines.
type lineLayout struct {
	startsOnHeaderLine bool // the cells start on the header's line
	lines              int
	width              int       // of the first line
	uneven             bool      // some line has another width
	crossesRows        bool      // some line runs from one row into the next
	notOneRow          text.Span // the first line that is not exactly one row
	notOneRowWidth     int
}

func (l *lineLayout) add(line text.Span, width, cellsBefore, cols int) {
	l.lines++
	if l.lines == 1 {
		l.width = width
	}
	l.uneven = l.uneven || width != l.width
	l.crossesRows = l.crossesRows || cellsBefore%cols+width > cols
	if width != cols && l.notOneRowWidth == 0 {
		l.notOneRow, l.notOneRowWidth = line, width
	}
}

// readSizedCells takes the cells however they are wrapped, as an online judge
// does, unless the lines show that the size is wrong.
func readSizedCells(doc *text.Document, rest text.Span, size text.Size, hasThief bool) (puzzle.Reading, error) {
	total := size.Rows * size.Cols
	list := cellList{cells: make([]byte, 0, min(total, rest.Len())), hasThief: hasThief}
	headerLine, _, _ := rest.Cut("\n")
	l := lineLayout{startsOnHeaderLine: !headerLine.IsBlank()}
	var extra text.Span
	for line, ok := rest.NextFilledLine(); ok; line, ok = rest.NextFilledLine() {
		before := len(list.cells)
		if before >= total {
			extra = rest.From(line)
			break
		}
		width, err := list.addRow(line, total+house.MaxSide)
		if err != nil {
			return puzzle.Reading{}, err
		}
		l.add(line, width, before, size.Cols)
	}
	err := l.check(doc, size, len(list.cells) == total, extra.Len() > 0)
	if err == nil {
		err = doc.End(extra, size.Rows)
	}
	if err != nil {
		return puzzle.Reading{}, err
	}
	list.noteGoal(doc)
	form := puzzle.OwnForm(puzzle.Msg("contest file"))
	if !hasThief {
		form = puzzle.MatrixForm()
	}
	// Eight cells or fewer, written in pairs, could also be the squares of a leaper board.
	distinct := total > 8 || size.Cols > 2 && l.notOneRowWidth == 0 && !l.startsOnHeaderLine
	return doc.Reading(grid.Wrap(size.Cols, size.Rows, list.cells), form, distinct), nil
}

// check refuses lines that contradict the size. complete says that they held
// exactly the promised number of cells, and more that other lines follow.
func (l *lineLayout) check(doc *text.Document, size text.Size, complete, more bool) error {
	oneLine := l.lines == 1 && l.width > size.Cols
	wrapped := complete && !more && (l.startsOnHeaderLine || oneLine || !l.crossesRows)
	switch {
	case !l.startsOnHeaderLine && !l.uneven && size.Rows != size.Cols && l.lines == size.Cols && l.width == size.Rows:
		return size.Swapped()
	case (l.startsOnHeaderLine || oneLine) && !complete:
		return size.At.Refuse(puzzle.Msg("the number of cells is not the {0} that the size promises", size.Rows*size.Cols))
	case l.notOneRowWidth > 0 && !wrapped:
		return l.notOneRow.Refuse(text.WrongWidth(l.notOneRowWidth, size.Cols))
	case !complete:
		return doc.TooFewRows(l.lines, size.Rows)
	}
	return nil
}

func placeThief(g *grid.Grid, rowAt, colAt text.Span) error {
	row, err := rowAt.Int()
	if err != nil {
		return err
	}
	col, err := colAt.Int()
	if err != nil {
		return err
	}
	start := grid.Point{X: col, Y: row}
	cause := puzzle.PlaceMarker(g, house.Thief, start)
	if !cause.IsZero() {
		return rowAt.Refuse(cause)
	}
	return nil
}

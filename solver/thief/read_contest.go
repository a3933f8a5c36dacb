package thief

import (
	"gridwalk/solver/grid"
	"gridwalk/solver/internal/text"
	"gridwalk/solver/puzzle"
)

// readContest reads the size, the thief's cell if it is there, and the rows.
func readContest(doc *text.Document) (puzzle.Reading, error) {
	rest := doc.Body
	size, err := rest.NextSize(MaxSide)
	if err != nil {
		return puzzle.Reading{}, err
	}
	form := puzzle.Msg("0/1 matrix with its size")
	var start [2]text.Span
	named := namesThief(rest, size)
	if named {
		form = puzzle.Msg("contest file")
		start[0], _ = rest.NextField()
		start[1], _ = rest.NextField()
		if !start[0].IsNumber() || !start[1].IsNumber() {
			return puzzle.Reading{}, start[0].Refuse(puzzle.Msg("the thief's row and column must follow the size"))
		}
	}
	list := cellList{cells: make([]byte, 0, min(size.Rows*size.Cols, rest.Len())), hasThief: named}
	if err := readPromisedRows(doc, &list, rest, size); err != nil {
		return puzzle.Reading{}, err
	}
	house := House{grid.Wrap(size.Cols, size.Rows, list.cells)}
	if named {
		if err := house.placeThief(start[0], start[1]); err != nil {
			return puzzle.Reading{}, err
		}
	}
	// Two columns could be a list of pairs.
	return doc.Reading(house.Grid, form, size.Rows > 2 && size.Cols > 2), nil
}

// namesThief reports whether what follows the size is not yet the first row.
func namesThief(rest text.Span, size text.Size) bool {
	if sizeLine, _ := rest.NextLine(); !sizeLine.IsBlank() {
		return true
	}
	line, _ := rest.NextFilledLine()
	if line.CountFields(3) == 2 {
		return true
	}
	n, err := new(cellList).addRow(line, size.Cols)
	return err != nil || n != size.Cols
}

// A layout is how cells were spread over lines.
type layout struct {
	lines     int
	width     int       // of the first line
	uneven    bool      // some line has another width
	straddles bool      // some line runs from one row into the next
	odd       text.Span // the first line that is not exactly one row
	oddWidth  int
}

func (l *layout) add(line text.Span, width, cellsBefore, cols int) {
	if l.lines++; l.lines == 1 {
		l.width = width
	}
	l.uneven = l.uneven || width != l.width
	l.straddles = l.straddles || cellsBefore%cols+width > cols
	if width != cols && l.oddWidth == 0 {
		l.odd, l.oddWidth = line, width
	}
}

// readPromisedRows takes the cells however they are wrapped, as a judge does,
// unless the lines show that the size is wrong.
func readPromisedRows(doc *text.Document, list *cellList, rest text.Span, size text.Size) error {
	total := size.Rows * size.Cols
	headerLine, _, _ := rest.Cut("\n")
	flowing := !headerLine.IsBlank()
	var l layout
	var extra text.Span
	for line, ok := rest.NextFilledLine(); ok; line, ok = rest.NextFilledLine() {
		before := len(list.cells)
		if before >= total {
			extra = rest.From(line)
			break
		}
		width, err := list.addRow(line, total+MaxSide)
		if err != nil {
			return err
		}
		l.add(line, width, before, size.Cols)
	}
	complete := len(list.cells) == total
	switch {
	case !flowing && !l.uneven && size.Rows != size.Cols && l.lines == size.Cols && l.width == size.Rows:
		return size.Swapped()
	case (flowing || l.lines == 1 && l.width > size.Cols) && !complete:
		return l.odd.Trim().Refuse(puzzle.Msg("the number of cells is not the {0} that the size promises", total))
	case l.oddWidth > 0 && !(complete && extra.Len() == 0 && (flowing || l.lines == 1 || !l.straddles)):
		return l.odd.Refuse(text.WrongWidth(l.oddWidth, size.Cols))
	case !complete:
		return text.TooFewRows(l.lines, size.Rows)
	}
	return doc.End(extra, size.Rows)
}

func (h House) placeThief(rowAt, colAt text.Span) error {
	row, err := rowAt.Int()
	if err != nil {
		return err
	}
	col, err := colAt.Int()
	if err != nil {
		return err
	}
	start := grid.Point{X: col, Y: row}
	if cause := puzzle.PlaceMarker(h.Grid, Thief, start); !cause.IsZero() {
		return rowAt.Refuse(cause)
	}
	return nil
}

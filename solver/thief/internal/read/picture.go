package read

import (
	"slices"

	"gridwalk/solver/grid"
	"gridwalk/solver/internal/text"
	"gridwalk/solver/puzzle"
	"gridwalk/solver/thief/internal/house"
)

func readPicture(doc *text.Document) (puzzle.Reading, error) {
	d, err := readDrawing(doc, false)
	if err != nil {
		return puzzle.Reading{}, err
	}
	if len(d.rows) >= smallestMaze {
		d.dropMargin(doc)
	}
	if d.cols > 2 && !d.strict && !slices.ContainsFunc(d.rows, fillsOddColumn) {
		doc.Note(puzzle.Msg("Every other column is floor, because a space in a picture is a cell."))
	}
	return doc.Reading(d.padded(d.cols), puzzle.PictureForm(), d.hasS), nil
}

// readSizedPicture reads a picture that stands under a contest file's header.
func readSizedPicture(doc *text.Document, rest text.Span, size text.Size, hasThief bool) (puzzle.Reading, error) {
	rest.NextLine()
	doc.Body = rest
	d, err := readDrawing(doc, hasThief)
	if err != nil {
		return puzzle.Reading{}, err
	}
	if d.cols > size.Cols {
		d.dropMargin(doc)
	}
	switch {
	case len(d.rows) < size.Rows && d.cols == size.Cols:
		return puzzle.Reading{}, doc.TooFewRows(len(d.rows), size.Rows)
	case len(d.rows) != size.Rows || d.cols > size.Cols || d.cols < size.Cols && d.strict:
		return puzzle.Reading{}, size.Mismatch(len(d.rows), d.cols)
	}
	return doc.Reading(d.padded(size.Cols), puzzle.PictureForm(), hasThief || d.hasS), nil
}

// A drawing is a picture's cells, in rows as long as they were written.
type drawing struct {
	rows   [][]byte
	cols   int // of the longest row
	margin int // see text.Picture
	strict bool
	hasS   bool
	// ragged is the error for the first row of another length, in case that matters.
	ragged error
}

// readDrawing first collects the marks, and then works out what each stands for.
func readDrawing(doc *text.Document, hasThief bool) (*drawing, error) {
	picture, err := doc.Picture(house.MaxSide)
	if err != nil {
		return nil, err
	}
	d := &drawing{margin: picture.Margin, strict: picture.Strict}
	marks := newLegend()
	for row := range picture.Rows() {
		if len(d.rows) == house.MaxSide {
			return nil, row.Refuse(text.PastSideLimit(house.MaxSide))
		}
		cells, err := marks.addRow(picture, row, d.cols)
		if err != nil {
			return nil, err
		}
		if d.ragged == nil && len(d.rows) > 0 && len(cells) != d.cols {
			d.ragged = row.Refuse(text.Ragged(len(cells), d.cols))
		}
		d.rows, d.cols = append(d.rows, cells), max(d.cols, len(cells))
	}
	if d.cols == 0 {
		return nil, doc.Body.Trim().Refuse(text.NoCells())
	}
	marks.countEdge(d.rows)
	if err := marks.workOut(doc, hasThief); err != nil {
		return nil, err
	}
	d.strict = d.strict || marks.hasOwnFloor
	if d.strict && d.ragged != nil {
		return nil, d.ragged
	}
	if marks.isFloor('.') {
		doc.NoteDotsAndSpaces(picture)
	}
	d.noteRowThatSticksOut(doc)
	marks.translate(d.rows)
	d.hasS = marks.has('S')
	return d, nil
}

func (d *drawing) dropMargin(doc *text.Document) {
	if d.margin == 0 {
		return
	}
	for y, row := range d.rows {
		d.rows[y] = row[min(d.margin, len(row)):]
	}
	d.cols -= d.margin
	doc.Note(text.Unindented())
}

// noteRowThatSticksOut warns of one row that starts before the others or ends after
// them, which opens a whole side of the house. The cells are still indexes of marks.
func (d *drawing) noteRowThatSticksOut(doc *text.Document) {
	if len(d.rows) < smallestMaze {
		return
	}
	reachesLeft := func(row []byte) bool { return len(row) > d.margin && row[d.margin] != blankIndex }
	reachesRight := func(row []byte) bool { return len(row) == d.cols }
	for _, reaches := range []func([]byte) bool{reachesLeft, reachesRight} {
		if y := slices.IndexFunc(d.rows, reaches); y >= 0 && !slices.ContainsFunc(d.rows[y+1:], reaches) {
			doc.Note(puzzle.Msg("Row {0} sticks out beyond all the others, so they were filled up with floor.", y))
		}
	}
}

// padded ends short rows with floor, because editors cut trailing spaces.
func (d *drawing) padded(cols int) *grid.Grid {
	g := grid.New(cols, len(d.rows))
	for y, cells := range d.rows {
		copy(g.Cells()[y*cols:], cells)
	}
	return g
}

func fillsOddColumn(row []byte) bool {
	for x := 1; x < len(row); x += 2 {
		if row[x] != house.Floor {
			return true
		}
	}
	return false
}

package leaper

import (
	"bytes"

	"gridwalk/solver/grid"
	"gridwalk/solver/internal/text"
	"gridwalk/solver/puzzle"
)

// A picture's top left cell is (1, 1), as in the original statement.

// isPicture reports whether the body has no number in it to make it a list.
func isPicture(body text.Span) bool {
	first := body.FirstField()
	if first.Len() == 0 {
		return false
	}
	head := body.Bytes()[:min(body.Len(), 256)]
	drawn := !text.IsLetter(first.First()) && !bytes.ContainsAny(first.Bytes()[:min(first.Len(), 2)], "0123456789ijIJ")
	return drawn || !bytes.ContainsAny(head, "0123456789:=ijIJ")
}

func (r *boardReader) readPicture() error {
	picture := r.doc.Picture()
	var ink text.Ink
	y := 0
	for row := range picture.Rows() {
		y++
		for mark := range picture.Marks(row) {
			var err error
			switch mark.Rune {
			case '.', ' ', '-', '_':
			case '#', 'X', 'x', 'O', 'o', '*', '█', '■', '□', '⬛', '⬜':
				if err = ink.Use(mark); err == nil {
					err = r.add(grid.Point{X: mark.X + 1, Y: y}, mark.At)
				}
			default:
				err = mark.At.Refuse(puzzle.Msg("{0} is neither # (a square) nor . (a gap)", mark.At.QuoteRune()))
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// isBitMatrix spots several rows of three or more 0s and 1s. Rows of two are pairs.
func isBitMatrix(body text.Span) bool {
	rows := 0
	for row := range body.Rows() {
		cells := 0
		fields := row.CountFields(3)
		for _, b := range row.Bytes() {
			if b == '0' || b == '1' {
				cells++
			} else if !text.IsSeparator(b) {
				return false
			}
		}
		if cells == 0 {
			continue
		}
		if rows++; cells < 3 || fields == 2 || fields > 1 && row.CountFields(cells) != cells {
			return false
		}
	}
	return rows > 1
}

func (r *boardReader) readBitMatrix(body text.Span) error {
	r.doc.Note(puzzle.Msg("Each 1 of the matrix was read as a square."))
	y, cols := 0, 0
	for row := range body.Rows() {
		if row.IsBlank() {
			continue
		}
		y++
		x := 0
		for i, b := range row.Bytes() {
			if text.IsDigit(b) {
				x++
			}
			if b != '1' {
				continue
			}
			if err := r.add(grid.Point{X: x, Y: y}, row.Skip(i)); err != nil {
				return err
			}
		}
		if y > 1 && x != cols {
			return row.Refuse(text.Ragged(x, cols))
		}
		cols = x
	}
	return nil
}

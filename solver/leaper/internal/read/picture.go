package read

import (
	"bytes"
	"strings"

	"gridwalk/solver/grid"
	"gridwalk/solver/internal/text"
	"gridwalk/solver/leaper/internal/leap"
	"gridwalk/solver/puzzle"
)

// A picture's top left cell is (1, 1), as in the original statement.

// startMarks show where a knight's tour begins.
const startMarks = "SsNK@"

// isPicture reports whether the body starts with marks rather than numbers.
func isPicture(body text.Span) bool {
	first := body.FirstField()
	if first.Len() == 0 {
		return false
	}
	// After a letter, which may start a name, the number can be some way off.
	window := 2
	if text.IsLetter(first.First()) {
		window = 32
	}
	start := body.From(first).Bytes()
	return !bytes.ContainsAny(start[:min(len(start), window)], "0123456789ijIJ:=(")
}

func (r *boardReader) readPicture() error {
	_, err := r.readMarks()
	return err
}

// readSizedPicture takes the size either way round: it changes no answer.
func (r *boardReader) readSizedPicture(sizeLine, picture text.Span) error {
	size, err := sizeLine.NextSize(leap.MaxCoordinate)
	if err != nil {
		return err
	}
	r.doc.Body = picture
	drawn, err := r.readMarks()
	if err != nil || drawn.Y == size.Rows && drawn.X <= size.Cols || drawn.Y == size.Cols && drawn.X <= size.Rows {
		return err
	}
	return size.Mismatch(drawn.Y, drawn.X)
}

// readMarks returns the size of the picture.
func (r *boardReader) readMarks() (size grid.Point, err error) {
	picture, err := r.doc.Picture(leap.MaxSquares)
	if err != nil {
		return size, err
	}
	r.doc.NoteDotsAndSpaces(picture)
	var fill text.FillCharacter
	hasStart := false
	for row := range picture.Rows() {
		size.Y++
		for x, mark := range picture.Marks(row) {
			size.X = max(size.X, x+1)
			switch mark.Rune {
			case '.', ' ', '-', '_':
			case '#', 'X', 'x', 'O', 'o', '*', '█', '■', '□', '⬛', '⬜':
				err = fill.Use(mark)
				if err == nil {
					err = r.add(grid.Point{X: x + 1, Y: size.Y}, mark.At)
				}
			default:
				if hasStart || !strings.ContainsRune(startMarks, mark.Rune) {
					return size, mark.At.Refuse(puzzle.Msg("{0} is neither # (a square) nor . (a gap)", mark.At.QuoteRune()))
				}
				hasStart = true
				r.doc.Note(puzzle.Msg("The start mark {0} was read as a square.", mark.At.QuoteRune()))
				err = r.add(grid.Point{X: x + 1, Y: size.Y}, mark.At)
			}
			if err != nil {
				return size, err
			}
		}
	}
	return size, nil
}

// isBitMatrix spots several rows of three or more 0s and 1s. Rows of two are
// pairs, and so is "100 101". The first rows decide. Booleans are always a matrix.
func isBitMatrix(body text.Span, hasBooleans bool) bool {
	const enough = 100
	if hasBooleans {
		return true
	}
	rows := 0
	for row := range body.Rows() {
		cells := 0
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
		if fields := row.CountFields(cells); cells < 3 || fields != 1 && fields != cells {
			return false
		}
		rows++
		if rows == enough {
			break
		}
	}
	return rows > 1 && bytes.IndexByte(body.Bytes(), '1') >= 0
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
			var err error
			switch {
			case b == '0':
				x++
			case b == '1':
				x++
				err = r.add(grid.Point{X: x, Y: y}, row.Skip(i))
			case !text.IsSeparator(b):
				err = row.Skip(i).Refuse(puzzle.Msg("{0} is neither 1 (a square) nor 0 (a gap)", row.Skip(i).QuoteRune()))
			}
			if err != nil {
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

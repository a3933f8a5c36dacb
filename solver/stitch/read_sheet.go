package stitch

import (
	"slices"
	"unicode/utf8"

	"gridwalk/solver/grid"
	"gridwalk/solver/internal/text"
	"gridwalk/solver/puzzle"
)

const (
	cross     = FrontRising | FrontFalling
	backShift = 2 // from a front bit to its back bit
)

// A sheet is the rows read so far, all as if they were on the front.
type sheet struct {
	marks  []byte
	rows   int
	spaced bool // a space stood inside a row
	halve  bool // two backslashes are one mark
}

// plainMarks holds one more than the bits of each mark that the judge uses.
var plainMarks = [256]byte{'.': 1, '/': 1 + FrontRising, '\\': 1 + FrontFalling, 'X': 1 + cross, 'x': 1 + cross}

func appendPlain(marks, row []byte) []byte {
	for _, b := range row {
		mark := plainMarks[b]
		if mark == 0 {
			break
		}
		marks = append(marks, mark-1)
	}
	return marks
}

// addRow returns the number of marks that it added.
func (s *sheet) addRow(row text.Span) (int, error) {
	start := len(s.marks)
	row = row.Trim()
	rest := row
	if !s.halve {
		s.marks = appendPlain(s.marks, row.Bytes()[:min(row.Len(), MaxSide)])
		rest = row.Skip(len(s.marks) - start)
	}
	for rest.Len() > 0 && len(s.marks)-start <= MaxSide {
		r, size := utf8.DecodeRune(rest.Bytes())
		switch r {
		case '.', '·', '•':
			s.marks = append(s.marks, 0)
		case '…':
			s.marks = append(s.marks, 0, 0, 0)
		case '/', '╱', '∕', '⁄':
			s.marks = append(s.marks, FrontRising)
		case '\\', '╲', '∖', '¥', '₩': // Japanese and Korean systems show a backslash as money
			s.marks = append(s.marks, FrontFalling)
			if s.halve && r == '\\' {
				size = min(2, rest.Len())
			}
		case 'X', 'x', '╳', '×', '✕', 'Х', 'х': // the last two are Cyrillic
			s.marks = append(s.marks, cross)
		default:
			if !text.IsSeparator(rest.First()) {
				return 0, rest.Refuse(puzzle.Msg(`{0} is not one of . / \ X`, rest.QuoteRune()))
			}
			s.spaced = s.spaced || r == ' '
		}
		rest = rest.Skip(size)
	}
	if s.rows++; len(s.marks)-start > MaxSide || s.rows > 2*MaxSide {
		return 0, row.Refuse(text.PastSide(MaxSide))
	}
	return len(s.marks) - start, nil
}

// folded returns the cloth whose back is the lower half of the rows.
func (s *sheet) folded() *grid.Grid {
	half := len(s.marks) / 2
	return s.sewn(s.marks[:half], s.marks[half:])
}

func (s *sheet) sewn(front, back []byte) *grid.Grid {
	cells := slices.Clone(front)
	for i, mark := range back {
		cells[i] |= mark << backShift
	}
	cols := len(s.marks) / s.rows
	return grid.Wrap(cols, len(cells)/cols, cells)
}

// backs returns the ways to complete a cloth whose front is all the rows.
func (s *sheet) backs() []puzzle.Offer {
	if s.rows > MaxSide {
		return nil
	}
	return []puzzle.Offer{
		{Label: puzzle.Msg("Leave the back empty"), Grid: s.sewn(s.marks, nil)},
		{Label: puzzle.Msg("Copy the front to the back"), Grid: s.sewn(s.marks, s.marks)},
	}
}

func (s *sheet) frontOnly() error {
	if s.rows > MaxSide {
		return &puzzle.Error{Cause: text.PastSide(MaxSide)}
	}
	return &puzzle.Error{
		Cause:  puzzle.Msg("only the front is there: the back needs {0} more {0|row|rows}", s.rows),
		Offers: s.backs(),
	}
}

// undivided is the error for rows that may be one side or both.
func (s *sheet) undivided() error {
	return &puzzle.Error{
		Cause:  puzzle.Msg("these rows may be the front alone or both sides: put the size above them, or a blank line between the sides"),
		Offers: append(s.backs(), puzzle.Offer{Label: puzzle.Msg("Take the lower half as the back"), Grid: s.folded()}),
	}
}

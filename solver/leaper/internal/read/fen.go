package read

import (
	"bytes"
	"strings"

	"gridwalk/solver/grid"
	"gridwalk/solver/internal/text"
	"gridwalk/solver/puzzle"
)

// fenPlacement returns the part of a FEN line that describes the board, or
// nothing if the line is a list.
func fenPlacement(line text.Span) text.Span {
	listed := line.IsBracketed()
	field, _ := line.NextField()
	if field.Is("fen", "fen:") {
		return line.FirstField()
	}
	if listed || line.First() == ',' || line.First() == ';' || line.First() == '\t' {
		return field.Head(0)
	}
	return field
}

// isFEN reports whether a line is a FEN position. Two words with a slash, such
// as the title "Input/Output", count as one only if they are equally long.
func isFEN(line text.Span) bool {
	placement := fenPlacement(line)
	if placement.Is("n/a") || len(bytes.Trim(placement.Bytes(), "Xx/")) == 0 { // a missing value, or a cloth
		return false
	}
	if leadingPlacement(placement) != placement {
		return false
	}
	first, rest, found := placement.Cut("/")
	second, _, more := rest.Cut("/")
	hyphenated := bytes.IndexByte(placement.Bytes(), '-') >= 0
	return found && first.Len() > 0 && second.Len() > 0 &&
		(more && !hyphenated || rankWidth(first) == rankWidth(second) || !text.IsProse(placement))
}

// leadingPlacement returns the start of s that is written like a FEN's board.
func leadingPlacement(s text.Span) text.Span {
	for i, b := range s.Bytes() {
		if !text.IsLetter(b) && !text.IsDigit(b) && strings.IndexByte("/*-+~", b) < 0 {
			return s.Head(i)
		}
	}
	return s
}

// fenForm is the form of every board that came as a FEN, wherever it stood.
func fenForm() puzzle.Form { return puzzle.OwnForm(puzzle.Msg("FEN position")) }

// nextRun takes a piece, a number of empty squares, or a * or - for a missing square.
func nextRun(rank *text.Span) (width int, squares bool) {
	b := rank.First()
	if !text.IsDigit(b) {
		*rank = rank.Skip(1)
		if b == '+' || b == '~' { // these mark a piece as promoted
			return 0, false
		}
		return 1, b != '*' && b != '-'
	}
	digits := rank.LeadingDigits()
	width, _ = digits.Int()
	*rank = rank.Skip(digits.Len())
	return width, true
}

func rankWidth(rank text.Span) (total int) {
	for rank.Len() > 0 {
		width, _ := nextRun(&rank)
		total += width
	}
	return total
}

func (r *boardReader) readFENLine(body text.Span) error {
	line, _ := body.NextFilledLine()
	if !body.IsBlank() {
		return body.Trim().Refuse(puzzle.Msg("a FEN position is one line, but the input goes on here"))
	}
	return r.readFEN(line.From(fenPlacement(line)))
}

// afterPocket returns what follows a placement and the pieces in hand, if any.
func afterPocket(rest text.Span) text.Span {
	if pocket, after, closed := rest.Cut("]"); closed && rest.First() == '[' && bytes.IndexByte(pocket.Bytes(), '/') < 0 {
		return after
	}
	return rest
}

// readFEN reads a position from its first rank on.
func (r *boardReader) readFEN(position text.Span) error {
	r.distinct = true
	ranks, files := leadingPlacement(position), 0
	// Unless the side to move comes next, a mistyped character may have cut the ranks short.
	if next := afterPocket(position.After(ranks)).FirstField(); next.Len() > 1 || next.Len() == 1 && !text.IsLetter(next.First()) {
		r.doc.Ignore(next)
	}
	for y := 1; ranks.Len() > 0; y++ {
		var rank text.Span
		rank, ranks, _ = ranks.Cut("/")
		switch width := rankWidth(rank); {
		case y == 1:
			files = width
		case y == 9 && files == 8 && ranks.Len() == 0 && width != files && !bytes.ContainsAny(rank.Bytes(), "*0123456789"):
			r.doc.Note(puzzle.Msg("The ninth rank was taken for the pocket of a crazyhouse game."))
			return nil
		case width != files:
			return rank.Refuse(text.Ragged(width, files))
		}
		r.topRank = y
		if err := r.addRank(rank, y); err != nil {
			return err
		}
	}
	return nil
}

func (r *boardReader) addRank(rank text.Span, y int) error {
	for x := 1; rank.Len() > 0; {
		at := rank
		width, squares := nextRun(&rank)
		for i := 0; squares && i < width; i++ {
			if err := r.add(grid.Point{X: x + i, Y: y}, at); err != nil {
				return err
			}
		}
		x += width
	}
	return nil
}

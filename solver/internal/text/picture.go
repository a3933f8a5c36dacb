package text

import (
	"bytes"
	"iter"
	"unicode/utf8"

	"gridwalk/solver/puzzle"
)

// Picture is a grid drawn with a character for each cell, where an empty cell
// is a dot or a space.
//
// Without dots, every space and every blank line is part of the picture. With
// dots, the spaces and blank lines that only lay it out are not.
type Picture struct {
	// Strict says that no cell is left blank, so all rows should be equally long.
	Strict bool
	// Margin is the number of blank cells before every row that may only be indentation.
	Margin int

	body      Span
	dotted    bool
	indent    int  // bytes of layout before each row
	delimiter byte // what stands between cells, if anything does
}

// Mark is one cell of a picture. Every kind of dot is '.', and a blank is ' '.
type Mark struct {
	Rune rune
	At   Span // from the mark to the end of its row
}

// Picture takes the body for a picture, and notes what it had to assume. The
// first maxRows rows decide, so that a far larger one is refused quickly.
func (d *Document) Picture(maxRows int) (Picture, error) {
	p := Picture{body: d.Body}
	for _, dot := range []string{".", "·", "…"} {
		p.dotted = p.dotted || bytes.Contains(d.Body.Bytes(), []byte(dot))
	}
	p.delimiter = p.findDelimiter(maxRows)
	s := surveyRows(d.Body, maxRows, p.dotted)
	if s.hasQuoted && s.unquoted.Len() > 0 && d.Body.IsBracketed() {
		return p, s.unquoted.Refuse(puzzle.Msg("{0} stands outside the quotes of any row", s.unquoted.Quote()))
	}
	switch {
	case p.delimiter != 0 && p.delimiter != ' ':
	case p.dotted || p.delimiter == ' ':
		p.indent = s.margin
	default: // a tab is never a cell, but a space is
		p.indent = s.tabs
		if !s.hasQuoted {
			p.Margin = s.margin - s.tabs
		}
	}
	p.Strict = p.dotted && (p.delimiter != 0 || !s.innerSpace)
	d.noteLayout(p, s)
	return p, nil
}

// A rowSurvey is what a first look at a picture's rows shows.
type rowSurvey struct {
	filled, blank int
	margin, tabs  int // the white space, and the tabs, that every row starts with
	innerSpace    bool
	hasQuoted     bool
	unquoted      Span // the first row that is neither a string nor made of strings
}

func surveyRows(body Span, maxRows int, dotted bool) rowSurvey {
	s := rowSurvey{margin: body.Len(), tabs: body.Len()}
	for row := range body.Rows() {
		// Past maxRows, only the indentation could still change what the rows mean.
		if s.margin == 0 && (s.filled > maxRows || !dotted && s.blank > maxRows) {
			break
		}
		cells := row.Trim()
		switch {
		case isQuotedSpaces(row):
			s.innerSpace = true
			continue
		case cells.Len() == 0:
			s.blank++
			continue
		}
		if _, _, startsWithString := cutString(cells); startsWithString || isQuoted(row) {
			s.hasQuoted = true
		} else if s.unquoted.Len() == 0 {
			s.unquoted = cells
		}
		s.margin, s.tabs = min(s.margin, cells.from-row.from), min(s.tabs, row.skipRun('\t').from-row.from)
		s.innerSpace = s.innerSpace || bytes.IndexByte(cells.Bytes(), ' ') >= 0
		s.filled++
	}
	return s
}

func (d *Document) noteLayout(p Picture, s rowSurvey) {
	above := d.Above.trimEnd().LastLine()
	_, afterLabel, _ := above.Cut(":")
	width := utf8.RuneCount(d.Body.FirstLine().trimEnd().Bytes())
	isLikeRow := func(s Span) bool { return bytes.ContainsAny(s.Bytes(), "#.") && utf8.RuneCount(s.Bytes()) == width }
	if isLikeRow(above) || isLikeRow(afterLabel.Trim()) {
		d.NoteDoubtfulTitle(above)
	}
	if p.indent > 0 {
		d.Note(Unindented())
	}
	if p.delimiter != 0 && s.filled > 1 && bytes.Count(d.Body.Bytes(), []byte{p.delimiter}) == 1 {
		_, after, _ := d.Body.Cut(string(rune(p.delimiter)))
		line, _ := after.Position()
		d.Note(puzzle.Msg("Only line {0} has a separator between its cells. Each other line was read as one cell.", line))
	}
	switch {
	case s.blank > 0 && p.dotted:
		d.Note(puzzle.Msg("The blank lines were left out of the picture. Draw an empty row with dots."))
	case s.blank > 0 && s.blank >= s.filled-1:
		d.Note(puzzle.Msg("Each blank line in the picture was read as an empty row."))
	}
}

// NoteDotsAndSpaces notes a picture that has both for empty cells: its spaces may
// have been meant to stand between the cells.
func (d *Document) NoteDotsAndSpaces(p Picture) {
	if p.dotted && !p.Strict {
		d.Note(puzzle.Msg("Both the dots and the spaces of the picture were read as empty cells."))
	}
}

// Unindented is the note for a picture whose leading spaces were not read as cells.
func Unindented() puzzle.Message { return puzzle.Msg("The indentation was left out of the picture.") }

func isQuotedSpaces(s Span) bool { return isQuoted(s) && s.First() == ' ' && s.Trim().Len() == 0 }

// findDelimiter returns the character that stands between all cells, as in a
// spreadsheet's export, or 0. Spaces can only if another mark is the empty cell.
func (p Picture) findDelimiter(maxRows int) byte {
	head := p.body.Head(min(p.body.Len(), 8*sampleLength)).Bytes()
	hasEmptyMark := p.dotted || bytes.ContainsAny(head, "-_0") && bytes.ContainsAny(head, "#Xx*%@█■") && !bytes.ContainsAny(head, "+|")
	for _, delimiter := range []byte("\t,; ") {
		if (hasEmptyMark || delimiter != ' ') && bytes.IndexByte(p.body.Bytes(), delimiter) >= 0 && delimits(p.body, delimiter, maxRows) {
			return delimiter
		}
	}
	return 0
}

func delimits(body Span, delimiter byte, maxRows int) bool {
	found := false
	for row := range body.Rows() {
		marks := 0
		cells := row.Trim().Bytes()
		maxRows -= min(len(cells), 1)
		if maxRows < -1 {
			break
		}
		for i, b := range cells {
			switch {
			case b == delimiter:
				if delimiter == ' ' && cells[i-1] == ' ' {
					return false
				}
				found, marks = true, 0
			case utf8.RuneStart(b) && !IsSeparator(b):
				marks++
				if marks > 1 {
					return false
				}
			}
		}
	}
	return found
}

// Rows yields the picture's rows, from the top.
func (p Picture) Rows() iter.Seq[Span] {
	return func(yield func(Span) bool) {
		for row := range p.body.Rows() {
			if !isQuotedSpaces(row) && (p.dotted || !isQuoted(row)) { // spaces in quotes are there on purpose
				row = row.trimEnd()
			}
			if row.Len() == 0 && p.dotted {
				continue
			}
			if !yield(row.Skip(min(p.indent, row.Len()))) {
				return
			}
		}
	}
}

// Marks yields the cells of one row with their columns, from the left.
func (p Picture) Marks(row Span) iter.Seq2[int, Mark] {
	return func(yield func(int, Mark) bool) {
		x := 0
		for rest := row; rest.Len() > 0; {
			r, size := utf8.DecodeRune(rest.Bytes())
			at := rest
			rest.from += size
			repeat := 1
			switch {
			case p.delimiter != 0 && r == rune(p.delimiter):
				x++
				continue
			case p.delimiter != 0 && r == ' ' && isQuoted(at.Head(1)):
			case p.delimiter != 0 && (r == ' ' || r == '"' || r == '\''):
				continue
			case r == '…':
				r, repeat = '.', 3
			case r == '·':
				r = '.'
			}
			for range repeat {
				if !yield(x, Mark{Rune: r, At: at}) {
					return
				}
				if p.delimiter == 0 {
					x++
				}
			}
		}
	}
}

// FillCharacter is the character that a picture's filled cells are drawn with.
// Two different ones probably mean two different things, so only one is allowed.
type FillCharacter struct{ first Mark }

// Use refuses a mark that differs from the first one used.
func (c *FillCharacter) Use(mark Mark) error {
	if mark.Rune == 'x' || mark.Rune == 'o' {
		mark.Rune -= 'a' - 'A'
	}
	switch c.first.Rune {
	case 0:
		c.first = mark
	case mark.Rune:
	default:
		return TwoFills(c.first.At, mark.At)
	}
	return nil
}

// TwoFills is the error for a second character that could draw filled cells.
func TwoFills(first, second Span) error {
	return second.Refuse(puzzle.Msg("the picture is drawn with both {0} and {1}: use only one of them", first.QuoteRune(), second.QuoteRune()))
}

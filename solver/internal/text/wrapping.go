package text

import (
	"bytes"
	"strconv"

	"gridwalk/solver/puzzle"
)

// stripReplyMarks takes off the "> " that e-mail and Markdown put before every line.
func (d *Document) stripReplyMarks() {
	if d.Body.Trim().First() != '>' {
		return
	}
	plain := make([]byte, 0, d.Body.Len())
	var removed []uint8 // from the start of each line
	for line := range d.Body.Lines() {
		content, quoted := bytes.CutPrefix(line.Bytes(), []byte(">"))
		if !quoted && !line.IsBlank() {
			return
		}
		content = bytes.TrimPrefix(content, []byte(" "))
		plain = append(append(plain, content...), '\n')
		removed = append(removed, uint8(line.Len()-len(content)))
	}
	d.Body = whole(plain)
	d.Body.source.inInput = func(line, column int) (int, int) {
		if line <= len(removed) {
			column += int(removed[line-1])
		}
		return line, column
	}
}

// takeCodeBlock narrows the body to the first Markdown code block, if there is one.
func (d *Document) takeCodeBlock() {
	fence := "```"
	if bytes.IndexByte(d.Body.Bytes(), '`') < 0 {
		fence = "~~~"
		if bytes.IndexByte(d.Body.Bytes(), '~') < 0 {
			return
		}
	} else if trimmed := d.Body.Trim(); trimmed.First() == '`' && trimmed.Skip(1).First() != '`' &&
		bytes.IndexByte(trimmed.Skip(1).Bytes(), '`') == trimmed.Len()-2 {
		fence = "`"
	}
	before, inside, found := d.Body.Cut(fence)
	if !found {
		return
	}
	inside = inside.skipRun(fence[0])
	if _, below, _ := inside.Cut("\n"); fence[0] == '~' && below.Trim().First() == '~' && !IsRule(below.FirstLine()) { // the wall of a maze
		return
	}
	if language, rest, found := inside.Cut("\n"); found && isLanguage(language.Trim()) {
		inside = rest
	}
	inside, after, closed := inside.Cut(fence)
	if !closed && inside.IsBlank() { // only the closing fence was copied
		d.Body = before
		return
	}
	d.Body = inside
	d.setTitle(before.FirstLine())
	if _, _, another := after.Cut(fence); another {
		d.Note(puzzle.Msg("Only the first code block was read."))
	}
}

// isLanguage tells "json" or "c++" after a fence from data on the fence's line.
func isLanguage(s Span) bool {
	name := bytes.TrimRight(s.Bytes(), "+#3")
	for _, b := range name {
		if !IsLetter(b) {
			return false
		}
	}
	return len(bytes.Trim(name, markLetters)) > 0
}

// takeStringValue replaces a body that is one string literal with \n in it,
// perhaps assigned to a name, by its value.
func (d *Document) takeStringValue() {
	literal := d.Body.Trim()
	if name, _, assigned := literal.FirstLine().sample().Cut("="); assigned && IsLetter(name.First()) {
		literal = literal.After(name).Skip(1).Trim()
		literal = literal.Head(len(bytes.TrimSuffix(literal.Bytes(), []byte(";"))))
	}
	if literal.First() != '"' {
		return
	}
	if _, _, found := literal.Cut(`\n`); !found {
		return
	}
	value, err := strconv.Unquote(string(literal.Bytes()))
	if err != nil {
		return
	}
	decoded, err := Decode([]byte(value))
	if err != nil {
		return
	}
	d.Body = decoded
	d.Body.source.inInput = func(line, column int) (int, int) {
		return skipInLiteral(literal, line-1, column-1).Position()
	}
}

// skipInLiteral returns a string literal without the first lines of its value,
// and without the first characters of the line after them.
func skipInLiteral(literal Span, lines, characters int) Span {
	rest := string(literal.Skip(1).Bytes())
	for lines > 0 || characters > 0 {
		r, _, tail, err := strconv.UnquoteChar(rest, '"')
		if err != nil { // the closing quote
			break
		}
		rest = tail
		if lines == 0 {
			characters--
		} else if r == '\n' {
			lines--
		}
	}
	return literal.Skip(literal.Len() - len(rest))
}

// cutLongString returns the inside of a string of several lines, in triple
// quotes or backticks, that is assigned in the first line of rest.
func cutLongString(rest Span) (inside, after Span, ok bool) {
	_, value, _ := rest.FirstLine().sample().Cut("=")
	value = value.Trim().skipRun('r')
	for _, quote := range []string{`"""`, "'''", "`"} {
		if bytes.HasPrefix(value.Bytes(), []byte(quote)) {
			inside = rest.From(value).Skip(len(quote))
			if bytes.HasPrefix(inside.Bytes(), []byte("\\\n")) && value.Len() == len(quote)+1 { // Python's way to drop the line end
				inside = inside.Skip(1)
			}
			return inside.Cut(quote)
		}
	}
	return rest, Span{}, false
}

// JoinQuotedLines returns s with spaces for the line ends inside the quoted
// cells of a CSV file, and whether there were any.
func JoinQuotedLines(s Span) (Span, bool) {
	isBoundary := func(b byte) bool { return b == 0 || b == ',' || b == ';' || b == '\t' || b == '\n' }
	var joined []byte
	for rest := s; ; {
		before, cell, found := rest.Cut(`"`)
		if !found {
			return s, joined != nil
		}
		rest = cell
		if before.to > s.from && !isBoundary(s.source.text[before.to-1]) {
			continue
		}
		_, rest, found = rest.Cut(`"`)
		for found && rest.First() == '"' { // a doubled quote is part of the cell
			_, rest, found = rest.Skip(1).Cut(`"`)
		}
		cell = cell.Before(rest)
		if !found || !isBoundary(rest.First()) || bytes.IndexByte(cell.Bytes(), '\n') < 0 {
			continue
		}
		if joined == nil {
			s, joined = s.editableCopy()
		}
		copy(joined[cell.from:], bytes.ReplaceAll(cell.Bytes(), []byte("\n"), []byte(" ")))
	}
}

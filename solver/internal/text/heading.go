package text

import (
	"bytes"
	"strings"

	"gridwalk/solver/puzzle"
)

// maxWordLines bounds the lines of words above the data, and those below it, so
// that a book is refused quickly.
const maxWordLines = 1000

// skipHeading moves the start of the body to the data, and reports whether that
// is a list in source code.
func (d *Document) skipHeading(numberTitle Span) (isCode bool, err error) {
	start, rest := d.Body, d.Body
	underWords := false
	for range maxWordLines {
		above := rest
		line, ok := rest.NextFilledLine()
		if !ok {
			break
		}
		here, isData := start.From(line), d.isData(line)
		if list, ok := findList(here); ok && !isData {
			d.Body, d.Above = list, start.Before(line)
			return true, nil
		}
		if rows, ok := findStrings(here); ok {
			d.Body, d.Above = rows, start.Before(line)
			return false, nil
		}
		if inside, after, ok := cutLongString(here); ok {
			start, rest, d.Below, underWords = inside, inside, after, false
			continue
		}
		switch {
		case numberTitle.Len() > 0 && line.from == numberTitle.from:
			d.takeNumberTitle(line)
			underWords = true
		case line.FirstField().Is("/*", "/**") && bytes.Contains(here.Bytes(), []byte("*/")):
			_, rest, _ = here.Cut("*/")
		case line.FirstField().Is("//") && hasDigit(line):
		case !isData && d.isTitle(line, rest):
			// Data may follow a label such as "Input:" on its line. After any other label it
			// must be the only line, since "Size: 8 8" above a list is no square.
			if label, data, ok := cutLabel(line); ok && (label.Is(inputLabels...) || !underWords && rest.IsBlank()) {
				if label.CountFields(3) == 3 { // so long a label may hold data too
					d.NoteDoubtfulTitle(label)
				}
				d.Body = start.From(data)
				return data.IsBracketed(), nil
			}
			d.setTitle(line)
			underWords = true
		case IsRule(line) && (line.Trim().First() == '=' || underWords) && !d.isTopWall(line, firstDrawnLine(rest)):
		default:
			first := firstDrawnLine(above)
			d.Body, d.Above = start.From(first), start.Before(first)
			return line.FirstField().Is(booleans...) || endsInComment(line), nil
		}
	}
	line := start.FirstLine().Trim()
	return false, line.Refuse(puzzle.Msg("there are only words here, such as {0}, and no puzzle", line.Quote()))
}

// isTitle takes "Example 1" above a list of pairs for a title, but not "3 two".
func (d *Document) isTitle(line, below Span) bool {
	next, _, _ := below.Cut("\n")
	isMistypedRow := hasDigit(line.FirstField()) && hasShapeOf(line, next)
	return d.IsWords(line) && !isMistypedRow
}

// isTopWall tells the first row of a maze from the underline of a title, by the line below.
func (d *Document) isTopWall(rule, below Span) bool {
	rule, below = rule.Trim(), below.Trim()
	if below.First() == '|' {
		return rule.First() == '-' || !hasDigit(below) && !d.isData(below)
	}
	return below.First() == rule.First() && (below.Len() == rule.Len() || rule.First() == '=') && !hasDigit(below) && !hasWords(below.Bytes()) && !IsRule(below)
}

// isEmptyLine is stricter than IsBlank: bars, and spaces in quotes, can be cells.
func isEmptyLine(s Span) bool {
	if !s.IsBlank() || bytes.IndexByte(s.Bytes(), '|') >= 0 {
		return false
	}
	inside, _, quoted := cutString(s.Trim())
	return !quoted || inside.First() != ' '
}

func firstDrawnLine(s Span) Span {
	filled := s.FirstLine()
	if !bytes.ContainsAny(s.Before(filled).Bytes(), `|"'`) {
		return filled
	}
	for line := range s.Lines() {
		if !isEmptyLine(line) {
			return line
		}
	}
	return filled
}

func (d *Document) setTitle(line Span) {
	if d.Title == "" && IsProse(line) {
		d.Title = titleText(line)
	}
}

func titleText(line Span) string {
	return Printable(strings.Trim(string(line.Bytes()), " \t#*=/_,;:\""), MaxTitle)
}

func (d *Document) takeNumberTitle(line Span) {
	if d.Title == "" {
		d.Title = titleText(line)
	}
	if !isDate(line) {
		d.NumberTitle = line
	}
	if !IsProse(line) {
		d.NoteDoubtfulTitle(line)
	}
}

func (d *Document) dropClosingWords() {
	for words := 0; words < maxWordLines; {
		d.Body = d.Body.trimEnd()
		line := d.Body.LastLine()
		if line.Len() == d.Body.Len() {
			return
		}
		above := d.Body.Head(d.Body.Len() - line.Len() - 1)
		if !isEmptyLine(line) {
			if !d.isClosingWords(line, above) {
				return
			}
			d.Ignore(line)
			words++
		}
		d.Body = above
	}
}

// isClosingWords takes "Page 1" under a list of pairs for words, but not "two 3".
func (d *Document) isClosingWords(line, above Span) bool {
	if d.isData(line) || !d.IsWords(line) {
		return false
	}
	_, isList := findList(line)
	first := line.FirstField().First()
	return !isList && ('A' <= first && first <= 'Z' || !hasShapeOf(line, above.LastLine()))
}

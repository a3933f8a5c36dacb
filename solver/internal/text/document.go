package text

import (
	"bytes"
	"strconv"
	"strings"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
)

// MaxTitle is the number of characters kept of a title.
const MaxTitle = 200

// Document is an input with its wrapping taken off.
type Document struct {
	// Body runs from the first line of data, with its indentation, to the last.
	Body Span
	// Above holds the lines that were passed over before Body.
	Above Span
	Title string
	Notes []puzzle.Message
}

// Open decodes input and finds the data in it: inside a code fence or a string
// literal, after a title or a variable's name, before closing words. A reader
// whose data can look like words tells those lines apart with isData, which
// may be nil.
func Open(input []byte, isData func(line Span) bool) (*Document, error) {
	all, err := Decode(input)
	if err != nil {
		return nil, err
	}
	isWords := func(line Span) bool {
		_, assigned := cutAssignment(line)
		return line.IsProse() && !assigned && (isData == nil || !isData(line))
	}
	d := &Document{Body: all}
	d.unfence()
	if d.Body.IsBlank() {
		return nil, &puzzle.Error{Cause: puzzle.Msg("there is no input")}
	}
	d.unquote()
	if err := d.skipHeading(isWords); err != nil {
		return nil, err
	}
	d.dropClosingWords(isWords)
	if d.Body.IsBracketed() {
		err = d.Body.CheckBrackets()
	}
	return d, err
}

// Note adds something that the user should know about how the input was read.
func (d *Document) Note(note puzzle.Message) { d.Notes = append(d.Notes, note) }

// Ignore notes that the input from rest on was not read.
func (d *Document) Ignore(rest Span) {
	line, _ := rest.Position()
	d.Note(puzzle.Msg("The text from {0} in line {1} on is not part of the puzzle, and was ignored.", rest.Trim().firstLine().Quote(), line))
}

// Reading returns g with the title and the notes.
func (d *Document) Reading(g *grid.Grid, form puzzle.Message, distinct bool) puzzle.Reading {
	return puzzle.Reading{Grid: g, Form: form, Title: d.Title, Notes: d.Notes, Distinct: distinct}
}

func (s Span) firstLine() Span {
	line, _ := s.NextFilledLine()
	return line
}

// unfence narrows the body to the first Markdown code block, if there is one.
func (d *Document) unfence() {
	fence := "```"
	if bytes.IndexByte(d.Body.Bytes(), '`') < 0 {
		if fence = "~~~"; bytes.IndexByte(d.Body.Bytes(), '~') < 0 {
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
	if language, rest, found := inside.Cut("\n"); found && isLanguage(language.Trim()) {
		inside = rest
	}
	inside, after, closed := inside.Cut(fence)
	if !closed && inside.IsBlank() { // only the closing fence was copied
		d.Body = before
		return
	}
	d.Body = inside
	d.setTitle(before.firstLine())
	if _, _, another := after.Cut(fence); another {
		d.Note(puzzle.Msg("Only the first code block was read."))
	}
}

func (s Span) skipRun(b byte) Span {
	for s.First() == b {
		s.from++
	}
	return s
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

// unquote replaces a body that is one string literal with \n in it by its value.
func (d *Document) unquote() {
	literal := d.Body.Trim()
	if literal.First() != '"' {
		return
	}
	if _, _, found := literal.Cut(`\n`); !found {
		return
	}
	if value, err := strconv.Unquote(string(literal.Bytes())); err == nil {
		if decoded, err := Decode([]byte(value)); err == nil {
			d.Body = decoded
		}
	}
}

func (d *Document) skipHeading(isWords func(Span) bool) error {
	start, rest := d.Body, d.Body
	underWords := false
	for line, ok := rest.NextFilledLine(); ok; line, ok = rest.NextFilledLine() {
		switch {
		case isWords(line):
			if data, ok := cutLabel(line); ok && !underWords && rest.IsBlank() {
				d.Body = data
				return nil
			}
			d.setTitle(line)
			underWords = true
		case underWords && line.IsRule():
		default:
			d.Body, d.Above = start.From(line), start.Head(line.from-start.from)
			if value, ok := cutAssignment(line); ok {
				d.Body = start.From(value)
			}
			return nil
		}
	}
	line := start.firstLine().Trim()
	return line.Refuse(puzzle.Msg("there are only words here, such as {0}, and no puzzle", line.Quote()))
}

func (d *Document) setTitle(line Span) {
	if d.Title == "" && line.IsProse() {
		d.Title = Printable(strings.Trim(string(line.Bytes()), " \t#*=/_,;:\""), MaxTitle)
	}
}

func (d *Document) dropClosingWords(isWords func(Span) bool) {
	all := d.Body
	var dropped Span
	for {
		d.Body = d.Body.trimEnd()
		start := bytes.LastIndexByte(d.Body.Bytes(), '\n') + 1
		line := d.Body.Skip(start)
		if start == 0 || !line.IsBlank() && !isWords(line) {
			break
		}
		if d.Body = d.Body.Head(start); !line.IsBlank() {
			dropped = all.From(line)
		}
	}
	if dropped.Len() > 0 {
		d.Ignore(dropped)
	}
}

// End deals with what is left after all the promised rows. Words may follow,
// such as a heading and the expected output, but no more data.
func (d *Document) End(rest Span, rows int) error {
	switch line := rest.firstLine(); {
	case line.IsProse():
		d.Ignore(rest.From(line))
	case line.Len() > 0:
		return line.Refuse(TooManyRows(rows))
	}
	return nil
}

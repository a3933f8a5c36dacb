package text

import (
	"errors"
	"slices"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
)

// MaxTitle is the number of characters kept of a title.
const MaxTitle = 200

// Document is an input without the title, code fence or quotes around its data.
type Document struct {
	// Body runs from the first line of data, with its indentation, to the last.
	Body Span
	// Above and Below hold what was passed over before and after Body.
	Above, Below Span
	Title        string
	Notes        []puzzle.Message
	// HasBooleans says that the 1s and 0s of Body were written as true and false.
	HasBooleans bool
	// NumberTitle is a title that could have been a row, a size or a count. See Read.
	NumberTitle Span

	whole  Span // with Above and Below
	isData func(line Span) bool
	marks  map[rune]bool // see usualMarks
}

// Open decodes input and finds the data in it: inside a code fence or a string
// literal, after a title or a variable's name, before closing words. A reader
// whose data can look like words tells those lines apart with isData, which may
// be nil. It is called for the lines from the top down to the first of the data,
// and then from the bottom up.
func Open(input []byte, isData func(line Span) bool) (*Document, error) {
	all, err := Decode(input)
	if err != nil {
		return nil, err
	}
	return open(all, isData, Span{})
}

// Read opens decoded text like Open, and calls read. If that fails and the data
// starts with what may be a title of digits, it tries again without that line.
// Unless the line is a date, the document then has a NumberTitle, and read must
// fail if the rest does not show by itself that it is complete.
func Read(all Span, isData func(line Span) bool, read func(*Document) (puzzle.Reading, error)) (puzzle.Reading, error) {
	doc, err := open(all, isData, Span{})
	if err != nil {
		return puzzle.Reading{}, err
	}
	title := doc.Body.FirstLine()
	mayBeTitle := mayBeNumberTitle(title) && !doc.Body.After(title).IsBlank()
	reading, firstErr := read(doc)
	if firstErr == nil || !mayBeTitle {
		return reading, firstErr
	}
	doc, err = open(all, isData, title)
	if err == nil {
		reading, err = read(doc)
	}
	if err != nil && !isDate(title) {
		return puzzle.Reading{}, firstErr
	}
	return reading, err
}

// open takes the line that stands where title does for a title, whatever it is.
func open(all Span, isData func(Span) bool, title Span) (*Document, error) {
	if isData == nil {
		isData = func(Span) bool { return false }
	}
	d := &Document{Body: all, isData: isData}
	d.stripReplyMarks()
	d.takeCodeBlock()
	d.takeStringValue()
	if d.Body.IsBlank() {
		refusal := d.Body.Refuse(puzzle.Msg("there is no input"))
		if all.Trim().Len() == 0 { // there is no text to point into
			refusal.Line, refusal.Column = 0, 0
		}
		return nil, refusal
	}
	d.whole = d.Body
	isCode, err := d.skipHeading(title)
	if err != nil {
		return nil, err
	}
	if isCode {
		d.stripCode()
	}
	d.dropClosingWords()
	if d.Body.IsBracketed() {
		err = CheckBrackets(d.Body)
	}
	return d, err
}

// Bare returns a document that is all data.
func Bare(body Span) *Document { return &Document{Body: body, whole: body} }

// Note adds something that the user should know about how the input was read, once.
//
//go:noinline
func (d *Document) Note(note puzzle.Message) {
	if !slices.ContainsFunc(d.Notes, func(m puzzle.Message) bool { return m.String() == note.String() }) {
		d.Notes = append(d.Notes, note)
	}
}

// Ignore leaves out the input from rest on. The reading will say so.
func (d *Document) Ignore(rest Span) { d.Below = d.whole.From(rest) }

// End deals with what is left after all the promised rows. Words may follow,
// such as a heading and the expected output, but no more data.
func (d *Document) End(rest Span, rows int) error {
	switch line := rest.FirstLine(); {
	case IsProse(line):
		d.Ignore(line)
	case line.Len() > 0:
		return line.Refuse(TooManyRows(rows))
	}
	return nil
}

// NoteDoubtfulTitle notes that a line above the body might have been meant as data.
func (d *Document) NoteDoubtfulTitle(line Span) {
	d.Note(puzzle.Msg("The line {0} was taken for a title, not for part of the puzzle.", line.Trim().Quote()))
}

// Reading returns g with the title and the notes.
func (d *Document) Reading(g *grid.Grid, form puzzle.Form, distinct bool) puzzle.Reading {
	notes := slices.Clip(d.Notes)
	if ignored := d.Below.FirstLine().Trim(); ignored.Len() > 0 {
		line, _ := ignored.Position()
		notes = append(notes, puzzle.Msg("The text from {0} in line {1} on is not part of the puzzle, and was ignored.", ignored.Quote(), line))
	}
	return puzzle.Reading{Grid: g, Form: form, Title: d.Title, Notes: notes, Distinct: distinct}
}

// ErrTitleMayBeData is how a reader declines a NumberTitle. Read reports the
// error of its first try in its place.
var ErrTitleMayBeData = errors.New("the title may be data")

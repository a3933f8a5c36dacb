package read

import (
	"bytes"

	"gridwalk/solver/internal/text"
	"gridwalk/solver/puzzle"
	"gridwalk/solver/thief/internal/house"
)

var namesOfStart = []string{"start", "start_pos", "startPos", "entrance", "entry", "source", "src", "thief", "başlangıç", "başlanğıc"}

// readWithStart reads a house, and the thief's cell if that follows it: as a bare
// pair, or after a label such as "start =".
func readWithStart(doc *text.Document) (puzzle.Reading, error) {
	untouched := *doc
	reading, err := readHouse(doc)
	if err == nil {
		// Closing words only count if they name a cell that the thief can stand on.
		if start, ok := findStart(doc.Below); ok && start.label.Len() > 0 && !namesAThief(reading) {
			if placed, err := start.place(doc, reading); err == nil {
				return placed, nil
			}
		}
		return reading, nil
	}
	*doc = untouched
	house, tail := cutTail(doc.Body)
	start, ok := findStart(tail)
	if !ok {
		return puzzle.Reading{}, err
	}
	doc.Body = house
	doc.Ignore(tail)
	reading, retryErr := readHouse(doc)
	switch {
	case retryErr != nil && house.IsBracketed():
		return puzzle.Reading{}, retryErr
	case retryErr != nil, start.label.Len() == 0 && namesAThief(reading):
		return puzzle.Reading{}, err
	case namesAThief(reading):
		return reading, nil
	}
	placed, placeErr := start.place(doc, reading)
	// Under a matrix, a bare pair of 0s and 1s may be a row that was cut short.
	if start.mayBeRowOf(house, tail) && (placeErr != nil || reading.Grid.Bounds().Dx() <= 3) {
		return puzzle.Reading{}, err
	}
	return placed, placeErr
}

func namesAThief(reading puzzle.Reading) bool {
	_, found := reading.Grid.Find(house.Thief)
	return found
}

// cutTail splits off what follows a list of rows, or else the last lines that are
// each a pair: the start, and perhaps a goal.
func cutTail(body text.Span) (house, tail text.Span) {
	if key, value, found := body.Cut(":"); found && body.Trim().First() == '{' && key.CountFields(2) == 1 { // {"maze": […], "start": […]}
		body = body.From(value)
	}
	if list, rest := text.CutList(body); body.IsBracketed() && bytes.ContainsAny(list.Trim().Skip(1).Bytes(), `[({"';`) {
		return list, rest
	}
	house = body
	for range 2 {
		line := house.LastLine()
		if _, ok := nextPair(line); !ok || line.Len() == house.Len() {
			break
		}
		house = house.Head(len(bytes.TrimRight(house.Before(line).Bytes(), " \t\n")))
	}
	return house, body.After(house)
}

// A pair is two numbers, with the words before them.
type pair struct{ label, row, col text.Span }

// nextPair reads the start of s, up to the next word or line.
func nextPair(s text.Span) (p pair, ok bool) {
	const longest = 80
	s = s.FirstLine()
	s = s.Head(min(s.Len(), longest))
	digit := bytes.IndexAny(s.Bytes(), "-0123456789")
	if digit < 0 {
		return p, false
	}
	if label := s.Head(digit); label.CountFields(1) > 0 {
		p.label = label
	}
	s = s.Skip(digit)
	p.row, _ = s.NextField()
	p.col, _ = s.NextField()
	isWord := func(s text.Span) bool { return s.Len() == 0 || text.IsLetter(s.FirstField().First()) }
	next, _ := s.NextToken()
	return p, isWord(p.label) && p.row.IsNumber() && p.col.IsNumber() && (isWord(next) || text.IsCloser(next.First()))
}

// findStart returns the bare pair that tail starts with, or the first one that is labelled as the start.
func findStart(tail text.Span) (pair, bool) {
	const furthest = 1024
	tail = tail.Head(min(tail.Len(), furthest))
	if p, ok := nextPair(tail); ok && p.label.Len() == 0 {
		return p, true
	}
	for field, ok := tail.NextField(); ok; field, ok = tail.NextField() {
		name := field.Head(len(bytes.TrimRight(field.Bytes(), ":=")))
		if name.Is(namesOfStart...) {
			if _, value, found := tail.FirstLine().Cut("] ="); found && tail.First() == '[' { // start[2] = {1, 1}
				p, ok := nextPair(value)
				p.label = name
				return p, ok
			}
			return nextPair(tail.From(field))
		}
	}
	return pair{}, false
}

func (p pair) mayBeRowOf(house, tail text.Span) bool {
	last := house.LastLine()
	endsList := bytes.Count(last.Bytes(), []byte("]")) != bytes.Count(tail.FirstLine().Bytes(), []byte("]"))
	return p.label.Len() == 0 && isOneCell(p.row) && isOneCell(p.col) && isOneCell(last.FirstField()) &&
		last.IsBracketed() == tail.IsBracketed() && !endsList
}

// place puts the thief in the house, and corrects the note about the text below it.
func (p pair) place(doc *text.Document, reading puzzle.Reading) (puzzle.Reading, error) {
	if err := placeThief(reading.Grid, p.row, p.col); err != nil {
		return puzzle.Reading{}, err
	}
	line, _ := p.row.Position()
	doc.Note(puzzle.Msg("The pair in line {0} was read as the thief's row and column.", line))
	if before := doc.Below.Before(p.row); before.FirstLine() == before.LastLine() || before.IsBlank() {
		rest := doc.Below.After(p.col)
		doc.Ignore(rest.Skip(rest.Len() - len(bytes.TrimLeft(rest.Bytes(), ")]},; \n"))))
	}
	return doc.Reading(reading.Grid, reading.Form, reading.Distinct), nil
}

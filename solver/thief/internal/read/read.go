// Package read turns text and images into houses.
package read

import (
	"bytes"
	"slices"

	"gridwalk/solver/internal/pixels"
	"gridwalk/solver/internal/text"
	"gridwalk/solver/puzzle"
)

// Any reads a house in whichever form it has.
func Any(input []byte) (puzzle.Reading, error) {
	if format, ok := pixels.FormatOf(input); ok {
		return readImage(format, input)
	}
	all, err := text.Decode(input)
	if err != nil {
		return puzzle.Reading{}, err
	}
	return text.Read(all, isMapLine, readWithStart)
}

// readHouse picks the form by how the body starts.
func readHouse(doc *text.Document) (puzzle.Reading, error) {
	switch {
	case isMapHeader(doc.Body.FirstLine()):
		return readMap(doc)
	case isDrawnWithADigit(doc.Body):
		return readPicture(doc)
	case startsWithSize(doc.Body):
		return readContest(doc)
	case isMatrix(doc.Body):
		return readMatrix(doc)
	}
	return readPicture(doc)
}

// startsWithSize tells a contest file from a bare matrix, whose first row has
// only cells.
func startsWithSize(body text.Span) bool {
	line, _ := body.NextFilledLine()
	if line.IsBracketed() {
		return false
	}
	first, _ := line.NextField()
	second, _ := line.NextField()
	switch {
	case !text.IsDigit(first.First()) && !first.IsNumber():
		return false
	case second.Len() == 0:
		// A number on each line, or 6x8, rather than a row without spaces.
		return !isUnspacedRow(first) && (first.Len() <= 3 || !first.IsNumber() && bytes.ContainsAny(first.Bytes(), "xX×"))
	case isOneCell(first) && text.IsLetter(second.First()) && !second.Is("x"): // a mistyped row
		return false
	case !isOneCell(first) || !isOneCell(second):
		return true
	}
	// Only the smallest house has a size that looks like two cells.
	body.NextFilledLine()
	return first.Is("1") && second.Is("1") && line.IsBlank() && body.CountFields(2) == 1
}

func isMatrix(body text.Span) bool {
	first, _ := body.NextField()
	if first.Is("s", "e", "g") { // the thief or a goal stands in the corner
		first, _ = body.NextField()
	} else if first.First()|0x20 == 's' || isGoal(rune(first.First())) {
		first = first.Skip(1)
	}
	return text.IsDigit(first.First()) || first.IsNumber()
}

// isDrawnWithADigit spots a picture whose walls are a digit, such as 1, and whose
// floor is spaces or dots. A matrix has a second digit somewhere, or the same gap
// after every cell.
func isDrawnWithADigit(body text.Span) bool {
	wall := body.FirstField().First()
	rows, hasFloor := 0, false
	for row := range body.Rows() {
		cells := row.Trim().Bytes()
		if rows == 0 && len(cells) == 0 {
			continue
		}
		if !text.IsDigit(wall) || len(bytes.Trim(cells, string(wall)+" .SEG")) > 0 || rows == 0 && !bytes.Contains(cells, []byte{wall, wall}) {
			return false
		}
		rows, hasFloor = rows+1, hasFloor || bytes.ContainsAny(cells, " .")
		if rows == smallestMaze {
			return hasFloor && !slices.ContainsFunc(body.Bytes(), func(b byte) bool { return text.IsDigit(b) && b != wall })
		}
	}
	return false
}

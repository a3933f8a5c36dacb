package read

import (
	"gridwalk/solver/grid"
	"gridwalk/solver/internal/text"
	"gridwalk/solver/puzzle"
	"gridwalk/solver/thief/internal/house"
)

func isMapHeader(line text.Span) bool {
	key, _ := line.NextField()
	value, _ := line.NextField()
	return line.IsBlank() && (key.Is("type") && value.Is("octile") || key.Is("height", "width") && value.IsNumber())
}

// isMapLine keeps a map's rows, whose letters can spell words, from being
// taken for closing words.
func isMapLine(line text.Span) bool {
	for _, mark := range line.Trim().Bytes() {
		if _, ok := terrain(mark); !ok {
			return isMapHeader(line)
		}
	}
	return true
}

func terrain(mark byte) (cell byte, ok bool) {
	switch mark {
	case '.', 'G', 'g', 'S', 's': // ground and swamp
		return house.Floor, true
	case '@', 'O', 'o', 'T', 't', 'W', 'w': // out of bounds, trees and water
		return house.Wall, true
	}
	return 0, false
}

// readMap reads a benchmark map of the Moving AI Lab. It names no thief.
func readMap(doc *text.Document) (puzzle.Reading, error) {
	rest := doc.Body
	size, err := nextMapHeader(&rest)
	if err != nil {
		return puzzle.Reading{}, err
	}
	cells := make([]byte, 0, min(size.Rows*size.Cols, rest.Len()))
	for y := range size.Rows {
		line, ok := rest.NextFilledLine()
		if !ok {
			return puzzle.Reading{}, doc.TooFewRows(y, size.Rows)
		}
		line = line.Trim()
		for x, mark := range line.Bytes()[:min(line.Len(), size.Cols)] {
			cell, ok := terrain(mark)
			if !ok {
				at := line.Skip(x)
				return puzzle.Reading{}, at.Refuse(puzzle.Msg("{0} is not one of . G S (floor) and @ O T W (wall)", at.QuoteRune()))
			}
			cells = append(cells, cell)
		}
		if line.Len() != size.Cols {
			return puzzle.Reading{}, line.Refuse(text.WrongWidth(line.Len(), size.Cols))
		}
	}
	if err := doc.End(rest, size.Rows); err != nil {
		return puzzle.Reading{}, err
	}
	return doc.Reading(grid.Wrap(size.Cols, size.Rows, cells), puzzle.OwnForm(puzzle.Msg("Moving AI map")), true), nil
}

func nextMapHeader(rest *text.Span) (size text.Size, err error) {
	for err == nil {
		line, _ := rest.NextFilledLine()
		if !isMapHeader(line) {
			if size.Rows == 0 || size.Cols == 0 || !line.FirstField().Is("map") {
				err = line.Refuse(puzzle.Msg("a map needs the lines height, width and map before its rows"))
			}
			break
		}
		key, _ := line.NextField()
		switch {
		case key.Is("height"):
			size.Rows, err = line.FirstField().Side(house.MaxSide)
		case key.Is("width"):
			size.Cols, err = line.FirstField().Side(house.MaxSide)
		}
	}
	return size, err
}

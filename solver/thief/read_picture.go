package thief

import (
	"gridwalk/solver/grid"
	"gridwalk/solver/internal/text"
	"gridwalk/solver/puzzle"
)

// readPicture pads short rows with floor, because editors cut trailing spaces.
func readPicture(doc *text.Document) (puzzle.Reading, error) {
	picture := doc.Picture()
	var legend pictureLegend
	var rows [][]byte
	cols := 0
	for row := range picture.Rows() {
		cells := make([]byte, 0, cols)
		for mark := range picture.Marks(row) {
			cell, err := legend.cell(mark)
			if err != nil {
				return puzzle.Reading{}, err
			}
			if mark.X >= MaxSide {
				return puzzle.Reading{}, mark.At.Refuse(text.PastSide(MaxSide))
			}
			for len(cells) < mark.X {
				cells = append(cells, Floor)
			}
			cells = append(cells, cell)
		}
		switch {
		case len(rows) == MaxSide:
			return puzzle.Reading{}, row.Refuse(text.PastSide(MaxSide))
		case picture.Strict && len(rows) > 0 && len(cells) != cols:
			return puzzle.Reading{}, row.Refuse(text.Ragged(len(cells), cols))
		}
		rows, cols = append(rows, cells), max(cols, len(cells))
	}
	if cols == 0 {
		return puzzle.Reading{}, &puzzle.Error{Cause: puzzle.Msg("the house has no cells")}
	}
	g := grid.New(cols, len(rows))
	for y, cells := range rows {
		copy(g.Cells()[y*cols:], cells)
	}
	return doc.Reading(g, puzzle.Msg("picture"), legend.hasThief), nil
}

type pictureLegend struct {
	walls    text.Ink
	hasThief bool
}

func (l *pictureLegend) cell(mark text.Mark) (byte, error) {
	switch mark.Rune {
	case '.', ' ', '□', '⬜', '░':
		return Floor, nil
	case '#', 'X', 'x', '*', '█', '■', '⬛':
		return Wall, l.walls.Use(mark)
	case '+', '-', '|': // these only make sense together
		mark.Rune = '+'
		return Wall, l.walls.Use(mark)
	case 'S', 's':
		if l.hasThief {
			return 0, mark.At.Refuse(secondThief())
		}
		l.hasThief = true
		return Thief, nil
	}
	return 0, mark.At.Refuse(puzzle.Msg("{0} is not one of # (wall), . (floor) and S (thief)", mark.At.QuoteRune()))
}

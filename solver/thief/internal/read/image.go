package read

import (
	"bytes"
	"image/color"

	"gridwalk/solver/grid"
	"gridwalk/solver/internal/pixels"
	"gridwalk/solver/puzzle"
	"gridwalk/solver/thief/internal/house"
)

// smallestMaze is the least side of a house that has an outer wall and an inside.
const smallestMaze = 3

// readImage makes a cell of each pixel, or of each block of an enlargement.
func readImage(format pixels.Format, input []byte) (puzzle.Reading, error) {
	img, err := format.Decode(input)
	if err != nil {
		return puzzle.Reading{}, err
	}
	reading := puzzle.Reading{Form: puzzle.OwnForm(puzzle.Msg("{0} maze", format.Name)), Distinct: true}
	cells := pixels.NewRaster(img, cellForColor)
	if maze := cells.Content(house.Floor); maze.Size() != cells.Size && isWalledIn(cells, maze) {
		cells = cells.Crop(maze)
		reading.Notes = append(reading.Notes, puzzle.Msg("The margin round the maze was left out."))
	}
	strays := 0
	if format.Lossy { // one in fifty of the rarer kind
		walls := bytes.Count(cells.Values, []byte{house.Wall})
		strays = min(walls, len(cells.Values)-walls) / 50
	}
	cells, block := cells.UndoEnlargement(strays)
	if block > 1 {
		reading.Notes = append(reading.Notes, puzzle.Msg("Each block of {0} by {0} pixels was read as one cell.", block))
	}
	if max(cells.Size.X, cells.Size.Y) > house.MaxSide {
		return puzzle.Reading{}, &puzzle.Error{Cause: puzzle.Msg("the image has {0} by {1} cells, past the limit of {2} by {2}", cells.Size.X, cells.Size.Y, house.MaxSide)}
	}
	reading.Grid = grid.Wrap(cells.Size.X, cells.Size.Y, cells.Values)
	return reading, nil
}

// cellForColor makes a wall of a colour that looks dark on a white background.
func cellForColor(c color.RGBA64) byte {
	luma := (299*uint32(c.R)+587*uint32(c.G)+114*uint32(c.B))/1000 + uint32(0xffff-c.A)
	if luma < 0x8000 {
		return house.Wall
	}
	return house.Floor
}

// isWalledIn tells a maze from obstacles on open ground, whose surroundings are
// no margin: it has floor inside, and the edge of its area is mostly wall.
func isWalledIn(cells pixels.Raster[byte], area grid.Rect) bool {
	edge, walls, hasFloor := 0, 0, false
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := cells.Row(y)[area.Min.X:area.Max.X]
		hasFloor = hasFloor || bytes.IndexByte(row, house.Floor) >= 0
		if y > area.Min.Y && y < area.Max.Y-1 {
			row = []byte{row[0], row[len(row)-1]}
		}
		edge, walls = edge+len(row), walls+bytes.Count(row, []byte{house.Wall})
	}
	return min(area.Dx(), area.Dy()) >= smallestMaze && hasFloor && 3*walls >= 2*edge
}

package leaperview

import (
	"fmt"
	"strconv"
	"strings"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/render/scene"
)

// The parameters of a board that came as chess are this and the rank at y = 1.
const chessParams = "chess "

func boardOf(reading puzzle.Reading) *grid.Grid {
	if reading.TopRank == 0 {
		return reading.Grid
	}
	return reading.Grid.WithParams(chessParams + strconv.Itoa(reading.TopRank))
}

// chessNotation gives files and ranks to a board that came as chess, and nil to others.
func chessNotation(g *grid.Grid) *scene.Notation {
	digits, isChess := strings.CutPrefix(g.Params(), chessParams)
	topRank, err := strconv.Atoi(digits)
	if !isChess || err != nil {
		return nil
	}
	return &scene.Notation{
		Column: func(x int) string { return strings.ToLower(letters(x - 1)) },
		Row:    func(y int) string { return strconv.Itoa(topRank + 1 - y) },
	}
}

// letters counts from 0 like the columns of a spreadsheet: A to Z, then AA. A negative
// number has none.
func letters(number int) string {
	name := ""
	for ; number >= 0; number = number/26 - 1 {
		name = string(rune('A'+number%26)) + name
	}
	return name
}

func (s *solution) squareName(square grid.Point) string {
	if s.chess != nil && square.X >= 1 {
		return s.chess.Column(square.X) + s.chess.Row(square.Y)
	}
	return fmt.Sprintf("(%d, %d)", square.X, square.Y)
}

package leap

import (
	"fmt"
	"strconv"
	"strings"

	"gridwalk/solver/grid"
)

// The parameters of a board that came as chess are this and the rank at y = 1.
const chessParams = "chess "

// AsChess returns the board with files and ranks, as for puzzle.Reading's TopRank.
func (b Board) AsChess(topRank int) Board {
	return Board{b.WithParams(chessParams + strconv.Itoa(topRank))}
}

// TopRank returns the rank at y = 1, if the board has files and ranks.
func (b Board) TopRank() (rank int, isChess bool) {
	digits, isChess := strings.CutPrefix(b.Params(), chessParams)
	rank, err := strconv.Atoi(digits)
	return rank, isChess && err == nil
}

// FileName counts from x = 1 like the columns of a spreadsheet: a to z, then aa. A
// square further left has none.
func FileName(x int) string {
	name := ""
	for x--; x >= 0; x = x/26 - 1 {
		name = string(rune('a'+x%26)) + name
	}
	return name
}

// SquareName names a square as the board's rulers do: "a12", or else "(1, 1)".
func (b Board) SquareName(square grid.Point) string {
	if topRank, isChess := b.TopRank(); isChess && square.X >= 1 {
		return FileName(square.X) + strconv.Itoa(topRank+1-square.Y)
	}
	return fmt.Sprintf("(%d, %d)", square.X, square.Y)
}

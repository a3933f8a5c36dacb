package leaperview

import (
	"strconv"
	"strings"

	"gridwalk/solver/grid"
	"gridwalk/solver/leaper"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/render/scene"
)

func boardOf(reading puzzle.Reading) *grid.Grid {
	if reading.TopRank == 0 {
		return reading.Grid
	}
	return leaper.Board{Grid: reading.Grid}.AsChess(reading.TopRank).Grid
}

// chessNotation gives files and ranks to a board that came as chess, and nil to others.
func chessNotation(g *grid.Grid) *scene.Notation {
	topRank, isChess := leaper.Board{Grid: g}.TopRank()
	if !isChess {
		return nil
	}
	return &scene.Notation{
		Column: leaper.FileName,
		Row:    func(y int) string { return strconv.Itoa(topRank + 1 - y) },
	}
}

// letters names the islands, from 0: A to Z, then AA.
func letters(number int) string { return strings.ToUpper(leaper.FileName(number + 1)) }

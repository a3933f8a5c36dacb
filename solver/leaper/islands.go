package leaper

import (
	"context"
	"encoding/json"
	"io"
	"strconv"

	"gridwalk/solver/grid"
	"gridwalk/solver/leaper/internal/leap"
	"gridwalk/solver/puzzle"
)

// ForPiece returns the puzzle whose Solve counts the islands of one piece, which is
// written as for ParsePiece.
func (k kind) ForPiece(text string) (puzzle.Kind, error) {
	piece, err := leap.ParsePiece(text)
	return pieceKind{k, piece}, err
}

type pieceKind struct {
	kind
	piece leap.Piece
}

func (k pieceKind) Solve(ctx context.Context, g *grid.Grid, _ puzzle.Options) (puzzle.Solution, error) {
	reach := k.piece.Explore(leap.Board{Grid: g}, nil)
	count := islandCount{Piece: k.piece.String(), Islands: reach.Islands, Sizes: make([]int, reach.Islands)}
	for _, l := range k.piece {
		count.Leapers = append(count.Leapers, [2]int{l.M, l.N})
	}
	for _, island := range reach.Island {
		count.Sizes[island]++
	}
	return count, ctx.Err()
}

type islandCount struct {
	Piece   string   `json:"piece"`
	Leapers [][2]int `json:"leapers"`
	Islands int      `json:"islands"`
	Sizes   []int    `json:"sizes"`
}

func (c islandCount) Answer() []byte { return []byte(strconv.Itoa(c.Islands) + "\n") }

func (islandCount) Notes() []puzzle.Message { return nil }

func (c islandCount) WriteJSON(w io.Writer) error { return json.NewEncoder(w).Encode(c) }

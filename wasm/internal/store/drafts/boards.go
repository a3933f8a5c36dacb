package drafts

import (
	"gridwalk/solver/grid"
	"gridwalk/wasm/internal/board/edit"
)

// Board is a draft's board, both ways. Its record's kind is the puzzle's name.
type Board struct {
	Grid   *grid.Grid
	Packed []byte
}

// Limits returns the limits of the puzzle with the given name, if there is one.
type Limits func(kind string) (grid.Limits, bool)

func (limits Limits) knows(kind string) bool {
	_, known := limits(kind)
	return known
}

func (limits Limits) unpack(kind string, packed []byte) (Board, error) {
	allowed, _ := limits(kind)
	g, err := grid.Unpack(packed, allowed)
	if err != nil {
		return Board{}, ErrDamaged
	}
	return Board{g, packed}, nil
}

func (limits Limits) patch(kind string, packed []byte, patches []edit.Patch) ([]byte, error) {
	board, err := limits.unpack(kind, packed)
	if err != nil {
		return nil, err
	}
	for _, patch := range patches {
		board.Grid = patch.Apply(board.Grid)
	}
	return board.Grid.Pack(nil), nil
}

func newBoards(r *Repository, limits Limits) Shelf[Board] {
	return newShelf(r, format{list: "drafts", knows: limits.knows, patch: limits.patch}, limits.unpack)
}

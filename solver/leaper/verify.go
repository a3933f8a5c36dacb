package leaper

import (
	"errors"
	"fmt"

	"gridwalk/solver/grid"
	"gridwalk/solver/leaper/internal/leap"
)

// Verify returns nil if r shows the islands of l on b: each is a tree of real
// jumps, and no jump leads from one to another. With one island, that proves
// that l works; with more, that it does not. It shares no logic with the
// solvers, and takes O(squares).
func Verify(b leap.Board, l leap.Leaper, r leap.Reach) error {
	squares := b.Squares()
	if n := len(squares); len(r.Parent) != n || len(r.Depth) != n || len(r.Island) != n {
		return errors.New("leaper: the reach does not have an entry for each square")
	}
	if err := verifyTrees(squares, l, r); err != nil {
		return err
	}
	islandAt := make(map[grid.Point]int32, len(squares))
	for i, p := range squares {
		islandAt[p] = r.Island[i]
	}
	for i, p := range squares {
		// The other four jumps are these, seen from where they land.
		for _, jump := range [][2]int{{l.M, l.N}, {l.M, -l.N}, {l.N, l.M}, {l.N, -l.M}} {
			to := grid.Point{X: p.X + jump[0], Y: p.Y + jump[1]}
			if island, ok := islandAt[to]; ok && island != r.Island[i] {
				return fmt.Errorf("leaper: the jump from %v to %v joins two islands", p, to)
			}
		}
	}
	return nil
}

// verifyTrees checks that parents lead, by jumps and ever less deep, to the one
// root of each island.
func verifyTrees(squares []grid.Point, l leap.Leaper, r leap.Reach) error {
	rooted := map[int32]bool{}
	for i, p := range squares {
		parent, island := int(r.Parent[i]), r.Island[i]
		switch {
		case island < 0 || int(island) >= r.Islands || parent < -1 || parent >= len(squares):
			return fmt.Errorf("leaper: the island or parent of %v does not exist", p)
		case parent == -1 && (rooted[island] || r.Depth[i] != 0):
			return fmt.Errorf("leaper: %v cannot be the root of its island", p)
		case parent == -1:
			rooted[island] = true
		case r.Island[parent] != island || int(r.Depth[i]) != int(r.Depth[parent])+1:
			return fmt.Errorf("leaper: %v is not one jump deeper than its parent, on the same island", p)
		case !isJump(l, p.Sub(squares[parent])):
			return fmt.Errorf("leaper: there is no jump from %v to %v", squares[parent], p)
		}
	}
	if len(rooted) != r.Islands {
		return fmt.Errorf("leaper: %d islands are claimed, but %d have a root", r.Islands, len(rooted))
	}
	return nil
}

func isJump(l leap.Leaper, d grid.Point) bool {
	across, down := max(d.X, -d.X), max(d.Y, -d.Y)
	return across == l.M && down == l.N || across == l.N && down == l.M
}

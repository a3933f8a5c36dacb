package inputs

import (
	"cmp"
	"maps"
	"slices"

	"gridwalk/solver/judge/shape"
)

// ground is what is known of the cells of one table, markers aside.
type ground struct {
	// seen has every cell of the samples.
	seen    []int
	markers []int
	// amounts says that cells are weights, heights or the like, and not kinds.
	amounts bool
	// floor is the cell that adds least to an input, and wall its opposite.
	floor, wall int
}

func newGround(table *shape.Part, cells, markers []int) ground {
	g := ground{markers: markers, seen: slices.DeleteFunc(cells, func(value int) bool { return slices.Contains(markers, value) })}
	counts := map[int]int{}
	for _, value := range g.seen {
		counts[value]++
	}
	for value := range table.Cells.Words {
		if !slices.Contains(markers, value) {
			counts[value] += 0
		}
	}
	kinds := slices.SortedFunc(maps.Keys(counts), func(a, b int) int { return cmp.Or(cmp.Compare(counts[b], counts[a]), cmp.Compare(a, b)) })
	g.amounts = table.Cells.Words == nil && (len(kinds) > 3 || len(kinds) < 2 || table.Cells.High.Names() != nil || table.Cells.IsOpen() || table.Cells.High.Eval(nil) > 5)
	if len(kinds) == 0 {
		return g
	}
	named := func(otherwise int, texts ...string) int {
		for _, text := range texts {
			if value, ok := table.Cells.Value(text); ok && slices.Contains(kinds, value) {
				return value
			}
		}
		return otherwise
	}
	g.floor = named(kinds[0], ".", " ", "0", "1")
	g.wall = named(kinds[min(1, len(kinds)-1)], "#", "9")
	if g.wall == g.floor {
		g.floor, g.wall = named(kinds[min(1, len(kinds)-1)], ".", " ", "0", "1"), kinds[0]
	}
	return g
}

// ends returns the floor and the wall of a table whose cells have some bounds. For
// amounts, those are the one nearest to nothing and the greatest.
func (g ground) ends(low, high int) (floor, wall int) {
	if !g.amounts {
		return g.floor, g.wall
	}
	if low < 0 && high > 0 && !slices.Contains(g.seen, 0) {
		return 1, high
	}
	return max(low, min(0, high)), high
}

package shape

import (
	"slices"

	"gridwalk/solver/grid"
)

// Test is one test of an input, with its items in one flat list. A promise is about one test.
type Test struct {
	Shape *Shape
	Items []*Item
}

// Tests returns the tests of the input, which is all one unless the shape has several.
func (in *Input) Tests() []Test {
	rounds := [][]*Item{in.Items}
	if in.Shape.Tests() != nil {
		rounds = in.Items[len(in.Items)-1].Rounds
	}
	tests := make([]Test, len(rounds))
	for i, round := range rounds {
		tests[i] = TestOf(in.Shape, round)
	}
	return tests
}

// TestOf returns the test that some items make up.
func TestOf(s *Shape, items []*Item) Test {
	test := Test{Shape: s}
	visit(items, func(it *Item) bool {
		test.Items = append(test.Items, it)
		return true
	})
	return test
}

// Of returns the items of a part.
func (t Test) Of(part *Part) []*Item {
	var items []*Item
	for _, it := range t.Items {
		if it.Part == part {
			items = append(items, it)
		}
	}
	return items
}

// Board returns the first board of the test, or nil.
func (t Test) Board() *Item {
	board := t.Shape.Board()
	if i := slices.IndexFunc(t.Items, func(it *Item) bool { return it.Part == board }); i >= 0 {
		return t.Items[i]
	}
	return nil
}

// Tuple is some values of one item, which can be changed through it.
type Tuple struct {
	Item   *Item
	Values []*int
}

// Tuples returns the values of the names in each item that has them all.
func (t Test) Tuples(names ...string) []Tuple {
	var tuples []Tuple
	for _, it := range t.Items {
		var values []*int
		for _, name := range names {
			if i := slices.Index(it.Fields(), name); i >= 0 {
				values = append(values, &it.Values[i])
			}
		}
		if len(values) == len(names) {
			tuples = append(tuples, Tuple{it, values})
		}
	}
	return tuples
}

// Spot is a cell that an input names.
type Spot struct {
	Tuple
	Position Position
}

// Spots returns the cells that a position names in the test.
func (t Test) Spots(at Position) []Spot {
	var spots []Spot
	for _, tuple := range t.Tuples(at.Row, at.Col) {
		spots = append(spots, Spot{tuple, at})
	}
	return spots
}

// Point returns the cell, counted from 0.
func (s Spot) Point() grid.Point {
	return grid.Point{X: *s.Values[1] - s.Position.First, Y: *s.Values[0] - s.Position.First}
}

// MoveTo makes the input name another cell.
func (s Spot) MoveTo(p grid.Point) {
	*s.Values[0], *s.Values[1] = p.Y+s.Position.First, p.X+s.Position.First
}

// Has reports whether a cell is on a table.
func (it *Item) Has(p grid.Point) bool { return p.X >= 0 && p.X < it.Cols && p.Y >= 0 && p.Y < it.Rows }

// Index returns the place of a cell in a table's Values.
func (it *Item) Index(p grid.Point) int { return p.Y*it.Cols + p.X }

// Point is the reverse of Index.
func (it *Item) Point(index int) grid.Point {
	return grid.Point{X: index % it.Cols, Y: index / it.Cols}
}

// OnBorder reports whether the cell with an index is in the first or last row or column.
func (it *Item) OnBorder(index int) bool {
	p := it.Point(index)
	return p.X == 0 || p.Y == 0 || p.X == it.Cols-1 || p.Y == it.Rows-1
}

// Regions returns the groups of a table's cells that have one of the values and
// touch by their sides, each as a list of indexes.
func (it *Item) Regions(values []int) [][]int {
	var regions [][]int
	seen := make([]bool, len(it.Values))
	for start, value := range it.Values {
		if seen[start] || !slices.Contains(values, value) {
			continue
		}
		seen[start] = true
		region := []int{start}
		for i := 0; i < len(region); i++ {
			for _, step := range [...]grid.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
				p := it.Point(region[i]).Add(step)
				if next := it.Index(p); it.Has(p) && !seen[next] && slices.Contains(values, it.Values[next]) {
					seen[next], region = true, append(region, next)
				}
			}
		}
		regions = append(regions, region)
	}
	return regions
}

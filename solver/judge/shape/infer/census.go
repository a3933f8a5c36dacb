package infer

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"

	"gridwalk/solver/judge/shape"
)

// A census says what the cells of one table are in the samples.
type census struct {
	part *shape.Part
	// byTest counts each value in each test.
	byTest []map[int]int
	// kinds has the values, the commonest first.
	kinds []int
	// markers has groups of values of which each test has just one.
	markers     [][]int
	floor, wall int // the same, if there is only one kind
}

func censusOf(inputs []*shape.Input, part *shape.Part) census {
	c := census{part: part}
	for _, test := range testsOf(inputs) {
		if tables := test.Of(part); len(tables) > 0 {
			c.byTest = append(c.byTest, countCells(tables...))
		}
	}
	total := countCells(tablesOf(inputs, part)...)
	c.kinds = slices.SortedFunc(maps.Keys(total), func(a, b int) int {
		return cmp.Or(cmp.Compare(total[b], total[a]), cmp.Compare(part.Cells.Text(a), part.Cells.Text(b)))
	})
	if part.Kind == shape.Grid {
		c.findMarkers()
	}
	plain := c.plain()
	if len(plain) == 0 {
		return c
	}
	c.floor = c.valueOr(".", c.valueOr(" ", slices.MinFunc(plain, c.byWallness)))
	others := slices.DeleteFunc(plain, func(value int) bool { return value == c.floor })
	c.wall = c.valueOr("#", append(others, c.floor)[0])
	return c
}

// byWallness keeps the order, but for # coming last.
func (c census) byWallness(a, b int) int {
	if c.part.Cells.Text(b) == "#" {
		return -1
	}
	if c.part.Cells.Text(a) == "#" {
		return 1
	}
	return 0
}

func (c census) valueOr(text string, otherwise int) int {
	if value, ok := c.part.Cells.Value(text); ok && slices.Contains(c.plain(), value) {
		return value
	}
	return otherwise
}

// isConventional reports whether the floor is known by its look, and not guessed from its share.
func (c census) isConventional() bool {
	return slices.Contains([]string{".", " "}, c.part.Cells.Text(c.floor)) || c.part.Cells.Text(c.wall) == "#"
}

// plain returns the kinds that are no markers.
func (c census) plain() []int {
	return slices.DeleteFunc(slices.Clone(c.kinds), func(value int) bool { return slices.Contains(slices.Concat(c.markers...), value) })
}

// few reports whether the cells are kinds of ground, and not amounts or letters.
func (c census) few() bool {
	return len(c.plain()) >= 2 && len(c.plain()) <= 5 && (c.part.Cells.Words != nil || len(c.plain()) <= 3)
}

func (c census) always(values []int, holds func(count int) bool) bool {
	return !slices.ContainsFunc(c.byTest, func(counts map[int]int) bool {
		total := 0
		for _, value := range values {
			total += counts[value]
		}
		return !holds(total)
	})
}

func (c *census) findMarkers() {
	isOne := func(count int) bool { return count == 1 }
	var sometimes []int
	for _, value := range c.kinds {
		switch {
		case !c.always([]int{value}, func(count int) bool { return count <= 1 }) || c.isOneOfMany(value):
		case c.always([]int{value}, isOne):
			c.markers = append(c.markers, []int{value})
		default:
			sometimes = append(sometimes, value)
		}
	}
	// Small samples may well have a single wall.
	c.markers = slices.DeleteFunc(c.markers, func(group []int) bool {
		text := c.part.Cells.Text(group[0])
		return text == "#" || text == "." || len(c.byTest) == 1 && len(c.kinds) == 2 && classOf(text) != upper
	})
	// A robot that faces one of four ways is one marker.
	if len(sometimes) > 1 && c.always(sometimes, isOne) {
		for value := range c.part.Cells.Words {
			if !slices.Contains(c.kinds, value) {
				sometimes = append(sometimes, value) // the way that no sample has
			}
		}
		c.markers = append(c.markers, sometimes)
	}
}

// isOneOfMany reports whether a cell is a number or a letter among others that
// repeat, so that it comes once only by chance.
func (c census) isOneOfMany(value int) bool {
	class := classOf(c.part.Cells.Text(value))
	if all := strings.Join(textsOf(c.part.Cells, c.kinds), ""); slices.ContainsFunc(directions, func(set string) bool { return strings.Trim(all, set) == "" }) {
		return true
	}
	members, repeating := 0, 0
	for _, other := range c.kinds {
		if classOf(c.part.Cells.Text(other)) == class {
			members++
			if !c.always([]int{other}, func(count int) bool { return count <= 1 }) {
				repeating++
			}
		}
	}
	if class == number {
		// Codes, such as 2 for the start and 3 for the goal, come after those of the ground.
		isCode := members <= 5 && repeating <= 3 && len(c.byTest) > 1 && slices.Index(c.kinds, value) >= repeating
		return !isCode || repeating == 0 && members == len(c.kinds) && members > 2
	}
	return class != sign && members > 4 && (repeating > 1 || members == len(c.kinds) || members > 8)
}

type class int

const (
	sign class = iota
	number
	lower
	upper
)

func classOf(cell string) class {
	switch first := []rune(cell)[0]; {
	case isNumber(cell):
		return number
	case unicode.IsLower(first):
		return lower
	case unicode.IsUpper(first):
		return upper
	}
	return sign
}

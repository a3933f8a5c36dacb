package infer

import (
	"maps"
	"slices"

	"gridwalk/solver/judge/shape"
)

// tablesOf returns the items of a part in all the inputs.
func tablesOf(inputs []*shape.Input, part *shape.Part) []*shape.Item {
	var tables []*shape.Item
	for _, in := range inputs {
		for it := range in.Walk() {
			if it.Part == part {
				tables = append(tables, it)
			}
		}
	}
	return tables
}

// countCells counts each value in some tables.
func countCells(tables ...*shape.Item) map[int]int {
	counts := map[int]int{}
	for _, table := range tables {
		for _, value := range table.Values {
			counts[value]++
		}
	}
	return counts
}

// wordsIn returns the cells that a table of words has in the inputs, in order.
func wordsIn(inputs []*shape.Input, part *shape.Part) []string {
	if part.Cells.Words == nil {
		return nil
	}
	return textsOf(part.Cells, slices.Collect(maps.Keys(countCells(tablesOf(inputs, part)...))))
}

func textsOf(of shape.Values, values []int) []string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = of.Text(value)
	}
	slices.Sort(texts)
	return slices.Compact(texts)
}

func testsOf(inputs []*shape.Input) []shape.Test {
	var tests []shape.Test
	for _, in := range inputs {
		tests = append(tests, in.Tests()...)
	}
	return tests
}

func tuplesOf(inputs []*shape.Input, names ...string) []shape.Tuple {
	var tuples []shape.Tuple
	for _, test := range testsOf(inputs) {
		tuples = append(tuples, test.Tuples(names...)...)
	}
	return tuples
}

// A sighting is a value in a sample, with the values of the names before it.
type sighting struct {
	value int
	env   shape.Env
}

func sightingsOf(inputs []*shape.Input, name string) []sighting {
	var seen []sighting
	for _, in := range inputs {
		for it, env := range in.Walk() {
			if i := slices.Index(it.Fields(), name); i >= 0 {
				seen = append(seen, sighting{it.Values[i], maps.Clone(env)})
			}
		}
	}
	return seen
}

// extremes returns 1 and 1 for no sightings.
func extremes(seen []sighting) (low, high int) {
	low, high = 1, 1
	for i, s := range seen {
		if i == 0 {
			low, high = s.value, s.value
		}
		low, high = min(low, s.value), max(high, s.value)
	}
	return low, high
}

func allAtMost(seen []sighting, bound shape.Expr) bool {
	return !slices.ContainsFunc(seen, func(s sighting) bool { return s.value > bound.Eval(s.env) })
}

// isListed reports whether a name is in a list, and so comes many times in a test.
func isListed(s *shape.Shape, name string) bool {
	return slices.ContainsFunc(s.AllParts(), func(p *shape.Part) bool {
		return p != s.Tests() && slices.ContainsFunc(p.Body, func(line *shape.Part) bool { return slices.Contains(slices.Concat(line.Forms...), name) })
	})
}

// isPlainNumber reports whether a field is a number that is neither a size nor half of a position.
func isPlainNumber(s *shape.Shape, field string) bool {
	values, has := s.Values[field]
	return has && values.Words == nil && !s.IsSize(field)
}

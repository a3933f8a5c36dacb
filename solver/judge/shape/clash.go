package shape

import (
	"iter"
	"slices"
	"strconv"
)

// Clashes yields the tuples that break a Distinct or Ordered promise about names.
func (p Promise) Clashes(t Test) iter.Seq[Tuple] {
	tuples := t.Tuples(p.Names[len(p.Names)-1]...)
	var clashes func(i int) bool
	switch {
	case p.Rule == Ordered && len(p.Names[0]) == 1:
		clashes = func(i int) bool { return i > 0 && *tuples[i].Values[0] < *tuples[i-1].Values[0] }
	case p.Rule == Ordered:
		clashes = func(i int) bool { return !slices.IsSorted(tuples[i].Get()) }
	case len(p.Names) == 1:
		seen := make(map[string]bool, len(tuples))
		clashes = func(i int) bool {
			key := tuples[i].key()
			defer func() { seen[key] = true }()
			return seen[key]
		}
	default:
		// A group that comes once, such as a start, is held against each of a list.
		others := t.Tuples(p.Names[0]...)
		if len(others) > len(tuples) {
			tuples, others = others, tuples
		}
		clashes = func(i int) bool {
			return len(others) > 0 && slices.Equal(tuples[i].Get(), others[min(i, len(others)-1)].Get())
		}
	}
	return func(yield func(Tuple) bool) {
		for i, tuple := range tuples {
			if clashes(i) && !yield(tuple) {
				return
			}
		}
	}
}

// Get returns the values.
func (t Tuple) Get() []int {
	values := make([]int, len(t.Values))
	for i, value := range t.Values {
		values[i] = *value
	}
	return values
}

func (t Tuple) key() string {
	var key []byte
	for _, value := range t.Values {
		key = append(strconv.AppendInt(key, int64(*value), 36), ' ')
	}
	return string(key)
}

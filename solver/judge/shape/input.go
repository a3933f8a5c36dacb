package shape

import (
	"bytes"
	"iter"
	"slices"

	"gridwalk/solver/grid"
)

// Input is a text that has been taken apart by a shape.
type Input struct {
	Shape *Shape
	Items []*Item
}

// Item is what stands in an input for one Part.
type Item struct {
	Part *Part
	// Line is where it starts in the text that it was read from, counted from 1.
	Line int
	// Form is which of a Line's forms it has.
	Form int
	// Values has one value for each field of a Line, or the cells of a table row by row.
	Values     []int
	Rows, Cols int
	// Rounds has the items of each time through a Repeat.
	Rounds [][]*Item
}

// Fields returns the fields of a Line or Unwritten item, and nil for any other.
func (it *Item) Fields() []string {
	if it.Part.Forms == nil {
		return nil
	}
	return it.Part.Forms[it.Form]
}

// Walk yields the items in order, each Repeat before its rounds, with the values
// of all the names up to and including it. Values that the loop changes count.
func (in *Input) Walk() iter.Seq2[*Item, Env] {
	return func(yield func(*Item, Env) bool) {
		env := Env{}
		note := func(it *Item) {
			for i, field := range it.Fields() {
				env[field] = it.Values[i]
			}
		}
		visit(in.Items, func(it *Item) bool {
			note(it)
			goOn := yield(it, env)
			note(it)
			return goOn
		})
	}
}

func visit(items []*Item, do func(*Item) bool) bool {
	for _, it := range items {
		if !do(it) {
			return false
		}
		for _, round := range it.Rounds {
			if !visit(round, do) {
				return false
			}
		}
	}
	return true
}

// Clone returns a copy that shares no item.
func (in *Input) Clone() *Input { return &Input{in.Shape, cloneItems(in.Items)} }

func cloneItems(items []*Item) []*Item {
	clones := make([]*Item, len(items))
	for i, it := range items {
		clone := *it
		clone.Values, clone.Rounds = slices.Clone(it.Values), nil
		for _, round := range it.Rounds {
			clone.Rounds = append(clone.Rounds, cloneItems(round))
		}
		clones[i] = &clone
	}
	return clones
}

// Size returns the columns and rows of the largest board. An input with none is
// as wide as its longest list.
func (in *Input) Size() grid.Point {
	size, board := grid.Point{X: 1, Y: 1}, in.Shape.Board()
	visit(in.Items, func(it *Item) bool {
		switch {
		case board == nil:
			size.X = max(size.X, it.Cols, len(it.Rounds))
		case it.Part == board && times(it.Rows, it.Cols) > times(size.X, size.Y):
			size = grid.Point{X: it.Cols, Y: it.Rows}
		}
		return true
	})
	return size
}

// Text returns the input as a program reads it.
func (in *Input) Text() []byte {
	w := writer{values: in.Shape.Values}
	w.items(in.Items)
	return w.Bytes()
}

type writer struct {
	bytes.Buffer
	values map[string]Values
	// blanks wait for a line to follow them, so that no input ends in one.
	blanks int
}

func (w *writer) items(items []*Item) {
	for _, it := range items {
		switch it.Part.Kind {
		case Line:
			w.line(len(it.Values), true, func(i int) string {
				if field := it.Fields()[i]; !IsName(field) {
					return literal(field)
				}
				return w.values[it.Fields()[i]].Text(it.Values[i])
			})
		case Grid, Row:
			for row := range it.Rows {
				w.line(it.Cols, it.Part.Spaced, func(col int) string { return it.Part.Cells.Text(it.Values[row*it.Cols+col]) })
			}
		case Blank:
			w.blanks++
		case Repeat:
			for _, round := range it.Rounds {
				w.items(round)
			}
			if it.Part.Until != "" {
				w.line(1, false, func(int) string { return it.Part.Until })
			}
		}
	}
}

func (w *writer) line(words int, spaced bool, word func(int) string) {
	for ; w.blanks > 0; w.blanks-- {
		w.WriteByte('\n')
	}
	for i := range words {
		if spaced && i > 0 {
			w.WriteByte(' ')
		}
		w.WriteString(word(i))
	}
	w.WriteByte('\n')
}

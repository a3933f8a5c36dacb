package shape

import (
	"slices"

	"gridwalk/solver/grid"
)

// MaxCells is the most values that an input is given by generating or resizing.
const MaxCells = 4 << 20

// Markers returns the values of which a table must have an exact number.
func (s *Shape) Markers(table *Part) []int {
	var markers []int
	for _, p := range s.Promises {
		if p.Rule == Exactly && s.Tables()[p.Table] == table {
			markers = append(markers, p.CellValues(s)...)
		}
	}
	return markers
}

// Resized returns a copy of the input in which one field of a Line or Unwritten
// item has another value. All that it is the size of follows. What gets smaller
// loses its rows from at.Y on, its columns from at.X on, and the rounds of a list
// likewise; markers and positions there move aside. What gets larger is added to
// at its end.
func (in *Input) Resized(item *Item, field, value int, at grid.Point) *Input {
	r := resizer{shape: in.Shape, item: item, field: field, value: value, at: at, before: Env{}, after: Env{}}
	resized := &Input{in.Shape, r.items(in.Items)}
	resized.Clamp()
	return resized
}

type resizer struct {
	shape         *Shape
	item          *Item
	field, value  int
	at            grid.Point
	before, after Env
}

// A cut says how one length changes.
type cut struct{ at, before, after int }

func newCut(at, before, after int) cut { return cut{min(at, max(after, 0)), before, max(after, 0)} }

// source returns the old place of what is at a new one. What is added repeats the last.
func (c cut) source(i int) int {
	if i >= c.at && c.after < c.before {
		return i + c.before - c.after
	}
	return min(i, c.before-1)
}

// target returns the new place of what was at an old one, or the nearest that is left.
func (c cut) target(i int) int {
	if i >= c.at && c.after < c.before {
		i = max(c.at, i-(c.before-c.after))
	}
	return min(i, c.after-1)
}

func (r *resizer) cutOf(e Expr, at int) cut { return newCut(at, e.Eval(r.before), e.Eval(r.after)) }

func (r *resizer) items(items []*Item) []*Item {
	copies := make([]*Item, len(items))
	for i, old := range items {
		it := &Item{Part: old.Part, Form: old.Form}
		switch part := old.Part; part.Kind {
		case Line, Unwritten:
			r.fields(it, old)
		case Board:
			it.Rows, it.Cols = part.Rows.Eval(r.after), part.Cols.Eval(r.after)
		case Grid, Row:
			r.table(it, old, r.cutOf(part.Rows, r.at.Y), r.cutOf(part.Cols, r.at.X))
		case Repeat:
			rounds := newCut(0, len(old.Rounds), len(old.Rounds))
			if !part.Count.IsZero() && len(old.Rounds) > 0 {
				rounds = r.cutOf(part.Count, r.at.Y)
			}
			for round := range rounds.after {
				it.Rounds = append(it.Rounds, r.items(old.Rounds[rounds.source(round)]))
			}
		}
		copies[i] = it
	}
	return copies
}

func (r *resizer) fields(it, old *Item) {
	it.Values = slices.Clone(old.Values)
	if old == r.item {
		it.Values[r.field] = r.value
	}
	fields := it.Fields()
	for i, field := range fields {
		r.before[field], r.after[field] = old.Values[i], it.Values[i]
	}
	for _, at := range r.shape.Positions {
		if i := slices.Index(fields, at.Row); i >= 0 {
			it.Values[i] = r.cutOf(r.shape.Board().Rows, r.at.Y).target(it.Values[i]-at.First) + at.First
		}
		if i := slices.Index(fields, at.Col); i >= 0 {
			it.Values[i] = r.cutOf(r.shape.Board().Cols, r.at.X).target(it.Values[i]-at.First) + at.First
		}
	}
}

func (r *resizer) table(it, old *Item, rows, cols cut) {
	it.Rows, it.Cols = rows.after, cols.after
	it.Values = make([]int, it.Rows*it.Cols)
	if len(it.Values) == 0 || len(old.Values) == 0 {
		return
	}
	markers := r.shape.Markers(it.Part)
	plain := old.Commonest(markers)
	for i := range it.Values {
		p := it.Point(i)
		it.Values[i] = old.Values[old.Index(grid.Point{X: cols.source(p.X), Y: rows.source(p.Y)})]
		if slices.Contains(markers, it.Values[i]) {
			it.Values[i] = plain
		}
	}
	for i, value := range old.Values {
		if p := old.Point(i); slices.Contains(markers, value) {
			it.Values[it.Index(grid.Point{X: cols.target(p.X), Y: rows.target(p.Y)})] = value
		}
	}
}

// Commonest returns the value that a table has most of, leaving some out. A full
// stop counts as that wherever it is a cell at all, since it is the usual floor.
func (it *Item) Commonest(except []int) int {
	if floor := slices.Index(it.Part.Cells.Words, "."); floor >= 0 && !slices.Contains(except, floor) {
		return floor
	}
	counts, best := map[int]int{}, 0
	for _, value := range it.Values {
		if !slices.Contains(except, value) {
			if counts[value]++; counts[value] > counts[best] {
				best = value
			}
		}
	}
	return best
}

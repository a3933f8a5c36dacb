// Package inputs makes inputs that follow a shape: new ones, and smaller ones of a given one.
package inputs

import (
	"cmp"
	"slices"

	"gridwalk/solver/internal/generate"
	"gridwalk/solver/judge/shape"
)

// Style is a way to fill a grid.
type Style int

// The styles.
const (
	Random  Style = iota // cells in the shares that the samples have
	Varied               // a few kinds of cell, in any shares
	Sparse               // nearly all floor
	Patches              // a cell is mostly like its neighbour
	Maze
	Spiral
	Empty
	Full
	// Altered is a sample with a few changes. It is the likeliest to keep promises that no shape can state.
	Altered
)

// Recipe says what input to make. The same one always gives the same input.
type Recipe struct {
	Seed  uint64
	Style Style
	// A grid has from Least to Side rows and columns, as far as the shape allows.
	Least, Side int
	// AtLimits gives every size that has an upper limit that value, but no side more than Side.
	AtLimits bool
	// Familiar keeps to values such as the samples have.
	Familiar bool
	// Oblong asks for unequal sides.
	Oblong bool
	// Keep has promises to keep besides the shape's.
	Keep []shape.Promise
}

// Maker makes inputs of one shape. It is safe for concurrent use.
type Maker struct {
	shape   *shape.Shape
	samples []*shape.Input
	values  map[string]shape.Values
	roles   map[string]role
	// seen has the values of each name in the samples, in order.
	seen    map[string][]int
	grounds map[*shape.Part]ground
	// square says that every grid of the samples is.
	square bool
}

// NewMaker returns a maker that takes after some samples, of which there may be none.
func NewMaker(s *shape.Shape, samples []*shape.Input) *Maker {
	m := &Maker{shape: s, samples: samples, values: s.AllValues(), roles: rolesIn(s), seen: map[string][]int{}, grounds: map[*shape.Part]ground{}, square: len(samples) > 0}
	cells := map[*shape.Part][]int{}
	for _, in := range samples {
		for it := range in.Walk() {
			for i, field := range it.Fields() {
				m.seen[field] = append(m.seen[field], it.Values[i])
			}
			if it.Part.HasCells() {
				cells[it.Part] = append(cells[it.Part], it.Values...)
			}
			m.square = m.square && (it.Part != s.Board() || it.Rows == it.Cols)
		}
	}
	for _, values := range m.seen {
		slices.Sort(values)
	}
	for _, table := range s.Tables() {
		m.grounds[table] = newGround(table, cells[table], s.Markers(table))
	}
	return m
}

// Make returns an input that keeps every promise, or nil if it finds none.
func (m *Maker) Make(r Recipe) *shape.Input {
	strict := m.shape.With(r.Keep...)
	slices.SortStableFunc(strict.Promises, func(a, b shape.Promise) int { return cmp.Compare(a.Rule, b.Rule) })
	b := builder{Maker: m, Recipe: r, strict: strict, rng: generate.NewRandom(r.Seed)}
	tries := 40
	if r.AtLimits {
		tries = 8
	}
	for ; b.failures < tries; b.failures++ {
		if b.failures == tries/2 && b.Style == Full {
			b.Style = Sparse // the promises may need some floor
		}
		b.env, b.room = shape.Env{}, shape.MaxCells
		in := b.input()
		if b.room < 0 {
			continue
		}
		if in.Clamp(); in.Check() == nil && readsBack(in) {
			in.Shape = m.shape
			return in
		}
	}
	return nil
}

// readsBack rules out an input with a line that a program would take for its end mark.
func readsBack(in *shape.Input) bool {
	if !slices.ContainsFunc(in.Shape.AllParts(), func(p *shape.Part) bool { return p.Until != "" }) {
		return true
	}
	_, err := in.Shape.Read(string(in.Text()))
	return err == nil
}

// Package edit changes grids, and records each change as a patch whose size is
// that of what changed.
package edit

import (
	"encoding/binary"

	"gridwalk/solver/grid"
)

// Patch turns one grid into another, and back. It is stored with drafts, so its
// JSON form never changes.
type Patch struct {
	// From and To are the sizes of a frame that changes size, or else both zero.
	From grid.Point `json:"from,omitzero"`
	To   grid.Point `json:"to,omitzero"`
	// Runs holds runs of cells in a row that flip the same bits, as varints: x
	// and y relative to the run before, the length, and the bits. Flipping
	// undoes itself, and the order of the runs does not matter.
	Runs []byte `json:"runs,omitempty"`
	// Params is set if the grid's parameters change.
	Params *ParamsChange `json:"params,omitempty"`
}

// ParamsChange is a grid's parameters before and after.
type ParamsChange struct {
	From []byte `json:"from"`
	To   []byte `json:"to"`
}

// Empty reports whether the patch changes nothing.
func (p Patch) Empty() bool { return len(p.Runs) == 0 && p.From == p.To && p.Params == nil }

// Reverse returns the patch that undoes p.
func (p Patch) Reverse() Patch {
	reverse := Patch{From: p.To, To: p.From, Runs: p.Runs}
	if p.Params != nil {
		reverse.Params = &ParamsChange{From: p.Params.To, To: p.Params.From}
	}
	return reverse
}

// Size returns the bytes that the patch holds.
func (p Patch) Size() int {
	if p.Params == nil {
		return len(p.Runs)
	}
	return len(p.Runs) + len(p.Params.From) + len(p.Params.To)
}

// Apply returns the patched grid, which is g itself unless the size or the parameters change.
func (p Patch) Apply(g *grid.Grid) *grid.Grid {
	if p.Params != nil {
		g = g.WithParams(string(p.Params.To))
	}
	if p.From != p.To {
		g = Resize(g, grid.Point{X: max(p.From.X, p.To.X), Y: max(p.From.Y, p.To.Y)})
	}
	var at grid.Point
	for rest := p.Runs; len(rest) > 0; {
		var fields [4]int
		for i := range fields {
			value, n := binary.Varint(rest)
			if n <= 0 {
				return g
			}
			fields[i], rest = int(value), rest[n:]
		}
		at = at.Add(grid.Point{X: fields[0], Y: fields[1]})
		for i := range fields[2] {
			cell := grid.Point{X: at.X + i, Y: at.Y}
			g.SetValue(cell, g.Value(cell)^uint16(fields[3]))
		}
	}
	if p.From != p.To {
		g = Resize(g, p.To)
	}
	return g
}

// A recorder collects flips into runs.
type recorder struct {
	runs        []byte
	last, start grid.Point
	length      int
	bits        uint16
}

func (r *recorder) flip(cell grid.Point, bits uint16) {
	switch {
	case bits == 0:
	case bits == r.bits && cell.Y == r.start.Y && cell.X == r.start.X+r.length:
		r.length++
	default:
		r.finish()
		r.start, r.length, r.bits = cell, 1, bits
	}
}

func (r *recorder) finish() []byte {
	if r.length > 0 {
		for _, field := range [4]int{r.start.X - r.last.X, r.start.Y - r.last.Y, r.length, int(r.bits)} {
			r.runs = binary.AppendVarint(r.runs, int64(field))
		}
		r.last, r.length, r.bits = r.start, 0, 0
	}
	return r.runs
}

// Diff returns the patch from one grid to another of the same sort: both framed,
// or both planes.
func Diff(from, to *grid.Grid) Patch {
	var r recorder
	for cell, value := range from.Values() {
		r.flip(cell, value^to.Value(cell))
	}
	for cell, value := range to.Values() {
		if from.Value(cell) == 0 {
			r.flip(cell, value)
		}
	}
	patch := Patch{Runs: r.finish()}
	if from.Framed() && from.Bounds() != to.Bounds() {
		patch.From, patch.To = from.Bounds().Size(), to.Bounds().Size()
	}
	if from.Params() != to.Params() {
		patch.Params = &ParamsChange{From: []byte(from.Params()), To: []byte(to.Params())}
	}
	return patch
}

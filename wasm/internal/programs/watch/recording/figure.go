package recording

import (
	"math"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
)

// Run is a recording with what it can draw.
type Run struct {
	*Recording
	Board Board
	// Figures are the tables, the frontiers and the cursors, each the likeliest first.
	Figures []Figure
	// End says how the run has ended, unless that was well.
	End puzzle.Message
}

// Role is how a figure is drawn.
type Role int

// The roles.
const (
	Table Role = iota
	Frontier
	Cursor
)

// Figure is a variable that can be drawn on the board.
type Figure struct {
	Role     Role
	Name     string
	Variable int
	// Partner is the variable with a cursor's second number.
	Partner int
	Placement
	// Layers counts the values of a table's third index, if it has one.
	Layers int
	// IsInput says that a table only holds the board, or numbers its cells.
	IsInput bool
	// Minor says that a frontier or a cursor is not drawn until it is asked for.
	Minor bool
	Scale
}

// CursorAt returns a cursor's cell at a step, and the step at which it got there, or -1 if it has none.
func (r *Recording) CursorAt(f Figure, step int) (cell grid.Point, since int) {
	first, second := r.Variables[f.Variable].At(0, step), r.Variables[f.Partner].At(0, step)
	if !first.Value.IsInteger() || !second.Value.IsInteger() {
		return grid.Point{}, -1
	}
	cell, _ = f.Cell(Key{int32(first.Value), int32(second.Value)})
	return cell, int(max(first.Step, second.Step))
}

// Placement says which cell a key stands for.
type Placement struct {
	// First is the place in a key of the two indexes. LayerAt is that of the third, or -1.
	First, LayerAt int
	// Stride is the length of a row, if one number stands for both indexes.
	Stride int
	// Start is the number of the first cell, in such rows.
	Start int
	// Swapped says that the column comes first.
	Swapped bool
	// Offset leads from a column and a row to a cell of the grid.
	Offset    grid.Point
	AtCorners bool
}

// Cell returns the cell of a key, which may be off the board, and its layer.
func (p Placement) Cell(key Key) (cell grid.Point, layer int) {
	cell = grid.Point{X: int(key[p.First+1]), Y: int(key[p.First])}
	if p.Stride > 0 {
		number := cell.Y - p.Start
		column := (number%p.Stride + p.Stride) % p.Stride
		cell = grid.Point{X: column, Y: (number - column) / p.Stride}
	}
	if p.Swapped {
		cell.X, cell.Y = cell.Y, cell.X
	}
	if p.LayerAt >= 0 {
		layer = int(key[p.LayerAt])
	}
	return cell.Add(p.Offset), layer
}

// MoveLayer takes the first index for the layer in place of the last, or the other way round.
func (p *Placement) MoveLayer() {
	if p.First == 0 {
		p.First, p.LayerAt = 1, 0
	} else if p.First, p.LayerAt = 0, 2; p.Stride > 0 {
		p.LayerAt = 1
	}
}

// NumbersLike reports whether two placements number the cells alike.
func (p Placement) NumbersLike(other Placement) bool {
	return p.Offset == other.Offset && p.Swapped == other.Swapped && p.AtCorners == other.AtCorners
}

// Area returns the cells, or corners, that the placement can show of a board.
func (p Placement) Area(b Board) grid.Rect {
	area := b.Recorded()
	if p.AtCorners {
		area.Max = area.Max.Add(grid.Point{X: 1, Y: 1})
	}
	return area
}

// Scale says how a table's values are shown.
type Scale struct {
	// Low and High bound the numbers that are not empty.
	Low, High float64
	// Infinity is the least magnitude that stands for no value, or 0.
	Infinity float64
	// Signed says that -1 is a number like any other.
	Signed bool
	// ZeroIsBlank says that the table has no other way to be empty.
	ZeroIsBlank bool
	// Flags says that a table only marks its cells, or that a frontier only gathers them.
	Flags bool
}

// Blank reports whether a table shows nothing for a value.
func (r *Recording) Blank(s Scale, v Value) bool {
	number, isNumber := r.Number(v)
	if !isNumber {
		text := r.Text(v)
		return text == "" || text == "None" || text == "(-1, -1)"
	}
	return number == -1 && !s.Signed || number == 0 && s.ZeroIsBlank || s.Infinity > 0 && math.Abs(number) >= s.Infinity
}

// Parting is what has come of holding a table against the right one.
type Parting struct {
	Figure int
	// Theirs names the trusted program's table. It is empty for that of our own solver.
	Theirs string
	// Agrees says that they never part, and that the other fields mean nothing.
	Agrees      bool
	Cell        grid.Point
	Layer, Step int
	Value, Want string // empty for a cell that has none
}

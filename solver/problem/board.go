package problem

import (
	"errors"
	"maps"
	"slices"

	"gridwalk/solver/grid"
	"gridwalk/solver/judge/shape"
	"gridwalk/solver/puzzle"
)

// A document is a grid whose parameters have the statement and an input. The input's
// grids lie side by side in its cells, each cell a place in the legend. Drawing
// changes only the cells, so those count, and the input in the parameters gives the
// rest: its numbers, its markers, and cells with values past the legend.

const (
	mostTables = 8
	// AsWritten is a cell whose value is not in the legend.
	AsWritten = 0xff
)

// Board is a document's parameters, taken apart. It stays true while the cells are drawn on.
type Board struct {
	Statement
	// Shape is nil if the statement has none that reads, and Input if it does not read the text.
	Shape *shape.Shape
	Input *shape.Input
	// Tables is empty for an input that is only text.
	Tables []Table
	// Legend has what can be drawn with. The first is the floor.
	Legend []string
	Pieces []Piece

	text    string
	misread error
}

// Table is one grid of an input, and its place on the board.
type Table struct {
	*shape.Item
	Area grid.Rect
}

// Piece is something that can be dragged: a marker, or a cell that the input names.
type Piece struct {
	At    grid.Point // on the board
	Label string
	Table int
	// Position is zero for a marker. Index says which of the cells that it names this is.
	Position shape.Position
	Index    int
}

// StatementOf returns a document's statement, without the work of reading its input.
func StatementOf(g *grid.Grid) Statement {
	s, _, _ := parseParams(g.Params()) // Validate has seen them
	return s
}

// Open takes a document's parameters apart.
func Open(g *grid.Grid) *Board {
	s, input, _ := parseParams(g.Params()) // Validate has seen them
	return s.board(input)
}

func (s Statement) board(input string) *Board {
	b := &Board{Statement: s, text: input}
	if b.Shape, _ = shape.Parse(s.Shape); b.Shape == nil {
		return b
	}
	if b.Input, b.misread = b.Shape.Read(input); b.misread == nil {
		b.Tables = tablesOf(b.Input)
		b.findLegend()
		b.findPieces()
	}
	return b
}

// tablesOf lays out as many grids as fit, with a column between them.
func tablesOf(in *shape.Input) []Table {
	var tables []Table
	left := 0
	for it := range in.Walk() {
		if it.Part.Kind != shape.Grid && it.Part.Kind != shape.Board {
			continue
		}
		if min(it.Rows, it.Cols) < 1 || max(it.Rows, left+it.Cols) > MaxSide || len(tables) == mostTables {
			break
		}
		tables = append(tables, Table{it, grid.Rect{Min: grid.Point{X: left}, Max: grid.Point{X: left + it.Cols, Y: it.Rows}}})
		left += it.Cols + 1
	}
	return tables
}

func (b *Board) findLegend() {
	const smallRange = 20
	add := func(t Table, values ...int) {
		markers := b.Shape.Markers(t.Part)
		for _, value := range values {
			if text := t.Part.Cells.Text(value); len(b.Legend) < AsWritten && !slices.Contains(markers, value) && !slices.Contains(b.Legend, text) {
				b.Legend = append(b.Legend, text)
			}
		}
	}
	for it, env := range b.Input.Walk() {
		i := slices.IndexFunc(b.Tables, func(t Table) bool { return t.Item == it })
		if i < 0 || it.Part.Kind != shape.Grid {
			continue
		}
		values := map[int]bool{}
		low, high := it.Part.Cells.Bounds(env)
		if it.Part.Cells.Words == nil && high-low > smallRange {
			values[high] = !it.Part.Cells.IsOpen()
			low = max(low, min(0, high-9))
			high = low + 9
		}
		for value := low; value <= high; value++ {
			values[value] = true
		}
		for _, value := range it.Values {
			values[value] = true
		}
		maps.DeleteFunc(values, func(_ int, wanted bool) bool { return !wanted })
		for _, floor := range []string{".", " "} {
			if value, has := it.Part.Cells.Value(floor); has {
				add(b.Tables[i], value)
			}
		}
		add(b.Tables[i], slices.Sorted(maps.Keys(values))...)
	}
}

func (b *Board) findPieces() {
	const mostPieces = 400
	for i, t := range b.Tables {
		markers := b.Shape.Markers(t.Part)
		for index, value := range t.Values {
			if slices.Contains(markers, value) && len(b.Pieces) < mostPieces {
				b.Pieces = append(b.Pieces, Piece{At: t.Point(index).Add(t.Area.Min), Label: t.Part.Cells.Text(value), Table: i})
			}
		}
		for _, at := range b.Shape.Positions {
			for index, spot := range spotsOn(b.Input, t.Item, at) {
				if t.Has(spot.Point()) && len(b.Pieces) < mostPieces {
					b.Pieces = append(b.Pieces, Piece{At: spot.Point().Add(t.Area.Min), Label: at.Row + " " + at.Col, Table: i, Position: at, Index: index})
				}
			}
		}
	}
}

// spotsOn returns the cells that a position names on a table, which are none unless that is its test's board.
func spotsOn(in *shape.Input, table *shape.Item, at shape.Position) []shape.Spot {
	for _, test := range in.Tests() {
		if test.Board() == table {
			return test.Spots(at)
		}
	}
	return nil
}

// Grid returns the document of the statement with an input.
func (s Statement) Grid(input string) *grid.Grid {
	b := s.board(input)
	size := b.Size()
	g := grid.New(size.X, size.Y)
	for _, t := range b.Tables {
		places, markers := map[int]byte{}, b.Shape.Markers(t.Part)
		for i, text := range b.Legend {
			if value, has := t.Part.Cells.Value(text); has {
				places[value] = byte(i)
			}
		}
		for index, value := range t.Values {
			place, listed := places[value]
			if !listed && !slices.Contains(markers, value) {
				place = AsWritten
			}
			g.Set(t.Point(index).Add(t.Area.Min), place)
		}
	}
	return g.WithParams(s.params(input))
}

// Size returns the columns and rows of the document.
func (b *Board) Size() grid.Point {
	bounds := grid.Rect{Max: grid.Point{X: 1, Y: 1}}
	for _, t := range b.Tables {
		bounds = bounds.Union(t.Area)
	}
	return bounds.Max
}

// FirstSize returns the columns and rows of the first table, or zero.
func (b *Board) FirstSize() grid.Point {
	if len(b.Tables) == 0 {
		return grid.Point{}
	}
	return b.Tables[0].Area.Size()
}

// Cell returns the text of a table's cell as it is drawn, markers aside.
func (b *Board) Cell(g *grid.Grid, t Table, at grid.Point) string {
	if place := int(g.At(at)); place < len(b.Legend) {
		if _, has := t.Part.Cells.Value(b.Legend[place]); has {
			return b.Legend[place]
		}
	}
	if t.Values == nil {
		return ""
	}
	return t.Part.Cells.Text(t.Values[t.Index(at.Sub(t.Area.Min))])
}

// drawn returns a copy of the input with the cells of a document, or nil if it is only text.
func (b *Board) drawn(g *grid.Grid) (*shape.Input, []Table) {
	if len(b.Tables) == 0 {
		return nil, nil
	}
	in := b.Input.Clone()
	tables := tablesOf(in)
	for _, t := range tables {
		markers := b.Shape.Markers(t.Part)
		for index, value := range t.Values {
			if !slices.Contains(markers, value) {
				t.Values[index], _ = t.Part.Cells.Value(b.Cell(g, t, t.Point(index).Add(t.Area.Min)))
			}
		}
	}
	return in, tables
}

// Text returns the input as it is drawn.
func (b *Board) Text(g *grid.Grid) string {
	if in, _ := b.drawn(g); in != nil {
		return string(in.Text())
	}
	return b.text
}

// Check says how the input as it is drawn strays from the shape, if it does.
func (b *Board) Check(g *grid.Grid) puzzle.Message {
	err := b.misread
	if b.Input != nil {
		in, _ := b.Shape.Read(b.Text(g))
		err = in.Check()
	}
	if refusal, ok := errors.AsType[*puzzle.Error](err); ok && b.text != "" {
		return puzzle.Msg("This input does not follow the shape. Line {0}: {1}.", refusal.Line, refusal.Cause)
	}
	return puzzle.Message{}
}

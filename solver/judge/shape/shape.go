// Package shape describes the input of any contest problem in a few plain lines,
// and reads, checks, edits and writes the inputs that follow such a description.
//
//	shape 1
//	line n m q
//	grid n m of # . S
//	  once S
//	q times
//	  line r c
//	n m from 1 to 1000
//	q from 1
//	cell r c from 1
//	r c on .
//
// docs/problems.md has the whole language.
package shape

import (
	"slices"
	"strconv"
)

// Version is that of the language.
const Version = 1

// Shape is the layout of an input, the values in it, and what it promises.
// Its parts are never changed, so copies may share them.
type Shape struct {
	Parts []*Part
	// Values says what each name stands for, unless it is half of a Position.
	Values    map[string]Values
	Positions []Position
	Promises  []Promise
}

// Kind is what a Part is.
type Kind int

// The kinds of part.
const (
	Line      Kind = iota
	Unwritten      // names sizes that the input shows only by being so large
	Grid
	Row   // a list or a word: one line of cells, which is no board
	Board // takes no text: it is the area that positions lie in
	Blank
	Repeat
)

// Part is one or more lines of an input.
type Part struct {
	Kind Kind
	// Forms are the ways in which a Line may go. A field is a name, or stands as it is.
	Forms [][]string

	// A Grid, Row or Board has a size, and the first two have cells.
	Rows, Cols Expr
	Cells      Values
	Spaced     bool

	// A Repeat goes through its Body Count times or, with no Count, until a line
	// that is Until. If that is empty too, it goes on to the end.
	Count Expr
	Until string
	Body  []*Part
}

// HasCells reports whether the part is a Grid or a Row.
func (p *Part) HasCells() bool { return p.Kind == Grid || p.Kind == Row }

// Values is a list of words, or else a range of whole numbers. Either way a value
// is an int: for a word, its place in the list.
type Values struct {
	Words []string
	// High is zero if the statement's limit is not known.
	Low, High Expr
}

// Text returns a value as an input has it.
func (v Values) Text(value int) string {
	if v.Words != nil {
		return v.Words[value]
	}
	return strconv.Itoa(value)
}

// Value is the reverse of Text. It does not look at the range.
func (v Values) Value(text string) (int, bool) {
	if v.Words != nil {
		i := slices.Index(v.Words, text)
		return i, i >= 0
	}
	return Number(text)
}

// Bounds returns the least and the greatest value, which is Largest for an open range.
func (v Values) Bounds(env Env) (low, high int) {
	switch {
	case v.Words != nil:
		return 0, len(v.Words) - 1
	case v.High.IsZero():
		return v.Low.Eval(env), Largest
	}
	return v.Low.Eval(env), v.High.Eval(env)
}

// IsOpen reports whether the values have no upper limit.
func (v Values) IsOpen() bool { return v.Words == nil && v.High.IsZero() }

// Position is two names that stand for a cell of the board.
type Position struct {
	Row, Col string
	First    int // the number of the first row and column
}

// Clone returns a shape whose values, positions and promises can be changed.
func (s *Shape) Clone() *Shape {
	values := make(map[string]Values, len(s.Values))
	for name, v := range s.Values {
		values[name] = v
	}
	return &Shape{s.Parts, values, slices.Clone(s.Positions), slices.Clone(s.Promises)}
}

// With returns the shape with more promises.
func (s *Shape) With(promises ...Promise) *Shape {
	wider := *s
	wider.Promises = slices.Concat(s.Promises, promises)
	return &wider
}

// WithSideLimit returns the shape with an upper limit on each side that has none or,
// if it has no board, on each size. A limit of 0 changes nothing.
func (s *Shape) WithSideLimit(limit int) *Shape {
	s = s.Clone()
	for name, values := range s.Values {
		if limit > 0 && values.IsOpen() && (s.IsSide(name) || s.Board() == nil && s.IsSize(name)) {
			s.Values[name] = Values{Low: values.Low, High: Constant(limit)}
		}
	}
	return s
}

// AllParts lists the parts in order, each Repeat before its body.
func (s *Shape) AllParts() []*Part { return flatten(s.Parts) }

func flatten(parts []*Part) []*Part {
	var all []*Part
	for _, p := range parts {
		all = append(append(all, p), flatten(p.Body)...)
	}
	return all
}

// Tables lists the parts that have cells. A Promise names one by its place here.
func (s *Shape) Tables() []*Part {
	return slices.DeleteFunc(s.AllParts(), func(p *Part) bool { return !p.HasCells() })
}

// Board returns the first Grid or Board, or nil.
func (s *Shape) Board() *Part { return boardAmong(s.Parts) }

func boardAmong(parts []*Part) *Part {
	for _, p := range parts {
		if p.Kind == Grid || p.Kind == Board {
			return p
		}
		if inside := boardAmong(p.Body); inside != nil {
			return inside
		}
	}
	return nil
}

// Tests returns the Repeat that makes several tests of one file, or nil.
func (s *Shape) Tests() *Part {
	last := s.Parts[len(s.Parts)-1]
	countedAlone := (len(s.Parts) == 2 || len(s.Parts) == 3 && s.Parts[1].Kind == Blank) && s.Parts[0].Kind == Line && len(s.Parts[0].Forms[0]) == 1
	isList := len(last.Body) == 1 && last.Body[0].Kind == Line
	if last.Kind == Repeat && !isList && (len(s.Parts) == 1 || countedAlone) {
		return last
	}
	return nil
}

// Names lists the names in the order in which an input gives them.
func (s *Shape) Names() []string {
	var names []string
	for _, p := range s.AllParts() {
		for _, field := range slices.Concat(p.Forms...) {
			if IsName(field) && !slices.Contains(names, field) {
				names = append(names, field)
			}
		}
	}
	return names
}

// IsSize reports whether a name decides how long some part is.
func (s *Shape) IsSize(name string) bool {
	return slices.ContainsFunc(s.AllParts(), func(p *Part) bool { return p.Rows.Uses(name) || p.Cols.Uses(name) || p.Count.Uses(name) })
}

// IsSide reports whether a name decides the size of a Grid or the Board.
func (s *Shape) IsSide(name string) bool {
	return slices.ContainsFunc(s.AllParts(), func(p *Part) bool {
		return (p.Kind == Grid || p.Kind == Board) && (p.Rows.Uses(name) || p.Cols.Uses(name))
	})
}

// ValuesOf says what a name stands for, be it half of a position.
func (s *Shape) ValuesOf(name string) Values {
	for _, at := range s.Positions {
		switch name {
		case at.Row:
			return Values{Low: Constant(at.First), High: s.Board().Rows.Plus(at.First - 1)}
		case at.Col:
			return Values{Low: Constant(at.First), High: s.Board().Cols.Plus(at.First - 1)}
		}
	}
	return s.Values[name]
}

// AllValues has ValuesOf every name, for loops over long inputs.
func (s *Shape) AllValues() map[string]Values {
	all := map[string]Values{}
	for _, name := range s.Names() {
		all[name] = s.ValuesOf(name)
	}
	return all
}

// IsName reports whether a field is a name, and not a number or a word in quotes.
func IsName(field string) bool { return field != "" && isLetter(field[0]) }

func isLetter(b byte) bool { return b|0x20-'a' <= 'z'-'a' }

// literal returns the text of a field that is no name.
func literal(field string) string {
	if len(field) > 2 && field[0] == '"' {
		return field[1 : len(field)-1]
	}
	return field
}

package infer

import (
	"slices"
	"strings"

	"gridwalk/solver/judge/shape"
)

// never is the cost of a layout that would only hide a damaged or strange sample.
const never = 100

// cost says how unusual a layout is. A grid whose rows and columns have just been
// given costs 1. With no inputs, it goes by the layout alone.
func cost(a attempt, samples int, whole bool) float64 {
	c := coster{attempt: a, samples: samples, names: a.Names(), uses: map[string]int{}}
	total := c.parts(a.Parts)
	if !whole {
		return total
	}
	// A lone number at the top nearly always counts something.
	if first := a.Parts[0]; first.Kind == shape.Line && len(first.Forms[0]) == 1 && len(a.Parts) > 1 && c.uses[first.Forms[0][0]] == 0 {
		total += 1.6
	}
	if !has(a.Parts, shape.Grid, shape.Row, shape.Repeat) && len(a.Parts) > 2 && samples == 1 {
		return never
	}
	return total
}

type coster struct {
	attempt
	samples int
	names   []string
	uses    map[string]int // of each name as a size, so far
	board   *shape.Part
	numbers int // in the lines so far
}

func (c *coster) parts(parts []*shape.Part) (total float64) {
	var previous *shape.Part // that has text
	rows := 0
	for _, p := range parts {
		switch p.Kind {
		case shape.Line:
			total += c.line(p)
		case shape.Grid:
			total += c.grid(p) + c.cells(p) + c.continuation(previous, p)
			if previous != nil && previous.Kind == shape.Repeat {
				total += 0.3 // a list rather follows its board
			}
		case shape.Row:
			total += c.row(previous, p) + c.cells(p) + c.continuation(previous, p)
			if rows++; !p.Spaced && rows > 2 {
				return never
			}
		case shape.Blank:
			total += 0.1
			if previous != nil && previous.Kind == shape.Blank {
				total++
			}
		case shape.Repeat:
			total += c.repeat(p) + c.parts(p.Body)
		}
		if p.Kind != shape.Unwritten {
			previous = p
		}
	}
	return total
}

func (c *coster) line(p *shape.Part) float64 {
	total := 1 + 0.4*float64(len(p.Forms)-1)
	for _, field := range slices.Concat(p.Forms...) {
		total += 0.1
		switch {
		case !shape.IsName(field):
		case c.Values[field].Words == nil:
			c.numbers++
		case !c.isChoice(field, len(p.Forms[0]) == 1):
			return never
		default:
			total += 0.5
		}
	}
	return total
}

// isChoice reports whether a field holds one of a few words, and not a row of cells.
func (c *coster) isChoice(name string, alone bool) bool {
	var words []string
	for _, tuple := range tuplesOf(c.inputs, name) {
		words = append(words, c.Values[name].Text(*tuple.Values[0]))
	}
	if c.inputs == nil {
		return false
	}
	kinds := len(slices.Compact(slices.Sorted(slices.Values(words))))
	long := slices.ContainsFunc(words, func(word string) bool { return len(word) > 1 && !isDecimal(word) })
	spelt := !slices.ContainsFunc(words, func(word string) bool { return !strings.ContainsAny(word, "aeiouAEIOU") })
	uneven := slices.ContainsFunc(words, func(word string) bool { return len(word) != len(words[0]) })
	return !alone || !long || spelt && uneven && 3*kinds <= 2*len(words)+1 && kinds <= 6
}

func isDecimal(word string) bool {
	return len(word) > 2 && strings.Trim(word, "-0123456789") == "."
}

func (c *coster) grid(p *shape.Part) float64 {
	if b := c.board; b != nil && b.Rows.String() == p.Rows.String() && b.Cols.String() == p.Cols.String() {
		return 0.7
	}
	total := 1.0
	isNew := func(e shape.Expr) bool { return isName(e) && c.uses[nameIn(e)] == 0 }
	if c.board != nil && p.Spaced && (!isNew(p.Rows) || !isNew(p.Cols) || nameIn(p.Rows) == nameIn(p.Cols)) {
		total += 1.5 // it is rather a list whose lines happen to be as long as some number
	}
	if c.samples == 1 && isName(p.Rows) != isName(p.Cols) {
		total += 0.9 // the lines after a grid may happen to be as wide
	}
	if c.board == nil {
		c.board = p
	}
	rows, cols := slices.Index(c.names, nameIn(p.Rows)), slices.Index(c.names, nameIn(p.Cols))
	switch {
	case rows < 0 && cols < 0 && c.numbers <= 1 && (!p.Spaced || p.Cols.Eval(nil) > 2 && p.Rows.Eval(nil) > 2) && (c.samples > 1 || p.Rows.String() == p.Cols.String()):
		return total + 1.2
	case c.isUnwritten(p.Rows) && (c.widthIsWritten(p) || slices.ContainsFunc(tablesOf(c.inputs, p), func(it *shape.Item) bool { return it.Rows == 0 || it.Cols == 0 })):
		return never
	case c.isUnwritten(p.Rows) && slices.ContainsFunc(tablesOf(c.inputs, p), func(it *shape.Item) bool { return it.Rows == 1 }):
		return total + 2 + c.size(p.Rows) + c.size(p.Cols)
	case rows >= 0 && p.Rows.String() == p.Cols.String():
		return total + c.size(p.Rows) + 0.35
	case rows < 0 || cols < 0 || cols == rows+1:
	case cols == rows-1:
		total += 0.2
	default:
		total += 0.9
	}
	return total + c.size(p.Rows) + c.size(p.Cols)
}

func (c *coster) row(before, p *shape.Part) float64 {
	name := nameIn(p.Cols)
	switch {
	case name == "" && p.Spaced && p.Cols.Eval(nil) <= mostFields:
		return never // that is a line
	case name == "":
		return 2.6
	case c.isUnwritten(p.Cols) && slices.ContainsFunc(tablesOf(c.inputs, p), func(it *shape.Item) bool { return it.Cols == 0 }):
		return never
	case before != nil && before.Kind == shape.Row && p.Spaced && before.Cols.String() == p.Cols.String():
		return 1.2
	case c.isUnwritten(p.Cols) && p.Spaced:
		return 4
	case c.isUnwritten(p.Cols):
		return 2.2
	case c.IsSide(name) && !isName(p.Cols) && c.samples == 1:
		return never // nearly any length is one off some side
	case c.IsSide(name):
		return 1.2 + c.size(p.Cols)
	}
	return 1.05 + c.size(p.Cols)
}

// size counts a use of a name.
func (c *coster) size(e shape.Expr) float64 {
	name := nameIn(e)
	switch {
	case name == "" && c.samples > 1:
		return 1.1
	case name == "":
		return 1.7
	}
	total := 0.01 * float64(slices.Index(c.names, name))
	if c.uses[name]++; c.uses[name] > 1 {
		total += 0.6
	}
	if c.isUnwritten(e) {
		total += 1.2
	}
	if e.String() != name {
		total += 1.1
	}
	return total
}

func nameIn(e shape.Expr) string { return append(e.Names(), "")[0] }

func (c *coster) isUnwritten(e shape.Expr) bool {
	return slices.ContainsFunc(c.AllParts(), func(p *shape.Part) bool {
		return p.Kind == shape.Unwritten && slices.Contains(p.Forms[0], nameIn(e))
	})
}

// widthIsWritten reports whether most samples start with two numbers, one of which is the table's width.
func (c *coster) widthIsWritten(p *shape.Part) bool {
	count := 0
	for _, in := range c.inputs {
		first := in.Items[0]
		if tables := tablesOf([]*shape.Input{in}, p); len(tables) > 0 && first.Part.Kind == shape.Line && len(first.Values) > 1 && slices.Contains(first.Values, tables[0].Cols) {
			count++
		}
	}
	return 2*count > len(c.inputs) || c.inputs == nil
}

// cells is the cost of what a table turns out to hold.
func (c *coster) cells(p *shape.Part) float64 {
	words := wordsIn(c.inputs, p)
	switch {
	case p.Cells.Words == nil && c.isUnwritten(p.Cols) && !slices.ContainsFunc(tablesOf(c.inputs, p), func(it *shape.Item) bool { return it.Cols > 1 }):
		return 0.5 // numbers that are all as long are rather rows of digits
	case p.Cells.Words == nil:
		return 0
	case c.inputs == nil && (p.Spaced || slices.Contains(p.Cells.Words, " ")):
		return 1
	case p.Spaced && slices.ContainsFunc(words, func(word string) bool { return len([]rune(word)) > 2 && !isDecimal(word) && !isNumber(word) }):
		return never
	case p.Spaced:
		return 0.2
	case !slices.Contains(p.Cells.Words, " "):
		return 0
	case p.Kind == shape.Row || !slices.Contains(words, " ") || len(words) > 8 || c.isUnwritten(p.Rows) && c.numbers > 0:
		return never
	case nameIn(p.Rows) == "" || c.isUnwritten(p.Rows):
		return 4
	}
	return 1.5
}

// continuation is the cost of a table that looks like more of the one before it. Unless
// the input has said how large both are, they are one table with a damaged row.
func (c *coster) continuation(before, p *shape.Part) float64 {
	if before == nil || !before.HasCells() || before.Spaced != p.Spaced {
		return 0
	}
	others := wordsIn(c.inputs, before)
	alike := p.Cells.Words == nil && before.Cells.Words == nil || c.inputs == nil ||
		slices.ContainsFunc(wordsIn(c.inputs, p), func(word string) bool { return slices.Contains(others, word) })
	written := func(e shape.Expr) bool { return nameIn(e) != "" && !c.isUnwritten(e) }
	sameWidth := before.Cols.String() == p.Cols.String()
	switch {
	case !alike:
		return 0
	case before.Kind == shape.Row && p.Kind == shape.Row:
		if sameWidth && !p.Spaced {
			return never
		}
	case before.Kind == shape.Grid && p.Kind == shape.Grid && sameWidth && before.Rows.String() == p.Rows.String():
	case before.Kind == shape.Grid && !written(before.Rows), p.Kind == shape.Grid && !written(p.Rows):
		return never
	case before.Kind == shape.Row && !written(before.Cols):
		return 2
	}
	return 0
}

func has(parts []*shape.Part, kinds ...shape.Kind) bool {
	return slices.ContainsFunc(parts, func(p *shape.Part) bool { return slices.Contains(kinds, p.Kind) })
}

// alwaysTwice reports whether several samples all have two rounds, which are then rather two things.
func (c *coster) alwaysTwice(p *shape.Part) bool {
	return c.samples > 1 && !slices.ContainsFunc(tablesOf(c.inputs, p), func(it *shape.Item) bool { return len(it.Rounds) != 2 })
}

func (c *coster) repeat(p *shape.Part) float64 {
	switch {
	case p.Until != "":
		return 0.8
	case p.Count.IsZero() && c.numbers > 0:
		return 5
	case p.Count.IsZero() && len(p.Body) == 1 && p.Body[0].Kind == shape.Line:
		return 2.5
	case p.Count.IsZero() && (!has(p.Body, shape.Line, shape.Blank) || !has(p.Body, shape.Grid, shape.Row, shape.Repeat)):
		return never // any lines at all would fit
	case p.Count.IsZero() && c.alwaysTwice(p):
		return 3
	case p.Count.IsZero():
		return 1.2
	case len(p.Body) == 1 && p.Body[0].Kind == shape.Line:
		return 0.3 + c.size(p.Count)
	case p.Body[0].Kind == shape.Unwritten && c.board == nil && len(p.Body) == 2:
		return never // that is a grid with a damaged row
	}
	return 0.8 + c.size(p.Count)
}

package shape

import (
	"slices"
	"strconv"
	"strings"

	"gridwalk/solver/puzzle"
)

// Rule is a kind of promise.
type Rule int

// The rules, in an order in which an input can be made to keep one after the other.
const (
	Walled    Rule = iota // the border has only these cells
	First                 // the top left cell is one of these
	Last                  // and the bottom right one
	Connected             // these cells are one region
	Some                  // there is at least one of these cells
	Exactly               // there are just Count of them
	On                    // a position is on one of these cells
	Distinct
	Ordered
)

// Promise is something that every test keeps. It is about the cells of a table
// unless it has Names.
type Promise struct {
	Rule Rule
	// Table is a place in Shape.Tables.
	Table int
	Cells []string
	Count int
	// Names has one group for On and Ordered. For Distinct, one group differs from
	// line to line, and two differ from each other.
	Names [][]string
}

// String returns the promise's line in a shape.
func (p Promise) String() string {
	cells := spellCells(p.Cells)
	var groups []string
	for _, group := range p.Names {
		groups = append(groups, strings.Join(group, " "))
	}
	names := strings.Join(groups, ", ")
	switch {
	case p.Rule == On:
		return names + " on " + cells
	case p.Rule == Exactly && p.Count == 1 && len(p.Cells) == 1:
		return "once " + cells
	case p.Rule == Exactly:
		return "exactly " + strconv.Itoa(p.Count) + " " + cells
	}
	return strings.TrimSpace(ruleWords[p.Rule] + " " + cells + names)
}

var ruleWords = []string{
	Walled: "walled", First: "first", Last: "last", Connected: "connected", Some: "some",
	Exactly: "exactly", On: "on", Distinct: "distinct", Ordered: "ordered",
}

// Meaning says what is promised, in words that can follow "that".
func (p Promise) Meaning() puzzle.Message {
	cells, names := spellCells(p.Cells), strings.Join(slices.Concat(p.Names...), " ")
	switch {
	case p.Rule == Walled:
		return puzzle.Msg("the border is all “{0}”", cells)
	case p.Rule == First:
		return puzzle.Msg("the first cell is “{0}”", cells)
	case p.Rule == Last:
		return puzzle.Msg("the last cell is “{0}”", cells)
	case p.Rule == Connected:
		return puzzle.Msg("the cells “{0}” are connected", cells)
	case p.Rule == Some:
		return puzzle.Msg("there is at least one “{0}”", cells)
	case p.Rule == Exactly:
		return puzzle.Msg("there is exactly {0} × “{1}”", p.Count, cells)
	case p.Rule == On:
		return puzzle.Msg("({0}) is on “{1}”", names, cells)
	case p.Rule == Distinct && len(p.Names) == 2:
		return puzzle.Msg("({0}) differs from ({1})", strings.Join(p.Names[0], " "), strings.Join(p.Names[1], " "))
	case p.Rule == Distinct && p.Names != nil:
		return puzzle.Msg("no ({0}) comes twice", names)
	case p.Rule == Distinct:
		return puzzle.Msg("no value comes twice")
	case len(p.Names) == 1 && len(p.Names[0]) > 1:
		return puzzle.Message{Text: strings.Join(p.Names[0], " ≤ ")}
	}
	return puzzle.Msg("the values never go down")
}

// CellValues returns the values of the promise's cells.
func (p Promise) CellValues(s *Shape) []int {
	table := s.Board()
	if p.Rule != On {
		table = s.Tables()[p.Table]
	}
	var values []int
	for _, cell := range p.Cells {
		if value, ok := table.Cells.Value(cell); ok {
			values = append(values, value)
		}
	}
	return values
}

// Position returns the position that an On promise is about.
func (p Promise) Position(s *Shape) (Position, bool) {
	i := slices.IndexFunc(s.Positions, func(at Position) bool {
		return slices.Equal(p.Names[0], []string{at.Row, at.Col}) || slices.Equal(p.Names[0], []string{at.Col, at.Row})
	})
	if i < 0 {
		return Position{}, false
	}
	return s.Positions[i], true
}

// KeptBy reports whether every test of an input keeps the promise.
func (p Promise) KeptBy(in *Input) bool {
	return !slices.ContainsFunc(in.Tests(), func(t Test) bool { return p.breaker(t) != nil })
}

// breaker returns an item that breaks the promise, or nil.
func (p Promise) breaker(t Test) *Item {
	switch {
	case p.Names == nil:
		tables := t.Of(t.Shape.Tables()[p.Table])
		if len(tables) > 0 && !p.keptByTables(tables, p.CellValues(t.Shape)) {
			return tables[0]
		}
	case p.Rule == On:
		at, _ := p.Position(t.Shape)
		board, allowed := t.Board(), p.CellValues(t.Shape)
		for _, spot := range t.Spots(at) {
			if board == nil || !board.Has(spot.Point()) || !slices.Contains(allowed, board.Values[board.Index(spot.Point())]) {
				return spot.Item
			}
		}
	default:
		for tuple := range p.Clashes(t) {
			return tuple.Item
		}
	}
	return nil
}

func (p Promise) keptByTables(tables []*Item, cells []int) bool {
	count := 0
	for _, table := range tables {
		if !p.keptByTable(table, cells) {
			return false
		}
		for _, value := range table.Values {
			if slices.Contains(cells, value) {
				count++
			}
		}
	}
	return (p.Rule != Some || count > 0) && (p.Rule != Exactly || count == p.Count)
}

func (p Promise) keptByTable(table *Item, cells []int) bool {
	values := table.Values
	switch p.Rule {
	case Walled:
		for i, value := range values {
			if table.OnBorder(i) && !slices.Contains(cells, value) {
				return false
			}
		}
	case First:
		return len(values) == 0 || slices.Contains(cells, values[0])
	case Last:
		return len(values) == 0 || slices.Contains(cells, values[len(values)-1])
	case Connected:
		return len(table.Regions(cells)) <= 1
	case Distinct:
		return len(slices.Compact(slices.Sorted(slices.Values(values)))) == len(values)
	case Ordered:
		return slices.IsSorted(values)
	}
	return true
}

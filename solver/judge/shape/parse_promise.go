package shape

import (
	"slices"
	"strings"

	"gridwalk/solver/internal/text"
	"gridwalk/solver/puzzle"
)

// promise reads a promise about names or, if it has none, about the last table above it.
func (p *parser) promise(word string, rest []string) {
	rule := Rule(slices.Index(ruleWords, word))
	switch {
	case word == "once":
		p.expect(len(rest) > 0, "once S")
		for _, cell := range readCells(rest) {
			p.promiseOfTable(Promise{Rule: Exactly, Count: 1, Cells: []string{cell}})
		}
	case rule == Exactly:
		count, ok := Number(append(rest, "")[0])
		if p.expect(ok && count >= 0 && len(rest) > 1, "exactly 2 S") {
			p.promiseOfTable(Promise{Rule: Exactly, Count: count, Cells: readCells(rest[1:])})
		}
	case rule != Distinct && rule != Ordered:
		if p.expect(len(rest) > 0, word+" #") {
			p.promiseOfTable(Promise{Rule: rule, Cells: readCells(rest)})
		}
	case len(rest) == 0:
		p.promiseOfTable(Promise{Rule: rule})
	default:
		p.promiseOfNames(rule, strings.Split(strings.Join(rest, " "), ","))
	}
}

func (p *parser) promiseOfTable(promise Promise) {
	tables := p.shape.Tables()
	if len(tables) == 0 {
		p.fail(puzzle.Msg("this needs a grid or a board above it"))
		return
	}
	promise.Table = len(tables) - 1
	p.addWithCells(promise, tables[promise.Table])
}

func (p *parser) promiseOfNames(rule Rule, groups []string) {
	promise := Promise{Rule: rule}
	for _, group := range groups {
		names := p.names(strings.Fields(group))
		if !slices.ContainsFunc(p.shape.AllParts(), func(part *Part) bool { return part.hasAll(names) }) {
			p.fail(puzzle.Msg("“{0}” must be names of one line", text.Printable(strings.TrimSpace(group), 30)))
		}
		promise.Names = append(promise.Names, names)
	}
	pair := rule == Distinct && len(groups) == 2 && len(promise.Names[0]) == len(promise.Names[1])
	p.expect(len(groups) == 1 || pair, "distinct r1 c1, r2 c2")
	p.shape.Promises = append(p.shape.Promises, promise)
}

func (p *Part) hasAll(names []string) bool {
	return len(names) > 0 && slices.ContainsFunc(p.Forms, func(form []string) bool {
		return !slices.ContainsFunc(names, func(name string) bool { return !slices.Contains(form, name) })
	})
}

func (p *parser) promiseOn(names, cells []string) {
	promise := Promise{Rule: On, Names: [][]string{names}, Cells: cells}
	_, isPosition := promise.Position(p.shape)
	if p.expect(isPosition && len(cells) > 0 && p.shape.Board().Kind == Grid, "cell r c from 1 ⏎ r c on .") {
		p.addWithCells(promise, p.shape.Board())
	}
}

func (p *parser) addWithCells(promise Promise, table *Part) {
	for _, cell := range promise.Cells {
		if _, known := table.Cells.Value(cell); !known {
			p.fail(puzzle.Msg("“{0}” is none of the shape's cells", text.Printable(cell, 20)))
		}
	}
	p.shape.Promises = append(p.shape.Promises, promise)
}

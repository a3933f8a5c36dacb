// Package builtin makes a judge.Problem of each of Gridwalk's own contest puzzles.
package builtin

import (
	"context"
	"fmt"
	"sync"

	"gridwalk/solver/grid"
	"gridwalk/solver/internal/judging"
	"gridwalk/solver/judge"
	"gridwalk/solver/puzzle"
)

type problem struct{ kind puzzle.Contest }

// Problem returns a puzzle as the judge sees it.
func Problem(kind puzzle.Contest) judge.Problem { return problem{kind} }

// Input returns a grid as an input of its puzzle.
func Input(kind puzzle.Contest, g *grid.Grid) judge.Input { return &input{kind: kind, grid: g} }

// Workings returns the tables that a right program for a grid may fill on its way.
func Workings(kind puzzle.Contest, g *grid.Grid) []judging.Working {
	if workings := judging.TermsOf(kind).Workings; workings != nil {
		return workings(g)
	}
	return nil
}

func (p problem) Terms() judge.Terms {
	info, terms := p.kind.Info(), judging.TermsOf(p.kind)
	return judge.Terms{
		Name: info.Name, Title: info.Title, InputFile: info.InputFile, OutputFile: info.OutputFile,
		JudgeTime: terms.JudgeTime, JudgeMemory: terms.JudgeMemory,
	}
}

func (p problem) Unpack(packed []byte) (judge.Input, error) {
	g, err := grid.Unpack(packed, p.kind.Info().Limits)
	if err != nil {
		return nil, err
	}
	return Input(p.kind, g), nil
}

// Tests are those of the seed's test pack. Each is generated once for a whole class.
func (p problem) Tests(_ context.Context, seed uint64) ([]judge.Case, error) {
	tests := p.cases(judging.Pack(p.kind, seed), false)
	for i := range tests {
		made := sync.OnceValues(tests[i].Make)
		tests[i].Make = func() (judge.Input, error) {
			in, err := made()
			if err != nil {
				return nil, err
			}
			return in.(*input).with(gridOf(in).Clone()), nil // a grid is not safe for concurrent use
		}
	}
	return tests, nil
}

func (p problem) cases(tests []judging.Case, loose bool) []judge.Case {
	cases := make([]judge.Case, len(tests))
	for i, test := range tests {
		cases[i] = judge.Case{Side: test.Side, Special: test.Special, Command: p.genCommand(test.Recipe), Make: func() (judge.Input, error) {
			g, err := test.Grid(p.kind)
			return &input{kind: p.kind, grid: g, spelling: test, loose: loose}, err
		}}
	}
	return cases
}

// genCommand returns the command that prints a recipe's puzzle, or "" for no recipe.
func (p problem) genCommand(r *puzzle.Recipe) string {
	if r == nil {
		return ""
	}
	line := fmt.Sprintf("gridwalk gen %s --style %s --rows %d --cols %d --density %d --seed %d", p.kind.Info().Name, r.Style, r.Rows, r.Cols, r.Density, r.Seed)
	if r.Loose {
		line += " --loose"
	}
	return line
}

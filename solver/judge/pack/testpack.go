// Package pack writes a contest puzzle out as files: a test pack, or a problem
// package for a judge.
package pack

import (
	"context"
	"fmt"
	"iter"

	"gridwalk/solver/internal/judging"
	"gridwalk/solver/puzzle"
)

// File is one file of a test pack or a problem package.
type File struct {
	Name string // with slashes between folders
	Data []byte
}

// TestPack yields tests for a judge as 01.in, 01.out, 02.in and so on: the
// puzzle's edge cases, every style from small to the statement's full size, and
// inputs that reach the statement's limits. All are legal by the statement. An
// error is the last thing yielded.
func TestPack(ctx context.Context, kind puzzle.Contest, seed uint64) iter.Seq2[File, error] {
	return func(yield func(File, error) bool) {
		for i, test := range judging.Pack(kind, seed) {
			input, answer, err := solveCase(ctx, kind, test, puzzle.Options{})
			if err != nil {
				yield(File{}, err)
				return
			}
			stem := fmt.Sprintf("%02d", i+1)
			if !yield(File{stem + ".in", input}, nil) || !yield(File{stem + ".out", answer}, nil) {
				return
			}
		}
	}
}

// TestPackLen returns the number of files that TestPack yields.
func TestPackLen(kind puzzle.Contest) int { return 2 * len(judging.Pack(kind, 0)) }

func solveCase(ctx context.Context, kind puzzle.Contest, test judging.Case, options puzzle.Options) (input, answer []byte, err error) {
	if err := ctx.Err(); err != nil {
		return nil, nil, err
	}
	g, err := test.Grid(kind)
	if err != nil {
		return nil, nil, err
	}
	solution, err := kind.Solve(ctx, g, options)
	if err != nil {
		return nil, nil, err
	}
	return test.Text(kind, g), solution.Answer(), nil
}

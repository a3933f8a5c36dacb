package serve

import (
	"errors"
	"slices"

	"gridwalk/solver/judge/source"
	"gridwalk/solver/problem"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/programs/program"
	"gridwalk/wasm/internal/rpc/calls"
)

func revise(request calls.Revision, _ func(calls.Revised)) (calls.Revised, error) {
	_, g, err := unpack(request.Board)
	if err != nil {
		return calls.Revised{}, err
	}
	g, review := request.Statement.Revise(g, request.Input)
	revised := calls.Revised{Review: review}
	if g != nil {
		revised.Grid = g.Pack(nil)
	}
	return revised, nil
}

func readProblem(request calls.ProblemFiles, _ func(calls.OwnProblem)) (calls.OwnProblem, error) {
	var files []source.File
	for i, name := range request.Names {
		files = append(files, source.File{Name: name, Data: request.Contents[i]})
	}
	b, err := problem.ReadLoose(files)
	if fault, refused := errors.AsType[*problem.Fault](err); refused {
		return calls.OwnProblem{}, &puzzle.Error{Cause: fault.Message()}
	} else if err != nil {
		return calls.OwnProblem{}, err
	}
	notes := b.Notes
	if len(b.Tests) > 0 {
		notes = append(notes, puzzle.Msg("{0} {0|test is|tests are} secret or large, and left out here. The command line runs them.", len(b.Tests)))
	}
	runnable := func(p *source.Program) *source.File {
		if p == nil {
			return nil
		} else if program.Parts(p.Language) == nil {
			notes = append(notes, puzzle.Msg("{0} is not used: its language cannot be run here.", p.Files[0].Name))
			return nil
		}
		return &source.File{Name: p.Files[0].Name, Data: []byte(problem.OneText(*p))}
	}
	read := calls.OwnProblem{Accepted: runnable(b.Accepted), Checker: runnable(b.Checker)}
	if i := slices.IndexFunc(b.Validators, func(p source.Program) bool { return program.Parts(p.Language) != nil }); i >= 0 {
		read.Validator = runnable(&b.Validators[i])
	}
	read.Board = calls.Board{Kind: problem.Kind.Info().Name, Grid: b.Document().Pack(nil)}
	read.Reading.Notes, read.Extras.Title = notes, b.Title
	return read, nil
}

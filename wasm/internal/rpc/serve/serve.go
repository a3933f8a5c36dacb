// Package serve answers the page's calls, in a worker.
package serve

import (
	"context"
	"fmt"

	"gridwalk/solver"
	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/render/scene"
	"gridwalk/wasm/internal/render/views"
	"gridwalk/wasm/internal/rpc"
	"gridwalk/wasm/internal/rpc/calls"
)

var server = rpc.Server{}

func init() {
	calls.Solve.Handle(server, solve)
	calls.SolveShare.Handle(server, solveShare)
	calls.Trace.Handle(server, trace)
	calls.PlanPart.Handle(server, planPart)
	calls.ReadCounts.Handle(server, readCounts)
	calls.Check.Handle(server, check)
	calls.Read.Handle(server, read)
	calls.ReadProblem.Handle(server, readProblem)
	calls.Revise.Handle(server, revise)
	calls.ReadLink.Handle(server, readLink)
	calls.Generate.Handle(server, generate)
	calls.MakeLink.Handle(server, makeLink)
	calls.TestPack.Handle(server, zipTestPack)
	calls.ProblemPackage.Handle(server, zipProblemPackage)
}

// Message does one request, and posts any partial replies and then the last. The
// page cancels by stopping the worker, so no handler's context ever ends.
func Message(message []byte, post func([]byte)) { server.Serve(message, post) }

func viewNamed(name string) (scene.View, error) {
	view, ok := views.ByName(name)
	if !ok {
		return nil, fmt.Errorf("no puzzle is named %q", name)
	}
	return view, nil
}

func contestNamed(name string) (puzzle.Contest, error) {
	kind, ok := solver.ContestNamed(name)
	if !ok {
		return nil, fmt.Errorf("no contest puzzle is named %q", name)
	}
	return kind, nil
}

func unpack(board calls.Board) (scene.View, *grid.Grid, error) {
	view, err := viewNamed(board.Kind)
	if err != nil {
		return nil, nil, err
	}
	g, err := grid.Unpack(board.Grid, view.Kind().Info().Limits)
	return view, g, err
}

func solve(board calls.Board, progress func(scene.Result)) (scene.Result, error) {
	view, g, err := unpack(board)
	if err != nil {
		return scene.Result{}, err
	}
	return view.Solve(context.Background(), g, progress)
}

func solveShare(request calls.ShareRequest, progress func(scene.Result)) (scene.Result, error) {
	view, g, err := unpack(request.Board)
	if err != nil {
		return scene.Result{}, err
	}
	if view.Spec().SolveShare == nil {
		return scene.Result{}, fmt.Errorf("%s cannot be solved in shares", request.Kind)
	}
	return view.Spec().SolveShare(context.Background(), g, request.Share, request.Shares, progress)
}

func trace(request calls.TraceRequest, _ func(calls.Sections)) (calls.Sections, error) {
	view, g, err := unpack(request.Board)
	if err != nil {
		return calls.Sections{}, err
	}
	return calls.Sections{Parcel: view.Spec().Trace(g, request.Query)}, nil
}

func check(attempt calls.Attempt, _ func(puzzle.Verdict)) (puzzle.Verdict, error) {
	kind, err := contestNamed(attempt.Kind)
	if err != nil {
		return puzzle.Verdict{}, err
	}
	g, err := grid.Unpack(attempt.Grid, kind.Info().Limits)
	if err != nil {
		return puzzle.Verdict{}, err
	}
	if attempt.Guess {
		return kind.CheckGuess(context.Background(), g, attempt.Answer)
	}
	return kind.Check(context.Background(), g, attempt.Answer)
}

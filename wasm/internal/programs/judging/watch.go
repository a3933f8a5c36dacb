package judging

import (
	"context"
	"errors"
	"fmt"
	"math/bits"
	"reflect"
	"slices"
	"strconv"

	"gridwalk/solver"
	"gridwalk/solver/grid"
	"gridwalk/solver/judge"
	"gridwalk/solver/judge/builtin"
	"gridwalk/solver/judge/class"
	"gridwalk/solver/problem"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/programs/sandbox"
	"gridwalk/wasm/internal/programs/watch/figures"
	"gridwalk/wasm/internal/programs/watch/recording"
	"gridwalk/wasm/internal/programs/worker"
)

// A scene is an input, and the board that it is drawn as.
type scene struct {
	text  []byte
	grid  *grid.Grid
	board recording.Board
	terms judge.Terms
}

func (s *Server) watch(ctx context.Context, request worker.WatchRequest, reply func(worker.Watched)) (worker.Watched, error) {
	report := throttled(func(r worker.Reply) { reply(worker.Watched{Progress: r.Progress}) })
	on, err := sceneOf(ctx, request)
	if err != nil {
		return worker.Watched{}, err
	}
	spec := sandbox.Spec{Source: request.Source, Others: request.Helpers.Files, Units: request.Helpers.Units, Terms: on.terms}
	run, err := s.record(ctx, worker.Yours, spec, on, report)
	if refusal, refused := errors.AsType[*sandbox.Refusal](err); refused {
		return worker.Watched{Refused: new(outcomeOfRefusal(refusal))}, nil
	} else if ctx.Err() != nil {
		return worker.Watched{}, nil
	} else if err != nil {
		return worker.Watched{}, explained(err)
	}
	shown, whole := *run, *run.Recording
	shown.Recording, whole.Output = &whole, whole.Output[:min(len(whole.Output), longestAttempt)]
	reply(worker.Watched{Run: &shown, Packed: whole.Pack()})
	return worker.Watched{Findings: s.findings(ctx, request, on, run)}, nil
}

func sceneOf(ctx context.Context, request worker.WatchRequest) (scene, error) {
	if request.Own != nil {
		on := scene{text: request.Boards[0], grid: request.Own.Statement.Grid(string(request.Boards[0]))}
		if tables := problem.Open(on.grid).Tables; len(tables) > 0 {
			on.board.Area = tables[0].Area
		}
		return on, nil
	}
	kind, known := solver.ContestNamed(request.Kind)
	if !known {
		return scene{}, fmt.Errorf("no puzzle is named %q", request.Kind)
	}
	g, err := grid.Unpack(request.Boards[0], kind.Info().Limits)
	if err != nil {
		return scene{}, err
	}
	// A board that has no answer is refused before the program sees it.
	_, err = kind.Solve(ctx, g, puzzle.Options{One: true})
	board := recording.Board{Area: g.Bounds(), Plane: !g.Framed(), Corners: request.Corners}
	return scene{builtin.Input(kind, g).Text(), g, board, builtin.Problem(kind).Terms()}, err
}

// record keeps the program built, for the next stroke.
func (s *Server) record(ctx context.Context, role worker.Role, spec sandbox.Spec, on scene, report func(worker.Progress)) (*recording.Run, error) {
	if old, has := s.watched[role]; !has || !reflect.DeepEqual(old.Spec(), spec) {
		if has {
			old.Close()
			delete(s.watched, role)
		}
		if err := s.fetch(ctx, spec.Source.Language, report); err != nil {
			return nil, err
		}
		report(worker.Progress{Stage: worker.Building})
		built, err := s.builder.BuildWatched(ctx, spec)
		if err != nil {
			return nil, err
		}
		s.watched[role] = built
	}
	report(worker.Progress{Stage: worker.Running})
	run, err := s.watched[role].Record(ctx, on.text, on.board)
	if err == nil {
		run.Figures = figures.Find(run, spec.Source.Text, on.grid)
	}
	return run, err
}

// findings are nil if there is no right one to go by.
func (s *Server) findings(ctx context.Context, request worker.WatchRequest, on scene, run *recording.Run) *worker.Findings {
	in, rights := s.rightOne(ctx, request, on)
	if in == nil {
		return nil
	}
	answer, err := in.Answer(ctx)
	if err != nil || answer == nil {
		return nil
	}
	isRight := func(output []byte) bool {
		judgement, err := in.Judge(ctx, output)
		return err == nil && judgement.Flaw == judge.NoFlaw
	}
	f := &worker.Findings{Right: run.End.IsZero() && isRight(run.Output), Answer: class.Shown(answer)}
	if run.End.IsZero() && !f.Right {
		f.Spoilers = spoilers(run.Recording, isRight)
	}
	f.Parting = figures.Compare(run, rights, !f.Right && f.Spoilers == nil)
	return f
}

// rightOne returns the input as its problem has it, and the tables of our solver or of the trusted program.
func (s *Server) rightOne(ctx context.Context, request worker.WatchRequest, on scene) (in judge.Input, rights []figures.Right) {
	quietly := func(worker.Progress) {}
	if request.Own == nil {
		kind, _ := solver.ContestNamed(request.Kind)
		if on.board.Recorded() == on.board.Area {
			rights = workingsOf(kind, on.grid)
		}
		return builtin.Input(kind, on.grid), rights
	}
	if _, err := s.ownProblem(ctx, *request.Own, quietly); err != nil {
		return nil, nil // Test says what is wrong with it
	}
	if trusted, given := request.Own.Programs[worker.Trusted]; given {
		if theirs, err := s.record(ctx, worker.Trusted, sandbox.Spec{Source: trusted}, on, quietly); err == nil && theirs.End.IsZero() {
			rights = figures.RightsOf(theirs)
		}
	}
	return s.own.problem.Drawn(on.text), rights
}

func workingsOf(kind puzzle.Contest, g *grid.Grid) (rights []figures.Right) {
	for _, w := range builtin.Workings(kind, g) {
		right := figures.Right{AtCorners: w.AtCorners, Optional: w.Optional, Values: map[figures.Spot]string{}}
		for cell, value := range w.Values {
			right.Values[figures.Spot{Cell: cell}] = strconv.Itoa(value)
		}
		rights = append(rights, right)
	}
	return rights
}

// spoilers returns the fewest lines without whose printing the output is right, or nil.
func spoilers(r *recording.Recording, isRight func([]byte) bool) (fewest []int) {
	const mostLines = 6
	var lines []int
	for line := range r.OutputByLine() {
		if !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	for left := uint(1); len(lines) <= mostLines && left+1 < 1<<len(lines); left++ {
		if fewest != nil && bits.OnesCount(left) >= len(fewest) {
			continue
		}
		leftOut := slices.DeleteFunc(slices.Clone(lines), func(line int) bool { return left>>slices.Index(lines, line)&1 == 0 })
		var rest []byte
		for line, printed := range r.OutputByLine() {
			if !slices.Contains(leftOut, line) {
				rest = append(rest, printed...)
			}
		}
		if isRight(rest) {
			fewest = leftOut
		}
	}
	slices.Sort(fewest)
	return fewest
}

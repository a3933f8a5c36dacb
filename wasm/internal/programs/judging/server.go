// Package judging answers the calls of package worker: it builds a program in the
// sandbox, and has package judge test it.
package judging

import (
	"context"
	"errors"
	"fmt"
	"time"

	"gridwalk/solver"
	"gridwalk/solver/judge"
	"gridwalk/solver/judge/builtin"
	"gridwalk/solver/judge/class"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/programs/program"
	"gridwalk/wasm/internal/programs/sandbox"
	"gridwalk/wasm/internal/programs/worker"
	"gridwalk/wasm/internal/rpc"
)

const (
	// seed is the command line's default, so that both try the same inputs.
	seed = 1
	// Each report of progress makes the page render.
	reportInterval = 150 * time.Millisecond
)

// Server answers the calls, one at a time.
type Server struct {
	host    sandbox.Host
	builder *sandbox.Builder
	packs   map[string]*judge.Pack // by puzzle; a class shares the inputs
	own     ownCache
	watched map[worker.Role]*sandbox.Watched
}

// NewServer returns a server that runs programs in a host's sandbox.
func NewServer(host sandbox.Host) *Server {
	return &Server{host: host, builder: sandbox.NewBuilder(host), packs: map[string]*judge.Pack{}, own: ownCache{programs: map[worker.Role]builtProgram{}}, watched: map[worker.Role]*sandbox.Watched{}}
}

// Serve does one request. When ctx ends, it replies with what it has found so far.
func (s *Server) Serve(ctx context.Context, message []byte, post func([]byte)) {
	calls := rpc.Server{}
	worker.Stress.Handle(calls, s.handler(ctx, stress))
	worker.Try.Handle(calls, s.handler(ctx, try))
	worker.Mark.Handle(calls, func(request worker.Request, reply func(worker.Reply)) (worker.Reply, error) {
		return s.markPupil(ctx, request, reply)
	})
	worker.Watch.Handle(calls, func(request worker.WatchRequest, reply func(worker.Watched)) (worker.Watched, error) {
		return s.watch(ctx, request, reply)
	})
	worker.Gather.Handle(calls, gather)
	worker.Reports.Handle(calls, zipReports)
	worker.Warm.Handle(calls, func(request worker.Request, reply func(worker.Reply)) (worker.Reply, error) {
		return worker.Reply{}, s.warm(ctx, request.Source.Language, throttled(reply))
	})
	calls.Serve(message, post)
}

// A subject is a built program, with what it is to be tested on.
type subject struct {
	program *sandbox.Program
	// kept says that the program stays built for the next request.
	kept    bool
	problem judge.Problem
	inputs  []judge.Input
	report  func(worker.Progress)
}

func (s *Server) handler(ctx context.Context, test func(context.Context, subject) (worker.Outcome, error)) func(worker.Request, func(worker.Reply)) (worker.Reply, error) {
	return func(request worker.Request, reply func(worker.Reply)) (worker.Reply, error) {
		var outcome worker.Outcome
		tested, err := s.prepare(ctx, request, throttled(reply))
		if err == nil {
			if !tested.kept {
				defer tested.program.Close()
			}
			outcome, err = test(ctx, tested)
			// A mark must be that of the command line, whatever else is wrong with the program.
			if err == nil && !tested.kept && (outcome.Failure() == nil || outcome.Marked != nil) {
				tested.report(worker.Progress{Stage: worker.CheckingIncludes})
				err = tested.program.CheckIncludes(ctx)
			}
		}
		var refusal *sandbox.Refusal
		switch obstacle := obstacleOf(err); {
		case obstacle != nil:
			outcome = *obstacle
		case errors.As(err, &refusal):
			outcome = outcomeOfRefusal(refusal)
		case ctx.Err() != nil && outcome.Sample == nil:
			outcome.Verdict = ""
		case err != nil && ctx.Err() == nil:
			return worker.Reply{}, explained(err)
		}
		s.own.describe(request, &outcome)
		return worker.Reply{Outcome: &outcome}, nil
	}
}

func outcomeOfRefusal(r *sandbox.Refusal) worker.Outcome {
	return worker.Outcome{Verdict: r.Verdict(), Limit: r.Limit, CompilerOutput: class.Shown([]byte(r.Output)), LacksInclude: r.LacksInclude, Remarks: r.Remarks}
}

// explained returns an error that the page can show.
func explained(err error) error {
	if known, is := errors.AsType[*puzzle.Error](err); is {
		return known
	}
	return &puzzle.Error{Cause: puzzle.Msg("this browser could not run the program ({0})", err.Error())}
}

func (s *Server) problemOf(ctx context.Context, request worker.Request, report func(worker.Progress)) (judge.Problem, error) {
	if request.Own != nil {
		return s.ownProblem(ctx, *request.Own, report)
	}
	kind, known := solver.ContestNamed(request.Kind)
	if !known {
		return nil, fmt.Errorf("no puzzle is named %q", request.Kind)
	}
	return builtin.Problem(kind), nil
}

func (s *Server) prepare(ctx context.Context, request worker.Request, report func(worker.Progress)) (subject, error) {
	problem, err := s.problemOf(ctx, request, report)
	if err != nil {
		return subject{}, err
	}
	tested := subject{problem: problem, report: report}
	spec := sandbox.Spec{Source: request.Source, Others: request.Helpers.Files, Units: request.Helpers.Units, Terms: problem.Terms()}
	if request.Own != nil && request.Own.Drawn {
		tested.inputs, tested.kept = []judge.Input{s.own.problem.Drawn(request.Boards[0])}, true
		tested.program, err = s.keptProgram(ctx, worker.Yours, spec, report)
		return tested, err
	}
	for _, packed := range request.Boards {
		switch in, err := problem.Unpack(packed); {
		case err == nil:
			tested.inputs = append(tested.inputs, in)
		case !errors.Is(err, judge.ErrIllegal): // a shape may have ruled it out since
			return subject{}, err
		}
	}
	tested.program, err = s.build(ctx, spec, report)
	return tested, err
}

func (s *Server) build(ctx context.Context, spec sandbox.Spec, report func(worker.Progress)) (*sandbox.Program, error) {
	if err := s.fetch(ctx, spec.Source.Language, report); err != nil {
		return nil, err
	}
	report(worker.Progress{Stage: worker.Building})
	return s.builder.Build(ctx, spec)
}

func (s *Server) fetch(ctx context.Context, l program.Language, report func(worker.Progress)) error {
	return s.host.Fetch(ctx, program.Parts(l), func(done, total int) { report(worker.Progress{Stage: worker.Downloading, Done: done, Total: total}) })
}

func (s *Server) warm(ctx context.Context, l program.Language, report func(worker.Progress)) error {
	err := s.fetch(ctx, l, report)
	if err == nil {
		s.builder.Warm(l)
	}
	return err
}

// throttled drops a report that comes soon after the last, unless it tells of
// another stage or of a large input, which may take long.
func throttled(reply func(worker.Reply)) func(worker.Progress) {
	const largeInput = 100 * 100
	var last worker.Progress
	var lastAt time.Time
	return func(p worker.Progress) {
		if p.Stage != last.Stage || p.Size.X*p.Size.Y > largeInput || time.Since(lastAt) > reportInterval {
			last, lastAt = p, time.Now()
			reply(worker.Reply{Progress: p})
		}
	}
}

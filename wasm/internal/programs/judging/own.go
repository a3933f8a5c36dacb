package judging

import (
	"context"
	"errors"
	"path"
	"reflect"
	"slices"
	"time"

	"gridwalk/solver/judge"
	"gridwalk/solver/judge/class"
	"gridwalk/solver/judge/custom"
	"gridwalk/solver/problem"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/programs/sandbox"
	"gridwalk/wasm/internal/programs/worker"
)

// ownCache keeps programs built from one stroke to the next, and a class's problem from pupil to pupil.
type ownCache struct {
	of       worker.Own
	problem  *custom.Problem
	programs map[worker.Role]builtProgram
}

type builtProgram struct {
	*sandbox.Program
	spec sandbox.Spec
}

// A helperRefusal is that of a program other than the one under test.
type helperRefusal struct {
	role worker.Role
	*sandbox.Refusal
}

func (s *Server) keptProgram(ctx context.Context, role worker.Role, spec sandbox.Spec, report func(worker.Progress)) (*sandbox.Program, error) {
	if old, has := s.own.programs[role]; has && reflect.DeepEqual(old.spec, spec) {
		return old.Program, nil
	} else if has {
		old.Close()
		delete(s.own.programs, role)
	}
	built, err := s.build(ctx, spec, report)
	if refusal, refused := errors.AsType[*sandbox.Refusal](err); refused && role != worker.Yours {
		return nil, helperRefusal{role, refusal}
	} else if err == nil {
		s.own.programs[role] = builtProgram{built, spec}
	}
	return built, err
}

func (s *Server) ownProblem(ctx context.Context, own worker.Own, report func(worker.Progress)) (judge.Problem, error) {
	name := problem.Kind.Info().Name
	// A search starts afresh, since it counts what it drops.
	if s.own.problem != nil && reflect.DeepEqual(own, s.own.of) && (own.Drawn || s.packs[name] != nil) {
		return s.own.problem, nil
	}
	s.own.of, s.own.problem, s.packs[name] = own, nil, nil
	setup := custom.Setup{Statement: own.Statement, Settled: own.Drawn}
	for _, role := range []worker.Role{worker.Trusted, worker.Checker, worker.Validator} {
		source, given := own.Programs[role]
		if !given {
			continue
		}
		built, err := s.keptProgram(ctx, role, sandbox.Spec{Source: source}, report)
		switch {
		case err != nil:
			return nil, err
		case role == worker.Trusted:
			setup.Reference = built
		case role == worker.Checker:
			setup.Checker = asTool(built)
		default:
			setup.Validators = []custom.Tool{asTool(built)}
		}
	}
	report(worker.Progress{Stage: worker.Running})
	p, err := custom.New(ctx, setup)
	if err != nil {
		return nil, err
	}
	s.own.problem = p
	return p, nil
}

func asTool(built *sandbox.Program) custom.Tool {
	const limit = 30 * time.Second
	return func(ctx context.Context, call custom.ToolCall) (status int, said string, err error) {
		files := map[string][]byte{}
		for _, file := range call.Files {
			files[file.Name] = file.Data
		}
		if call.Message != "" {
			delete(files, path.Dir(call.Message)+"/")
			files[call.Message] = nil // which makes its folder
		}
		reply, err := built.Call(ctx, sandbox.Call{Args: call.Args, Files: files, Input: call.Input, Limit: limit, Collect: call.Message})
		return reply.ExitCode, string(reply.File) + string(reply.Stderr), err
	}
}

// obstacleOf returns the outcome of an error that is no fault of the program under test, or else nil.
func obstacleOf(err error) *worker.Outcome {
	o := &worker.Outcome{Verdict: judge.Error, Own: new(worker.OwnOutcome)}
	if fault, is := errors.AsType[*problem.Fault](err); is {
		o.Own.Obstacle = []puzzle.Message{puzzle.Msg("Not tested: {0}.", fault.Message())}
	} else if refused, is := errors.AsType[*custom.Refused](err); is {
		o.Own.Obstacle = []puzzle.Message{refused.Reason}
	} else if errors.Is(err, judge.ErrIllegal) {
		o.Own.Obstacle = []puzzle.Message{puzzle.Msg("The trusted program cannot follow on this input.")}
	} else if untrusted, is := errors.AsType[*custom.Untrusted](err); is {
		o.Own.Obstacle, o.Own.Blamed = append([]puzzle.Message{untrusted.Summary}, untrusted.Details...), worker.Trusted
		o.Sample = sampleOf(judge.Failure{Trial: untrusted.Trial})
	} else if refusal, is := errors.AsType[helperRefusal](err); is {
		o.Own.Obstacle, o.Own.Blamed, o.CompilerOutput = []puzzle.Message{refusal.message()}, refusal.role, class.Shown([]byte(refusal.Output))
	} else {
		return nil
	}
	return o
}

func (r helperRefusal) message() puzzle.Message {
	if !r.Limit.IsZero() {
		return puzzle.Msg("{0} cannot run here, because {1}.", r.role.Title(), r.Limit)
	}
	return puzzle.Msg("{0} does not compile.", r.role.Title())
}

// describe adds what the problem has to say of an outcome.
func (c *ownCache) describe(request worker.Request, o *worker.Outcome) {
	if request.Own == nil || o.Own != nil || c.problem == nil {
		return
	}
	o.Own = &worker.OwnOutcome{Shape: c.problem.Shape()}
	if f := o.Failure(); f != nil {
		o.Own.Offers = c.problem.Offers(f.On)
	} else if o.Passed > 0 && !request.Own.Drawn {
		o.Warnings = slices.Concat(c.problem.Notes(), o.Warnings)
	}
}

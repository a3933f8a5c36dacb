package worker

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
	"gridwalk/wasm/internal/programs/program"
	"gridwalk/wasm/internal/programs/sandbox"
)

// Role is what a program is to the user's own problem. It is part of a stored program's kind.
type Role string

// The roles.
const (
	Yours     Role = ""
	Trusted   Role = "trusted"
	Checker   Role = "checker"
	Validator Role = "validator"
)

// Own is all that there is of the user's own problem. A marked class stores its JSON.
type Own struct {
	Statement problem.Statement `json:"statement"`
	// Programs has those that were given, apart from the one under test.
	Programs map[Role]program.Source `json:"programs,omitempty"`
	// Drawn says that the request's board is the user's own work, and the shape is to stay as it is.
	Drawn bool `json:",omitempty"`
}

// OwnOutcome is what an Outcome adds for the user's own problem.
type OwnOutcome struct {
	// Shape is the one that the inputs followed, which the trusted program may have corrected.
	Shape string
	// Offers are the ways to rule out a failure's input.
	Offers []custom.Offer
	// Obstacle says why the program under test was not judged, and Blamed whose fault that is.
	// The outcome's sample or compiler output is then of that program.
	Obstacle []puzzle.Message
	Blamed   Role
}

// ownCache keeps programs built from one stroke to the next, and a class's problem from pupil to pupil.
type ownCache struct {
	of       Own
	problem  *custom.Problem
	programs map[Role]builtProgram
}

type builtProgram struct {
	*sandbox.Program
	spec sandbox.Spec
}

// A helperRefusal is that of a program other than the one under test.
type helperRefusal struct {
	role Role
	*sandbox.Refusal
}

func (s *Server) keptProgram(ctx context.Context, role Role, spec sandbox.Spec, report func(Progress)) (*sandbox.Program, error) {
	if old, has := s.own.programs[role]; has && reflect.DeepEqual(old.spec, spec) {
		return old.Program, nil
	} else if has {
		old.Close()
		delete(s.own.programs, role)
	}
	built, err := s.build(ctx, spec, report)
	if refusal, refused := errors.AsType[*sandbox.Refusal](err); refused && role != Yours {
		return nil, helperRefusal{role, refusal}
	} else if err == nil {
		s.own.programs[role] = builtProgram{built, spec}
	}
	return built, err
}

func (s *Server) ownProblem(ctx context.Context, own Own, report func(Progress)) (judge.Problem, error) {
	name := problem.Kind.Info().Name
	// A search starts afresh, since it counts what it drops.
	if s.own.problem != nil && reflect.DeepEqual(own, s.own.of) && (own.Drawn || s.packs[name] != nil) {
		return s.own.problem, nil
	}
	s.own.of, s.own.problem, s.packs[name] = own, nil, nil
	setup := custom.Setup{Statement: own.Statement, Settled: own.Drawn}
	for _, role := range []Role{Trusted, Checker, Validator} {
		source, given := own.Programs[role]
		if !given {
			continue
		}
		built, err := s.keptProgram(ctx, role, sandbox.Spec{Source: source}, report)
		switch {
		case err != nil:
			return nil, err
		case role == Trusted:
			setup.Reference = built
		case role == Checker:
			setup.Checker = asTool(built)
		default:
			setup.Validators = []custom.Tool{asTool(built)}
		}
	}
	report(Progress{Stage: Running})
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
func obstacleOf(err error) *Outcome {
	o := &Outcome{Verdict: judge.Error, Own: new(OwnOutcome)}
	if fault, is := errors.AsType[*problem.Fault](err); is {
		o.Own.Obstacle = []puzzle.Message{puzzle.Msg("Not tested: {0}.", fault.Message())}
	} else if refused, is := errors.AsType[*custom.Refused](err); is {
		o.Own.Obstacle = []puzzle.Message{refused.Reason}
	} else if errors.Is(err, judge.ErrIllegal) {
		o.Own.Obstacle = []puzzle.Message{puzzle.Msg("The trusted program cannot follow on this input.")}
	} else if untrusted, is := errors.AsType[*custom.Untrusted](err); is {
		o.Own.Obstacle, o.Own.Blamed = append([]puzzle.Message{untrusted.Summary}, untrusted.Details...), Trusted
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

// Title names a role at the start of a sentence.
func (r Role) Title() puzzle.Message {
	return map[Role]puzzle.Message{
		Yours: puzzle.Msg("Your program"), Trusted: puzzle.Msg("The trusted program"),
		Checker: puzzle.Msg("The checker"), Validator: puzzle.Msg("The validator"),
	}[r]
}

// describe adds what the problem has to say of an outcome.
func (c *ownCache) describe(request Request, o *Outcome) {
	if request.Own == nil || o.Own != nil || c.problem == nil {
		return
	}
	o.Own = &OwnOutcome{Shape: c.problem.Shape()}
	if f := o.Failure(); f != nil {
		o.Own.Offers = c.problem.Offers(f.On)
	} else if o.Passed > 0 && !request.Own.Drawn {
		o.Warnings = slices.Concat(c.problem.Notes(), o.Warnings)
	}
}

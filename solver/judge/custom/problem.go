// Package custom makes a judge.Problem of a user's own problem: its inputs follow
// the shape of its samples, and a trusted program gives their answers.
package custom

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"gridwalk/solver/judge"
	"gridwalk/solver/judge/shape"
	"gridwalk/solver/judge/shape/infer"
	"gridwalk/solver/judge/shape/inputs"
	"gridwalk/solver/problem"
	"gridwalk/solver/puzzle"
)

// Setup is all that the user has given. Only the statement is needed.
type Setup struct {
	problem.Statement
	// Tests are more inputs with known answers. They do not bear on the shape.
	Tests      []problem.Sample
	Reference  judge.Runner
	Checker    Tool
	Validators []Tool
	// Settled says that the statement's shape has been held against these programs
	// before, so that New need run none of them.
	Settled bool
}

// Problem implements judge.Problem. It is safe for concurrent use if its programs are.
type Problem struct {
	setup      Setup
	shape      *shape.Shape
	samples    []*shape.Input
	guesses    []infer.Guess
	maker      *inputs.Maker
	reference  *reference // nil if there is none
	checker    *checker   // likewise
	validators []Tool
	notes      []puzzle.Message
	// impossible counts the inputs that could not be made, and refused those that a validator refused.
	impossible, refused tally
}

// A tally counts how often something has happened, and how often it could have.
type tally struct{ times, chances atomic.Int64 }

func (t *tally) add(happened bool) {
	if t.chances.Add(1); happened {
		t.times.Add(1)
	}
}

func (t *tally) mostly() bool { return 2*t.times.Load() > t.chances.Load() }

// New works out the shape, and holds the given programs against the samples. Its
// error may be a *problem.Fault or an *Untrusted.
func New(ctx context.Context, setup Setup) (*Problem, error) {
	p := &Problem{setup: setup}
	statement := setup.Statement
	statement.ByHand = statement.ByHand || setup.Settled && statement.Shape != ""
	shapes, err := statement.Shapes()
	if err != nil {
		return nil, err
	}
	p.use(shapes[0])
	if setup.Reference != nil {
		p.reference = newReference(setup.Reference, p.samples)
	}
	if err := p.tryTools(ctx); err != nil {
		return nil, err
	}
	if p.reference != nil && !setup.Settled {
		if err := p.tryReference(ctx); err != nil {
			return nil, err
		}
		if !setup.ByHand {
			err = p.probe(ctx, shapes)
		}
	}
	p.use(p.shape.WithSideLimit(setup.SideLimit))
	p.setup.Shape = p.shape.String()
	return p, err
}

// use takes a shape that reads the samples.
func (p *Problem) use(s *shape.Shape) {
	p.shape, p.samples = s, nil
	for _, sample := range p.setup.Samples {
		in, _ := s.Read(sample.Input)
		p.samples = append(p.samples, in)
	}
	p.guesses, p.maker = infer.Guesses(s, p.samples), inputs.NewMaker(s, p.samples)
}

// usual returns the promises that are not made, but that careful inputs keep.
func (p *Problem) usual() []shape.Promise {
	var promises []shape.Promise
	for _, guess := range p.guesses {
		if guess.Strength >= infer.Usual {
			promises = append(promises, guess.Promise)
		}
	}
	return promises
}

// Shape returns the shape that inputs follow.
func (p *Problem) Shape() string { return p.setup.Shape }

// Terms implements judge.Problem.
func (p *Problem) Terms() judge.Terms {
	return judge.Terms{
		Name: problem.Kind.Info().Name, Title: problem.Kind.Info().Title,
		JudgeTime: time.Duration(p.setup.Seconds * float64(time.Second)), JudgeMemory: int64(p.setup.MemoryMB) << 20,
	}
}

// Unpack implements judge.Problem. A packed input is its text.
func (p *Problem) Unpack(packed []byte) (judge.Input, error) {
	in := p.find(packed)
	if !in.certain && (in.parts == nil || in.parts.Check() != nil) {
		return nil, judge.ErrIllegal
	}
	return in, nil
}

// Drawn returns an input that the user has made, which is tried whatever the shape says.
func (p *Problem) Drawn(text []byte) judge.Input {
	in := p.find(text)
	in.users = true
	return in
}

// find returns the sample with a text, or else an input whose answer is not known yet.
func (p *Problem) find(packed []byte) *input {
	text := problem.Tidy(string(packed))
	for i, sample := range p.setup.Samples {
		if p.sample(i).text == text || sample.Input == text {
			return p.sample(i)
		}
	}
	return p.given(problem.Sample{Input: text})
}

// Cause implements judge.Problem. It knows the mistakes that any grid invites.
func (p *Problem) Cause(_ context.Context, e judge.Evidence) puzzle.Message {
	f := e.Failure
	in, _ := f.On.(*input)
	if in == nil || in.parts == nil {
		return puzzle.Message{}
	}
	if f.Flaw != judge.NoFlaw && wraps(string(f.Run.Output), string(f.Answer)) {
		return puzzle.Msg("a number does not fit into 32 bits")
	}
	if f.Minimal && len(in.parts.Tests()) > 1 {
		return puzzle.Msg("each test comes out right alone, so something is left over from the one before")
	}
	squares := 0
	for _, trial := range e.Seen {
		if trial.Size.X != trial.Size.Y && !trial.Failed() {
			return puzzle.Message{}
		} else if trial.Size.X == trial.Size.Y && !trial.Failed() {
			squares++
		}
	}
	if squares >= 8 && f.Size.X != f.Size.Y && p.shape.Board() != nil {
		return puzzle.Msg("square boards come out right, so rows and columns may be mixed up")
	}
	return puzzle.Message{}
}

// wraps reports whether the first number that differs is the right one cut to 32 bits.
func wraps(output, answer string) bool {
	d := problem.Comparison{}.Compare(output, answer)
	if d == nil {
		return false
	}
	got, gotErr := strconv.ParseInt(d.Got, 10, 64)
	want, wantErr := strconv.ParseInt(d.Want, 10, 64)
	return gotErr == nil && wantErr == nil && int32(got) == int32(want)
}

// Notes tells what a search that found nothing has left untried.
func (p *Problem) Notes() []puzzle.Message {
	notes := slices.Clone(p.notes)
	if p.reference == nil {
		notes = append(notes, puzzle.Msg("With no trusted program, only the samples' answers are checked. The other inputs look for crashes and time-outs."))
	} else {
		notes = append(notes, p.reference.notes()...)
	}
	if p.impossible.mostly() {
		notes = append(notes, puzzle.Msg("Most inputs could not be made, since the shape's ranges and promises hardly go together."))
	}
	if p.refused.mostly() {
		notes = append(notes, puzzle.Msg("Most inputs were dropped as not allowed: the validator refused {0} of {1}. The shape is probably wrong, or lacks a promise.", p.refused.times.Load(), p.refused.chances.Load()))
	}
	if open := p.openSizes(); len(open) > 0 && !p.hasLimits() {
		notes = append(notes, puzzle.Msg("All inputs were small. For full-size ones, put the statement's limits into the shape, as in “{0} from 1 to 1000”.", strings.Join(open, " ")))
	}
	return notes
}

func (p *Problem) openSizes() []string {
	return slices.DeleteFunc(p.shape.Names(), func(name string) bool {
		return !p.shape.IsSize(name) || !p.shape.Values[name].IsOpen() || p.shape.Board() != nil && !p.shape.IsSide(name)
	})
}

// hasLimits reports whether any size has an upper limit.
func (p *Problem) hasLimits() bool {
	return slices.ContainsFunc(p.shape.Names(), func(name string) bool { return p.shape.IsSize(name) && !p.shape.Values[name].IsOpen() })
}

package custom

import (
	"context"
	"slices"
	"time"

	"gridwalk/solver/grid"
	"gridwalk/solver/internal/text"
	"gridwalk/solver/judge"
	"gridwalk/solver/judge/shape"
	"gridwalk/solver/link"
	"gridwalk/solver/problem"
	"gridwalk/solver/puzzle"
)

type input struct {
	problem *Problem
	text    string
	parts   *shape.Input // nil if the text does not follow the shape
	// source names the sample or test that it is, if certain, or else is cut from.
	source puzzle.Message
	// certain says that it is legal, and its answer right.
	certain bool
	// users says that the user has made it, so that it is tried whatever the shape says.
	users bool
	// atLimits says that it is only as large as the user has said that inputs may be.
	atLimits bool

	answer   []byte
	answered bool
	// referenceTime is what the answer took.
	referenceTime time.Duration
}

func (p *Problem) made(parts *shape.Input) *input {
	return &input{problem: p, text: string(parts.Text()), parts: parts}
}

func (p *Problem) given(sample problem.Sample) *input {
	in := &input{problem: p, text: sample.Input, source: puzzle.Message{Text: sample.Name}}
	if parts, err := p.shape.Read(sample.Input); err == nil {
		in.parts, in.text = parts, string(parts.Text())
	}
	if sample.Output != "" {
		in.answer, in.answered, in.certain = []byte(sample.Output), true, true
	}
	return in
}

func (p *Problem) sample(i int) *input {
	in := p.given(p.setup.Samples[i])
	in.source = p.setup.SampleName(i)
	return in
}

func (in *input) Text() []byte { return []byte(in.text) }
func (in *input) Pack() []byte { return []byte(in.text) }

func (in *input) Size() grid.Point {
	if in.parts == nil {
		return grid.Point{X: 1, Y: 1}
	}
	return in.parts.Size()
}

// Allowance leaves room for Python, and for a program much slower than the trusted one.
func (in *input) Allowance() time.Duration {
	const perByte, most = 8 * time.Microsecond, 20 * time.Second
	return max(min(time.Duration(len(in.text))*perByte, most), 10*in.referenceTime, 2*in.problem.Terms().JudgeTime-2*time.Second)
}

// Link holds the samples and the shape too. An output needs a program to be checked, so it is left out.
func (in *input) Link(_, cause string) string {
	return link.Encode(link.Link{Kind: problem.Kind.Info().Name, Grid: in.problem.setup.Grid(in.text), Cause: cause})
}

func (in *input) Answer(ctx context.Context) (answer []byte, err error) {
	p := in.problem
	if in.answered {
		return in.answer, nil
	}
	if err := p.validate(ctx, in); err != nil {
		return nil, err
	}
	if p.reference != nil {
		if in.answer, in.referenceTime, err = p.reference.answer(ctx, in); err != nil {
			return nil, err
		}
	}
	in.answered = true
	return in.answer, nil
}

func (in *input) Judge(ctx context.Context, output []byte) (judge.Judgement, error) {
	p := in.problem
	if in.answer == nil {
		return judge.Judgement{}, nil
	}
	var details []puzzle.Message
	if p.checker != nil {
		accepted, said, err := p.checker.check(ctx, in.Text(), output, in.answer)
		if accepted || err != nil {
			return judge.Judgement{}, err
		}
		details = append(details, puzzle.Msg("The checker rejects your output: {0}", said))
	} else if details = differences(p.setup.Comparison, string(output), string(in.answer)); details == nil {
		return judge.Judgement{}, nil
	}
	// With a trusted program a sample can be cut down, and its cuts must fail as it does.
	j := judge.Judgement{Flaw: judge.Disagreement, Summary: puzzle.Msg("The two programs disagree."), Details: details}
	if in.certain {
		j.Summary = puzzle.Msg("Your output is not the answer to {0}.", in.source)
	}
	return j, nil
}

func differences(c problem.Comparison, output, answer string) []puzzle.Message {
	d := c.Compare(output, answer)
	if d == nil {
		return nil
	}
	got, want := text.Printable(d.Got, 40), text.Printable(d.Want, 40)
	details := []puzzle.Message{puzzle.Msg("Line {0} of your output has “{1}” where “{2}” is expected.", d.Line, got, want)}
	if got == "" {
		details[0] = puzzle.Msg("Your output ends where “{0}” is expected.", want)
	} else if want == "" {
		details[0] = puzzle.Msg("Your output goes on with “{0}” in line {1}, where it should end.", got, d.Line)
	}
	if hint := severalAnswers(c, output, answer); !hint.IsZero() && got != "" && want != "" {
		details = append(details, hint)
	}
	return details
}

func severalAnswers(c problem.Comparison, output, answer string) puzzle.Message {
	switch extent, passes := c.Lesser(output, answer); {
	case !passes:
		return puzzle.Message{}
	case extent == problem.FirstNumber:
		return puzzle.Msg("The first number is the same. If several answers are right, compare only that, or give a checker.")
	}
	return puzzle.Msg("The first line is the same. If several answers are right, compare only that, or give a checker.")
}

// Shrink keeps what the input has in common with the samples, since any of that may be promised.
func (in *input) Shrink(ctx context.Context, fails func(judge.Input) bool) {
	p := in.problem
	if in.parts == nil {
		return
	}
	careful := p.shape.With(slices.DeleteFunc(p.usual(), func(promise shape.Promise) bool { return !promise.KeptBy(in.parts) })...).Clone()
	for name, values := range careful.Values {
		told := p.setup.ByHand && !values.IsOpen() || len(p.validators) > 0
		isAmount := careful.IsSide(name) || !careful.IsSize(name)
		if values.Words == nil && isAmount && !told && values.Low.Eval(nil) < 2 && leastOf(name, append(slices.Clip(p.samples), in.parts)) >= 2 {
			values.Low = shape.Constant(2)
			careful.Values[name] = values
		}
	}
	p.maker.Shrink(ctx, &shape.Input{Shape: careful, Items: in.parts.Items}, func(parts *shape.Input) bool {
		cut := p.made(parts)
		cut.source, cut.atLimits = in.source, in.atLimits
		return fails(cut)
	})
}

// valuesOf returns a name's values in some inputs.
func valuesOf(name string, inputs []*shape.Input) []int {
	var values []int
	for _, in := range inputs {
		for it := range in.Walk() {
			if i := slices.Index(it.Fields(), name); i >= 0 {
				values = append(values, it.Values[i])
			}
		}
	}
	return values
}

func leastOf(name string, inputs []*shape.Input) int {
	return slices.Min(append(valuesOf(name, inputs), shape.Largest))
}

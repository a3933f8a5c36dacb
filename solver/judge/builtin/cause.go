package builtin

import (
	"context"
	"slices"

	"gridwalk/solver/grid"
	"gridwalk/solver/internal/judging"
	"gridwalk/solver/judge"
	"gridwalk/solver/puzzle"
)

// probesPerMistake is how many new inputs a mistake must predict before it is named.
const probesPerMistake = 5

// LikelyCause names a known mistake that would give this wrong answer, or
// returns the zero Message. One answer is weak evidence, so it names none if
// different mistakes fit. A search knows more.
func LikelyCause(kind puzzle.Contest, g *grid.Grid, answer []byte) puzzle.Message {
	return judge.AsLikely(onlyMistake(kind, g, answer))
}

func onlyMistake(kind puzzle.Contest, g *grid.Grid, answer []byte) puzzle.Message {
	if size, limit := g.Bounds().Size(), kind.Info().ContestSide; size.X*size.Y > max(limit*limit, judge.SmallSide*judge.SmallSide) {
		return puzzle.Message{} // trying each mistake would take long
	}
	var cause puzzle.Message
	for _, mistake := range mistakesOf(kind) {
		if mistake.Broad || !mistake.Fits(g, answer) {
			continue
		}
		if !cause.IsZero() && !cause.Equal(mistake.Cause) {
			return puzzle.Message{}
		}
		cause = mistake.Cause
	}
	return cause
}

func mistakesOf(kind puzzle.Contest) []judging.Mistake {
	if k, ok := kind.(judging.HasMistakes); ok {
		return k.Mistakes()
	}
	return nil
}

// Cause names the first mistake that fits the failure and every answer seen, and
// that predicts the program's answers to new inputs too.
func (p problem) Cause(ctx context.Context, e judge.Evidence) puzzle.Message {
	f := e.Failure
	if f.Flaw != judge.WrongAnswer {
		return puzzle.Message{}
	}
	if e.Run == nil {
		return onlyMistake(p.kind, gridOf(f.On), f.Run.Output)
	}
	for _, mistake := range mistakesOf(p.kind) {
		contradicts := func(t judge.Trial) bool { return !mistake.Fits(gridOf(t.On), t.Run.Output) }
		if !contradicts(f.Trial) && !slices.ContainsFunc(e.Seen, contradicts) && p.predicts(ctx, mistake, e) {
			return mistake.Cause
		}
	}
	return puzzle.Message{}
}

// predicts runs the program on small inputs that the mistake would get wrong.
func (p problem) predicts(ctx context.Context, mistake judging.Mistake, e judge.Evidence) bool {
	probes := 0
	// Backwards, since edge cases come first, and many mistakes agree on those.
	for _, test := range slices.Backward(p.cases(judging.Pack(p.kind, 1), false)) {
		if test.Side > judge.SmallSide || test.Special || probes == probesPerMistake {
			continue
		}
		in, err := test.Make()
		if err != nil {
			return false
		}
		answer, err := in.Answer(ctx)
		if err != nil {
			return false
		}
		if mistake.Fits(gridOf(in), answer) {
			continue
		}
		probes++
		run, err := e.Run(in)
		if err != nil || !mistake.Fits(gridOf(in), run.Output) {
			return false
		}
	}
	return true
}

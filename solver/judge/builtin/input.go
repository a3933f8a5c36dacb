package builtin

import (
	"context"
	"errors"
	"strings"
	"time"

	"gridwalk/solver/grid"
	"gridwalk/solver/internal/diagram"
	"gridwalk/solver/internal/judging"
	"gridwalk/solver/internal/text"
	"gridwalk/solver/judge"
	"gridwalk/solver/link"
	"gridwalk/solver/puzzle"
)

// An input is a grid of a contest puzzle.
type input struct {
	kind     puzzle.Contest
	grid     *grid.Grid
	spelling judging.Case // the test that it is, or is cut from
	loose    bool         // its cuts need not keep the statement's promises

	answer []byte
	// tied says that the answer is not the only right one.
	tied bool
}

func gridOf(in judge.Input) *grid.Grid { return in.(*input).grid }

func (in *input) with(g *grid.Grid) *input {
	return &input{kind: in.kind, grid: g, spelling: in.spelling, loose: in.loose}
}

func (in *input) Text() []byte             { return in.spelling.Text(in.kind, in.grid) }
func (in *input) Pack() []byte             { return in.grid.Pack(nil) }
func (in *input) Size() grid.Point         { return in.grid.Bounds().Size() }
func (in *input) Allowance() time.Duration { return judging.TermsOf(in.kind).SlowTime(in.grid) }

// Caveats are none, since the statement is known.
func (*input) Caveats() []puzzle.Message { return nil }

func (in *input) Link(output, cause string) string {
	return link.Encode(link.Link{Kind: in.kind.Info().Name, Grid: in.grid, Answer: output, Cause: cause})
}

func (in *input) Diagrams(ctx context.Context, output []byte) []diagram.Diagram {
	diagrams := judging.TermsOf(in.kind).Diagrams(in.grid)
	if output == nil {
		return diagrams
	}
	verdict, _ := in.kind.Check(ctx, in.grid, output) // an output that cannot be read has nothing to draw
	for i := range diagrams {
		diagrams[i].Paths, diagrams[i].Rings = verdict.Paths, verdict.Summary.Cells
	}
	return diagrams
}

func (in *input) Answer(ctx context.Context) ([]byte, error) {
	if in.answer == nil {
		solution, err := in.kind.Solve(ctx, in.grid, puzzle.Options{})
		if err != nil {
			return nil, err
		}
		in.answer, in.tied = solution.Answer(), len(solution.Notes()) > 0
	}
	return in.answer, nil
}

func (in *input) Shrink(ctx context.Context, fails func(judge.Input) bool) {
	cutDown(ctx, in.kind.Info(), in.grid, func(g *grid.Grid) bool {
		// A solution's notes tell of every promise that its input breaks.
		solution, err := in.kind.Solve(ctx, g, puzzle.Options{One: true})
		return err == nil && (in.loose || len(solution.Notes()) == 0) && fails(in.with(g))
	})
}

func (in *input) Judge(ctx context.Context, output []byte) (judge.Judgement, error) {
	exact := judging.TermsOf(in.kind).ExactOutput && !in.tied
	oddWord, same := compareWords(output, in.answer)
	if exact && same {
		return judge.Judgement{}, nil
	}
	verdict, err := in.kind.Check(ctx, in.grid, output)
	refusal, refused := errors.AsType[*puzzle.Error](err)
	switch {
	case refused:
		return judge.Judgement{Flaw: judge.Unreadable, Summary: describeRefusal(refusal)}, nil
	case err != nil:
		return judge.Judgement{}, err
	case !verdict.Correct:
		return judge.Judgement{Flaw: judge.WrongAnswer, Summary: verdict.Summary, Details: verdict.Details}, nil
	case exact:
		summary := puzzle.Msg("Wrong format. The numbers are right, but a judge wants them plain and apart, not as {0}.", `"`+text.Printable(oddWord, 24)+`"`)
		return judge.Judgement{Flaw: judge.WrongSpelling, Summary: summary}, nil
	}
	return judge.Judgement{}, nil
}

func describeRefusal(refusal *puzzle.Error) puzzle.Message {
	if refusal.Line == 0 {
		return puzzle.Msg("Unreadable output: {0}.", refusal.Cause)
	}
	return puzzle.Msg("Unreadable output, in line {0}, column {1}: {2}.", refusal.Line, refusal.Column, refusal.Cause)
}

// compareWords compares as judges do, which is stricter than Contest.Check: "4.0"
// is not "4". It also returns the first word of the output that differs.
func compareWords(output, answer []byte) (oddWord string, same bool) {
	if decoded, err := text.Decode(output); err == nil {
		output = decoded.Bytes()
	}
	wanted := strings.Fields(string(answer))
	for word := range strings.FieldsSeq(string(output)) {
		if len(wanted) == 0 || word != wanted[0] {
			return word, false
		}
		wanted = wanted[1:]
	}
	return "", len(wanted) == 0
}

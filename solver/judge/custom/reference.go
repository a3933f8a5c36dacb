package custom

import (
	"cmp"
	"context"
	"math"
	"strings"
	"sync"
	"time"

	"gridwalk/solver/internal/text"
	"gridwalk/solver/judge"
	"gridwalk/solver/judge/shape"
	"gridwalk/solver/puzzle"
)

const (
	sampleTime = 5 * time.Second
	// Past the time of the samples, the trusted program gets this long for a small
	// input. It may be a brute force, and inputs are cheap.
	patience = time.Second
	// No brute force is slow on a board of this many cells.
	tinyBoard = 12
)

// Untrusted says that the trusted program fails a sample.
type Untrusted struct{ judge.Trial }

func (u *Untrusted) Error() string { return u.Summary.String() }

// Refused says why the trusted program or a validator took an input for illegal.
type Refused struct{ Reason puzzle.Message }

func (r *Refused) Error() string { return r.Reason.String() }
func (r *Refused) Unwrap() error { return judge.ErrIllegal }

// A reference asks the trusted program, and learns how far that can follow.
type reference struct {
	runner judge.Runner
	// easy is the size of the largest board that it must be quick on, in cells.
	easy int
	// slowest is its time on a sample.
	slowest time.Duration

	mu sync.Mutex
	// tooLarge is the size of the smallest board that it has been too slow on.
	tooLarge                  int
	answered, failed, unasked int
	lastWords                 string
}

func newReference(runner judge.Runner, samples []*shape.Input) *reference {
	r := &reference{runner: runner, easy: tinyBoard, tooLarge: math.MaxInt}
	for _, in := range samples {
		r.easy = max(r.easy, min(cellsOf(in.Size().X, in.Size().Y), judge.SmallSide))
	}
	return r
}

func cellsOf(cols, rows int) int { return min(cols, 1<<15) * min(rows, 1<<15) }

func (r *reference) run(ctx context.Context, input string) (judge.Run, error) {
	return r.runner.Run(ctx, []byte(input), patience+3*r.slowest+time.Duration(len(input))*4*time.Microsecond)
}

// answer returns nil where the program cannot follow, but the input is known to be no larger than allowed.
func (r *reference) answer(ctx context.Context, in *input) ([]byte, time.Duration, error) {
	cells := cellsOf(in.Size().X, in.Size().Y)
	r.mu.Lock()
	follows := cells < r.tooLarge || in.users
	r.mu.Unlock()
	run := judge.Run{Ending: judge.TimedOut}
	if follows {
		var err error
		if run, err = r.run(ctx, in.text); err != nil {
			return nil, 0, err
		}
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	outgrown := run.Ending == judge.Unsupported || cells > r.easy && run.Ending != judge.Answered && run.Ending != judge.Crashed
	// A program that has taken every small input and crashes on a large one has run out of stack or of array.
	outgrown = outgrown || in.atLimits && run.Ending == judge.Crashed && r.failed == 0
	if slow := run.Ending == judge.TimedOut || run.Time > patience/2+r.slowest && !in.atLimits; slow && cells > r.easy && !in.users {
		r.tooLarge = min(r.tooLarge, cells)
	}
	switch {
	case run.Ending == judge.Answered:
		r.answered++
		return append([]byte{}, run.Output...), run.Time, nil
	case outgrown && (in.atLimits || in.users):
		r.unasked++
		return nil, 0, nil
	case outgrown:
		r.unasked++
		return nil, 0, judge.ErrIllegal
	}
	r.failed, r.lastWords = r.failed+1, lastWords(run)
	return nil, 0, &Refused{puzzle.Msg("The trusted program fails on this input ({0}), so it is taken for one that the statement rules out.", r.lastWords)}
}

func lastWords(run judge.Run) string {
	if run.Ending == judge.TimedOut || run.Ending == judge.Stalled {
		return "time-out"
	}
	return cmp.Or(text.Printable(strings.TrimSpace(lastLine(string(run.Stderr))), 120), run.Status)
}

func lastLine(text string) string {
	text = strings.TrimRight(text, "\n")
	return text[strings.LastIndexByte(text, '\n')+1:]
}

func (r *reference) notes() (notes []puzzle.Message) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.failed > r.answered {
		notes = append(notes, puzzle.Msg("Most inputs were dropped as not allowed: the trusted program failed on {0} of {1} ({2}). The shape is probably wrong, or lacks a promise.", r.failed, r.failed+r.answered, r.lastWords))
	} else if r.failed > 0 {
		notes = append(notes, puzzle.Msg("{0} {0|input was|inputs were} dropped as not allowed, since the trusted program failed on them.", r.failed))
	}
	if r.unasked > 0 {
		notes = append(notes, puzzle.Msg("The trusted program could not follow on {0} larger {0|input|inputs}, so no answers were compared there.", r.unasked))
	}
	return notes
}

// tryReference holds the trusted program against the samples.
func (p *Problem) tryReference(ctx context.Context) error {
	for i := range p.setup.Samples {
		in := p.sample(i)
		run, err := p.reference.runner.Run(ctx, in.Text(), sampleTime)
		if err != nil {
			return err
		}
		trial := judge.Trial{On: in, Size: in.Size(), Input: in.Text(), Answer: in.answer, Run: run, Verdict: judge.Error}
		switch run.Ending {
		case judge.Answered:
			if trial.Judgement, err = in.Judge(ctx, run.Output); err != nil {
				return err
			}
			trial.Details = nil
			if hint := severalAnswers(p.setup.Comparison, string(run.Output), string(in.answer)); !hint.IsZero() && p.checker == nil {
				trial.Details = []puzzle.Message{hint}
			}
		case judge.TimedOut, judge.Unsupported:
			p.notes = append(p.notes, puzzle.Msg("The trusted program could not follow on {0}.", in.source))
			continue // a brute force may well be too slow for a sample
		default:
			trial.Flaw, trial.Details = judge.WrongAnswer, []puzzle.Message{{Text: lastWords(run)}}
		}
		if trial.Flaw != judge.NoFlaw {
			trial.Summary = puzzle.Msg("The trusted program fails {0}, so nothing was compared with it.", in.source)
			return &Untrusted{trial}
		}
		p.reference.slowest = max(p.reference.slowest, min(run.Time, patience))
	}
	return nil
}

package builtin

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"gridwalk/solver"
	"gridwalk/solver/grid"
	"gridwalk/solver/judge"
	"gridwalk/solver/leaper"
	"gridwalk/solver/puzzle"
	"gridwalk/solver/stitch"
	"gridwalk/solver/thief"
)

// A student is a program under test that needs no process.
type student func(*grid.Grid) string

// noEdgeCases leaves the finding to the generators, and gives the shrinker work.
// It offers no optional interface either.
type noEdgeCases struct{ puzzle.Contest }

func (noEdgeCases) EdgeCases() []*grid.Grid { return nil }

// startingLarge hides the small sizes too.
type startingLarge struct{ noEdgeCases }

func (k startingLarge) Info() puzzle.Info {
	info := k.Contest.Info()
	info.MinSide = 12
	return info
}

// A runnerFunc is a Runner that needs no process.
type runnerFunc func(input []byte, limit time.Duration) judge.Run

func (f runnerFunc) Run(_ context.Context, input []byte, limit time.Duration) (judge.Run, error) {
	return f(input, limit), nil
}

func (answer student) on(t *testing.T, kind puzzle.Contest) runnerFunc {
	return func(input []byte, _ time.Duration) judge.Run {
		reading, err := kind.Read(input)
		if err != nil {
			t.Errorf("%s%v", input, err)
			return judge.Run{}
		}
		solution, err := kind.Solve(t.Context(), reading.Grid, puzzle.Options{})
		if oneSquare := kind.Info().ManyAnswers && reading.Grid.Count() == 1; err != nil || len(solution.Notes()) > 0 && !oneSquare {
			t.Errorf("the program was given an unfair input:\n%s", input)
		}
		return judge.Run{Output: []byte(answer(reading.Grid))}
	}
}

func testOptions() judge.StressOptions {
	return judge.StressOptions{Scope: judge.Scope{Seed: 1, MaxSide: 20}, Budget: time.Hour}
}

func stress(t *testing.T, kind puzzle.Contest, runner judge.Runner) judge.Report {
	t.Helper()
	report, err := judge.Stress(t.Context(), Problem(kind), runner, testOptions())
	if err != nil {
		t.Fatal(err)
	}
	return report
}

// greedyThief visits the exits by a measure of his own.
func greedyThief(distance func(h thief.House, from, to grid.Point) int) student {
	return func(g *grid.Grid) string {
		h := thief.House{Grid: g}
		at, _ := h.Start()
		open := h.Exits()
		out := fmt.Sprintln(len(open))
		for len(open) > 0 {
			from := at
			at = slices.MinFunc(open, func(a, b grid.Point) int { return distance(h, from, a) - distance(h, from, b) })
			open, out = slices.DeleteFunc(open, at.Eq), out+fmt.Sprintln(at.Y, at.X)
		}
		return out
	}
}

func walking(h thief.House, from, to grid.Point) int {
	return int(thief.Distances(h, from)[to.Y*h.Bounds().Dx()+to.X])
}

func perPiece(threads func(stitch.Piece) int) student {
	return func(g *grid.Grid) string {
		sum := 0
		for _, piece := range stitch.Pieces(stitch.Cloth{Grid: g}).Pieces {
			sum += threads(piece)
		}
		return fmt.Sprint(sum)
	}
}

// firstLeaper answers with the first leaper up to a reach whose islands it likes.
func firstLeaper(reach int, works func(leaper.Reach) bool) student {
	return func(g *grid.Grid) string {
		for n := 1; n <= reach; n++ {
			for m := range n + 1 {
				if works(leaper.Explore(leaper.Board{Grid: g}, leaper.Leaper{M: m, N: n})) {
					return fmt.Sprint(n, m)
				}
			}
		}
		return "0 0"
	}
}

func oneIsland(r leaper.Reach) bool { return r.Islands == 1 }

func TestCorrectProgramsPass(t *testing.T) {
	for kind, answer := range map[puzzle.Contest]student{
		thief.Kind:  greedyThief(walking),
		stitch.Kind: perPiece(stitch.Piece.Threads),
		leaper.Kind: firstLeaper(20, oneIsland),
	} {
		report := stress(t, kind, answer.on(t, kind))
		if report.Failure != nil {
			t.Errorf("%s%v", kind.Write(gridOf(report.Failure.On)), report.Failure.Summary)
		} else if report.Passed != report.Planned || report.Passed < 300 {
			t.Errorf("%s: passed %d of %d", kind.Info().Name, report.Passed, report.Planned)
		}
	}
}

func TestWrongProgramsAreCaughtAndShrunk(t *testing.T) {
	for _, c := range []struct {
		name   string
		kind   puzzle.Contest
		answer student
		says   string
	}{
		{"sorts by distance from the start", thief.Kind, greedyThief(func(h thief.House, _, to grid.Point) int {
			start, _ := h.Start()
			return walking(h, start, to)
		}), "steps away"},
		{"ignores walls", thief.Kind, greedyThief(func(_ thief.House, from, to grid.Point) int {
			d := to.Sub(from)
			return max(d.X, -d.X) + max(d.Y, -d.Y)
		}), "steps away"},
		{"forgets closed loops", stitch.Kind, perPiece(func(p stitch.Piece) int { return p.Imbalance / 2 }), "too few"},
		{"counts ends, not threads", stitch.Kind, perPiece(func(p stitch.Piece) int { return max(1, p.Imbalance) }), "too many"},
		{"counts pieces", stitch.Kind, perPiece(func(stitch.Piece) int { return 1 }), "too few"},
		{"tries only short jumps", leaper.Kind, firstLeaper(3, oneIsland), "no leaper works"},
		{"only looks for lone squares", leaper.Kind, firstLeaper(20, func(r leaper.Reach) bool {
			sizes := make([]int, r.Islands)
			for _, island := range r.Island {
				sizes[island]++
			}
			return slices.Min(sizes) > 1
		}), "islands"},
	} {
		for _, kind := range []puzzle.Contest{c.kind, noEdgeCases{c.kind}, startingLarge{noEdgeCases{c.kind}}} {
			t.Run(fmt.Sprintf("%s/%T", c.name, kind), func(t *testing.T) {
				report := stress(t, kind, c.answer.on(t, kind))
				if report.Failure == nil {
					t.Fatal("not caught")
				}
				input, summary := kind.Write(gridOf(report.Failure.On)), report.Failure.Sentence().String()
				if !report.Failure.Minimal || bytes.Count(input, []byte("\n")) > 10 || len(input) > 130 || !strings.Contains(summary, c.says) {
					t.Errorf("minimal: %v\n%s%s", report.Failure.Minimal, input, summary)
				}
			})
		}
	}
}

func TestShrinkingKeepsTheKindOfFailure(t *testing.T) {
	kind := startingLarge{noEdgeCases{stitch.Kind}}
	f := stress(t, kind, runnerFunc(func(input []byte, _ time.Duration) judge.Run {
		if reading, _ := kind.Read(input); reading.Grid.Bounds().Dy() > 5 {
			return judge.Run{Ending: judge.Crashed}
		}
		return judge.Run{Output: []byte("-1")}
	})).Failure
	if f.Verdict != judge.Crash || !gridOf(f.On).Equal(grid.New(1, 6)) {
		t.Errorf("got %+v; want a crash on six empty rows", f)
	}
}

func TestShrinkingKeepsTheFlawOfAWrongOutput(t *testing.T) {
	kind := startingLarge{noEdgeCases{stitch.Kind}}
	f := stress(t, kind, runnerFunc(func(input []byte, _ time.Duration) judge.Run {
		if reading, _ := kind.Read(input); reading.Grid.Bounds().Dy() > 5 {
			return judge.Run{Output: []byte("99999")}
		}
		return judge.Run{Output: []byte("none")}
	})).Failure
	if f.Flaw != judge.WrongAnswer || !gridOf(f.On).Equal(grid.New(1, 6)) {
		t.Errorf("got %+v; want a wrong answer on six empty rows", f)
	}
}

var rightStitcher = perPiece(stitch.Piece.Threads)

func TestEverySizeAndExtremeIsTriedWhenTimeIsShort(t *testing.T) {
	largest := 0
	report, err := judge.Stress(t.Context(), Problem(stitch.Kind), student(func(g *grid.Grid) string {
		largest = max(largest, stitch.Count(stitch.Cloth{Grid: g}))
		return rightStitcher(g)
	}).on(t, stitch.Kind), judge.StressOptions{Budget: -time.Second})
	if err != nil || report.LargestSide != 200 || largest != 80_000 || report.Passed > 70 {
		t.Errorf("passed %d up to side %d and answer %d, %v", report.Passed, report.LargestSide, largest, err)
	}
}

func TestOneSlowRunIsForgiven(t *testing.T) {
	runs, right := 0, rightStitcher.on(t, stitch.Kind)
	report := stress(t, stitch.Kind, runnerFunc(func(input []byte, limit time.Duration) judge.Run {
		runs++
		if runs%100 == 1 {
			return judge.Run{Ending: judge.TimedOut, Time: limit}
		}
		return right(input, limit)
	}))
	if report.Failure != nil || len(report.Warnings) > 0 {
		t.Errorf("got %+v", report)
	}
}

func TestTheTimeLimitGrowsWithTheInput(t *testing.T) {
	full, err := thief.Kind.Generate(puzzle.Recipe{Style: "random", Rows: 1000, Cols: 1000})
	if err != nil {
		t.Fatal(err)
	}
	tiny := Input(thief.Kind, thief.Kind.EdgeCases()[0])
	if judge.Limit(tiny) != 3*time.Second || judge.Limit(Input(thief.Kind, full)) < 2*time.Minute {
		t.Errorf("limits: %v, %v", judge.Limit(tiny), judge.Limit(Input(thief.Kind, full)))
	}
	var given time.Duration
	_, err = judge.Stress(t.Context(), Problem(thief.Kind), runnerFunc(func(_ []byte, limit time.Duration) judge.Run {
		given = max(given, limit)
		return judge.Run{Ending: judge.Crashed}
	}), judge.StressOptions{Timeout: time.Second, First: []judge.Input{Input(thief.Kind, full)}, Budget: -time.Second})
	if err != nil || given != time.Second {
		t.Errorf("with a limit of the user's: %v, %v", given, err)
	}
}

func TestMissingTheOriginalJudgesLimitsIsAWarning(t *testing.T) {
	right := rightStitcher.on(t, stitch.Kind)
	report := stress(t, stitch.Kind, runnerFunc(func(input []byte, limit time.Duration) judge.Run {
		return judge.Run{Output: right(input, limit).Output, Time: 600 * time.Millisecond, Memory: 70 << 20}
	}))
	const want = "[The original judge allows 0.5 s, but the slowest run here took 0.6 s. The original judge allows 64 MB, but the largest run here took 70 MB.]"
	if got := fmt.Sprint(report.Warnings); report.Failure != nil || got != want {
		t.Errorf("got %s and %+v", got, report.Failure)
	}
}

func TestOutputIsComparedAsAJudgeWould(t *testing.T) {
	for format, want := range map[string]string{
		"\ufeff %s \r\n\r\n": "",
		"%s.0":               `Wrong format. The numbers are right, but a judge wants them plain and apart, not as "0.0".`,
		"[%s]":               `Wrong format. The numbers are right, but a judge wants them plain and apart, not as "[0]".`,
	} {
		got := ""
		spelt := student(func(g *grid.Grid) string { return fmt.Sprintf(format, rightStitcher(g)) })
		if f := stress(t, stitch.Kind, spelt.on(t, stitch.Kind)).Failure; f != nil {
			got = f.Sentence().String()
		}
		if got != want {
			t.Errorf("%q: got %q", format, got)
		}
	}
}

func TestAMistakeIsNamedOnlyIfItFitsEveryAnswer(t *testing.T) {
	forgetsLoops := perPiece(func(p stitch.Piece) int { return p.Imbalance / 2 })
	if cause := stress(t, stitch.Kind, forgetsLoops.on(t, stitch.Kind)).Failure.Cause; !strings.Contains(cause.String(), "closed loops are forgotten") {
		t.Errorf("got %q", cause)
	}
	// Its first failure is the same, but it gets larger cloths right.
	onlyWhenTiny := student(func(g *grid.Grid) string {
		if len(g.Cells()) == 1 {
			return forgetsLoops(g)
		}
		return rightStitcher(g)
	})
	if cause := stress(t, stitch.Kind, onlyWhenTiny.on(t, stitch.Kind)).Failure.Cause; !cause.IsZero() {
		t.Errorf("got %q", cause)
	}
}

func TestAnInterruptedSearchKeepsItsFailure(t *testing.T) {
	for _, kind := range solver.Contests() {
		ctx, cancel := context.WithCancel(t.Context())
		report, err := judge.Stress(ctx, Problem(kind), runnerFunc(func([]byte, time.Duration) judge.Run {
			cancel()
			return judge.Run{Ending: judge.Crashed}
		}), testOptions())
		if !errors.Is(err, context.Canceled) || report.Failure == nil || report.Failure.Minimal {
			t.Errorf("got %+v, %v", report, err)
		}
	}
}

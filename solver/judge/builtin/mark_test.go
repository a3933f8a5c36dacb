package builtin

import (
	"strings"
	"testing"
	"time"

	"gridwalk/solver"
	"gridwalk/solver/grid"
	"gridwalk/solver/judge"
	"gridwalk/solver/judge/class"
	"gridwalk/solver/judge/pack"
	"gridwalk/solver/leaper"
	"gridwalk/solver/puzzle"
	"gridwalk/solver/stitch"
)

func newPack(t *testing.T, kind puzzle.Contest, maxSide int) *judge.Pack {
	t.Helper()
	tests, err := judge.NewPack(t.Context(), Problem(kind), 1, maxSide)
	if err != nil {
		t.Fatal(err)
	}
	return tests
}

func TestMarkCountsEveryTestAndShrinksTheSmallestFailure(t *testing.T) {
	tests := newPack(t, stitch.Kind, 0)
	if tests.Len() != pack.TestPackLen(stitch.Kind)/2 {
		t.Fatalf("%d tests", tests.Len())
	}
	right, err := tests.Mark(t.Context(), rightStitcher.on(t, stitch.Kind), judge.MarkOptions{Parallel: 3})
	if err != nil || right.Verdict != judge.Passed || right.Passed != tests.Len() {
		t.Errorf("got %+v, %v", right, err)
	}
	forgetsLoops := perPiece(func(p stitch.Piece) int { return p.Imbalance / 2 })
	wrong, err := tests.Mark(t.Context(), forgetsLoops.on(t, stitch.Kind), judge.MarkOptions{})
	if err != nil || wrong.Verdict != judge.Wrong || wrong.Test != 5 || wrong.Skipped != 0 || wrong.Passed < 10 || wrong.Passed > tests.Len()-10 {
		t.Fatalf("got %+v, %v", wrong, err)
	}
	row := (&class.Pupil{Result: class.ResultOf(t.Context(), wrong)}).Row("https://example.org/#old", map[string]string{"Likely cause: {0}.": "Olası neden: {0}."})
	opened, err := solver.ReadLink(row.Link)
	if err != nil || !opened.Grid.Equal(stitch.Kind.EdgeCases()[4]) || opened.Answer != "0" || !strings.HasPrefix(row.Cause, "Olası neden: closed loops") {
		t.Errorf("got %+v, which opens as %+v, %v", row, opened, err)
	}
}

func TestAnEndlessLoopDoesNotGetEveryTest(t *testing.T) {
	runs := 0
	mark, err := newPack(t, stitch.Kind, 0).Mark(t.Context(), runnerFunc(func([]byte, time.Duration) judge.Run {
		runs++
		return judge.Run{Ending: judge.TimedOut}
	}), judge.MarkOptions{Parallel: 4})
	if err != nil || mark.Verdict != judge.Time || runs != 2 || mark.Skipped != mark.Total-1 {
		t.Errorf("after %d runs: %+v, %v", runs, mark, err)
	}
}

func TestTheBoardOfOneSquareIsReportedLast(t *testing.T) {
	for reach, want := range map[int]string{3: "long leaps", 20: "one square"} {
		answer := student(func(g *grid.Grid) string {
			if g.Count() == 1 {
				return "None"
			}
			return firstLeaper(reach, oneIsland)(g)
		}).on(t, leaper.Kind)
		mark, err := newPack(t, leaper.Kind, 15).Mark(t.Context(), answer, judge.MarkOptions{})
		if err != nil || !strings.Contains(mark.Failure.Cause.String(), want) {
			t.Errorf("Mark: %+v, %v; want %s", mark.Failure, err, want)
		}
		if f := stress(t, leaper.Kind, answer).Failure; !strings.Contains(f.Cause.String(), want) {
			t.Errorf("Stress: %+v; want %s", f, want)
		}
	}
}

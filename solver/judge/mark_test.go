package judge

import (
	"encoding/csv"
	"slices"
	"strings"
	"testing"
	"time"

	"gridwalk/solver"
	"gridwalk/solver/grid"
	"gridwalk/solver/judge/pack"
	"gridwalk/solver/leaper"
	"gridwalk/solver/stitch"
)

func TestMarkCountsEveryTestAndShrinksTheSmallestFailure(t *testing.T) {
	tests := NewPack(stitch.Kind, 1, 0)
	if tests.Len() != pack.TestPackLen(stitch.Kind)/2 {
		t.Fatalf("%d tests", tests.Len())
	}
	right, err := tests.Mark(t.Context(), rightStitcher.on(t, stitch.Kind), MarkOptions{Parallel: 3})
	if err != nil || right.Verdict != Passed || right.Passed != tests.Len() {
		t.Errorf("got %+v, %v", right, err)
	}
	forgetsLoops := perPiece(func(p stitch.Piece) int { return p.Imbalance / 2 })
	wrong, err := tests.Mark(t.Context(), forgetsLoops.on(t, stitch.Kind), MarkOptions{})
	if err != nil || wrong.Verdict != Wrong || wrong.Test != 5 || wrong.Skipped != 0 || wrong.Passed < 10 || wrong.Passed > tests.Len()-10 {
		t.Fatalf("got %+v, %v", wrong, err)
	}
	row := wrong.Row(stitch.Kind, "https://example.org/#old", map[string]string{"Likely cause: {0}.": "Olası neden: {0}."})
	opened, err := solver.ReadLink(row.Link)
	if err != nil || !opened.Grid.Equal(stitch.Kind.EdgeCases()[4]) || opened.Answer != "0" || !strings.HasPrefix(row.Cause, "Olası neden: closed loops") {
		t.Errorf("got %+v, which opens as %+v, %v", row, opened, err)
	}
}

func TestAnEndlessLoopDoesNotGetEveryTest(t *testing.T) {
	runs := 0
	mark, err := NewPack(stitch.Kind, 1, 0).Mark(t.Context(), runnerFunc(func([]byte, time.Duration) Run {
		runs++
		return Run{Ending: TimedOut}
	}), MarkOptions{Parallel: 4})
	if err != nil || mark.Verdict != Time || runs != 2 || mark.Skipped != mark.Total-1 {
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
		mark, err := NewPack(leaper.Kind, 1, 15).Mark(t.Context(), answer, MarkOptions{})
		if err != nil || !strings.Contains(mark.Failure.Cause.String(), want) {
			t.Errorf("Mark: %+v, %v; want %s", mark.Failure, err, want)
		}
		if f := stress(t, leaper.Kind, answer).Failure; !strings.Contains(f.Cause.String(), want) {
			t.Errorf("Stress: %+v; want %s", f, want)
		}
	}
}

func TestCSVHoldsNoFormula(t *testing.T) {
	for name, want := range map[string]string{
		"ada.cpp":       "ada.cpp",
		"a-b, \"c\".py": "a-b, \"c\".py",
		"=1+1.py":       "'=1+1.py",
		"\t@SUM(1).c":   "' @SUM(1).c",
		"a;-2+3.js":     "a;'-2+3.js",
		"a\n+1.go":      "a +1.go",
		"Çağla.java":    "Çağla.java",
	} {
		var file strings.Builder
		if err := WriteCSV(&file, []Row{{Program: name, Verdict: Wrong, Notes: name}}); err != nil {
			t.Fatal(err)
		}
		body, marked := strings.CutPrefix(file.String(), "\ufeff")
		records, err := csv.NewReader(strings.NewReader(body)).ReadAll()
		if err != nil || len(records) != 2 || records[1][0] != want || records[1][slices.Index(records[0], "notes")] != want || marked != (name == "Çağla.java") {
			t.Errorf("%q: got %q, %v", name, file.String(), err)
		}
	}
}

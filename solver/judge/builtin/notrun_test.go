package builtin

import (
	"bytes"
	"strings"
	"testing"
	"time"

	"gridwalk/solver/grid"
	"gridwalk/solver/judge"
	"gridwalk/solver/judge/class"
	"gridwalk/solver/puzzle"
	"gridwalk/solver/stitch"
)

func rightOnStitch(t *testing.T) student {
	return func(g *grid.Grid) string {
		solution, err := stitch.Kind.Solve(t.Context(), g, puzzle.Options{})
		if err != nil {
			t.Fatal(err)
		}
		return string(solution.Answer())
	}
}

// onlySmall cannot run an input of more than 100 bytes.
func onlySmall(runner runnerFunc) runnerFunc {
	return func(input []byte, limit time.Duration) judge.Run {
		if len(input) > 100 {
			return judge.Run{Ending: judge.Unsupported, Limit: puzzle.Message{Text: "it is large"}}
		}
		return runner(input, limit)
	}
}

func TestALimitOfTheRunnerIsNotTheProgramsFault(t *testing.T) {
	runner := onlySmall(rightOnStitch(t).on(t, stitch.Kind))
	report, err := judge.Stress(t.Context(), Problem(stitch.Kind), runner, judge.StressOptions{Scope: judge.Scope{MaxSide: 12}})
	if err != nil || report.Verdict() != judge.Partial || len(report.NotRun) != 1 || report.Passed == 0 || report.Passed+report.NotRun[0].Inputs != report.Planned {
		t.Errorf("%+v, %v", report, err)
	}
	mark, err := newPack(t, stitch.Kind, 30).Mark(t.Context(), runner, judge.MarkOptions{})
	if err != nil || mark.Verdict != judge.Partial || mark.Passed != mark.Total || mark.Total+mark.NotRun[0].Inputs != newPack(t, stitch.Kind, 30).Len() {
		t.Fatalf("%+v, %v", mark, err)
	}
	if notes := (&class.Pupil{Result: class.ResultOf(t.Context(), mark)}).Row("", nil).Notes; !strings.HasSuffix(notes, "inputs could not run here, because it is large.") {
		t.Error(notes)
	}
}

func TestAFailureOutweighsRunsThatWereUnsupported(t *testing.T) {
	runner := onlySmall(student(func(*grid.Grid) string { return "0" }).on(t, stitch.Kind))
	mark, err := newPack(t, stitch.Kind, 30).Mark(t.Context(), runner, judge.MarkOptions{})
	if err != nil || mark.Verdict != judge.Wrong || len(mark.NotRun) == 0 {
		t.Errorf("%+v, %v", mark, err)
	}
}

func TestGivenInputsComeFirstAndCanBeTriedAlone(t *testing.T) {
	given := []byte("1 2\nX/\n\\.\n")
	reading, err := stitch.Kind.Read(given)
	if err != nil {
		t.Fatal(err)
	}
	var inputs [][]byte
	runner := runnerFunc(func(input []byte, _ time.Duration) judge.Run {
		inputs = append(inputs, input)
		return judge.Run{Output: []byte("99")}
	})
	if _, err := judge.Stress(t.Context(), Problem(stitch.Kind), runner, judge.StressOptions{First: []judge.Input{Input(stitch.Kind, reading.Grid)}}); err != nil || !bytes.Equal(inputs[0], given) {
		t.Errorf("the first input was %q: %v", inputs[0], err)
	}
	if _, failure, err := judge.Try(t.Context(), Problem(stitch.Kind), runner, Input(stitch.Kind, reading.Grid)); err != nil || failure.Flaw != judge.WrongAnswer || !bytes.Equal(failure.Input, given) {
		t.Errorf("%+v, %v", failure, err)
	}
	if _, failure, err := judge.Try(t.Context(), Problem(stitch.Kind), rightOnStitch(t).on(t, stitch.Kind), Input(stitch.Kind, reading.Grid)); err != nil || failure != nil {
		t.Errorf("%+v, %v", failure, err)
	}
}

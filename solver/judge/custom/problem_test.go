package custom

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"gridwalk/solver/judge"
	"gridwalk/solver/problem"
	"gridwalk/solver/puzzle"
)

type runnerFunc func(input string) judge.Run

func (f runnerFunc) Run(_ context.Context, input []byte, _ time.Duration) (judge.Run, error) {
	return f(string(input)), nil
}

// Budgets that do not depend on the machine's speed.
const (
	whole        = time.Hour
	requiredOnly = time.Nanosecond
)

func stress(t testing.TB, budget time.Duration, setup Setup, program judge.Runner) (*Problem, judge.Report) {
	t.Helper()
	p, err := New(t.Context(), setup)
	if err != nil {
		t.Fatalf("%v, of\n%s", err, setup.Samples[0].Input)
	}
	report, err := judge.Stress(t.Context(), p, program, judge.StressOptions{Scope: judge.Scope{Seed: 1}, Budget: budget})
	if err != nil {
		t.Fatal(err)
	}
	return p, report
}

// The problem of these tests is to count the walls.
func walls() problem.Statement {
	return problem.Statement{Samples: []problem.Sample{{Input: "2 3\n.#.\n...\n", Output: "1\n"}, {Input: "3 2\n.#\n.#\n..\n", Output: "2\n"}}}
}

func answering(answer func(input string) any) runnerFunc {
	return func(input string) judge.Run { return judge.Run{Output: fmt.Appendln(nil, answer(input))} }
}

var counter = answering(func(input string) any { return strings.Count(input, "#") })

func crashingWhen(crashes func(input string) bool) runnerFunc {
	return func(input string) judge.Run {
		if crashes(input) {
			return judge.Run{Ending: judge.Crashed, Status: "exit status 1", Stderr: []byte("IndexError\n")}
		}
		return counter(input)
	}
}

func says(messages []puzzle.Message, part string) bool {
	return slices.ContainsFunc(messages, func(m puzzle.Message) bool { return strings.Contains(m.String(), part) })
}

func TestACrashIsFoundWithNoTrustedProgram(t *testing.T) {
	p, report := stress(t, whole, Setup{Statement: walls()}, crashingWhen(func(input string) bool { return strings.Count(input, "#") > 2 }))
	if f := report.Failure; f == nil || f.Run.Ending != judge.Crashed || strings.Count(string(f.Input), "#") != 3 || !says(p.Notes(), "no trusted program") {
		t.Errorf("%+v", f)
	}
}

func TestASampleIsCheckedWithNoTrustedProgram(t *testing.T) {
	_, report := stress(t, whole, Setup{Statement: walls()}, answering(func(string) any { return 1 }))
	if f := report.Failure; f == nil || f.Summary.String() != "Your output is not the answer to sample 2." || f.Caveats != nil {
		t.Errorf("%+v", f)
	}
}

func TestATrustedProgramThatFailsASampleIsReported(t *testing.T) {
	_, err := New(t.Context(), Setup{Statement: walls(), Reference: answering(func(string) any { return 1 })})
	if untrusted, is := errors.AsType[*Untrusted](err); !is || !strings.Contains(untrusted.Error(), "fails sample 2") {
		t.Error(err)
	}
}

func TestInputsThatCrashTheTrustedProgramAreDropped(t *testing.T) {
	isIllegal := func(input string) bool { return strings.Count(input, "#") > 2 || len(input) > 13 }
	careless := answering(func(input string) any {
		if isIllegal(input) {
			return "nonsense"
		}
		return strings.Count(input, "#")
	})
	p, report := stress(t, whole, Setup{Statement: walls(), Reference: crashingWhen(isIllegal)}, careless)
	if report.Failure != nil || !says(p.Notes(), "Most inputs were dropped") {
		t.Errorf("%+v, %v", report.Failure, p.Notes())
	}
}

func TestAnOfferRulesOutTheInput(t *testing.T) {
	setup := Setup{Statement: walls(), Reference: counter}
	assumesAFreeCorner := answering(func(input string) any { return strings.Count(input[strings.IndexByte(input, '\n')+2:], "#") })
	p, report := stress(t, whole, setup, assumesAFreeCorner)
	f := report.Failure
	if f == nil || f.Summary.String() != "The two programs disagree." || !says(f.Caveats, "“first .”") {
		t.Fatalf("%+v", f)
	}
	offers := p.Offers(f.On)
	i := slices.IndexFunc(offers, func(o Offer) bool { return o.Line == "first ." })
	setup.Shape, setup.ByHand = offers[i].Shape, true
	if _, report = stress(t, whole, setup, assumesAFreeCorner); report.Failure != nil {
		t.Errorf("%s", report.Failure.Input)
	}
}

func TestLimitsBringFullSizeInputsWithoutTheSlowProgram(t *testing.T) {
	statement := walls()
	statement.Shape, statement.ByHand = "line n m\ngrid n m of . #\nn m from 1 to 200\n", true
	timeOuts := 0
	slow := runnerFunc(func(input string) judge.Run {
		if len(input) > 200 {
			timeOuts++
			return judge.Run{Ending: judge.TimedOut}
		}
		return counter(input)
	})
	fullSize := 0
	program := runnerFunc(func(input string) judge.Run {
		if strings.HasPrefix(input, "200 200\n") {
			fullSize++
		}
		return counter(input)
	})
	p, report := stress(t, requiredOnly, Setup{Statement: statement, Reference: slow}, program)
	if report.Failure != nil || fullSize < 5 || timeOuts > 6 || !says(p.Notes(), "could not follow") {
		t.Errorf("%+v, %d at full size, %d time-outs, %v", report.Failure, fullSize, timeOuts, p.Notes())
	}
}

func TestACheckerOfEitherConventionDecides(t *testing.T) {
	file := func(call ToolCall, name string) string {
		for _, f := range call.Files {
			if f.Name == name {
				return string(f.Data)
			}
		}
		return "missing"
	}
	sameButForSign := func(a, b string) bool { return strings.TrimPrefix(a, "-") == strings.TrimPrefix(b, "-") }
	checkers := map[string]Tool{
		"icpc": func(_ context.Context, call ToolCall) (int, string, error) {
			if sameButForSign(string(call.Input), file(call, call.Args[1])) {
				return 42, "", nil
			}
			return 43, "no", nil
		},
		"testlib": func(_ context.Context, call ToolCall) (int, string, error) {
			if sameButForSign(file(call, call.Args[1]), file(call, call.Args[2])) {
				return 0, "", nil
			}
			return 1, "no", nil
		},
	}
	for name, checker := range checkers {
		setup := Setup{Statement: walls(), Reference: counter, Checker: checker}
		_, report := stress(t, requiredOnly, setup, answering(func(input string) any { return -strings.Count(input, "#") }))
		if report.Failure != nil {
			t.Errorf("%s rejects a right answer: %+v", name, report.Failure)
		}
		_, report = stress(t, whole, setup, answering(func(input string) any { return min(strings.Count(input, "#"), 2) }))
		if report.Failure == nil || !says(report.Failure.Details, "The checker rejects your output: no") {
			t.Errorf("%s accepts a wrong answer: %+v", name, report.Failure)
		}
	}
}

func TestAValidatorKeepsInputsLegal(t *testing.T) {
	fewWalls := func(_ context.Context, call ToolCall) (int, string, error) {
		if strings.Count(string(call.Input), "#") <= 3 {
			return 42, "", nil
		}
		return 43, "too many walls", nil
	}
	upTo := func(most int) runnerFunc {
		return answering(func(input string) any { return min(strings.Count(input, "#"), most) })
	}
	setup := Setup{Statement: walls(), Reference: counter, Validators: []Tool{fewWalls}}
	if _, report := stress(t, whole, setup, upTo(3)); report.Failure != nil {
		t.Errorf("%s", report.Failure.Input)
	}
	if _, report := stress(t, whole, setup, upTo(2)); report.Failure == nil || !says(report.Failure.Caveats, "validators allow") {
		t.Errorf("%+v", report.Failure)
	}
}

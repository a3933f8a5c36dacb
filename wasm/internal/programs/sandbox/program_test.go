package sandbox_test

import (
	"bytes"
	"strings"
	"testing"
	"time"

	"gridwalk/solver/judge"
	"gridwalk/solver/judge/builtin"
	"gridwalk/solver/thief"
	"gridwalk/wasm/internal/programs/program"
	"gridwalk/wasm/internal/programs/sandbox"
	"gridwalk/wasm/internal/programs/sandbox/sandboxtest"
)

func build(t *testing.T, l program.Language, run sandboxtest.Program) (*sandbox.Program, *sandboxtest.Host) {
	host := &sandboxtest.Host{Programs: map[string]sandboxtest.Program{"it": run}}
	built, err := sandbox.NewBuilder(host).Build(t.Context(), sandbox.Spec{Source: program.Source{Language: l, Text: "it"}, Terms: builtin.Problem(thief.Kind).Terms()})
	if err != nil {
		t.Fatal(err)
	}
	return built, host
}

func TestWhoseFaultAFailedRunIs(t *testing.T) {
	traceback := func(last string) sandbox.Result {
		return sandbox.Result{Status: 1, Stderr: []byte("Traceback (most recent call last):\n  File \"main.py\", line 9\n  File \"main.py\", line 4\n" + last + "\n")}
	}
	overflow := sandbox.Result{Stop: sandbox.EngineError, Error: "InternalError: too much recursion", Stack: "f@main.js:2:9\n@main.js:7:1"}
	for _, c := range []struct {
		language  program.Language
		result    sandbox.Result
		inputSize int
		want      judge.Ending
		says      string
	}{
		{program.Python, traceback("KeyError: 3"), 9, judge.Crashed, "Crash in line 4: KeyError: 3."},
		{program.Python, traceback("RecursionError: maximum recursion depth exceeded"), 9000, judge.Crashed, "RecursionError"},
		{program.Python, traceback("RecursionError: Stack overflow (used 4900 kB)"), 9000, judge.Unsupported, "nested calls"},
		{program.Python, traceback("ModuleNotFoundError: No module named 'numpy'"), 9, judge.Unsupported, "“numpy”"},
		{program.Python, traceback("harness.NoThreads"), 9, judge.Unsupported, "one thread"},
		{program.Python, sandbox.Result{Status: 1, Stderr: []byte("MemoryError\n")}, 9, judge.OutOfMemory, ""},
		{program.Python, sandbox.Result{Status: 3}, 9, judge.Crashed, "exit status is 3"},
		{program.JavaScript, overflow, 9000, judge.Unsupported, "nested calls"},
		{program.JavaScript, overflow, 9, judge.Crashed, "line 2: the recursion does not end"},
		{program.JavaScript, sandbox.Result{Stop: sandbox.Flood}, 9, judge.Flooded, ""},
	} {
		built, _ := build(t, c.language, func(sandbox.Command) *sandbox.Result { return &c.result })
		input := make([]byte, c.inputSize)
		run, err := built.Run(t.Context(), input, time.Minute)
		failure := &judge.Failure{Trial: judge.Trial{Input: input, Run: run, Judgement: judge.Judgement{Summary: run.Limit}}}
		if run.Ending == judge.Crashed {
			failure.Verdict = judge.Crash
			built.Describe(t.Context(), failure)
		}
		if err != nil || run.Ending != c.want || !strings.Contains(failure.Summary.String(), c.says) {
			t.Errorf("%+v: ending %d, %q, %v", c.result, run.Ending, failure.Summary, err)
		}
	}
}

func TestTheJudgesFilesWorkBesideTheStreams(t *testing.T) {
	built, _ := build(t, program.Python, func(c sandbox.Command) *sandbox.Result {
		if c.Collect != "hapset.cik" || !bytes.Equal(c.Files["hapset.gir"], c.Stdin) {
			t.Errorf("%+v", c)
		}
		return &sandbox.Result{Stdout: []byte("debugging"), File: c.Stdin}
	})
	for input, want := range map[string]string{"answer": "answer", "": "debugging"} {
		if run, err := built.Run(t.Context(), []byte(input), time.Minute); err != nil || string(run.Output) != want {
			t.Errorf("%q, %v", run.Output, err)
		}
	}
}

func TestAnEndlessRunIsStoppedAndTheNextGetsANewWorker(t *testing.T) {
	built, host := build(t, program.Python, func(c sandbox.Command) *sandbox.Result {
		if len(c.Stdin) == 0 {
			return nil
		}
		return new(sandbox.Result)
	})
	if run, err := built.Run(t.Context(), nil, time.Millisecond); err != nil || run.Ending != judge.TimedOut || host.Running != 0 {
		t.Errorf("%+v, %v, %d workers", run, err, host.Running)
	}
	if run, err := built.Run(t.Context(), []byte("1"), time.Minute); err != nil || run.Ending != judge.Answered || host.Running != 1 {
		t.Errorf("%+v, %v, %d workers", run, err, host.Running)
	}
}

func TestAHogNeverReachesTheBrowsersOwnEngine(t *testing.T) {
	built, _ := build(t, program.JavaScript, func(c sandbox.Command) *sandbox.Result {
		if c.Args[0] != "rehearse" {
			t.Error("it was run")
		}
		return &sandbox.Result{Stop: sandbox.OutOfMemory}
	})
	if run, err := built.Run(t.Context(), []byte("1"), time.Minute); err != nil || run.Ending != judge.OutOfMemory {
		t.Errorf("%+v, %v", run, err)
	}
}

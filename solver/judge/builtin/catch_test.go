//go:build !js

package builtin

import (
	"cmp"
	"context"
	"crypto/sha256"
	"flag"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/txtar"

	"gridwalk/solver"
	"gridwalk/solver/judge"
	"gridwalk/solver/judge/process"
	"gridwalk/solver/judge/process/processtest"
	"gridwalk/solver/judge/source"
	"gridwalk/solver/puzzle"
)

var keep = flag.String("keep", "", "also write the programs into this `folder`")

// A program is an entry of testdata/PUZZLE.txtar. One under right/ is source
// code. One under wrong/ has these lines:
//
//	from:  the right program that it is an edit of
//	old:   a piece of that, which the next line replaces
//	new:   what with; there may be several such pairs
//	cause: words of the likely cause, if one must be named
//	input: an input that proves it wrong, with | for a line break; or, if that is large,
//	test:  the number of such a test in the pack
type program struct {
	name, source string
	isRight      bool
	cause, input string
	test         int
}

func loadPrograms(t *testing.T, kind puzzle.Contest) []program {
	archive, err := txtar.ParseFile("testdata/" + kind.Info().Name + ".txtar")
	if err != nil {
		t.Fatal(err)
	}
	var programs []program
	right := map[string]string{}
	for _, file := range archive.Files {
		p := program{name: file.Name, isRight: path.Dir(file.Name) == "right"}
		if p.isRight {
			p.source, right[path.Base(p.name)] = string(file.Data), string(file.Data)
		} else {
			p.readEdit(t, string(file.Data), right)
		}
		programs = append(programs, p)
	}
	return programs
}

func (p *program) readEdit(t *testing.T, lines string, right map[string]string) {
	old := ""
	for line := range strings.Lines(lines) {
		key, value, _ := strings.Cut(line, ":")
		value = strings.TrimSpace(value)
		switch key {
		case "from":
			p.source = right[value]
		case "old":
			old = value
		case "new":
			if strings.Count(p.source, old) != 1 {
				t.Fatalf("%s: %q must occur once", p.name, old)
			}
			p.source = strings.Replace(p.source, old, value, 1)
		case "cause":
			p.cause = value
		case "input":
			p.input = strings.ReplaceAll(value, "|", "\n") + "\n"
		case "test":
			p.test, _ = strconv.Atoi(value)
		default:
			t.Fatalf("%s: unknown line %q", p.name, line)
		}
	}
}

func (p program) build(t *testing.T, kind puzzle.Contest) judge.Runner {
	info, folder := kind.Info(), *keep
	if folder == "" {
		folder = t.TempDir()
	}
	name := filepath.Join(folder, info.Name, p.name)
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(name, []byte(p.source), 0o666); err != nil {
		t.Fatal(err)
	}
	// Confining these tens of thousands of runs would take longer than they do.
	options := process.Options{Memory: process.DefaultMemory, InputFile: info.InputFile, OutputFile: info.OutputFile, Unconfined: true}
	built, err := open(t, name, options)
	if err != nil {
		t.Fatalf("%v: %#v", err, err)
	}
	t.Cleanup(func() { built.Close() })
	return remembering{built, map[[sha256.Size]byte]judge.Run{}}
}

func open(t *testing.T, name string, options process.Options) (*process.Program, error) {
	if path.Ext(name) == ".py" {
		return process.FromSource(t.Context(), name, nil, options)
	}
	binary, err := os.ReadFile(processtest.Compile(t, name, "-O2", "-w", "-DONLINE_JUDGE", "-lm"))
	if err != nil {
		return nil, err
	}
	return process.FromExecutable(source.File{Name: "program.exe", Data: binary}, options)
}

// remembering saves time: stress has most of the pack's inputs too.
type remembering struct {
	judge.Runner
	runs map[[sha256.Size]byte]judge.Run
}

func (r remembering) Run(ctx context.Context, input []byte, limit time.Duration) (judge.Run, error) {
	key := sha256.Sum256(input)
	if run, ok := r.runs[key]; ok {
		return run, nil
	}
	run, err := r.Runner.Run(ctx, input, limit)
	if err == nil && run.Ending == judge.Answered {
		r.runs[key] = run
	}
	return run, err
}

// TestCatchRate judges the tests by what they catch. Run it with -v to see the rate.
func TestCatchRate(t *testing.T) {
	var wrong, byPack, byStress, right, passed atomic.Int32
	t.Cleanup(func() {
		fmt.Printf("Of %d wrong programs, the packs caught %d and stress %d. Of %d right ones, %d passed both.\n",
			wrong.Load(), byPack.Load(), byStress.Load(), right.Load(), passed.Load())
	})
	count := func(t *testing.T, tally *atomic.Int32, ok bool, otherwise string, err error) {
		t.Helper()
		if ok && err == nil {
			tally.Add(1)
		} else {
			t.Error(otherwise, err)
		}
	}
	for _, kind := range solver.Contests() {
		pack := testsOf(t, kind)
		for _, p := range loadPrograms(t, kind) {
			t.Run(kind.Info().Name+"/"+p.name, func(t *testing.T) {
				t.Parallel()
				runner := p.build(t, kind)
				if p.isRight {
					right.Add(1)
					accusation, err := accuse(t, kind, runner, p.name)
					count(t, &passed, accusation == nil, fmt.Sprintf("accused: %+v", accusation), err)
					return
				}
				wrong.Add(1)
				p.prove(t, kind, pack, runner)
				caught, err := catches(t, kind, pack, runner)
				count(t, &byPack, caught, "the pack does not catch it", err)
				failure, err := stressUnshrunk(t, kind, runner)
				count(t, &byStress, failure != nil, "stress does not catch it", err)
				if failure != nil && !strings.Contains(failure.Cause.String(), p.cause) {
					t.Errorf("the cause is %q, want %q", failure.Cause, p.cause)
				}
			})
		}
	}
}

// accuse returns the summary of a failure on the pack or in a short stress test.
// Python is spared the largest houses, which take it half a minute.
func accuse(t *testing.T, kind puzzle.Contest, runner judge.Runner, name string) (*puzzle.Message, error) {
	maxSide := 0
	if kind.Info().ContestSide > 500 && path.Ext(name) == ".py" {
		maxSide = 150
	}
	mark, err := newPack(t, kind, maxSide).Mark(t.Context(), runner, judge.MarkOptions{})
	if err != nil || mark.Failure != nil {
		return summaryOf(mark.Failure), err
	}
	report, err := judge.Stress(t.Context(), Problem(kind), runner, judge.StressOptions{Scope: judge.Scope{Seed: 1, MaxSide: min(cmp.Or(maxSide, 400), kind.Info().ContestSide)}, Budget: 300 * time.Millisecond})
	return summaryOf(report.Failure), err
}

func summaryOf(f *judge.Failure) *puzzle.Message {
	if f == nil {
		return nil
	}
	return &f.Summary
}

// prove shows that the program fails on the input that is kept with it.
func (p program) prove(t *testing.T, kind puzzle.Contest, pack []judge.Case, runner judge.Runner) {
	if p.input == "" {
		if caught, err := catches(t, kind, pack[p.test-1:p.test], runner); err != nil || !caught {
			t.Errorf("test %d does not prove it wrong: %v", p.test, err)
		}
		return
	}
	reading, err := kind.Read([]byte(p.input))
	if err != nil {
		t.Fatal(err)
	}
	run, err := runner.Run(t.Context(), []byte(p.input), time.Minute)
	if err != nil {
		t.Fatal(err)
	}
	if verdict, _ := kind.Check(t.Context(), reading.Grid, run.Output); verdict.Correct && run.Ending == judge.Answered {
		t.Errorf("its input does not prove it wrong: it answers %q", run.Output)
	}
}

func testsOf(t *testing.T, kind puzzle.Contest) []judge.Case {
	tests, err := Problem(kind).Tests(t.Context(), 1)
	if err != nil {
		t.Fatal(err)
	}
	return tests
}

// catches is marking up to the first failure.
func catches(t *testing.T, kind puzzle.Contest, tests []judge.Case, runner judge.Runner) (bool, error) {
	for _, test := range slices.SortedStableFunc(slices.Values(tests), func(a, b judge.Case) int { return a.Side - b.Side }) {
		in, err := test.Make()
		if err != nil {
			return false, err
		}
		if _, failure, err := judge.Try(t.Context(), Problem(kind), runner, in); err != nil || failure != nil {
			return failure != nil, err
		}
	}
	return false, nil
}

// stressUnshrunk has the command line's defaults, less the shrinking, which would take most of the time.
func stressUnshrunk(t *testing.T, kind puzzle.Contest, runner judge.Runner) (*judge.Failure, error) {
	report, err := judge.Stress(t.Context(), Problem(kind), runner, judge.StressOptions{Scope: judge.Scope{Seed: 1}, NoShrinking: true})
	return report.Failure, err
}

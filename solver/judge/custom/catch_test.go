//go:build !js

package custom

import (
	"bufio"
	"encoding/json"
	"os/exec"
	"path"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/txtar"

	"gridwalk/solver/judge"
	"gridwalk/solver/judge/process"
	"gridwalk/solver/judge/source"
	"gridwalk/solver/problem"
)

// An exercise is a problem of testdata/problems.txtar.
type exercise struct {
	name    string
	samples []string
	// rival is right too, but spells its answers otherwise.
	right, rival, wrong string
}

func loadExercises(t testing.TB) (exercises []exercise, harness string) {
	archive, err := txtar.ParseFile("testdata/problems.txtar")
	if err != nil {
		t.Fatal(err)
	}
	files := map[string]string{}
	for _, file := range archive.Files {
		files[file.Name] = string(file.Data)
	}
	for _, file := range archive.Files {
		name := path.Dir(file.Name)
		if path.Base(file.Name) != "samples" {
			continue
		}
		edited := func(edit string) string {
			old, replacement, _ := strings.Cut(strings.TrimSuffix(edit, "\n"), "\n")
			if edit != "" && strings.Count(files[name+"/right"], old) != 1 {
				t.Fatalf("%s: %q is not in the program just once", name, old)
			}
			return strings.Replace(files[name+"/right"], old, replacement, 1)
		}
		const untidy = "import builtins\ndef print(*values): builtins.print(*values, sep='  ', end=' \\r\\n')\n"
		prelude := files["prelude.py"]
		exercises = append(exercises, exercise{
			name: name, samples: strings.Split(string(file.Data), "\n===\n"),
			right: prelude + edited(""), rival: prelude + untidy + edited(files[name+"/rival"]), wrong: prelude + edited(files[name+"/bug"]),
		})
	}
	return exercises, files["harness.py"]
}

// python runs programs in one interpreter, which is many times quicker than a process for each run.
type python struct {
	t        testing.TB
	requests *json.Encoder
	replies  *json.Decoder
}

func startPython(t testing.TB, harness string) *python {
	cmd := exec.CommandContext(t.Context(), "python3", "-c", harness)
	in, _ := cmd.StdinPipe()
	out, _ := cmd.StdoutPipe()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() })
	return &python{t, json.NewEncoder(in), json.NewDecoder(bufio.NewReader(out))}
}

func (p *python) run(source, input string, check bool) (output, raised string) {
	var reply [2]string
	if err := p.requests.Encode([]any{source, input, check}); err != nil {
		p.t.Fatal(err)
	}
	if err := p.replies.Decode(&reply); err != nil {
		p.t.Fatal(err)
	}
	return reply[0], reply[1]
}

func (p *python) program(source string) judge.Runner {
	return runnerFunc(func(input string) judge.Run {
		output, raised := p.run(source, input, false)
		if raised != "" {
			return judge.Run{Ending: judge.Crashed, Status: "exit status 1", Stderr: []byte(raised)}
		}
		return judge.Run{Output: []byte(output)}
	})
}

func (p *python) isLegal(e exercise, input []byte) bool {
	_, raised := p.run(e.right, string(input), true)
	return raised == ""
}

func (p *python) statement(e exercise) problem.Statement {
	var s problem.Statement
	for _, sample := range e.samples {
		sample = problem.Tidy(sample)
		answer, raised := p.run(e.right, sample, true)
		if got, _ := p.run(e.wrong, sample, false); raised != "" || s.Compare(got, answer) != nil {
			p.t.Errorf("%s: the sample is illegal (%s), or shows the bug:\n%s", e.name, raised, sample)
		}
		s.Samples = append(s.Samples, problem.Sample{Input: sample, Output: answer})
	}
	return s
}

// Run it with -v to see each shape and what was found.
func TestPlantedBugsAreCaughtOnLegalInputs(t *testing.T) {
	exercises, harness := loadExercises(t)
	py, caught := startPython(t, harness), 0
	for _, e := range exercises {
		p, report := stress(t, whole, Setup{Statement: py.statement(e), Reference: py.program(e.right)}, py.program(e.wrong))
		switch f := report.Failure; {
		case f == nil:
			t.Logf("%s: MISSED in %d inputs\n%s", e.name, report.Passed, p.Shape())
		case !py.isLegal(e, f.Input):
			t.Logf("%s: ILLEGAL\n%s\n%s", e.name, p.Shape(), f.Input)
		default:
			caught++
			t.Logf("%s: caught after %d inputs\n%s\n%s%s", e.name, report.Passed, p.Shape(), f.Input, f.Cause)
		}
	}
	if t.Logf("%d of %d caught", caught, len(exercises)); len(exercises) < 30 || caught < len(exercises) {
		t.Fail()
	}
}

func TestRightProgramsPass(t *testing.T) {
	exercises, harness := loadExercises(t)
	py := startPython(t, harness)
	for _, e := range exercises {
		_, report := stress(t, requiredOnly, Setup{Statement: py.statement(e), Reference: py.program(e.right)}, py.program(e.rival))
		if report.Failure != nil || report.Passed < 20 {
			t.Errorf("%s: %d of %d passed; %+v", e.name, report.Passed, report.Planned, report.Failure)
		}
	}
}

// BenchmarkCatching times each bug from the sources to the shrunk input, with real processes.
func BenchmarkCatching(b *testing.B) {
	exercises, harness := loadExercises(b)
	py := startPython(b, harness)
	build := func(text string) *process.Program {
		file := source.File{Name: "main.py", Data: []byte("def need(holds): pass\n" + text)}
		program, err := process.Build(b.Context(), source.Program{Language: source.Python, Files: []source.File{file}}, process.Options{Memory: process.DefaultMemory})
		if err != nil {
			b.Fatal(err)
		}
		return program
	}
	var slowest time.Duration
	inTime := 0
	for b.Loop() {
		for _, e := range exercises {
			statement, began := py.statement(e), time.Now()
			right, wrong := build(e.right), build(e.wrong)
			_, report := stress(b, whole, Setup{Statement: statement, Reference: right}, wrong)
			took := time.Since(began)
			if slowest = max(slowest, took); report.Failure != nil && took < 10*time.Second && py.isLegal(e, report.Failure.Input) {
				inTime++
			}
			right.Close()
			wrong.Close()
		}
	}
	b.ReportMetric(float64(len(exercises)), "bugs")
	b.ReportMetric(float64(inTime)/float64(b.N), "caught-in-10s")
	b.ReportMetric(slowest.Seconds(), "slowest-s")
}

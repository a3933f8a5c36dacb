package sandbox_test

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/txtar"

	"gridwalk/solver/judge"
	"gridwalk/wasm/internal/programs/program"
	"gridwalk/wasm/internal/programs/sandbox"
	"gridwalk/wasm/internal/programs/sandbox/sandboxtest"
)

var shared struct {
	sync.Once
	builder *sandbox.Builder
}

// realBuilder is one for all tests, since a compiler is slow to start.
func realBuilder(t *testing.T) *sandbox.Builder {
	host := sandboxtest.Node(t)
	shared.Do(func() { shared.builder = sandbox.NewBuilder(host) })
	return shared.builder
}

const okInput = "3 4\n"

// verdictOn goes about one input as the judge and the worker do, and says what they would.
func verdictOn(ctx context.Context, b *sandbox.Builder, source program.Source) (judge.Verdict, string) {
	passes := func(run judge.Run) bool {
		return run.Ending == judge.Answered && strings.TrimSpace(string(run.Output)) == "ok"
	}
	f := judge.Failure{Trial: judge.Trial{Input: []byte(okInput), Verdict: judge.Crash}}
	built, err := b.Build(ctx, sandbox.Spec{Source: source})
	if err == nil {
		defer built.Close()
		f.Run, err = built.Run(ctx, f.Input, time.Minute)
	}
	if err == nil && !passes(f.Run) && f.Run.Ending != judge.Unsupported {
		f.Run = built.Reconsider(ctx, f.Trial, time.Minute, passes)
	}
	if passes(f.Run) {
		err = built.CheckIncludes(ctx)
	}
	var refusal *sandbox.Refusal
	switch {
	case errors.As(err, &refusal):
		return refusal.Verdict(), refusal.Limit.String() + refusal.Output
	case err != nil:
		return judge.Error, err.Error()
	case passes(f.Run):
		return judge.Passed, ""
	case f.Run.Ending == judge.Unsupported:
		return judge.Partial, f.Run.Limit.String()
	case f.Run.Ending == judge.Crashed:
		built.Describe(ctx, &f)
		return judge.Crash, f.Summary.String() + string(f.Run.Stderr)
	}
	return judge.Wrong, string(f.Run.Output)
}

func judgedPrograms(t *testing.T) []txtar.File {
	archive, err := txtar.ParseFile("testdata/judged.txtar")
	if err != nil {
		t.Fatal(err)
	}
	return archive.Files
}

func TestProgramsAreJudgedAsOnLinux(t *testing.T) {
	b := realBuilder(t)
	t.Parallel()
	for _, file := range judgedPrograms(t) {
		t.Run(file.Name, func(t *testing.T) {
			want, words := "passed", ""
			if note, noted := strings.CutPrefix(strings.Split(string(file.Data), "\n")[0], "// "); noted {
				want, words, _ = strings.Cut(note, " ")
			}
			verdict, said := verdictOn(t.Context(), b, program.Source{Language: program.Language(path.Ext(file.Name)[1:]), Text: string(file.Data)})
			if string(verdict) != want || !strings.Contains(said, words) {
				t.Errorf("%s: %s", verdict, said)
			}
		})
	}
}

func TestGCCDoesWhatTheProgramsNamesSay(t *testing.T) {
	realBuilder(t)
	t.Parallel()
	for _, file := range judgedPrograms(t) {
		compiler := map[string]string{".c": "gcc", ".cpp": "g++"}[path.Ext(file.Name)]
		if compiler == "" {
			continue
		}
		dir := t.TempDir()
		source, binary := filepath.Join(dir, path.Base(file.Name)), filepath.Join(dir, "program")
		if err := os.WriteFile(source, file.Data, 0o600); err != nil {
			t.Fatal(err)
		}
		got, run := "refuses", exec.Command(binary)
		if run.Stdin = strings.NewReader(okInput); exec.Command(compiler, "-O1", "-w", source, "-o", binary).Run() == nil {
			output, _ := run.Output() // a crash prints no "ok"
			got = map[bool]string{true: "accepts", false: "fails"}[strings.TrimSpace(string(output)) == "ok"]
		}
		if got != path.Dir(file.Name) {
			t.Errorf("%s: it %s that", file.Name, got)
		}
	}
}

func TestProgramsOfSeveralFilesTakeArgumentsAndStayBuilt(t *testing.T) {
	b := realBuilder(t)
	specs := []sandbox.Spec{{
		Source: program.Source{Language: program.CPP, Text: `#include <cstdio>
			#include "lib/twice.h"
			int main(int, char** args) { int n; fscanf(fopen(args[1], "r"), "%d", &n); fputs("note", fopen("feedback/note", "w")); return twice(n); }`},
		Others: map[string][]byte{"lib/twice.h": []byte("long twice(long);"), "lib/twice.cpp": []byte("#include \"twice.h\"\nlong twice(long n) { return 2 * n; }")},
		Units:  []string{"lib/twice.cpp"},
	}, {
		Source: program.Source{Language: program.Python, Text: "import sys, heapq\nfrom lib.files import read\nopen('feedback/note', 'w').write('note')\nsys.exit(heapq.twice(read(sys.argv[1])))"},
		Others: map[string][]byte{"heapq.py": []byte("def twice(n): return 2 * n"), "lib/files.py": []byte("def read(name): return int(open(name).read())")},
	}, {
		Source: program.Source{Language: program.JavaScript, Text: `const fs = require("fs"); fs.writeFileSync("feedback/note", "note"); process.exit(2 * fs.readFileSync(process.argv[2], "utf8"))`},
	}}
	var programs []*sandbox.Program
	for _, spec := range specs {
		built, err := b.Build(t.Context(), spec)
		if err != nil {
			t.Fatalf("%s: %+v", spec.Source.Language, err)
		}
		defer built.Close()
		programs = append(programs, built)
	}
	call := sandbox.Call{Args: []string{"n"}, Files: map[string][]byte{"n": []byte("21"), "feedback/note": nil}, Collect: "feedback/note", Limit: time.Minute}
	for i, built := range append(programs, programs...) {
		if reply, err := built.Call(t.Context(), call); err != nil || reply.ExitCode != 42 || string(reply.File) != "note" {
			t.Errorf("program %d: %d, %q, %s, %v", i, reply.ExitCode, reply.File, reply.Stderr, err)
		}
	}
	var refusal *sandbox.Refusal
	if _, err := b.Build(t.Context(), sandbox.Spec{Source: specs[0].Source}); !errors.As(err, &refusal) {
		t.Errorf("a program found another's header: %v", err)
	}
}

func TestPythonDecodesItsFileItself(t *testing.T) {
	b := realBuilder(t)
	const turkish = "a\xf0\xfdr = 'ok'\nprint(a\xf0\xfdr)\n"
	for saved, want := range map[string]judge.Verdict{"# coding: cp1254\n" + turkish: judge.Passed, "print('ok') # \xe7\n": judge.Compile} {
		if verdict, said := verdictOn(t.Context(), b, program.Source{Language: program.Python}.SavedAs([]byte(saved))); verdict != want {
			t.Errorf("%q: %s: %s", saved, verdict, said)
		}
	}
}

func TestPythonRecursesThroughACache(t *testing.T) {
	const deep = "import functools, sys\nsys.setrecursionlimit(10**6)\n@functools.cache\ndef f(n): return f(n - 1) if n else 'ok'\nprint(f(50000))"
	if verdict, said := verdictOn(t.Context(), realBuilder(t), program.Source{Language: program.Python, Text: deep}); verdict != judge.Passed {
		t.Errorf("%s: %s", verdict, said)
	}
}

// Whatever a run imports, the next has to import again.
func TestPythonImportsNothingForTheFilesOfARun(t *testing.T) {
	built, err := realBuilder(t).Build(t.Context(), sandbox.Spec{Source: program.Source{Language: program.Python, Text: "import sys\nprint(sorted(sys.modules))"}})
	if err != nil {
		t.Fatal(err)
	}
	defer built.Close()
	var lists []string
	for _, files := range []map[string][]byte{nil, {"input.txt": nil, "helper.py": nil}} {
		reply, err := built.Call(t.Context(), sandbox.Call{Files: files, Limit: time.Minute})
		if err != nil || reply.ExitCode != 0 {
			t.Fatalf("%s, %v", reply.Stderr, err)
		}
		lists = append(lists, string(reply.Output))
	}
	if lists[0] != lists[1] {
		t.Errorf("with no files: %s\nwith files: %s", lists[0], lists[1])
	}
}

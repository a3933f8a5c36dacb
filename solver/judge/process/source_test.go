//go:build linux

package process

import (
	"errors"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/txtar"

	"gridwalk/solver/judge"
)

func writeFile(t *testing.T, name, text string) {
	t.Helper()
	if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestEveryLanguageRunsAsOnAJudge(t *testing.T) {
	archive, err := txtar.ParseFile("testdata/languages.txtar")
	if err != nil || len(archive.Files) != len(languages) {
		t.Fatalf("a language has no program: %v", err)
	}
	t.Chdir(t.TempDir())
	for _, file := range archive.Files {
		writeFile(t, file.Name, string(file.Data))
		p, err := FromSource(t.Context(), file.Name, nil, Options{Memory: DefaultMemory})
		if err != nil {
			t.Errorf("%s: %v %#v", file.Name, err, err)
			continue
		}
		// As deep as the longest corridor of a house.
		run, err := p.Run(t.Context(), []byte("660000\n"), time.Minute)
		if err != nil || run.Ending != judge.Answered || string(run.Output) != "660000\n" || run.Memory < 4<<20 {
			t.Errorf("%s: ending %d in %d bytes, %q, %s, %v", file.Name, run.Ending, run.Memory, run.Output, run.Stderr, err)
		}
		p.Close()
	}
	if left, _ := os.ReadDir("."); len(left) != len(archive.Files) {
		t.Errorf("the user's folder now holds %v", left)
	}
}

func TestEndlessRecursionIsCalledSo(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFile(t, "a.c", "int f(int n) { volatile char frame[4000] = {1}; return f(n + 1) + frame[0]; } int main(void) { return f(0); }")
	p, err := FromSource(t.Context(), "a.c", nil, Options{Memory: DefaultMemory})
	if err != nil {
		t.Fatal(err)
	}
	defer p.Close()
	if run, err := p.Run(t.Context(), nil, time.Minute); err != nil || !strings.HasSuffix(run.Status, "probably a stack overflow") {
		t.Errorf("got %+v, %v", run, err)
	}
}

func TestACompileErrorNamesTheUsersFile(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, l := range languages {
		name := "broken" + l.extensions[0]
		writeFile(t, name, "\nint main( {\n")
		var refusal *CompileError
		_, err := FromSource(t.Context(), name, nil, Options{Memory: DefaultMemory})
		if !errors.As(err, &refusal) || !strings.Contains(refusal.Output, name) || strings.Contains(refusal.Output, "/"+name) {
			t.Errorf("%s: %#v", name, err)
		}
	}
}

func TestAMissingCompilerIsNamed(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("PATH", t.TempDir())
	writeFile(t, "a.cpp", "")
	const want = "C++ is not installed: found no g++ or clang++ or c++ on the PATH"
	if _, err := FromSource(t.Context(), "a.cpp", nil, Options{}); err == nil || err.Error() != want {
		t.Errorf("got %v", err)
	}
}

func TestJavaFindsItsClassAmongTheJudgesFiles(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFile(t, "Main.java", `import java.nio.file.*;
class Main { public static void main(String[] a) throws Exception { Files.copy(Paths.get("a.in"), Paths.get("a.out")); } }`)
	if said, err := exec.Command("javac", "Main.java").CombinedOutput(); err != nil {
		t.Fatalf("%s%v", said, err)
	}
	p, err := FromCommand(t.Context(), []string{"java", "Main"}, nil, Options{Memory: DefaultMemory, InputFile: "a.in", OutputFile: "a.out", FilesOnly: true})
	if err != nil {
		t.Fatal(err)
	}
	defer p.Close()
	if run, err := p.Run(t.Context(), []byte("input"), time.Minute); err != nil || string(run.Output) != "input" {
		t.Errorf("got %q, %s, %v", run.Output, run.Stderr, err)
	}
}

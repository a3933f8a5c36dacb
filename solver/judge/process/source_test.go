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
	"golang.org/x/text/encoding/unicode"

	"gridwalk/solver/judge"
	"gridwalk/solver/judge/source"
)

func writeFile(t *testing.T, name, text string) {
	t.Helper()
	if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestEveryLanguageRunsAsOnAJudge(t *testing.T) {
	archive, err := txtar.ParseFile("testdata/languages.txtar")
	if err != nil || len(archive.Files) != len(source.Languages) {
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
	for _, l := range source.Languages {
		name := "broken" + l.Extensions()[0]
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

func TestAProgramMayBeSeveralFiles(t *testing.T) {
	file := func(name, text string) source.File { return source.File{Name: name, Data: []byte(text)} }
	for _, src := range []source.Program{
		program("main.c", "#include <stdio.h>\n#include \"lib/f.h\"\nint main(void) { printf(\"%d\\n\", f()); }",
			file("lib/f.h", "int f(void);"), file("lib/f.c", "int f(void) { return 7; }")),
		program("main.py", "import queue; print(queue.seven)", file("queue.py", "seven = 7")),
		program("main.js", `console.log(require("./f"))`, file("f.js", "module.exports = 7")),
		program("main.go", "package main\nimport \"fmt\"\nfunc main() { fmt.Println(seven) }", file("f.go", "package main\nconst seven = 7")),
		program("src/ada_Main-1.java", "public class Main { public static void main(String[] a) { System.out.println(F.seven); } }",
			file("src/ada_F.java", "public class F { static int seven = 7; public static void main(String[] a) {} }")),
	} {
		t.Run(src.Language.Name(), func(t *testing.T) {
			t.Parallel()
			if run := must(built(t, src, Options{}).Run(t.Context(), nil, time.Minute)); string(run.Output) != "7\n" {
				t.Errorf("%s%s", run.Output, run.Stderr)
			}
		})
	}
}

func TestAClassmatesFilesAndTheEditorsEncodingDoNoHarm(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFile(t, "heapq.py", "raise SystemExit(1)")
	writeFile(t, "package.json", `{"type": "module"}`)
	for name, text := range map[string]string{
		"a.py": "import heapq; print(7)", "a.js": `require("fs").writeSync(1, "7\n")`, "a.c": "#include <stdio.h>\nint main(void) { puts(\"7\"); }",
	} {
		writeFile(t, name, must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)))
		p := must(FromSource(t.Context(), name, nil, Options{Memory: DefaultMemory}))
		if run := must(p.Run(t.Context(), nil, time.Minute)); string(run.Output) != "7\n" {
			t.Errorf("%s: %s%s", name, run.Output, run.Stderr)
		}
		p.Close()
	}
}

func TestPythonThatItsInterpreterRefusesDoesNotCompile(t *testing.T) {
	_, err := Build(t.Context(), program("a.py", "# d\xfc\xf0\xfcm\nprint(1)"), Options{})
	if refusal, ok := errors.AsType[*CompileError](err); !ok || !strings.Contains(refusal.Output, "Non-UTF-8 code") {
		t.Errorf("got %#v", err)
	}
	built(t, program("a.py", "# coding: cp1254\n# d\xfc\xf0\xfcm\nraise SystemExit(1)"), Options{})
}

func TestGarbageDoesNotCountAgainstTheMemoryLimit(t *testing.T) {
	const churn = `public class Main { public static void main(String[] a) {
		byte[][] live = new byte[Integer.parseInt(a[0])][];
		for (int i = 0; i < 1000; i++) java.util.Arrays.fill(live[i % live.length] = new byte[1 << 20], (byte) 1);
	} }`
	p := built(t, program("Main.java", churn), Options{Memory: 128 << 20})
	for megabytes, want := range map[string]judge.Ending{"50": judge.Answered, "150": judge.OutOfMemory} {
		if result := must(p.Call(t.Context(), Call{Args: []string{megabytes}, Limit: time.Minute})); result.Ending != want {
			t.Errorf("with %s MB live, the ending is %d", megabytes, result.Ending)
		}
	}
}

func TestACallHasArgumentsFilesAndAnExitCode(t *testing.T) {
	p := built(t, program("validator.py", `import sys
open(sys.argv[2] + "message", "w").write(open(sys.argv[1]).read() + input() + sys.argv[3])
sys.exit(42)`), Options{})
	result := must(p.Call(t.Context(), Call{
		Args: []string{"in put", "feedback/", ""}, Input: []byte("b"), Limit: time.Minute,
		Files: []source.File{{Name: "in put", Data: []byte("a")}, {Name: "feedback/"}}, Collect: []string{"feedback/message", "missing"},
	}))
	if result.ExitCode != 42 || len(result.Files) != 1 || string(result.Files["feedback/message"]) != "ab" {
		t.Errorf("got %+v", result)
	}
}

package process

import (
	"bytes"
	_ "embed"
	"runtime"
	"strings"

	"gridwalk/solver/judge/source"
)

// A recipe says how to build and run a language. In its commands, {tool} is the
// first of its tools that is installed; see placeholders for the rest.
type recipe struct {
	tools []string
	// locate, if set, asks a tool where it really is. That passes over version managers,
	// whose wrappers are slow to start and read files all over the home folder.
	locate func(tool string) (toolchain, error)
	// rename, if set, gives a file the name and the bytes that the tool insists on.
	rename func(source.File) source.File
	// helpers are written beside the folders "source" and "build".
	helpers       []source.File
	builds        [][]string // tried in turn until one succeeds
	run           []string
	buildEnv, env []string
	// overhead is the memory that a virtual machine may take besides the heap, which gets the whole limit.
	overhead int64
	// empty is the least program that builds and runs.
	empty string
}

// machineOverhead is what DOMjudge sets aside for Java's.
const machineOverhead = 128 << 20

//go:embed python/sitecustomize.py
var pythonStopper []byte

var recipes = map[source.Language]recipe{
	source.CPP: {
		tools: []string{"g++", "clang++", "c++"},
		// Each standard rejects some programs that the other accepts.
		builds: [][]string{nativeBuild("c++", "gnu++17"), nativeBuild("c++", "gnu++20")},
		run:    []string{"{binary}"},
		empty:  "#include <cstdio>\nint main() {}",
	},
	source.C: {
		tools:  []string{"gcc", "clang", "cc"},
		builds: [][]string{nativeBuild("c", "gnu11")},
		run:    []string{"{binary}"},
		empty:  "#include <stdio.h>\nint main(void) {}",
	},
	source.Python: {
		tools: []string{"python3", "python", "py", "pypy3"}, locate: locatePython,
		helpers: []source.File{{Name: "build/check/sitecustomize.py", Data: pythonStopper}},
		builds:  [][]string{{"{tool}", "-B", "{units}"}}, buildEnv: []string{"PYTHONPATH={build}/check"},
		run: []string{"{tool}", "-B", "{units}"},
	},
	source.Java: {
		tools: []string{"javac"}, locate: locateJava, rename: asJavacWantsIt,
		builds: [][]string{{"{tool}", "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData", "-encoding", "UTF-8", "-nowarn", "-d", "{build}", "{units}"}},
		run: []string{
			"{java}", "-DONLINE_JUDGE=true", "-Djava.io.tmpdir=.", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xss512m", "-Xms16m", "-Xmx{memory MiB}m",
			"-cp", "{build}", "{main class}",
		},
		overhead: machineOverhead,
		empty:    "class Main { public static void main(String[] a) {} }",
	},
	source.Go: {
		tools: []string{"go"}, locate: locateGo, rename: asGoWantsIt,
		builds:   [][]string{{"{tool}", "build", "-tags", "ONLINE_JUDGE", "-o", "{binary}", "{units}"}},
		buildEnv: []string{"CGO_ENABLED=0", "GOTOOLCHAIN=local", "GO111MODULE=off"},
		// Otherwise the heap grows to twice what is in use.
		run: []string{"{binary}"}, env: []string{"GOMEMLIMIT={most memory MiB}MiB"},
		empty: "package main\nfunc main() {}",
	},
	source.JavaScript: {
		tools: []string{"node", "nodejs"}, locate: locateNode,
		// It ends Node's search of the folders above for one.
		helpers: []source.File{{Name: "package.json", Data: []byte("{}")}},
		builds:  [][]string{{"{tool}", "--check", "{units}"}},
		run:     []string{"{tool}", "--stack-size={stack KiB}", "--max-old-space-size={memory MiB}", "{units}"},

		overhead: machineOverhead,
	},
}

func nativeBuild(language, standard string) []string {
	command := []string{"{tool}", "-O2", "-w", "-std=" + standard, "-DONLINE_JUDGE", "-o", "{binary}", "-x", language, "{units}", "-lm"}
	// On these systems the linker decides how large the stack may get.
	switch runtime.GOOS {
	case "windows":
		return append(command, "-Wl,--stack,0x20000000")
	case "darwin":
		return append(command, "-Wl,-stack_size,0x20000000")
	default:
		return append(command, "-pthread")
	}
}

// asGoWantsIt keeps a name such as _a.go or a_test.go from meaning something.
func asGoWantsIt(file source.File) source.File {
	return source.File{Name: "go-" + strings.NewReplacer("_", "-", "/", "-").Replace(file.Name) + ".go", Data: asUTF8(file.Data)}
}

// asUTF8 is for compilers that refuse a comment in another encoding.
func asUTF8(data []byte) []byte { return bytes.ToValidUTF8(data, []byte("?")) }

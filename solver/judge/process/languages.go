package process

import (
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// A language says how to build and run a source file. In its commands, {tool} is
// the first of its tools that is installed; see placeholders for the rest.
type language struct {
	name       string
	extensions []string
	tools      []string
	// locate, if set, makes the tool print its real path. That passes over version
	// managers, whose wrappers take longer to start than most runs do.
	locate []string
	// copyAs, if set, names the copy of the source that the tool insists on.
	copyAs func(source []byte) string
	builds [][]string // tried in turn until one succeeds
	run    []string
}

var languages = []language{
	{
		name: "C++", extensions: []string{".cpp", ".cc", ".cxx", ".c++"}, tools: []string{"g++", "clang++", "c++"},
		// Each standard rejects some programs that the other accepts.
		builds: [][]string{nativeBuild("c++", "gnu++17"), nativeBuild("c++", "gnu++20")},
		run:    []string{"{binary}"},
	},
	{
		name: "C", extensions: []string{".c"}, tools: []string{"gcc", "clang", "cc"},
		builds: [][]string{nativeBuild("c", "gnu11")},
		run:    []string{"{binary}"},
	},
	{
		name: "Python", extensions: []string{".py"}, tools: []string{"python3", "python", "py", "pypy3"},
		locate: []string{"{tool}", "-c", "import sys; assert sys.version_info[0] > 2; print(sys.executable)"},
		builds: [][]string{{"{tool}", "-X", "pycache_prefix={build}", "-m", "py_compile", "{source}"}},
		run:    []string{"{tool}", "-B", "{source}"},
	},
	{
		name: "Java", extensions: []string{".java"}, tools: []string{"javac"}, copyAs: javaFileName,
		builds: [][]string{{"{tool}", "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-encoding", "UTF-8", "-nowarn", "-d", "{build}", "{source}"}},
		run:    []string{"{java}", "-DONLINE_JUDGE=true", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xss512m", "-Xms16m", "-Xmx{memory MiB}m", "-cp", "{build}", "{main class}"},
	},
	{
		name: "Go", extensions: []string{".go"}, tools: []string{"go"}, copyAs: func([]byte) string { return "main.go" },
		builds: [][]string{{"{tool}", "build", "-tags", "ONLINE_JUDGE", "-o", "{binary}", "{source}"}},
		run:    []string{"{binary}"},
	},
	{
		name: "JavaScript", extensions: []string{".js", ".mjs", ".cjs"}, tools: []string{"node", "nodejs"},
		locate: []string{"{tool}", "-p", "process.execPath"},
		builds: [][]string{{"{tool}", "--check", "{source}"}},
		run:    []string{"{tool}", "--stack-size={stack KiB}", "--max-old-space-size={memory MiB}", "{source}"},
	},
}

func nativeBuild(language, standard string) []string {
	command := []string{"{tool}", "-O2", "-w", "-std=" + standard, "-DONLINE_JUDGE", "-o", "{binary}", "-x", language, "{source}", "-lm"}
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

func languageOf(name string) (language, bool) {
	extension := filepath.Ext(name)
	if extension == ".C" {
		extension = ".cpp" // as compilers take it
	}
	i := slices.IndexFunc(languages, func(l language) bool { return slices.Contains(l.extensions, strings.ToLower(extension)) })
	if i < 0 {
		return language{}, false
	}
	return languages[i], true
}

// IsSource reports whether a file's name is that of a source file which FromSource takes.
func IsSource(name string) bool {
	_, ok := languageOf(name)
	return ok
}

// Extensions lists the usual extension of each language.
func Extensions() string {
	var usual []string
	for _, l := range languages {
		usual = append(usual, l.extensions[0])
	}
	return strings.Join(usual, ", ")
}

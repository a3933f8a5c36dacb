// Package program says what a student's program is: its source and its language,
// what that language needs, and where to start from.
package program

import (
	"embed"
	"path"
	"slices"
	"strings"
)

// MaxSource is the size in bytes of the largest source file that is opened.
const MaxSource = 250 << 10

// Source is the text of a program.
type Source struct {
	Language Language
	Text     string
}

// Remark is something said of one line of a source, counted from 1.
type Remark struct {
	Line int
	Text string
}

// Language is the usual ending of a language's files. Stored drafts hold it.
type Language string

// The languages.
const (
	CPP        Language = "cpp"
	Python     Language = "py"
	JavaScript Language = "js"
	C          Language = "c" // only from a file
)

// Languages lists those that have starters, in the order of a menu.
var Languages = []Language{CPP, Python, JavaScript}

// Facts is what is known of a language.
type Facts struct {
	Name       string
	Extensions []string
	// Parts names the files of the site that running a program takes, besides JudgeParts.
	Parts []string
	// signs are texts that only this language's programs have.
	signs []string
}

// JudgeParts names the files of the site that any test takes.
var JudgeParts = []string{"judge", "frame"}

var clangParts = []string{"run-clang", "run-binary", "llvm", "sysroot"}

var facts = map[Language]Facts{
	CPP: {
		Name: "C++", Extensions: []string{".cpp", ".cc", ".cxx", ".c++"},
		Parts: clangParts,
		signs: []string{"#include", "using namespace "},
	},
	C: {Name: "C", Extensions: []string{".c"}, Parts: clangParts},
	Python: {
		Name: "Python", Extensions: []string{".py"},
		Parts: []string{"run-python", "python"},
		signs: []string{"import sys", "\ndef ", " in range(", "input().split(", "sys.stdin", "json.loads(", "\nprint("},
	},
	JavaScript: {
		Name: "JavaScript", Extensions: []string{".js", ".mjs", ".cjs"},
		Parts: []string{"run-javascript", "quickjs"},
		signs: []string{"require(", "console.log(", "process.stdin", "process.stdout"},
	},
}

// Facts returns what is known of the language, which is nothing for a strange one.
func (l Language) Facts() Facts { return facts[l] }

// LanguageOf returns the language of a file's name.
func LanguageOf(name string) (Language, bool) {
	extension := strings.ToLower(path.Ext(name))
	if path.Ext(name) == ".C" {
		return CPP, true // as compilers take it
	}
	for l, known := range facts {
		if slices.Contains(known.Extensions, extension) {
			return l, true
		}
	}
	return "", false
}

// IsSource reports whether a file's name is that of a program, be it in a language
// that only the command line takes.
func IsSource(name string) bool {
	_, known := LanguageOf(name)
	return known || slices.Contains([]string{".java", ".go"}, strings.ToLower(path.Ext(name)))
}

// Recognize returns the language of a text that has the signs of one, and of no other.
func Recognize(text string) (Language, bool) {
	var found []Language
	for _, l := range Languages {
		if slices.ContainsFunc(facts[l].signs, func(sign string) bool { return strings.Contains(text, sign) }) {
			found = append(found, l)
		}
	}
	if len(found) != 1 {
		return "", false
	}
	return found[0], true
}

//go:embed starters
var starters embed.FS

// Starter returns a program that reads the named puzzle's input and solves nothing.
// Programs can be tested on just those puzzles that have one.
func Starter(puzzle string, l Language) (Source, bool) {
	if l == C {
		l = CPP
	}
	text, err := starters.ReadFile("starters/" + puzzle + "." + string(l))
	return Source{l, string(text)}, err == nil
}

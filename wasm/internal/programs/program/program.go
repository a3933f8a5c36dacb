// Package program says what a student's program is: its source and its language,
// what that language needs, and where to start from.
package program

import (
	"embed"
	"encoding/base64"
	"slices"

	"gridwalk/solver/judge/source"
	"gridwalk/solver/puzzle"
)

// MaxSource is the size in bytes of the largest source file that is opened.
const MaxSource = 250 << 10

// Source is the text of a program.
type Source struct {
	Language Language
	Text     string
	// Saved is the bytes of a Python file in base64, until it is edited, if they are not all
	// ASCII. Python decides for itself how to read them, and whether it can.
	Saved string `json:",omitempty"`
	// MayBeCPP says that only the look of the text has made it C.
	MayBeCPP bool `json:",omitempty"`
}

// SavedAs returns the source with the bytes of its file.
func (s Source) SavedAs(file []byte) Source {
	s.Saved = base64.StdEncoding.EncodeToString(file)
	return s
}

// AsSaved returns the bytes of Saved, or nil.
func (s Source) AsSaved() []byte {
	if saved, err := base64.StdEncoding.DecodeString(s.Saved); err == nil && len(saved) > 0 {
		return saved
	}
	return nil
}

// Remark is something said of one line of a source, counted from 1.
type Remark struct {
	Line int
	Text string
}

// Language is one of those that the page can run, or else has no Parts.
type Language = source.Language

// The languages.
const (
	CPP        = source.CPP
	Python     = source.Python
	JavaScript = source.JavaScript
	C          = source.C // only from a file or a paste
)

// Languages lists those that have starters, in the order of a menu.
var Languages = []Language{CPP, Python, JavaScript}

// NotWatchable says why a language's programs cannot be watched, or is zero if they can.
func NotWatchable(l Language) puzzle.Message {
	if l == JavaScript {
		return puzzle.Msg("JavaScript cannot be watched. C++, C and Python can")
	}
	return puzzle.Message{}
}

// JudgeParts names the files of the site that any test takes.
var JudgeParts = []string{"judge", "frame"}

// Parts names the files of the site that running a program takes, besides JudgeParts.
func Parts(l Language) []string {
	switch l {
	case CPP, C:
		return []string{"run-clang", "run-binary", "llvm", "sysroot"}
	case Python:
		return []string{"run-python", "python"}
	case JavaScript:
		return []string{"run-javascript", "quickjs"}
	}
	return nil
}

// LanguageOf returns the language of a file's name, if the page can run it.
func LanguageOf(name string) (Language, bool) {
	if l, _ := source.LanguageOf(name); Parts(l) != nil {
		return l, true
	}
	return "", false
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
	return Source{Language: l, Text: string(text)}, err == nil
}

// FirstLanguage returns the first of Languages in which a puzzle has a starter, or else the first of all.
func FirstLanguage(puzzle string) Language {
	return Languages[max(0, slices.IndexFunc(Languages, func(l Language) bool { _, has := Starter(puzzle, l); return has }))]
}

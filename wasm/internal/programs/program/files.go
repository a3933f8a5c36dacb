package program

import (
	"bytes"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"gridwalk/solver/judge/source"
	"gridwalk/solver/puzzle"
)

// Helpers are the other files of a program, by their paths from the folder of its source.
type Helpers struct {
	Files map[string][]byte
	// Units names those that are compiled and linked with the source.
	Units []string
}

// TooLarge and the failures of FromFile and FromFiles can follow a file's name, or "because".
func TooLarge() puzzle.Message { return puzzle.Msg("a program may be {0} kB at most", MaxSource>>10) }

func otherLanguage() puzzle.Message {
	return puzzle.Msg("the page takes C++ (.cpp), C (.c), Python (.py) and JavaScript (.js). The command line takes Java and Go too")
}

// FromFile returns the source in a file or, if that has no name, in a paste.
func FromFile(file source.File) (Source, puzzle.Message) {
	if len(file.Data) > MaxSource {
		return Source{}, TooLarge()
	}
	// The readers' decoding would also straighten quotes and spaces, and so mend a
	// program that a judge refuses.
	data := source.Decode(file.Data)
	language, known := LanguageOf(file.Name)
	if file.Name == "" {
		language, known = Recognize(string(data))
	}
	switch {
	case !known:
		return Source{}, otherLanguage()
	case bytes.ContainsRune(data, 0):
		return Source{}, puzzle.Msg("a program must be a text file")
	}
	s := Source{Language: language, Text: strings.ReplaceAll(strings.ToValidUTF8(string(data), "\ufffd"), "\r\n", "\n")}
	if language == Python && file.Name != "" && bytes.ContainsFunc(data, func(r rune) bool { return r >= utf8.RuneSelf }) {
		s = s.SavedAs(data)
	}
	return s, puzzle.Message{}
}

// FromFiles is FromFile for a program that may have several.
func FromFiles(p source.Program) (Source, Helpers, puzzle.Message) {
	if len(p.Files) == 0 {
		return Source{}, Helpers{}, otherLanguage()
	}
	s, problem := FromFile(p.Files[0])
	if s.Language == JavaScript && len(p.Files) > 1 {
		problem = puzzle.Msg("the page takes JavaScript only as one file. The command line takes several")
	}
	helpers, units := Helpers{Files: map[string][]byte{}}, p.Units()
	for _, file := range p.Files[1:] {
		name, _ := filepath.Rel(path.Dir(p.Files[0].Name), file.Name) // both are relative
		name = filepath.ToSlash(name)
		if helpers.Files[name] = file.Data; slices.Contains(units, file.Name) {
			helpers.Units = append(helpers.Units, name)
		}
	}
	return s, helpers, problem
}

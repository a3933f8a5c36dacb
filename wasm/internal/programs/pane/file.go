package pane

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"gridwalk/solver/judge/source"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/programs/program"
)

// File is a source file or, with no name, a paste.
type File struct {
	Name string
	Data []byte
	// TooLarge says that the file was not read.
	TooLarge bool
}

// source fails with a message that can follow the file's name.
func (f File) source(host Host) (program.Source, puzzle.Message) {
	if f.TooLarge || len(f.Data) > program.MaxSource {
		return program.Source{}, puzzle.Msg("a program may be {0} kB at most", program.MaxSource>>10)
	}
	// The readers' decoding would also straighten quotes and spaces, and so mend a
	// program that a judge refuses.
	data := source.Decode(f.Data)
	language, known := program.LanguageOf(f.Name)
	if f.Name == "" {
		language, known = program.Recognize(string(data))
	}
	switch {
	case !known:
		return program.Source{}, puzzle.Msg("the page takes C++ (.cpp), C (.c), Python (.py) and JavaScript (.js). The command line takes Java and Go too")
	case bytes.ContainsRune(data, 0):
		return program.Source{}, puzzle.Msg("a program must be a text file")
	}
	s := program.Source{Language: language, Text: strings.ToValidUTF8(string(data), "\ufffd")}
	if language == program.Python && f.Name != "" && bytes.ContainsFunc(data, func(r rune) bool { return r >= utf8.RuneSelf }) {
		s = s.SavedAs(data)
		if text, decoded := decodePython(host, data); decoded {
			s.Text = text
		}
	}
	s.Text = strings.ReplaceAll(s.Text, "\r\n", "\n")
	return s, puzzle.Message{}
}

// decodePython follows a file's coding line. Browsers spell the names a little otherwise than Python.
func decodePython(host Host, file []byte) (string, bool) {
	name := strings.ReplaceAll(strings.ToLower(program.Coding(file)), "_", "-")
	page := strings.TrimPrefix(name, "cp")
	for _, spelling := range []string{name, strings.Replace(name, "-", "", 1), "windows-" + page, "ms" + page} {
		if text, known := host.DecodeAs(spelling, file); known {
			return text, true
		}
	}
	return "", false
}

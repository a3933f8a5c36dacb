package pane

import (
	"strings"
	"time"

	"gridwalk/solver/judge/class"
	"gridwalk/solver/judge/source"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/programs/program"
)

// File is what has been chosen or dropped or, with no name, a paste.
type File struct {
	// Name is a path for what is in a folder. A folder's ends in a slash.
	Name string
	Data []byte
	// Size is needed only if the file was not read.
	Size     int64
	Modified time.Time
}

// HoldsFiles reports whether a name is that of a zip or a folder, or of something in a folder.
func HoldsFiles(name string) bool { return class.IsZip(name) || strings.Contains(name, "/") }

// source fails with a message that can follow the file's name.
func (f File) source(host Host) (program.Source, puzzle.Message) {
	if f.Size > program.MaxSource {
		return program.Source{}, program.TooLarge()
	}
	s, problem := program.FromFile(source.File{Name: f.Name, Data: f.Data})
	return readable(host, s), problem
}

// readable gives a source the text that its author sees.
func readable(host Host, s program.Source) program.Source {
	if saved := s.AsSaved(); saved != nil {
		if text, decoded := decodePython(host, saved); decoded {
			s.Text = strings.ReplaceAll(text, "\r\n", "\n")
		}
	}
	return s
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

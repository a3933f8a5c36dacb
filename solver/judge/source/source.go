// Package source says what the source of a program is: its language and its files.
// The command line and the page both go by it.
package source

import (
	"slices"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// File is one file of a program. Its name is a relative path with slashes.
type File struct {
	Name string
	Data []byte
}

// Program is all the files of one program.
type Program struct {
	Language Language
	Files    []File // the first is the one that is run
	// Folder comes before a file's name wherever the user reads it. It is empty or ends in a separator.
	Folder string
}

// Units names the files that a compiler is given: those in a compiled language
// that no other includes.
func (p Program) Units() []string {
	units := []string{p.Files[0].Name}
	if p.Language == Python || p.Language == JavaScript {
		return units
	}
	var included []string
	for _, file := range p.Files {
		included = append(included, Uses(p.Language, file)...)
	}
	for _, file := range p.Files[1:] {
		if Is(file.Name) && !slices.Contains(included, file.Name) {
			units = append(units, file.Name)
		}
	}
	return units
}

// Decode turns a file that starts with a byte order mark into plain UTF-8. Any
// other stays as it is, since its bytes are for its compiler to judge.
func Decode(data []byte) []byte {
	decoded, _, err := transform.Bytes(unicode.BOMOverride(encoding.Nop.NewDecoder()), data)
	if err != nil {
		return data
	}
	return decoded
}

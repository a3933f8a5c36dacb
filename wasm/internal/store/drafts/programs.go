package drafts

import (
	"strings"

	"gridwalk/wasm/internal/programs/program"
)

// Programs is the shelf of source code. A record's kind is a puzzle's name and a
// language, as in "thief.cpp". For a user's own problem the name goes on with the
// problem's ID and the program's role, as in "problem-k3x9-trusted.py".
type Programs struct{ Shelf[program.Source] }

// ProgramKind returns the puzzle and the language of a program's kind.
func ProgramKind(kind string) (puzzleName string, language program.Language) {
	puzzleName, ending, _ := strings.Cut(kind, ".")
	return puzzleName, program.Language(ending)
}

// PlainName returns a puzzle's name without a problem's ID and a program's role.
func PlainName(puzzleName string) string {
	name, _, _ := strings.Cut(puzzleName, "-")
	return name
}

func newPrograms(r *Repository, limits Limits) Programs {
	knows := func(kind string) bool {
		puzzleName, language := ProgramKind(kind)
		return limits.knows(PlainName(puzzleName)) && program.Parts(language) != nil
	}
	return Programs{newShelf(r, format{list: "programs", knows: knows, tag: 1}, func(kind string, text []byte) (program.Source, error) {
		_, language := ProgramKind(kind)
		return program.Source{Language: language, Text: string(text)}, nil
	})}
}

// Save stores a program for a puzzle.
func (p Programs) Save(w *Writer, puzzleName, name string, source program.Source) {
	p.save(w, puzzleName+"."+string(source.Language), name, []byte(source.Text))
}

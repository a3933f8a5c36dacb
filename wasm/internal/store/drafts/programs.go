package drafts

import (
	"slices"
	"strings"

	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/board/edit"
	"gridwalk/wasm/internal/programs/program"
)

// A student's program is saved as a draft too. Its kind is the puzzle's name and the
// language, as in "thief.cpp", and its board is this tag and then the source.
const sourceTag = 1

// Language returns the language of a program, or "" for a board.
func (d Draft) Language() program.Language {
	_, language, _ := strings.Cut(d.Kind, ".")
	return program.Language(language)
}

func (d Draft) isProgram() bool { return d.Language() != "" }

// isKnown reports whether this version has the draft's puzzle, and its language.
func (d Draft) isKnown(limits Limits) bool {
	name, _, _ := strings.Cut(d.Kind, ".")
	_, known := limits(name)
	return known && (!d.isProgram() || d.Language().Facts().Name != "")
}

func isReadableProgram(e Entry) bool { return e.Err == nil && e.isProgram() }

// ListPrograms gives a puzzle's programs, newest first. One that cannot be read is
// in the List of boards, where it can be deleted.
func (r *Repository) ListPrograms(puzzleName string, done func([]Entry)) {
	r.listAll(func(entries []Entry, _ error) {
		done(slices.DeleteFunc(entries, func(e Entry) bool { return !isReadableProgram(e) || !strings.HasPrefix(e.Kind, puzzleName+".") }))
	})
}

// OpenProgram is Open for a program.
func (r *Repository) OpenProgram(e Entry, done func(*Writer, program.Source, error)) {
	r.Open(e, func(w *Writer, stored Board, err error) {
		if err != nil {
			done(nil, program.Source{}, err)
			return
		}
		done(w, program.Source{Language: e.Language(), Text: string(stored.Packed[1:])}, nil)
	})
}

// SaveProgram stores a program for a puzzle.
func (w *Writer) SaveProgram(puzzleName, name string, source program.Source) {
	w.draft.Kind, w.draft.Updated = puzzleName+"."+string(source.Language), w.repository.now().UnixMilli()
	w.write(puzzle.Message{Text: name}, append([]byte{sourceTag}, source.Text...), edit.Patch{})
}

package drafts

import "strings"

// Classes is the shelf of marked classes. A record's kind is a puzzle's name, as for Programs, and ".class".
type Classes struct{ Shelf[[]byte] }

const classEnding = ".class"

func newClasses(r *Repository, limits Limits) Classes {
	knows := func(kind string) bool {
		puzzleName, isClass := strings.CutSuffix(kind, classEnding)
		return isClass && limits.knows(PlainName(puzzleName))
	}
	return Classes{newShelf(r, format{list: "classes", knows: knows, tag: 1}, func(_ string, content []byte) ([]byte, error) { return content, nil })}
}

// ClassKind returns the kind of a puzzle's classes.
func ClassKind(puzzleName string) string { return puzzleName + classEnding }

// Save stores a class of a puzzle.
func (c Classes) Save(w *Writer, puzzleName, name string, content []byte) {
	c.save(w, ClassKind(puzzleName), name, content)
}

package drafts

import (
	"errors"
	"slices"

	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/board/edit"
)

// A format is what the repository knows of one sort of record.
type format struct {
	// list names the records' list in a backup.
	list string
	// knows reports whether a record's kind is of this sort, and one that this version can read.
	knows func(kind string) bool
	// tag, unless it is 0, is the first byte of the content, and so its version.
	tag byte
	// patch, if set, applies changes to content, so that a large record need not be journaled whole.
	patch func(kind string, content []byte, patches []edit.Patch) ([]byte, error)
}

type formats []*format

// of returns the format that knows a kind, or nil.
func (all formats) of(kind string) *format {
	if i := slices.IndexFunc(all, func(f *format) bool { return f.knows(kind) }); i >= 0 {
		return all[i]
	}
	return nil
}

// Shelf is the records of one sort. Each sort is saved, recovered and backed up alike.
type Shelf[T any] struct {
	repository *Repository
	format     *format
	decode     func(kind string, content []byte) (T, error)
}

// newShelf adds a sort of record to a repository. Decode gets the content without its tag.
func newShelf[T any](r *Repository, f format, decode func(kind string, content []byte) (T, error)) Shelf[T] {
	r.index.formats = append(r.index.formats, &f)
	return Shelf[T]{r, &f, decode}
}

// List gives the shelf's entries, newest first, with the saves that are on their way
// or that a closed tab left unfinished. With an error, the list may lack some.
func (s Shelf[T]) List(done func([]Entry, error)) {
	s.repository.list(func(entries []Entry, err error) {
		done(slices.DeleteFunc(entries, func(e Entry) bool { return s.repository.formatOf(e) != s.format }), err)
	})
}

func (s Shelf[T]) read(key string, done func(Entry, T, error)) {
	s.repository.read(key, func(found record, err error) {
		var value T
		if err == nil {
			err = found.entry.Err
		}
		if err == nil {
			value, err = s.decode(found.entry.Kind, found.content[len(s.format.prefix()):])
		}
		done(found.entry, value, err)
	})
}

func (f *format) prefix() []byte {
	if f.tag == 0 {
		return nil
	}
	return []byte{f.tag}
}

// Peek gives an entry's value, only to be looked at.
func (s Shelf[T]) Peek(e Entry, done func(T, error)) {
	s.read(e.Key, func(_ Entry, value T, err error) {
		done(value, err)
		s.repository.queue.changed()
	})
}

// Open gives an entry's value, and a writer that goes on from it. From then on no
// other tab replaces that version.
func (s Shelf[T]) Open(e Entry, done func(*Writer, T, error)) {
	r := s.repository
	r.queue.runLocked(func(_ map[string]bool, finish func()) {
		s.read(e.Key, func(entry Entry, value T, err error) {
			var w *Writer
			if err == nil {
				w = r.writerFor(entry)
				w.opened = true
				r.queue.tabs.Hold(entry.Key)
			} else if !IsUnreadable(err) && !errors.Is(err, ErrGone) {
				r.readErr = err
				r.retryLater()
			}
			done(w, value, err)
			finish()
		})
	})
}

// save stores content whole. The kind of a writer's record may change from save to save.
func (s Shelf[T]) save(w *Writer, kind, name string, content []byte) {
	w.draft.Kind = kind
	w.Save(puzzle.Message{Text: name}, append(s.format.prefix(), content...), edit.Patch{})
}

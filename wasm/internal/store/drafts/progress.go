package drafts

import (
	"slices"
	"strconv"

	"gridwalk/wasm/internal/store/progress"
)

// Progress is how far someone has got with one draft. It is stored beside the draft's
// record, as a list of changes, so that a step costs the same for any board. Since
// changes merge in any order, tabs need no lock.
type Progress struct {
	// Record is all that is known. Only Add changes it.
	Record progress.Record

	store      *progressStore
	id         string
	version    int
	latest     progress.Time
	passedOver []unread

	// keys names the stored changes that the record holds.
	keys []string
	// pending is what has been added since the last write began, and writing what that write holds.
	pending, writing progress.Record
	// adopted holds the notes of other tabs, by their keys, until what they say is stored.
	adopted map[string]string
	// lacking says that the store has lost some of the record, so the next write must be all of it.
	lacking, busy, failed bool
	noted                 bool
}

// Once a draft has so many changes, one that holds them all replaces them. Its key has a suffix.
const (
	mostChanges = 200
	wholeSuffix = "-all"
)

// Progress returns the progress with the draft that has an ID.
func (r *Repository) Progress(id string) *Progress {
	s := r.progress
	if s.all[id] == nil {
		s.all[id] = &Progress{store: s, id: id, adopted: map[string]string{}}
	}
	return s.all[id]
}

// Progress returns the progress with the writer's draft.
func (w *Writer) Progress() *Progress { return w.repository.Progress(w.draft.ID) }

// Version is another number whenever the record has changed.
func (p *Progress) Version() int { return p.version }

// Now returns a time for a new fact. It is later than all known ones, whatever the clocks
// of other devices said.
func (p *Progress) Now() progress.Time {
	return max(p.store.repository.now().UnixMilli(), p.latest+1)
}

// Latest returns the time of the newest fact.
func (p *Progress) Latest() progress.Time { return p.latest }

// Unsaved reports whether the store has refused a change so far, or cannot be read.
func (p *Progress) Unsaved() bool { return p.failed || p.store.readErr != nil }

func (p *Progress) learn(change progress.Record) (changed bool) {
	if changed = p.Record.Merge(change); changed {
		p.version, p.latest = p.version+1, max(p.latest, change.Latest())
	}
	return changed
}

// Add merges a change into the record and stores it, and reports whether any of it was new.
func (p *Progress) Add(change progress.Record) (changed bool) {
	if changed = p.learn(change); changed {
		p.pending.Merge(change)
		p.writeNote()
		p.flush()
	}
	return changed
}

// Unread returns the texts of the first release that this tab may yet read with a board.
func (p *Progress) Unread(board uint32) []string {
	return slices.DeleteFunc(p.Record.Unread(board), func(text string) bool { return slices.Contains(p.passedOver, unread{text, board}) })
}

// PassOver gives up on one of those until the next visit.
func (p *Progress) PassOver(text string, board uint32) {
	p.passedOver = append(p.passedOver, unread{text, board})
}

type unread struct {
	text  string
	board uint32
}

// CopyTo gives another draft the same progress.
func (p *Progress) CopyTo(other *Progress) { other.Add(p.Record) }

func (p *Progress) noteKey() string { return p.id + "/" + p.store.token }

// writeNote keeps what is not stored yet in the journal, which a closing tab need not wait for.
func (p *Progress) writeNote() {
	var unstored progress.Record
	unstored.Merge(p.pending)
	unstored.Merge(p.writing)
	if unstored.IsZero() {
		p.store.notes.Remove(p.noteKey())
		return
	}
	p.noted = p.store.notes.Set(p.noteKey(), unstored.String()) == nil
}

func (p *Progress) atRisk() bool { return !p.noted && (!p.pending.IsZero() || !p.writing.IsZero()) }

func (p *Progress) flush() {
	if p.busy || p.pending.IsZero() && !p.lacking {
		return
	}
	s, replaced := p.store, []string(nil)
	p.busy, p.writing, p.pending = true, p.pending, progress.Record{}
	written, wasLacking, adopted := &p.writing, p.lacking, p.adopted
	s.writes++
	key := p.noteKey() + "-" + strconv.Itoa(s.writes)
	if p.lacking || len(p.keys) >= mostChanges {
		key, written, replaced = key+wholeSuffix, &p.Record, slices.Clone(p.keys)
	}
	p.lacking, p.adopted = false, map[string]string{}
	s.changes.Swap(map[string]string{key: written.String()}, replaced, func(err error) {
		p.busy, p.failed = false, err != nil
		if p.failed {
			p.pending.Merge(p.writing)
			p.writing, p.lacking = progress.Record{}, p.lacking || wasLacking
			s.repository.retryLater()
		} else {
			p.confirm(key, replaced, adopted)
		}
		s.repository.queue.changed()
	})
}

func (p *Progress) confirm(key string, replaced []string, adopted map[string]string) {
	p.keys = append(slices.DeleteFunc(p.keys, func(k string) bool { return k == key || slices.Contains(replaced, k) }), key)
	for noteKey, text := range adopted {
		if p.store.notes.Get(noteKey) == text {
			p.store.notes.Remove(noteKey)
		}
	}
	p.writing = progress.Record{}
	p.writeNote()
	p.flush()
}

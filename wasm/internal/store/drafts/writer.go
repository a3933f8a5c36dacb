package drafts

import (
	"cmp"
	"slices"
	"strconv"

	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/board/edit"
)

// Status says whether a draft is safe.
type Status int

// The statuses.
const (
	NoDraft Status = iota // it has never been saved
	Saving
	Saved
	Failed  // the store has refused it; it will be tried again
	Deleted // its record has been removed
)

// Writer saves one draft from one tab.
type Writer struct {
	repository *Repository
	token      string
	saves      int
	draft      Draft // the newest, without its content
	// chain starts with the last record known to be stored, if there is one, and
	// goes on with the saves since.
	chain []revision

	pending *record       // the newest save, until it is stored
	noted   *journalEntry // the note from which that save can be finished, if it has one
	// inherited is the note of a closed tab, if this writer is finishing its save.
	inherited *foundNote

	opened, queued, failed, deleted bool
}

type revision struct {
	Key   string      `json:"key"`
	Patch *edit.Patch `json:"patch,omitempty"` // from the revision before
	// shared says that the record must stay, since it is open somewhere else.
	shared bool
}

// NewWriter returns the writer of a draft that has not been saved yet.
func (r *Repository) NewWriter(kind string) *Writer {
	return &Writer{repository: r, token: r.newToken(), draft: Draft{Version: version, ID: r.newToken(), Kind: kind}, opened: true}
}

// Key returns the key of the writer's newest record, or "" if it has none.
func (w *Writer) Key() string {
	if len(w.chain) == 0 {
		return ""
	}
	return w.chain[len(w.chain)-1].Key
}

// Entry returns the writer's newest record.
func (w *Writer) Entry() Entry {
	if w.pending == nil {
		return Entry{Draft: w.draft, Key: w.Key()}
	}
	return w.pending.entry
}

// Status says whether the writer's newest save is safe.
func (w *Writer) Status() Status {
	switch {
	case w.failed:
		return Failed
	case w.pending != nil:
		return Saving
	case w.deleted:
		return Deleted
	case len(w.chain) == 0:
		return NoDraft
	}
	return Saved
}

// Bookmark returns a name for this version of the draft that outlasts its saves.
// See Repository.Find.
func (w *Writer) Bookmark() string {
	if w.saves == 0 && w.Key() != "" {
		return w.draft.ID + " " + w.Key() // the tab that wrote it may write others
	}
	return w.draft.ID + " " + w.token
}

// Save stores content, which the patch made from that saved last.
func (w *Writer) Save(title puzzle.Message, content []byte, patch edit.Patch) {
	w.draft.Updated = w.repository.now().UnixMilli()
	w.write(title, content, patch)
}

// Rename stores the same content under another name, and keeps its place in the list.
func (w *Writer) Rename(name string, content []byte) {
	w.draft.FirstName = cmp.Or(w.draft.FirstName, new(w.draft.Name))
	w.write(puzzle.Message{Text: name}, content, edit.Patch{})
}

func (w *Writer) write(title puzzle.Message, content []byte, patch edit.Patch) {
	if len(w.chain) == 0 {
		w.repository.writers = append(w.repository.writers, w)
	}
	if w.deleted {
		w.chain = nil // there is no record left to patch or replace
	}
	w.saves++
	w.draft.setTitle(title)
	saved := newRecord(w.token+"-"+strconv.Itoa(w.saves), w.draft, content)
	w.chain = append(w.chain, revision{Key: saved.entry.Key, Patch: &patch})
	w.submit(saved)
}

// submit makes a record, whose key ends the chain, the one to be stored.
func (w *Writer) submit(saved record) {
	w.pending, w.draft, w.deleted = &saved, saved.entry.Draft, false
	w.writeNote()
	w.flush()
	if p := w.repository.progress.all[w.draft.ID]; p != nil {
		p.flush() // the progress may have been deleted with the draft
	}
}

// outdatedKeys returns the keys of the records that the newest replaces.
func (w *Writer) outdatedKeys() (keys []string) {
	for _, r := range w.chain[:len(w.chain)-1] {
		if !r.shared {
			keys = append(keys, r.Key)
		}
	}
	return keys
}

func (w *Writer) markShared(heldElsewhere map[string]bool) {
	for i, r := range w.chain[:len(w.chain)-1] {
		w.chain[i].shared = r.shared || heldElsewhere[r.Key] || w.repository.writerOf(r.Key) != nil
	}
}

// flush stores the pending save, whichever that is when its turn comes.
func (w *Writer) flush() {
	if w.pending == nil || w.queued {
		return
	}
	w.queued = true
	r := w.repository
	r.queue.runLocked(func(heldElsewhere map[string]bool, finish func()) {
		w.queued = false
		w.reviewInherited(heldElsewhere)
		if w.pending == nil {
			finish()
			return
		}
		w.markShared(heldElsewhere)
		saved, outdated := w.pending, w.outdatedKeys()
		r.queue.tabs.Hold(saved.entry.Key)
		r.records.Swap(map[string]string{saved.entry.Key: saved.text}, outdated, func(err error) {
			w.failed = err != nil
			if w.failed {
				r.retryLater()
			} else {
				r.retryDelay = 0
				r.index.change([]Entry{saved.entry}, outdated)
				w.confirm(saved)
			}
			finish()
		})
	})
}

// confirm notes that a save has been stored.
func (w *Writer) confirm(saved *record) {
	at := slices.IndexFunc(w.chain, func(r revision) bool { return r.Key == saved.entry.Key })
	w.release(w.chain[:at])
	w.chain = w.chain[at:]
	w.chain[0].Patch = nil
	if w.pending != saved {
		w.writeNote() // there is a stored board to patch now
		return
	}
	w.dropPending()
	if !w.opened {
		w.close()
	}
}

func (w *Writer) dropPending() {
	w.pending, w.noted, w.failed = nil, nil, false
	w.repository.journal.Remove(w.token)
	w.removeInherited()
}

// release gives up the records that no other writer of this tab has open.
func (w *Writer) release(revisions []revision) {
	for _, r := range revisions {
		if other := w.repository.writerOf(r.Key); other == nil || other == w {
			w.repository.queue.tabs.Release(r.Key)
		}
	}
}

// close forgets a writer that no board uses.
func (w *Writer) close() {
	w.release(w.chain)
	w.repository.writers = slices.DeleteFunc(w.repository.writers, func(other *Writer) bool { return other == w })
}

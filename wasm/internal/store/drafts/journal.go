package drafts

import (
	"encoding/json"
	"hash/crc32"
	"maps"
	"slices"

	"gridwalk/wasm/internal/board/edit"
)

// Larger content would crowd the journal, so only its changes go there.
const maxJournalContent = 256 << 10

// A note is the journal's entry for saves on their way. Its draft has the content
// if that is small, and the checksum always.
type note struct {
	Draft
	Chain []revision `json:"chain"`
}

// A journalEntry is a note as it stood in the journal when it was written or read.
type journalEntry struct{ token, text string }

func (e journalEntry) stillIn(journal Journal) bool { return journal.Get(e.token) == e.text }

// A foundNote is a note that another tab wrote.
type foundNote struct {
	journalEntry
	key string // of the record that finishes it
}

// isJournaled reports whether the journal holds enough to finish the pending save.
// It looks each time, since another tab may have finished that save or deleted it.
func (w *Writer) isJournaled() bool { return w.noted != nil && w.noted.stillIn(w.repository.journal) }

// writeNote notes the pending save in the journal, if it can.
func (w *Writer) writeNote() {
	w.noted = nil
	n := note{Draft: w.draft, Chain: slices.Clone(w.chain)}
	switch {
	case w.pending.entry.Err != nil:
		return
	case len(w.pending.content) <= maxJournalContent:
		n.Content = w.pending.content
		for i := range n.Chain {
			n.Chain[i].Patch = nil
		}
	case w.repository.formatOf(w.pending.entry).patch == nil:
		return // its changes are no patches
	case w.chain[0].Patch != nil || len(w.chain) == 1:
		return // there is nothing stored to patch yet
	}
	entry := journalEntry{w.token, toJSON(n)}
	if w.repository.journal.Set(entry.token, entry.text) == nil {
		w.noted = &entry
	}
}

// recoverAll takes over the saves that closed tabs left unfinished. The notes were
// read before the store was asked for its keys: one that has changed since belongs
// to a tab that is still open.
func (r *Repository) recoverAll(notes map[string]string, done func()) {
	for _, token := range slices.Sorted(maps.Keys(notes)) {
		found := &foundNote{journalEntry: journalEntry{token, notes[token]}}
		delete(notes, token)
		ours := func(w *Writer) bool { return w.token == token || w.inherited != nil && w.inherited.token == token }
		if !slices.ContainsFunc(r.writers, ours) {
			r.recover(found, func() { r.recoverAll(notes, done) })
			return
		}
	}
	done()
}

func (r *Repository) recover(found *foundNote, done func()) {
	var n note
	sound := json.Unmarshal([]byte(found.text), &n) == nil && n.Version == version && len(n.Chain) > 0
	if !sound || n.Content != nil {
		r.inherit(found, n, sound)
		done()
		return
	}
	var keys []string
	for _, revision := range n.Chain {
		keys = append(keys, revision.Key)
	}
	r.records.Get(keys, func(texts map[string]string, err error) {
		if err == nil {
			n.Content = r.index.formats.replay(n.Chain, texts)
			r.inherit(found, n, n.Content != nil)
		}
		done()
	})
}

// replay patches the content of the newest revision that reached the store.
func (all formats) replay(chain []revision, texts map[string]string) []byte {
	var later []edit.Patch
	for _, revision := range slices.Backward(chain) {
		base := all.parse(revision.Key, texts[revision.Key])
		if f := all.of(base.entry.Kind); base.entry.Err == nil && f.patch != nil {
			if content, err := f.patch(base.entry.Kind, base.content, later); err == nil {
				return content
			}
		}
		if revision.Patch != nil {
			later = slices.Insert(later, 0, *revision.Patch)
		}
	}
	return nil
}

// inherit makes a writer that finishes a note's save. A note that cannot be
// finished is stored as it is, to be reported, and replaces nothing.
func (r *Repository) inherit(found *foundNote, n note, sound bool) {
	if !found.stillIn(r.journal) {
		return
	}
	text := toJSON(n.Draft)
	if !sound || crc32.ChecksumIEEE(n.Content) != n.CRC {
		text, n.Chain = found.text, []revision{{Key: found.token}}
	}
	found.key = n.Chain[len(n.Chain)-1].Key
	saved := r.index.formats.parse(found.key, text)
	w := r.writerFor(saved.entry)
	if w.pending == nil {
		w.chain, w.pending, w.deleted = n.Chain, &saved, false
		w.inherited, w.noted = found, &found.journalEntry
		w.flush()
	}
}

// reviewInherited keeps two tabs from both finishing one note.
func (w *Writer) reviewInherited(heldElsewhere map[string]bool) {
	found := w.inherited
	switch {
	case found == nil:
	case !w.opened && !found.stillIn(w.repository.journal):
		// The note's own tab is open after all, and has gone on.
		w.dropPending()
		w.close()
	case w.saves > 0 && heldElsewhere[found.key]:
		w.inherited = nil // that version is another tab's, and so is its note
	case w.saves > 0 && w.isJournaled():
		w.removeInherited()
	}
}

func (w *Writer) removeInherited() {
	if w.inherited != nil && w.inherited.stillIn(w.repository.journal) {
		w.repository.journal.Remove(w.inherited.token)
	}
	w.inherited = nil
}

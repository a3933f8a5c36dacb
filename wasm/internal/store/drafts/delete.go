package drafts

import (
	"slices"
)

// Deletion is a deleted record, which Undelete can bring back.
type Deletion struct {
	record record
}

// Delete removes an entry. It fails with ErrGone if the entry was out of date.
func (r *Repository) Delete(e Entry, done func(*Deletion, error)) {
	r.queue.runLocked(func(heldElsewhere map[string]bool, finish func()) {
		r.read(e.Key, func(found record, err error) {
			if err != nil {
				done(nil, err)
				finish()
				return
			}
			keys := []string{e.Key}
			if w := r.writerOf(e.Key); w != nil {
				w.markShared(heldElsewhere)
				keys = append(keys, w.outdatedKeys()...)
			}
			r.records.Swap(nil, keys, func(err error) {
				if err == nil {
					r.forget(keys)
					r.dropProgress(found.entry.ID)
					done(&Deletion{found}, nil)
				} else {
					done(nil, err)
				}
				finish()
			})
		})
	})
}

// forget takes note of deleted records, of which the first is the one asked for.
func (r *Repository) forget(keys []string) {
	r.index.change(nil, keys)
	if w := r.writerOf(keys[0]); w != nil {
		w.dropPending()
		w.release(w.chain[:len(w.chain)-1])
		w.chain, w.deleted = []revision{{Key: keys[0]}}, true
	}
	r.retryNow() // there may be room now
}

// Undelete puts back a deleted record. Like any save, it is tried until it is stored.
func (r *Repository) Undelete(d *Deletion) {
	w := r.writerFor(d.record.entry)
	w.submit(d.record)
}

// dropProgress removes the progress of a deleted draft, unless another version of that draft still needs it.
func (r *Repository) dropProgress(id string) {
	if !slices.ContainsFunc(r.entries(), func(e Entry) bool { return e.ID == id }) {
		r.progress.remove(id)
	}
}

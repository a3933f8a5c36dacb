package drafts

import (
	"slices"
	"strings"

	"gridwalk/wasm/internal/store/progress"
)

// A progressStore holds the progress with all the drafts. Its keys start with a draft's ID and a slash.
type progressStore struct {
	repository *Repository
	changes    *watchedStore
	notes      Journal
	// firstRelease holds what that release stored, by the draft's ID. It stays until the draft goes.
	firstRelease Journal

	token   string
	writes  int
	all     map[string]*Progress
	readErr error
	// skipped holds the keys of changes that cannot be parsed. They are kept, for a version that can.
	skipped map[string]bool
}

func (s *progressStore) of(key string) *Progress {
	id, _, _ := strings.Cut(key, "/")
	return s.repository.Progress(id)
}

// refresh catches up with what is stored. Notes are read first, since a change moves from there to the store.
func (s *progressStore) refresh(done func()) {
	s.readNotes()
	known := map[string]bool{}
	for _, p := range s.all {
		for _, key := range p.keys {
			known[key] = true
		}
	}
	s.changes.Keys(func(keys []string, err error) {
		if err != nil {
			s.endRefresh(err, done)
			return
		}
		var fresh []string
		for _, key := range keys {
			if !known[key] && !s.skipped[key] {
				fresh = append(fresh, key)
			}
			delete(known, key)
		}
		s.readChanges(fresh, func(err error) {
			s.noticeLosses(known, fresh)
			s.endRefresh(err, done)
		}, done)
	})
}

// noticeLosses takes note of changes that another tab has removed: to replace them, or else with their draft.
func (s *progressStore) noticeLosses(gone map[string]bool, fresh []string) {
	for key := range gone {
		p := s.of(key)
		replaced := slices.ContainsFunc(fresh, func(k string) bool { return strings.HasSuffix(k, wholeSuffix) && s.of(k) == p })
		if i := slices.Index(p.keys, key); i >= 0 {
			p.keys, p.lacking = slices.Delete(p.keys, i, i+1), p.lacking || !replaced
		}
	}
}

func (s *progressStore) readChanges(keys []string, read func(error), done func()) {
	if len(keys) == 0 {
		read(nil)
		return
	}
	s.changes.Get(keys, func(texts map[string]string, err error) {
		for key, text := range texts {
			change, err := progress.Parse(text)
			if p := s.of(key); err != nil {
				s.skipped[key] = true
			} else if p.learn(change); !slices.Contains(p.keys, key) {
				p.keys = append(p.keys, key)
			}
		}
		if err == nil && len(texts) < len(keys) {
			s.refresh(done) // another tab has replaced them meanwhile
			return
		}
		read(err)
	})
}

func (s *progressStore) endRefresh(err error, done func()) {
	if s.readErr = err; err != nil {
		s.repository.retryLater()
	}
	done()
}

func (s *progressStore) readNotes() {
	for id, text := range s.firstRelease.All() {
		if counted, err := progress.Parse(text); err == nil {
			s.of(id).learn(counted)
		}
	}
	for key, text := range s.notes.All() {
		if change, err := progress.Parse(text); err == nil && !strings.HasSuffix(key, "/"+s.token) {
			p := s.of(key)
			p.learn(change)
			p.pending.Merge(change)
			p.adopted[key] = text
		}
	}
}

// flush stores what waits, for the drafts that exist.
func (s *progressStore) flush() {
	for _, e := range s.repository.entries() {
		if p := s.all[e.ID]; p != nil {
			p.flush()
		}
	}
}

// remove deletes a draft's progress from the storage. This tab remembers it, in case the
// draft comes back.
func (s *progressStore) remove(id string) {
	p := s.of(id)
	s.firstRelease.Remove(id)
	s.changes.Swap(nil, p.keys, func(error) {}) // what is left over does no harm
	p.keys, p.lacking = nil, !p.Record.IsZero()
}

// restore merges the progress of a backup, and reports whether any of it was new.
func (s *progressStore) restore(id, text string) bool {
	change, err := progress.Parse(text)
	return err == nil && s.of(id).Add(change)
}

// text returns a draft's progress for a backup, or "".
func (s *progressStore) text(id string) string {
	if p := s.all[id]; p != nil && p.Record.Begun() {
		return p.Record.String()
	}
	return ""
}

// RefreshProgress catches up with the steps that other tabs have taken.
func (r *Repository) RefreshProgress() { r.progress.refresh(r.queue.changed) }

package drafts

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"gridwalk/wasm/internal/platform/clock"
)

// Failed saves are tried again after a delay that doubles between these.
const (
	firstRetry = time.Second
	lastRetry  = 8 * time.Second
)

// Repository is all the drafts, as one tab sees them.
type Repository struct {
	// Boards also lists the records that cannot be read, so that they can be deleted.
	Boards   Shelf[Board]
	Programs Programs
	Classes  Classes
	Archive  Archive

	records  *watchedStore
	index    *index
	queue    *queue
	journal  Journal
	progress *progressStore
	clock    clock.Clock
	now      func() time.Time
	random   func() uint64

	writers    []*Writer // those that have a record
	readErr    error
	retryDelay time.Duration
	retrying   bool
}

// NewRepository returns a repository that calls changed after each operation.
func NewRepository(storage Storage, clock clock.Clock, limits Limits, changed func()) *Repository {
	records := &watchedStore{store: storage.Records, clock: clock}
	cache := &watchedStore{store: storage.Index, clock: clock}
	r := &Repository{
		records: records, index: &index{records: records, cache: cache, entries: map[string]Entry{}},
		queue: &queue{tabs: storage.Tabs, changed: changed}, journal: storage.Journal,
		clock: clock, now: storage.Now, random: storage.Random,
	}
	r.progress = &progressStore{
		repository: r, changes: &watchedStore{store: storage.Progress, clock: clock}, notes: storage.ProgressJournal, firstRelease: storage.Places,
		token: r.newToken(), all: map[string]*Progress{}, skipped: map[string]bool{},
	}
	r.Boards = newBoards(r, limits)
	r.Programs = newPrograms(r, limits)
	r.Classes = newClasses(r, limits)
	r.Archive = Archive{r}
	return r
}

func (r *Repository) newToken() string { return strconv.FormatUint(r.random(), 36) }

func (r *Repository) formatOf(e Entry) *format {
	if e.Err != nil {
		return r.Boards.format
	}
	return r.index.formats.of(e.Kind)
}

// list is Shelf.List for all the shelves.
func (r *Repository) list(done func([]Entry, error)) {
	r.queue.run(func(finish func()) {
		notes := r.journal.All()
		r.refreshBoth(func(err error) {
			r.readErr = err
			if err == nil {
				r.noticeDeletions()
			} else {
				r.retryLater()
			}
			r.recoverAll(notes, func() {
				r.progress.flush()
				done(r.entries(), err)
				finish()
			})
		})
	})
}

// refreshBoth reads the entries and the progress side by side, since the first answer waits for both.
func (r *Repository) refreshBoth(done func(error)) {
	var failure error
	waiting := 2
	arrive := func() {
		if waiting--; waiting == 0 {
			done(failure)
		}
	}
	r.progress.refresh(arrive)
	r.index.refresh(func(err error) {
		failure = err
		arrive()
	})
}

// Refresh catches up with what other tabs have done.
func (r *Repository) Refresh() { r.list(func([]Entry, error) {}) }

// noticeDeletions finds the boards whose records another tab or the browser has removed.
func (r *Repository) noticeDeletions() {
	for _, w := range r.writers {
		if w.pending == nil {
			_, stored := r.index.entries[w.Key()]
			w.deleted = !stored
		}
	}
}

func (r *Repository) entries() []Entry {
	entries := maps.Clone(r.index.entries)
	for _, w := range r.writers {
		if w.pending != nil {
			for _, key := range w.outdatedKeys() {
				delete(entries, key)
			}
		}
	}
	for _, w := range r.writers {
		if w.pending != nil {
			entries[w.Key()] = w.Entry()
		}
	}
	return slices.SortedFunc(maps.Values(entries), func(a, b Entry) int {
		return cmp.Or(cmp.Compare(r.LastUsed(b), r.LastUsed(a)), newestFirst(a, b))
	})
}

// LastUsed returns when a draft was last changed or followed, in Unix milliseconds.
func (r *Repository) LastUsed(e Entry) int64 {
	if p := r.progress.all[e.ID]; p != nil {
		return max(e.Updated, p.latest)
	}
	return e.Updated
}

// Unread returns an entry whose progress has a text of the first release that its board may
// turn into marks, if there is one.
func (r *Repository) Unread() (Entry, bool) {
	for _, p := range r.progress.all {
		if len(p.Record.Counts) == 0 {
			continue
		}
		for _, e := range r.index.entries {
			if e.Err == nil && e.ID == p.id && len(p.Unread(e.CRC)) > 0 {
				return e, true
			}
		}
	}
	return Entry{}, false
}

func (r *Repository) writerOf(key string) *Writer {
	for _, w := range r.writers {
		if w.Key() == key {
			return w
		}
	}
	return nil
}

// Find returns the entry that a bookmark names: the version that it was made of, or
// what its writer made of it, or else this tab's version of that draft, or else the newest.
func (r *Repository) Find(entries []Entry, bookmark string) (Entry, bool) {
	id, marked, _ := strings.Cut(bookmark, " ")
	token, _, _ := strings.Cut(marked, "-")
	for _, wanted := range []func(key string) bool{
		func(key string) bool { return key == marked },
		func(key string) bool { return strings.HasPrefix(key, token+"-") },
		func(key string) bool { return r.writerOf(key) != nil },
		func(string) bool { return true },
	} {
		for _, e := range entries {
			if e.Err == nil && e.ID == id && wanted(e.Key) {
				return e, true
			}
		}
	}
	return Entry{}, false
}

// read gives a record from the store or, if it is on its way there, from memory.
func (r *Repository) read(key string, done func(record, error)) {
	if w := r.writerOf(key); w != nil && w.pending != nil {
		pending := *w.pending
		r.clock.After(0, func() { done(pending, nil) })
		return
	}
	r.records.Get([]string{key}, func(texts map[string]string, err error) {
		text, found := texts[key]
		if !found {
			done(record{}, cmp.Or(err, ErrGone))
			return
		}
		done(r.index.formats.parse(key, text), nil)
	})
}

func (r *Repository) writerFor(entry Entry) *Writer {
	w := r.writerOf(entry.Key)
	if w == nil {
		w = &Writer{repository: r, token: r.newToken(), draft: entry.Draft, chain: []revision{{Key: entry.Key}}}
		r.writers = append(r.writers, w)
	}
	return w
}

// retryLater tries the failed saves again, and sees whether a failed store is back.
func (r *Repository) retryLater() {
	if r.retrying {
		return
	}
	r.retrying, r.retryDelay = true, min(max(2*r.retryDelay, firstRetry), lastRetry)
	r.clock.After(r.retryDelay, func() {
		r.records.probe(func(err error) {
			r.retrying = false
			if err != nil {
				r.retryLater()
				return
			}
			r.readErr = nil
			r.progress.changes.probe(func(error) { r.progress.refresh(r.retryNow) })
			r.retryNow()
			r.queue.changed()
		})
	})
}

func (r *Repository) retryNow() {
	for _, w := range r.writers {
		w.flush()
	}
	r.progress.flush()
}

// Unavailable reports whether the stored drafts could not be read when last tried.
func (r *Repository) Unavailable() bool { return r.readErr != nil }

// Any reports whether this tab knows of a stored draft.
func (r *Repository) Any() bool { return len(r.index.entries) > 0 }

// IsUnsaved reports whether the store has refused an entry so far.
func (r *Repository) IsUnsaved(e Entry) bool {
	w := r.writerOf(e.Key)
	return w != nil && w.Status() == Failed
}

// Unsaved counts the boards whose newest changes the store has refused so far.
func (r *Repository) Unsaved() int {
	count := 0
	for _, w := range r.writers {
		if w.Status() == Failed {
			count++
		}
	}
	return count
}

// AtRisk reports whether closing the page now could lose a change.
func (r *Repository) AtRisk() bool {
	for _, p := range r.progress.all {
		if p.atRisk() {
			return true
		}
	}
	return slices.ContainsFunc(r.writers, func(w *Writer) bool { return w.pending != nil && !w.isJournaled() })
}

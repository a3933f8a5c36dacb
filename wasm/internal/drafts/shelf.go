package drafts

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strconv"

	"gridwalk/solver/grid"
)

// Store is the lasting storage, IndexedDB in a browser. It does its work in the
// order asked.
type Store interface {
	Load(done func(records map[string]string, err error))
	// Swap writes some records and removes others, all or nothing.
	Swap(put map[string]string, remove []string, done func(error))
}

// Scratch is small storage that writes at once, localStorage in a browser. It
// holds a save until the Store has confirmed it, which a closing tab may not
// wait for.
type Scratch interface {
	All() map[string]string
	Set(key, value string) error
	Remove(key string)
}

// Shelf is all the drafts.
type Shelf struct {
	store   Store
	scratch Scratch
	limits  Limits
	report  func(error)
	// busy holds the writers with unconfirmed saves, by token, and whether the
	// scratch covers them.
	busy map[string]bool
}

// NewShelf returns a shelf that tells report how each write and load went.
func NewShelf(store Store, scratch Scratch, limits Limits, report func(error)) *Shelf {
	return &Shelf{store: store, scratch: scratch, limits: limits, report: report, busy: map[string]bool{}}
}

func newToken() string { return strconv.FormatUint(rand.Uint64(), 36) }

// AtRisk reports whether closing the page now could lose a change.
func (s *Shelf) AtRisk() bool {
	for _, covered := range s.busy {
		if !covered {
			return true
		}
	}
	return false
}

// List loads the drafts, newest first, after finishing the saves that a closed
// tab left in the scratch.
func (s *Shelf) List(done func([]Entry)) {
	notes := s.scratch.All()
	s.store.Load(func(records map[string]string, err error) {
		if err != nil {
			s.report(err)
			records = map[string]string{}
		}
		for token, note := range notes {
			// A note that has changed meanwhile belongs to a tab that is still open.
			if _, mine := s.busy[token]; !mine && s.scratch.All()[token] == note {
				s.recover(token, note, records)
			}
		}
		var entries []Entry
		for key, raw := range records {
			entries = append(entries, parse(key, raw, s.limits))
		}
		slices.SortFunc(entries, func(a, b Entry) int { return cmp.Or(cmp.Compare(b.Updated, a.Updated), cmp.Compare(a.Key, b.Key)) })
		done(entries)
	})
}

// Open returns an entry's board.
func (s *Shelf) Open(e Entry) (*grid.Grid, error) {
	if e.Err != nil {
		return nil, e.Err
	}
	limits, _ := s.limits(e.Kind)
	return grid.Unpack(e.Board, limits)
}

// Delete removes an entry. Undelete brings it back.
func (s *Shelf) Delete(e Entry) { s.store.Swap(nil, []string{e.Key}, s.report) }

// Undelete puts back an entry that was deleted.
func (s *Shelf) Undelete(e Entry) { s.store.Swap(map[string]string{e.Key: e.raw}, nil, s.report) }

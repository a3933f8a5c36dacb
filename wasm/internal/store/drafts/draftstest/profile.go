// Package draftstest is a browser's storage in memory, for tests.
package draftstest

import (
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"time"

	"gridwalk/wasm/internal/platform/clock"
	"gridwalk/wasm/internal/store/drafts"
)

// ErrFull is what full storage answers.
var ErrFull = errors.New("storage is full")

// Profile is what the tabs of one browser share.
type Profile struct {
	Records, Index, Journal, Progress, ProgressJournal, Places map[string]string
	// Full and JournalFull make writes fail. Silent makes the records never answer.
	Full, JournalFull, Silent bool
	// BytesRead counts what has been read of the records.
	BytesRead int

	now    time.Time
	random *rand.Rand
	tabs   []*Tab
	// locks holds the request that has the lock, and those that wait for it.
	locks []lockRequest
}

type lockRequest struct {
	tab  *Tab
	work func(map[string]bool, func())
}

// NewProfile returns an empty profile.
func NewProfile() *Profile {
	return &Profile{
		Records: map[string]string{}, Index: map[string]string{}, Journal: map[string]string{},
		Progress: map[string]string{}, ProgressJournal: map[string]string{}, Places: map[string]string{},
		now: time.Date(2027, time.January, 1, 0, 0, 0, 0, time.UTC), random: rand.New(rand.NewPCG(1, 2)),
	}
}

// nextTime is later at each call, so that of two saves the second is the newer.
func (p *Profile) nextTime() time.Time {
	p.now = p.now.Add(time.Millisecond)
	return p.now
}

// Tab is one tab's access to a profile. It does its work on the tab's own clock,
// so a test decides when, and whether, that is done.
type Tab struct {
	profile *Profile
	clock   clock.Clock
	held    map[string]bool
}

// NewTab opens a tab.
func (p *Profile) NewTab(clock clock.Clock) *Tab {
	t := &Tab{profile: p, clock: clock, held: map[string]bool{}}
	p.tabs = append(p.tabs, t)
	return t
}

// Storage returns the tab's storage.
func (t *Tab) Storage() drafts.Storage {
	p := t.profile
	return drafts.Storage{
		Records: store{t, p.Records, true}, Index: store{t, p.Index, false},
		Journal: journal{p, p.Journal}, Progress: store{t, p.Progress, false}, ProgressJournal: journal{p, p.ProgressJournal}, Places: journal{p, p.Places},
		Tabs: t, Now: p.nextTime, Random: p.random.Uint64,
	}
}

// Close frees what the tab held, as a browser does. Its clock must not run again.
func (t *Tab) Close() {
	p := t.profile
	hadLock := len(p.locks) > 0 && p.locks[0].tab == t
	p.tabs = slices.DeleteFunc(p.tabs, func(other *Tab) bool { return other == t })
	p.locks = slices.DeleteFunc(p.locks, func(r lockRequest) bool { return r.tab == t })
	if hadLock {
		p.grantLock()
	}
}

// Hold implements drafts.Tabs.
func (t *Tab) Hold(key string) { t.held[key] = true }

// Release implements drafts.Tabs.
func (t *Tab) Release(key string) { delete(t.held, key) }

// Lock implements drafts.Tabs.
func (t *Tab) Lock(work func(map[string]bool, func())) {
	t.profile.locks = append(t.profile.locks, lockRequest{t, work})
	if len(t.profile.locks) == 1 {
		t.profile.grantLock()
	}
}

func (p *Profile) grantLock() {
	if len(p.locks) == 0 {
		return
	}
	request := p.locks[0]
	request.tab.clock.After(0, func() {
		heldElsewhere := map[string]bool{}
		for _, tab := range p.tabs {
			if tab != request.tab {
				maps.Copy(heldElsewhere, tab.held)
			}
		}
		request.work(heldElsewhere, func() {
			p.locks = p.locks[1:]
			p.grantLock()
		})
	})
}

type store struct {
	tab       *Tab
	texts     map[string]string
	isRecords bool
}

// later does the work and then tells of it, with room for a tab to close in between.
func (s store) later(work func() (tell func())) {
	if !s.isRecords || !s.tab.profile.Silent {
		s.tab.clock.After(0, func() { s.tab.clock.After(0, work()) })
	}
}

func (s store) Keys(done func([]string, error)) {
	s.later(func() func() {
		keys := slices.Sorted(maps.Keys(s.texts))
		return func() { done(keys, nil) }
	})
}

func (s store) Get(keys []string, done func(map[string]string, error)) {
	s.later(func() func() {
		found := map[string]string{}
		for key, text := range s.texts {
			if keys != nil && !slices.Contains(keys, key) {
				continue
			}
			found[key] = text
			if s.isRecords {
				s.tab.profile.BytesRead += len(text)
			}
		}
		return func() { done(found, nil) }
	})
}

func (s store) Swap(put map[string]string, remove []string, done func(error)) {
	s.later(func() func() {
		if s.tab.profile.Full && len(put) > 0 {
			return func() { done(ErrFull) }
		}
		maps.Copy(s.texts, put)
		for _, key := range remove {
			delete(s.texts, key)
		}
		return func() { done(nil) }
	})
}

type journal struct {
	profile *Profile
	texts   map[string]string
}

func (j journal) All() map[string]string { return maps.Clone(j.texts) }

func (j journal) Get(key string) string { return j.texts[key] }

func (j journal) Set(key, value string) error {
	if j.profile.JournalFull {
		return ErrFull
	}
	j.texts[key] = value
	return nil
}

func (j journal) Remove(key string) { delete(j.texts, key) }

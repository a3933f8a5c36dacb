package drafts

import (
	"errors"
	"time"

	"gridwalk/wasm/internal/platform/clock"
)

// ErrNoAnswer is the error of a store that has not answered in time.
var ErrNoAnswer = errors.New("drafts: the storage does not answer")

const (
	// Waiting is counted in ticks, so that a page which was itself busy for seconds
	// does not blame the store.
	tick         = 500 * time.Millisecond
	usualTicks   = 8
	bytesPerTick = 1 << 20
)

// A watchedStore is a Store that always answers. Once a call is overdue the later
// ones fail at once, until the store is heard from again.
type watchedStore struct {
	store Store
	clock clock.Clock
	// extraTicks grows when the store proves to be slow rather than dead.
	extraTicks int
	silent     bool
}

// watch calls done once: when the store answers the call that start makes, or is overdue.
func (s *watchedStore) watch(bytes int, start func(answer func(error)), done func(error)) {
	ticks, finished := 0, false
	limit := usualTicks + s.extraTicks + bytes/bytesPerTick
	var count func()
	count = func() {
		ticks++
		switch {
		case finished:
		case ticks < limit:
			s.clock.After(tick, count)
		default:
			finished, s.silent = true, true
			done(ErrNoAnswer)
		}
	}
	s.clock.After(tick, count)
	start(func(err error) {
		s.silent = false
		if finished {
			s.extraTicks = min(limit, 8*usualTicks)
			return
		}
		finished = true
		done(err)
	})
}

func (s *watchedStore) call(bytes int, start func(answer func(error)), done func(error)) {
	if s.silent {
		s.clock.After(0, func() { done(ErrNoAnswer) })
		return
	}
	s.watch(bytes, start, done)
}

// probe asks even a silent store whether it is there.
func (s *watchedStore) probe(done func(error)) {
	s.watch(0, func(answer func(error)) {
		s.store.Get([]string{""}, func(_ map[string]string, err error) { answer(err) })
	}, done)
}

func (s *watchedStore) Keys(done func([]string, error)) {
	var keys []string
	s.call(0, func(answer func(error)) {
		s.store.Keys(func(found []string, err error) {
			keys = found
			answer(err)
		})
	}, func(err error) { done(keys, err) })
}

func (s *watchedStore) Get(keys []string, done func(map[string]string, error)) {
	var texts map[string]string
	s.call(0, func(answer func(error)) {
		s.store.Get(keys, func(found map[string]string, err error) {
			texts = found
			answer(err)
		})
	}, func(err error) { done(texts, err) })
}

func (s *watchedStore) Swap(put map[string]string, remove []string, done func(error)) {
	bytes := 0
	for _, text := range put {
		bytes += len(text)
	}
	s.call(bytes, func(answer func(error)) { s.store.Swap(put, remove, answer) }, done)
}

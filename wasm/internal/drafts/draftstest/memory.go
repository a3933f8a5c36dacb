// Package draftstest is storage in memory, for tests.
package draftstest

import (
	"errors"
	"maps"
)

// ErrFull is what full storage answers.
var ErrFull = errors.New("storage is full")

// Store is a drafts.Store that hands its work to Later, so a test decides when,
// and whether, it is done.
type Store struct {
	Records map[string]string
	Later   func(work func())
	Full    bool
}

// Load implements drafts.Store.
func (s *Store) Load(done func(map[string]string, error)) {
	s.Later(func() { done(maps.Clone(s.Records), nil) })
}

// Swap implements drafts.Store.
func (s *Store) Swap(put map[string]string, remove []string, done func(error)) {
	s.Later(func() {
		if s.Full {
			done(ErrFull)
			return
		}
		maps.Copy(s.Records, put)
		for _, key := range remove {
			delete(s.Records, key)
		}
		done(nil)
	})
}

// Scratch is a drafts.Scratch.
type Scratch map[string]string

// All implements drafts.Scratch.
func (s Scratch) All() map[string]string { return maps.Clone(s) }

// Set implements drafts.Scratch.
func (s Scratch) Set(key, value string) error {
	s[key] = value
	return nil
}

// Remove implements drafts.Scratch.
func (s Scratch) Remove(key string) { delete(s, key) }

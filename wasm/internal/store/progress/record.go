// Package progress is what someone has done of a board, in a form that merges.
//
// Each fact carries the time at which it was last set, and merging keeps the later. So
// records can be merged in any order and any number of times with the same result: a stale
// tab or an old backup takes nothing away, and an unmarking outlasts the mark that it undid.
// docs/formats.md describes what is stored.
package progress

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"
)

const version = 2

// ErrUnreadable is the error for a text that is damaged, or from a newer version.
var ErrUnreadable = errors.New("progress: unreadable")

// Time is in Unix milliseconds.
type Time = int64

// LongAgo is the time of progress that the first release stored, which has none of its own.
const LongAgo Time = 1

// Record is the progress with one draft, or a change to it.
type Record struct {
	Marks Marks `json:"marks,omitempty"`
	Place Place `json:"place,omitzero"`
	// Starts says, by a part's key, what its plan was made of.
	Starts map[int]Start `json:"starts,omitempty"`
	// Boards holds checksums by which the board is known again, when it is opened anew.
	Boards []uint32 `json:"boards,omitempty"`
	// Counts holds texts of version 1, which only a board's plan can turn into marks.
	Counts map[string]Reading `json:"counts,omitempty"`
}

// Place is where someone last was.
type Place struct {
	At Time `json:"at"`
	// Following says that the guide was open, and so opens again with the draft.
	Following bool `json:"following"`
	// Part is the key of the part at hand.
	Part int `json:"part"`
}

// Start is what it takes to make the same plan of a part again.
type Start struct {
	At Time `json:"at"`
	// Since leaves out of the plan what was done up to that time.
	Since Time `json:"since"`
	// From is x and y of where the plan begins, or empty for its usual beginning.
	From []float64 `json:"from,omitempty"`
}

// SamePlan reports whether two starts lead to the same plan.
func (s Start) SamePlan(other Start) bool {
	return s.Since == other.Since && slices.Equal(s.From, other.From)
}

// Reading says how far a text of version 1 has been turned into marks.
type Reading struct {
	Whole bool `json:"whole,omitempty"`
	// Tried holds the checksums of the boards that it has been read with.
	Tried []uint32 `json:"tried,omitempty"`
}

// Merge adds what another record knows, and reports whether any of it was new.
func (r *Record) Merge(other Record) (changed bool) {
	changed = r.Marks.merge(other.Marks)
	if later(other.Place.At, r.Place.At, other.Place, r.Place) {
		r.Place, changed = other.Place, true
	}
	for part, start := range other.Starts {
		if known := r.Starts[part]; later(start.At, known.At, start, known) {
			r.Starts, changed = with(r.Starts, part, start), true
		}
	}
	if boards := union(r.Boards, other.Boards); len(boards) > len(r.Boards) {
		r.Boards, changed = boards, true
	}
	for text, reading := range other.Counts {
		known, listed := r.Counts[text]
		reading = Reading{reading.Whole || known.Whole, union(known.Tried, reading.Tried)}
		if !listed || reading.Whole != known.Whole || len(reading.Tried) > len(known.Tried) {
			r.Counts, changed = with(r.Counts, text, reading), true
		}
	}
	return changed
}

// later settles a tie by the values, so that every tab settles it alike.
func later(at, knownAt Time, value, known any) bool {
	if at != knownAt {
		return at > knownAt
	}
	return toJSON(value) > toJSON(known)
}

func with[K comparable, V any](m map[K]V, key K, value V) map[K]V {
	if m == nil {
		m = map[K]V{}
	}
	m[key] = value
	return m
}

func union(a, b []uint32) []uint32 {
	all := slices.Concat(a, b)
	slices.Sort(all)
	return slices.Compact(all)
}

// IsZero reports whether the record knows nothing.
func (r *Record) IsZero() bool {
	return !r.Begun() && len(r.Starts)+len(r.Boards) == 0
}

// Begun reports whether anyone has followed the guide.
func (r *Record) Begun() bool { return r.Place.At != 0 || len(r.Marks)+len(r.Counts) > 0 }

// Unread returns the texts of version 1 that may yet be read with a board.
func (r *Record) Unread(board uint32) (texts []string) {
	// A count of a plan that had changed even then is of use if the change is taken back.
	const mostTries = 20
	for _, text := range slices.Sorted(maps.Keys(r.Counts)) {
		if reading := r.Counts[text]; !reading.Whole && len(reading.Tried) < mostTries && !slices.Contains(reading.Tried, board) {
			texts = append(texts, text)
		}
	}
	return texts
}

// Latest returns the time of the newest fact.
func (r *Record) Latest() Time {
	latest := r.Place.At
	for _, start := range r.Starts {
		latest = max(latest, start.At)
	}
	for _, mark := range r.Marks {
		latest = max(latest, mark.At())
	}
	return latest
}

type stored struct {
	Version int `json:"version"`
	Record
}

func toJSON(value any) string {
	text, _ := json.Marshal(value) // our own plain values always encode
	return string(text)
}

func (r *Record) String() string { return toJSON(stored{version, *r}) }

// Parse reads a record of any version.
func Parse(text string) (Record, error) {
	var now stored
	err := json.Unmarshal([]byte(text), &now)
	if now.Version == 1 {
		first := Record{Place: Place{At: LongAgo}, Counts: map[string]Reading{text: {}}}
		if json.Unmarshal([]byte(text), &first.Place) == nil {
			return first, nil
		}
	}
	if err != nil || now.Version != version {
		return Record{}, ErrUnreadable
	}
	return now.Record, nil
}

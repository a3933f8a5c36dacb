package drafts

import (
	"encoding/json"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"
	"time"

	"gridwalk/wasm/internal/edit"
)

// A larger board would crowd the scratch, so only its changes go there.
const maxScratchBoard = 256 << 10

// Writer saves one board from one tab.
type Writer struct {
	shelf *Shelf
	draft Draft
	token string
	saves int
	// chain starts with the last record known to be stored, if there is one, and
	// goes on with the saves on their way.
	chain []revision
}

type revision struct {
	Key   string      `json:"key"`
	Patch *edit.Patch `json:"patch,omitempty"` // from the revision before
}

// A rescue is the scratch's note of saves on their way. Its draft has the board
// if that is small, and the checksum always.
type rescue struct {
	Draft
	Chain []revision `json:"chain"`
}

// New returns the writer of a draft that has not been saved yet.
func (s *Shelf) New(kind string) *Writer {
	return &Writer{shelf: s, draft: Draft{Version: version, ID: newToken(), Kind: kind}, token: newToken()}
}

// Continue returns a writer that goes on from a stored entry.
func (s *Shelf) Continue(e Entry) *Writer {
	w := s.New(e.Kind)
	w.draft.ID, w.draft.Updated, w.chain = e.ID, e.Updated, []revision{{Key: e.Key}}
	return w
}

// Key returns the key of the writer's newest record, or "" if it has none.
func (w *Writer) Key() string {
	if len(w.chain) == 0 {
		return ""
	}
	return w.chain[len(w.chain)-1].Key
}

// Bookmark returns a name for the draft that outlasts its saves. See Find.
func (w *Writer) Bookmark() string {
	token := w.token
	if key := w.Key(); key != "" {
		token, _, _ = strings.Cut(key, "-")
	}
	return w.draft.ID + " " + token
}

// Owns reports whether a bookmark names the writer's draft.
func (w *Writer) Owns(bookmark string) bool { return strings.HasPrefix(bookmark, w.draft.ID+" ") }

// Find returns the entry that a bookmark names: the same tab's version of the
// draft, or else the newest.
func Find(entries []Entry, bookmark string) (Entry, bool) {
	id, token, _ := strings.Cut(bookmark, " ")
	for _, prefix := range []string{token + "-", ""} {
		for _, e := range entries {
			if e.Err == nil && e.ID == id && strings.HasPrefix(e.Key, prefix) {
				return e, true
			}
		}
	}
	return Entry{}, false
}

// Save stores a packed board, which the patch made from the one saved last.
func (w *Writer) Save(name string, board []byte, patch edit.Patch) Entry {
	w.draft.Updated = time.Now().UnixMilli()
	return w.write(name, board, patch)
}

// Rename stores the same board under another name, and keeps its place in the list.
func (w *Writer) Rename(name string, board []byte) Entry { return w.write(name, board, edit.Patch{}) }

func (w *Writer) write(name string, board []byte, patch edit.Patch) Entry {
	w.saves++
	w.draft.Name = name
	draft, key := w.draft, w.token+"-"+strconv.Itoa(w.saves)
	draft.Board, draft.CRC = board, crc32.ChecksumIEEE(board)
	outdated := keys(w.chain)
	w.chain = append(w.chain, revision{Key: key, Patch: &patch})
	w.shelf.busy[w.token] = w.leaveNote(draft)
	entry := Entry{Draft: draft, Key: key, raw: toJSON(draft)}
	w.shelf.store.Swap(map[string]string{key: entry.raw}, outdated, func(err error) {
		if err == nil {
			w.confirm(key)
		}
		w.shelf.report(err)
	})
	return entry
}

func keys(chain []revision) (keys []string) {
	for _, r := range chain {
		keys = append(keys, r.Key)
	}
	return keys
}

// leaveNote reports whether the scratch now holds enough to finish the save.
func (w *Writer) leaveNote(draft Draft) bool {
	note := rescue{Draft: draft, Chain: slices.Clone(w.chain)}
	if len(draft.Board) <= maxScratchBoard {
		for i := range note.Chain {
			note.Chain[i].Patch = nil
		}
	} else if note.Board = nil; w.chain[0].Patch != nil {
		return false // there is nothing stored to patch yet
	}
	return w.shelf.scratch.Set(w.token, toJSON(note)) == nil
}

func (w *Writer) confirm(key string) {
	w.chain = w.chain[slices.Index(keys(w.chain), key):]
	if w.chain[0].Patch = nil; len(w.chain) == 1 {
		w.shelf.scratch.Remove(w.token)
		delete(w.shelf.busy, w.token)
	}
}

// recover finishes the save in a note, in records and in the store. A note that
// cannot be finished is stored as it is, to be reported.
func (s *Shelf) recover(token, raw string, records map[string]string) {
	key, record, outdated := token, raw, []string(nil)
	var note rescue
	if json.Unmarshal([]byte(raw), &note) == nil && note.Version == version && len(note.Chain) > 0 {
		if note.Board == nil {
			note.Board = s.replay(note.Chain, records)
		}
		if last := len(note.Chain) - 1; crc32.ChecksumIEEE(note.Board) == note.CRC {
			key, record, outdated = note.Chain[last].Key, toJSON(note.Draft), keys(note.Chain[:last])
		}
	}
	for _, old := range outdated {
		delete(records, old)
	}
	records[key] = record
	s.store.Swap(map[string]string{key: record}, outdated, func(err error) {
		if err == nil && s.scratch.All()[token] == raw {
			s.scratch.Remove(token)
		}
		s.report(err)
	})
}

// replay patches the newest revision that reached the store, and returns it packed.
func (s *Shelf) replay(chain []revision, records map[string]string) []byte {
	for i, base := range slices.Backward(chain) {
		g, err := s.Open(parse(base.Key, records[base.Key], s.limits))
		if err != nil {
			continue
		}
		for _, later := range chain[i+1:] {
			if later.Patch != nil {
				g = later.Patch.Apply(g)
			}
		}
		return g.Pack(nil)
	}
	return nil
}

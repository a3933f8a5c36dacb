// Package drafts keeps what users have made, safe from closed tabs, other tabs,
// failing storage and damaged records. docs/formats.md describes what is stored.
//
// Records never change. A save writes a record under a new key and, in the same
// transaction, removes the one that it grew from, unless another tab has that open.
//
// Each sort of record has a Shelf. To add one, write a file like programs.go and add its
// shelf in NewRepository.
package drafts

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"hash/crc32"
	"slices"

	"gridwalk/solver/puzzle"
)

const version = 1

// The reasons why a record or a backup cannot be read.
var (
	ErrDamaged = errors.New("drafts: damaged")
	ErrNewer   = errors.New("drafts: from a newer version")
	ErrGone    = errors.New("drafts: changed or deleted in another tab")
)

// IsUnreadable reports whether an error is the fault of a record, and not of the store.
func IsUnreadable(err error) bool { return errors.Is(err, ErrDamaged) || errors.Is(err, ErrNewer) }

// Draft is one stored board, program or the like. The JSON names date from when all were boards.
type Draft struct {
	Version int    `json:"version"`
	ID      string `json:"id"`     // stays the same through all its saves
	Kind    string `json:"puzzle"` // says which shelf it is on
	Name    string `json:"name"`
	// Phrase is the name as a message, if the app gave it and can translate it.
	Phrase puzzle.Message `json:"phrase,omitzero"`
	// FirstName is the name before any renaming, by which a file is known again.
	FirstName *string `json:"firstName,omitempty"`
	Updated   int64   `json:"updated"` // Unix milliseconds
	Content   []byte  `json:"board,omitempty"`
	CRC       uint32  `json:"crc"` // of Content
}

// Title returns the draft's name, ready to be translated.
func (d Draft) Title() puzzle.Message {
	if d.Phrase.IsZero() || !isSmall(d.Phrase, 3) {
		return puzzle.Message{Text: d.Name}
	}
	return d.Phrase
}

// WasNamed reports whether the draft has the name, or had it at first.
func (d Draft) WasNamed(name string) bool {
	return d.Name == name || d.FirstName != nil && *d.FirstName == name
}

// isSmall keeps a phrase from a forged backup from expanding without end.
func isSmall(m puzzle.Message, levels int) bool {
	const longestFormat = 60
	return levels > 0 && len(m.Format) <= longestFormat &&
		!slices.ContainsFunc(m.Args, func(arg puzzle.Message) bool { return !isSmall(arg, levels-1) })
}

func (d *Draft) setTitle(title puzzle.Message) {
	d.Name, d.Phrase = title.String(), puzzle.Message{}
	if title.Format != "" {
		d.Phrase = title
	}
}

// Entry is a record as a list shows it. It has no Content.
type Entry struct {
	Draft
	Key string
	// Err says why the record cannot be read. It is kept all the same, and its CRC
	// is then that of its whole text.
	Err error
}

// A record is an entry with its text, as it is or will be stored.
type record struct {
	entry   Entry
	content []byte
	text    string
}

func toJSON(value any) string {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err) // our own plain structs always encode
	}
	return string(data)
}

func newRecord(key string, draft Draft, content []byte) record {
	draft.Content, draft.CRC = content, crc32.ChecksumIEEE(content)
	text := toJSON(draft)
	draft.Content = nil
	return record{entry: Entry{Draft: draft, Key: key}, content: content, text: text}
}

func (all formats) parse(key, text string) record {
	var draft Draft
	// A field of the wrong type is an error, but the version is still read.
	err := json.Unmarshal([]byte(text), &draft)
	switch f := all.of(draft.Kind); {
	case draft.Version > version:
		err = ErrNewer
	case err != nil || draft.Version != version || len(draft.Content) == 0 || crc32.ChecksumIEEE(draft.Content) != draft.CRC:
		err = ErrDamaged
	case f == nil || !bytes.HasPrefix(draft.Content, f.prefix()):
		err = ErrNewer
	}
	content := draft.Content
	draft.Content = nil
	if err != nil {
		draft.CRC = crc32.ChecksumIEEE([]byte(text))
	}
	return record{entry: Entry{Draft: draft, Key: key, Err: err}, content: content, text: text}
}

func newestFirst(a, b Entry) int {
	return cmp.Or(cmp.Compare(b.Updated, a.Updated), cmp.Compare(a.Key, b.Key))
}

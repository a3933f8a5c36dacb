// Package drafts keeps every edited board, safe from closed tabs, other tabs and
// damaged records. docs/formats.md describes what is stored.
//
// Records never change. A save writes a record under a new key and removes the
// one that it grew from, in one transaction. Two tabs that edit one draft thus
// end up with a record each, and need no lock.
package drafts

import (
	"cmp"
	"encoding/json"
	"errors"
	"hash/crc32"

	"gridwalk/solver/grid"
)

const version = 1

// The reasons why a record or a backup cannot be read.
var (
	ErrDamaged = errors.New("drafts: damaged")
	ErrNewer   = errors.New("drafts: from a newer version")
)

// Draft is one stored board.
type Draft struct {
	Version int    `json:"version"`
	ID      string `json:"id"` // stays the same through all its saves
	Kind    string `json:"puzzle"`
	Name    string `json:"name"`
	Updated int64  `json:"updated"`         // Unix milliseconds
	Board   []byte `json:"board,omitempty"` // packed
	CRC     uint32 `json:"crc"`             // of Board
}

// Entry is a record in the store.
type Entry struct {
	Draft
	Key string
	Err error // why the record cannot be read; it is kept all the same
	raw string
}

// Limits returns the limits of the puzzle with the given name.
type Limits func(kind string) (grid.Limits, bool)

func toJSON(value any) string {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err) // our own plain structs always encode
	}
	return string(data)
}

// versionOf looks at the version alone, since a newer format may differ in all else.
func versionOf(data []byte) error {
	var head struct {
		Version int `json:"version"`
	}
	switch err := json.Unmarshal(data, &head); {
	case err != nil || head.Version < 1:
		return ErrDamaged
	case head.Version > version:
		return ErrNewer
	}
	return nil
}

func parse(key, raw string, limits Limits) Entry {
	e := Entry{Key: key, raw: raw}
	if err := json.Unmarshal([]byte(raw), &e.Draft); err != nil || e.Version != version {
		e.Err = cmp.Or(versionOf([]byte(raw)), ErrDamaged)
	} else if crc32.ChecksumIEEE(e.Board) != e.CRC || len(e.Board) == 0 {
		e.Err = ErrDamaged
	} else if _, known := limits(e.Kind); !known {
		e.Err = ErrNewer
	}
	return e
}

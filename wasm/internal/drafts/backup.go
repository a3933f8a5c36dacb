package drafts

import (
	"bytes"
	"encoding/json"
	"slices"
)

const backupFormat = "gridwalk-drafts"

type backup struct {
	Format  string  `json:"format"`
	Version int     `json:"version"`
	Drafts  []Draft `json:"drafts"`
	// Unreadable records go along as they are, for a version that can read them.
	Unreadable []string `json:"unreadable,omitempty"`
}

// Backup returns one file that holds all the entries.
func Backup(entries []Entry) []byte {
	file := backup{Format: backupFormat, Version: version, Drafts: []Draft{}}
	for _, e := range entries {
		if e.Err == nil {
			file.Drafts = append(file.Drafts, e.Draft)
		} else {
			file.Unreadable = append(file.Unreadable, e.raw)
		}
	}
	return []byte(toJSON(file) + "\n")
}

// IsBackup reports whether a file starts like a backup.
func IsBackup(file []byte) bool {
	return bytes.Contains(file[:min(len(file), 100)], []byte(`"`+backupFormat+`"`))
}

// Restore adds the drafts of a backup that are not among the entries already,
// and returns how many there are. It never replaces one.
func (s *Shelf) Restore(data []byte, entries []Entry) (added int, err error) {
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	if err := versionOf(data); err != nil {
		return 0, err
	}
	var file backup
	if json.Unmarshal(data, &file) != nil || file.Format != backupFormat {
		return 0, ErrDamaged
	}
	records := file.Unreadable
	for _, draft := range file.Drafts {
		records = append(records, toJSON(draft))
	}
	put := map[string]string{}
	for _, raw := range records {
		if !slices.ContainsFunc(entries, func(e Entry) bool { return e.raw == raw }) {
			put[newToken()+"-1"] = raw
		}
	}
	s.store.Swap(put, nil, s.report)
	return len(put), nil
}

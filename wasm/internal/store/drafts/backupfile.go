package drafts

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
)

const backupFormat = "gridwalk-drafts"

// MaxBackup is the size in bytes of the largest backup file that is read. None
// larger is written.
const MaxBackup = 512 << 20

// BackupHead is how much of a file IsBackup looks at.
const BackupHead = 100

// IsBackup reports whether a file starts like a backup.
func IsBackup(file []byte) bool {
	return bytes.Contains(file[:min(len(file), BackupHead)], []byte(`"`+backupFormat+`"`))
}

const (
	// Unreadable records go along as they are, for a version that can read them.
	unreadableList = "unreadable"
	// backupWrapping is more than the bytes of a file that are neither records nor progress.
	backupWrapping = 200
)

// A backupFile is one file of a backup while it is being written.
type backupFile struct {
	lists    map[string][]string // of JSON texts
	progress map[string]string   // by draft ID
	size     int
}

func newBackupFile() *backupFile {
	return &backupFile{lists: map[string][]string{"drafts": nil}, progress: map[string]string{}}
}

func (f *backupFile) add(list, text string) {
	f.lists[list] = append(f.lists[list], text)
	f.size += len(text) + 1
}

func (f *backupFile) addProgress(id, progress string) {
	if progress != "" {
		f.progress[id] = progress
		f.size += len(toJSON(map[string]string{id: progress}))
	}
}

func (f *backupFile) bytes() []byte {
	file := fmt.Appendf(nil, `{"format":%q,"version":%d`, backupFormat, version)
	for _, name := range slices.Sorted(maps.Keys(f.lists)) {
		file = fmt.Appendf(file, `,%q:[%s]`, name, strings.Join(f.lists[name], ","))
	}
	if len(f.progress) > 0 {
		file = fmt.Appendf(file, `,"places":%s`, toJSON(f.progress))
	}
	return append(file, "}\n"...)
}

// readBackup returns the texts of a backup's records, and their progress.
func readBackup(data []byte, all formats) (texts []string, progress map[string]string, err error) {
	var fields map[string]json.RawMessage
	damaged := json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &fields) != nil
	read := func(name string, value any) {
		if fields[name] != nil && json.Unmarshal(fields[name], value) != nil {
			damaged = true
		}
	}
	var fileFormat string
	var fileVersion int
	read("format", &fileFormat)
	read("version", &fileVersion)
	read("places", &progress)
	read(unreadableList, &texts)
	for _, f := range all {
		var records []json.RawMessage
		read(f.list, &records)
		for _, record := range records {
			texts = append(texts, string(record))
		}
	}
	switch {
	case fileVersion > version:
		return nil, nil, ErrNewer
	case damaged || fileVersion != version || fileFormat != backupFormat:
		return nil, nil, ErrDamaged
	}
	return texts, progress, nil
}

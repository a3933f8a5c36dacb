package drafts

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
)

const backupFormat = "gridwalk-drafts"

// MaxBackup is the size in bytes of the largest backup file that is read. None
// larger is written.
const MaxBackup = 512 << 20

// A backupFile is one file of a backup while it is being written.
type backupFile struct {
	drafts bytes.Buffer
	// Programs have a list of their own, which the first release passes over.
	programs bytes.Buffer
	// Unreadable records go along as they are, for a version that can read them.
	unreadable bytes.Buffer
	places     map[string]string // by draft ID
	placeBytes int
}

func (f *backupFile) size() int {
	return f.drafts.Len() + f.programs.Len() + f.unreadable.Len() + f.placeBytes
}

func (f *backupFile) addPlace(id, place string) {
	if f.places == nil {
		f.places = map[string]string{}
	}
	f.places[id] = place
	f.placeBytes += len(toJSON(map[string]string{id: place}))
}

func (f *backupFile) add(e Entry, text string) {
	list := &f.drafts
	switch {
	case e.Err != nil || !json.Valid([]byte(text)):
		list, text = &f.unreadable, toJSON(text)
	case e.isProgram():
		list = &f.programs
	}
	if list.Len() > 0 {
		list.WriteByte(',')
	}
	list.WriteString(text)
}

func (f *backupFile) bytes() []byte {
	file := fmt.Appendf(nil, `{"format":%q,"version":%d,"drafts":[%s]`, backupFormat, version, f.drafts.Bytes())
	if f.programs.Len() > 0 {
		file = fmt.Appendf(file, `,"programs":[%s]`, f.programs.Bytes())
	}
	if f.unreadable.Len() > 0 {
		file = fmt.Appendf(file, `,"unreadable":[%s]`, f.unreadable.Bytes())
	}
	if len(f.places) > 0 {
		file = fmt.Appendf(file, `,"places":%s`, toJSON(f.places))
	}
	return append(file, "}\n"...)
}

// Backup gives files of at most maxBytes that together hold all the drafts, unsaved
// ones too. With an error they lack the stored drafts that could not be read.
func (r *Repository) Backup(maxBytes int, done func(files [][]byte, err error)) {
	r.List(func(_ []Entry, listErr error) {
		r.enqueueLocked(func(_ map[string]bool, finish func()) {
			// Listing again under the lock, so that no other tab replaces a record meanwhile.
			r.index.refresh(func(err error) {
				r.writeBackup(maxBytes, func(files [][]byte, readErr error) {
					done(files, errors.Join(listErr, err, readErr))
					finish()
				})
			})
		})
	})
}

func (r *Repository) writeBackup(maxBytes int, done func([][]byte, error)) {
	var files [][]byte
	var file backupFile
	entries := map[string]Entry{}
	add := func(key, text string) {
		const wrapping = 100
		entry := entries[key]
		place := r.places.Get(entry.ID)
		// Quoting a place or an unreadable record can double it.
		if file.size() > 0 && file.size()+2*(len(text)+len(place))+wrapping > maxBytes {
			files, file = append(files, file.bytes()), backupFile{}
		}
		file.add(entry, text)
		if place != "" {
			file.addPlace(entry.ID, place)
		}
	}
	var stored []string
	for _, e := range r.entries() {
		entries[e.Key] = e
		if w := r.writerOf(e.Key); w != nil && w.pending != nil {
			add(e.Key, w.pending.text)
		} else {
			stored = append(stored, e.Key)
		}
	}
	readEach(r.records, stored, add, func(err error) {
		if file.size() > 0 {
			files = append(files, file.bytes())
		}
		done(files, err)
	})
}

// BackupHead is how much of a file IsBackup looks at.
const BackupHead = 100

// IsBackup reports whether a file starts like a backup.
func IsBackup(file []byte) bool {
	return bytes.Contains(file[:min(len(file), BackupHead)], []byte(`"`+backupFormat+`"`))
}

// readBackup returns the texts of a backup's records, and their places.
func readBackup(data []byte) (texts []string, places map[string]string, err error) {
	var file struct {
		Format     string            `json:"format"`
		Version    int               `json:"version"`
		Drafts     []json.RawMessage `json:"drafts"`
		Programs   []json.RawMessage `json:"programs"`
		Unreadable []string          `json:"unreadable"`
		Places     map[string]string `json:"places"`
	}
	// A field of the wrong type is an error, but the version is still read.
	err = json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &file)
	if file.Version > version {
		return nil, nil, ErrNewer
	}
	if err != nil || file.Version != version || file.Format != backupFormat {
		return nil, nil, ErrDamaged
	}
	texts = file.Unreadable
	for _, draft := range append(file.Drafts, file.Programs...) {
		texts = append(texts, string(draft))
	}
	return texts, file.Places, nil
}

// Restore adds the drafts of a backup that are not there already, all or none, and
// tells how many. A draft is there if it has the same board, whatever its name.
func (r *Repository) Restore(data []byte, done func(added int, err error)) {
	texts, places, err := readBackup(data)
	if err != nil {
		done(0, err)
		return
	}
	r.List(func(_ []Entry, err error) {
		if err != nil {
			done(0, err)
			return
		}
		r.enqueue(func(finish func()) {
			put, added := r.missing(texts)
			r.records.Swap(put, nil, func(err error) {
				if err != nil {
					added = nil
				}
				r.index.change(added, nil)
				for _, e := range r.entries() {
					r.restorePlace(e.ID, places[e.ID])
				}
				done(len(added), err)
				finish()
			})
		})
	})
}

// missing returns the records that the repository lacks, under new keys.
func (r *Repository) missing(texts []string) (put map[string]string, added []Entry) {
	type identity struct {
		id  string
		crc uint32
	}
	present := map[identity]bool{}
	for _, e := range r.entries() {
		present[identity{e.ID, e.CRC}] = true
	}
	put = map[string]string{}
	for _, text := range texts {
		e := parseRecord(r.newToken()+"-1", text, r.limits).entry
		if !present[identity{e.ID, e.CRC}] {
			put[e.Key], added = text, append(added, e)
		}
	}
	return put, added
}

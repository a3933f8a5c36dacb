package drafts

import (
	"encoding/json"
	"errors"
)

// Archive writes all the shelves to backup files, and restores them.
type Archive struct{ repository *Repository }

// Backup gives files of at most maxBytes that together hold all the drafts, unsaved
// ones too. With an error they lack the stored drafts that could not be read.
func (a Archive) Backup(maxBytes int, done func(files [][]byte, err error)) {
	r := a.repository
	r.list(func(_ []Entry, listErr error) {
		r.queue.runLocked(func(_ map[string]bool, finish func()) {
			// Listing again under the lock, so that no other tab replaces a record meanwhile.
			r.index.refresh(func(err error) {
				a.write(maxBytes, func(files [][]byte, readErr error) {
					done(files, errors.Join(listErr, err, readErr, r.progress.readErr))
					finish()
				})
			})
		})
	})
}

func (a Archive) write(maxBytes int, done func([][]byte, error)) {
	r := a.repository
	var files [][]byte
	file := newBackupFile()
	entries := map[string]Entry{}
	add := func(key, text string) {
		entry := entries[key]
		progress := r.progress.text(entry.ID)
		// Quoting progress or an unreadable record can double it.
		if file.size > 0 && file.size+2*(len(text)+len(progress))+backupWrapping > maxBytes {
			files, file = append(files, file.bytes()), newBackupFile()
		}
		if entry.Err != nil || !json.Valid([]byte(text)) {
			file.add(unreadableList, toJSON(text))
		} else {
			file.add(r.formatOf(entry).list, text)
		}
		file.addProgress(entry.ID, progress)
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
		if file.size > 0 {
			files = append(files, file.bytes())
		}
		done(files, err)
	})
}

// Restored counts the drafts that a backup has added, and those that were there and have
// got newer progress.
type Restored struct{ Added, Advanced int }

// Restore adds the drafts of a backup that are not there already, all or none, and merges
// their progress. A draft is there if it has the same content, whatever its name.
func (a Archive) Restore(data []byte, done func(Restored, error)) {
	r := a.repository
	texts, progress, err := readBackup(data, r.index.formats)
	if err != nil {
		done(Restored{}, err)
		return
	}
	r.list(func(_ []Entry, err error) {
		if err != nil {
			done(Restored{}, err)
			return
		}
		r.queue.run(func(finish func()) {
			put, added := a.missing(texts)
			r.records.Swap(put, nil, func(err error) {
				if err != nil {
					added = nil
				}
				restored := Restored{Added: len(added)}
				for _, e := range r.entries() {
					if r.progress.restore(e.ID, progress[e.ID]) {
						restored.Advanced++
					}
				}
				r.index.change(added, nil)
				for _, e := range added {
					r.progress.restore(e.ID, progress[e.ID])
				}
				r.progress.flush()
				done(restored, err)
				finish()
			})
		})
	})
}

// missing returns the records that the repository lacks, under new keys.
func (a Archive) missing(texts []string) (put map[string]string, added []Entry) {
	r := a.repository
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
		e := r.index.formats.parse(r.newToken()+"-1", text).entry
		if !present[identity{e.ID, e.CRC}] {
			put[e.Key], added = text, append(added, e)
		}
	}
	return put, added
}

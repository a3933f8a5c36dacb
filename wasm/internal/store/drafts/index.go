package drafts

import (
	"encoding/json"
	"maps"
	"slices"
)

// An index knows the entry of each record, so that listing reads no content. Records
// never change, so it is only a cache: what it lacks is read from the records.
type index struct {
	records, cache Store
	formats        formats
	entries        map[string]Entry
	loaded         bool // the cache has been read
}

// Records may be megabytes each, so only this many are read at once.
const recordsPerRead = 32

// readEach visits the records with the given keys, and stops at the first error.
func readEach(store Store, keys []string, visit func(key, text string), done func(error)) {
	if len(keys) == 0 {
		done(nil)
		return
	}
	batch := keys[:min(len(keys), recordsPerRead)]
	store.Get(batch, func(texts map[string]string, err error) {
		if err != nil {
			done(err)
			return
		}
		for _, key := range batch {
			if text, found := texts[key]; found {
				visit(key, text)
			}
		}
		readEach(store, keys[len(batch):], visit, done)
	})
}

// refresh makes the entries those of the records that are stored now.
func (x *index) refresh(done func(error)) {
	x.records.Keys(func(keys []string, err error) {
		if err != nil {
			done(err)
			return
		}
		x.loadCache(func() { x.follow(keys, done) })
	})
}

func (x *index) loadCache(done func()) {
	if x.loaded {
		done()
		return
	}
	x.cache.Get(nil, func(texts map[string]string, _ error) {
		for key, text := range texts {
			entry := Entry{Key: key}
			err := json.Unmarshal([]byte(text), &entry.Draft)
			if err == nil && x.formats.of(entry.Kind) != nil && entry.Version == version {
				x.entries[key] = entry
			}
		}
		x.loaded = true
		done()
	})
}

func (x *index) follow(keys []string, done func(error)) {
	gone := maps.Clone(x.entries)
	var unknown []string
	for _, key := range keys {
		if _, known := gone[key]; !known {
			unknown = append(unknown, key)
		}
		delete(gone, key)
	}
	var added []Entry
	readEach(x.records, unknown, func(key, text string) {
		added = append(added, x.formats.parse(key, text).entry)
	}, func(err error) {
		x.change(added, slices.Collect(maps.Keys(gone)))
		done(err)
	})
}

// change notes that records have been stored and removed.
func (x *index) change(added []Entry, removed []string) {
	put := map[string]string{}
	for _, entry := range added {
		x.entries[entry.Key] = entry
		// An unreadable record is looked at afresh, since a later version may read it.
		if entry.Err == nil {
			put[entry.Key] = toJSON(entry.Draft)
		}
	}
	for _, key := range removed {
		delete(x.entries, key)
	}
	if len(put)+len(removed) > 0 {
		x.cache.Swap(put, removed, func(error) {})
	}
}

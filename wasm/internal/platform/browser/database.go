//go:build js

package browser

import (
	"errors"
	"time"
)

var errStorage = errors.New("browser: storage is full or blocked")

// Safari sometimes never answers a first request to open, but does answer another.
const openAgainAfter = 2 * time.Second

// A database is a drafts.Store in IndexedDB. It connects whenever it has no
// connection, since browsers close them, as iOS does in the background.
type database struct {
	page        *Page
	name, store string

	connection object // undefined if there is none
	askedAt    time.Time
	waiting    []func(connected bool)
}

func (db *database) connect(done func(connected bool)) {
	db.waiting = append(db.waiting, done)
	if len(db.waiting) > 1 && time.Since(db.askedAt) < openAgainAfter {
		return
	}
	db.askedAt = time.Now()
	request, err := db.requestOpen()
	if err != nil {
		db.page.Soon(db.resume)
		return
	}
	request.on("upgradeneeded", func(object) { request.get("result").call("createObjectStore", db.store) })
	request.on("error", func(object) { db.resume() })
	request.on("success", func(object) {
		connection := request.get("result")
		// A newer version in another tab must not wait for this one to close.
		connection.on("versionchange", func(object) { connection.call("close") })
		db.connection = connection
		db.resume()
	})
}

func (db *database) requestOpen() (object, error) {
	const version = 1
	factory, err := tryGet(global, "indexedDB")
	if err != nil || !factory.truthy() {
		return object{}, errStorage
	}
	return factory.try("open", db.name, version)
}

func (db *database) resume() {
	waiting := db.waiting
	db.waiting = nil
	for _, work := range waiting {
		work(db.connection.truthy())
	}
}

// transact does work in one transaction, on a new connection if the old one is closed.
func (db *database) transact(mode string, work func(store object) error, done func(error)) {
	if db.begin(mode, work, done) == nil {
		return
	}
	db.connection = object{}
	db.connect(func(connected bool) {
		if !connected || db.begin(mode, work, done) != nil {
			done(errStorage)
		}
	})
}

// begin calls done later, unless it returns an error.
func (db *database) begin(mode string, work func(store object) error, done func(error)) error {
	if !db.connection.truthy() {
		return errStorage
	}
	transaction, err := db.connection.try("transaction", db.store, mode)
	if err != nil {
		return err
	}
	ends := firstOf(quietly(func(object) { done(nil) }), quietly(func(object) { done(errStorage) }))
	transaction.set("oncomplete", ends[0])
	transaction.set("onabort", ends[1])
	if work(transaction.call("objectStore", db.store)) != nil {
		_, _ = transaction.try("abort") // it may have aborted by itself
	}
	return nil
}

// A query is a method of an object store, with its arguments.
type query struct {
	method string
	args   []any
}

// read gives the results of queries. It must not commit: on disk, Chromium then
// completes the transaction before a large value has been read.
func (db *database) read(queries []query, done func(results []object, err error)) {
	var made []object
	db.transact("readonly", func(store object) error {
		for _, q := range queries {
			request, err := store.try(q.method, q.args...)
			if err != nil {
				return err
			}
			made = append(made, request)
		}
		return nil
	}, func(err error) {
		results := make([]object, len(made))
		for i := 0; i < len(made) && err == nil; i++ {
			results[i], err = tryGet(made[i], "result")
		}
		done(results, err)
	})
}

func (db *database) Keys(done func([]string, error)) {
	db.read([]query{{method: "getAllKeys"}}, func(results []object, err error) {
		if err != nil {
			done(nil, err)
			return
		}
		done(results[0].strings(), nil)
	})
}

func (db *database) Get(keys []string, done func(map[string]string, error)) {
	if keys == nil {
		db.getAll(done)
		return
	}
	var queries []query
	for _, key := range keys {
		queries = append(queries, query{"get", []any{key}})
	}
	db.read(queries, func(results []object, err error) {
		texts := map[string]string{}
		for i, result := range results {
			if err == nil && !result.value.IsUndefined() {
				texts[keys[i]] = result.text()
			}
		}
		done(texts, err)
	})
}

func (db *database) getAll(done func(map[string]string, error)) {
	db.read([]query{{method: "getAllKeys"}, {method: "getAll"}}, func(results []object, err error) {
		texts := map[string]string{}
		if err == nil {
			values := results[1].strings()
			for i, key := range results[0].strings() {
				texts[key] = values[i]
			}
		}
		done(texts, err)
	})
}

func (db *database) Swap(put map[string]string, remove []string, done func(error)) {
	db.transact("readwrite", func(store object) error {
		for key, text := range put {
			if _, err := store.try("put", text, key); err != nil {
				return err
			}
		}
		for _, key := range remove {
			if _, err := store.try("delete", key); err != nil {
				return err
			}
		}
		// Committing now spares a round trip, which a closing tab would not make.
		_, err := store.get("transaction").try("commit")
		return err
	}, done)
}

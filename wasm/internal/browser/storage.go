//go:build js

package browser

import (
	"errors"
	"strings"

	"gridwalk/wasm/internal/drafts"
)

// These names are part of the stored format: see docs/formats.md.
const (
	databaseName    = "gridwalk"
	databaseVersion = 1
	storeName       = "drafts"
	scratchPrefix   = "gridwalk:saving:"
	settingPrefix   = "gridwalk:setting:"
)

var errStorage = errors.New("browser: storage is full or blocked")

// Storage implements workbench.Host.
func (*Page) Storage() (drafts.Store, drafts.Scratch) { return openDatabase(), local(scratchPrefix) }

// Setting returns a remembered setting, or "".
func (*Page) Setting(name string) string { return local(settingPrefix).All()[name] }

// Remember keeps a setting if it can. Without storage it lasts for this visit.
func (*Page) Remember(name, value string) { _ = local(settingPrefix).Set(name, value) }

// A local is the part of localStorage whose keys have this prefix.
type local string

func (l local) use(method string, args ...any) (object, error) {
	storage, err := tryGlobal("localStorage")
	if err != nil {
		return object{}, err
	}
	return storage.try(method, args...)
}

func (l local) All() map[string]string {
	values := map[string]string{}
	for i := 0; ; i++ {
		key, err := l.use("key", i)
		if err != nil || key.value.IsNull() {
			return values
		}
		if name, ours := strings.CutPrefix(key.text(), string(l)); ours {
			values[name] = logged(l.use("getItem", key)).text()
		}
	}
}

func (l local) Set(key, value string) error {
	_, err := l.use("setItem", string(l)+key, value)
	return err
}

func (l local) Remove(key string) { _, _ = l.use("removeItem", string(l)+key) }

// A database is a drafts.Store in IndexedDB. Work waits until it has opened.
type database struct {
	connection object // undefined if it could not be opened
	opening    bool
	waiting    []func()
}

func openDatabase() *database {
	db := new(database)
	factory, err := tryGlobal("indexedDB")
	if err != nil || !factory.truthy() {
		return db
	}
	request, err := factory.try("open", databaseName, databaseVersion)
	if err != nil {
		return db
	}
	db.opening = true
	opened := func(object) {
		db.opening = false
		for _, work := range db.waiting {
			work()
		}
		db.waiting = nil
	}
	request.on("upgradeneeded", func(object) { request.get("result").call("createObjectStore", storeName) })
	request.on("error", opened)
	request.on("success", func(event object) {
		db.connection = request.get("result")
		// A newer version in another tab must not wait for this one to close.
		db.connection.on("versionchange", func(object) { db.connection.call("close") })
		opened(event)
	})
	return db
}

func (db *database) transact(mode string, work func(store object) error, done func(error)) {
	if db.opening {
		db.waiting = append(db.waiting, func() { db.transact(mode, work, done) })
		return
	}
	transaction, err := db.connection.try("transaction", storeName, mode)
	if err != nil {
		done(errStorage)
		return
	}
	ends := firstOf(func(object) { done(nil) }, func(object) { done(errStorage) })
	transaction.set("oncomplete", ends[0])
	transaction.set("onabort", ends[1])
	if work(transaction.call("objectStore", storeName)) != nil {
		transaction.call("abort")
		return
	}
	// Committing now spares a round trip, which a closing tab would not make.
	transaction.call("commit")
}

func (db *database) Load(done func(map[string]string, error)) {
	var keys, values object
	db.transact("readonly", func(store object) error {
		keys, values = store.call("getAllKeys"), store.call("getAll")
		return nil
	}, func(err error) {
		records := map[string]string{}
		if err == nil {
			texts := values.get("result").strings()
			for i, key := range keys.get("result").strings() {
				records[key] = texts[i]
			}
		}
		done(records, err)
	})
}

func (db *database) Swap(put map[string]string, remove []string, done func(error)) {
	db.transact("readwrite", func(store object) error {
		for key, record := range put {
			if _, err := store.try("put", record, key); err != nil {
				return err
			}
		}
		for _, key := range remove {
			store.call("delete", key)
		}
		return nil
	}, done)
}

//go:build js

package browser

import (
	"math/rand/v2"
	"strings"
	"time"

	"gridwalk/wasm/internal/store/drafts"
	"gridwalk/wasm/internal/workbench"
)

// These names are part of the stored format: see docs/formats.md.
var (
	journal       = webStorage{"localStorage", "gridwalk:saving:"}
	progressNotes = webStorage{"localStorage", "gridwalk:progress:"}
	places        = webStorage{"localStorage", "gridwalk:place:"}
	userSettings  = webStorage{"localStorage", "gridwalk:setting:"}
	tabSession    = webStorage{"sessionStorage", "gridwalk:"}
)

// Storage implements workbench.Host.
func (p *Page) Storage() drafts.Storage {
	return drafts.Storage{
		Records:         &database{page: p, name: "gridwalk", store: "drafts"},
		Index:           &database{page: p, name: "gridwalk-index", store: "entries"},
		Journal:         journal,
		Progress:        &database{page: p, name: "gridwalk-progress", store: "changes"},
		ProgressJournal: progressNotes,
		Places:          places,
		Tabs:            newTabs(p),
		Now:             time.Now,
		Random:          rand.Uint64,
	}
}

// Session implements workbench.Host.
func (*Page) Session() workbench.Session { return tabSession }

// Setting returns a remembered setting, or "".
func (*Page) Setting(name string) string { return userSettings.Get(name) }

// Remember keeps a setting if it can. Without storage it lasts for this visit.
func (*Page) Remember(name, value string) { _ = userSettings.Set(name, value) }

// RequestPersistence implements library.Browser. A browser that cannot be asked never answers.
func (*Page) RequestPersistence(answer func(granted bool)) {
	manager, err := tryGet(global.get("navigator"), "storage")
	if err != nil || !manager.truthy() {
		return
	}
	if promise, err := manager.try("persist"); err == nil {
		promise.then(func(granted object) { answer(granted.truthy()) }, ignore)
	}
}

// A webStorage is the part of localStorage or sessionStorage whose keys have a prefix.
type webStorage struct{ area, prefix string }

func (w webStorage) use(method string, args ...any) (object, error) {
	storage, err := tryGet(global, w.area)
	if err != nil {
		return object{}, err
	}
	return storage.try(method, args...)
}

func (w webStorage) All() map[string]string {
	values := map[string]string{}
	for i := 0; ; i++ {
		key, err := w.use("key", i)
		if err != nil || key.value.IsNull() {
			return values
		}
		if name, ours := strings.CutPrefix(key.text(), w.prefix); ours {
			values[name] = w.Get(name)
		}
	}
}

func (w webStorage) Get(key string) string {
	value, _ := w.use("getItem", w.prefix+key) // blocked storage holds nothing
	return value.text()
}

func (w webStorage) Set(key, value string) error {
	_, err := w.use("setItem", w.prefix+key, value)
	return err
}

func (w webStorage) Remove(key string) { _, _ = w.use("removeItem", w.prefix+key) }

//go:build js

package browser

import (
	"math/rand/v2"
	"strconv"

	"gridwalk/wasm/internal/store/drafts"
)

var crashStorage = webStorage{"localStorage", "gridwalk:running:"}

// crashNotes stores this tab's note under a key that the tab holds for as long as it lives.
type crashNotes struct {
	tabs drafts.Tabs
	key  string
	note string
}

func newCrashNotes(p *Page) *crashNotes {
	n := &crashNotes{tabs: newTabs(p), key: "running-" + strconv.FormatUint(rand.Uint64(), 36)}
	global.on("pagehide", func(object) { crashStorage.Remove(n.key) })
	global.on("pageshow", func(object) { _ = n.SetCrashNote(n.note) }) // there was room for it before
	return n
}

func (n *crashNotes) SetCrashNote(note string) error {
	if n.note = note; note == "" {
		crashStorage.Remove(n.key)
		n.tabs.Release(n.key)
		return nil
	}
	n.tabs.Hold(n.key)
	return crashStorage.Set(n.key, note)
}

func (n *crashNotes) TakeCrashNotes(done func([]string)) {
	if len(crashStorage.All()) == 0 {
		done(nil)
		return
	}
	n.tabs.Lock(func(heldByOthers map[string]bool, unlock func()) {
		defer unlock()
		var notes []string
		for key, note := range crashStorage.All() {
			if key != n.key && !heldByOthers[key] {
				notes = append(notes, note)
				crashStorage.Remove(key)
			}
		}
		done(notes)
	})
}

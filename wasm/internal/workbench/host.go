package workbench

import (
	"time"

	"gridwalk/wasm/internal/programs/pane"
	"gridwalk/wasm/internal/render/paint"
	"gridwalk/wasm/internal/rpc"
	"gridwalk/wasm/internal/store/drafts"
	"gridwalk/wasm/internal/workbench/picker"
)

// Host is what the workbench needs of a browser.
type Host interface {
	rpc.Host
	paint.SurfaceMaker
	picker.Browser
	History
	Storage() drafts.Storage
	Session() Session
	Tester() pane.Host
}

// History is the browser's history.
type History interface {
	// Visit shows an entry in the address bar, as a new one if push is set.
	Visit(entry HistoryEntry, push bool)
}

// Session is small storage that lasts as long as the tab, sessionStorage in a browser.
type Session interface {
	Get(key string) string
	Set(key, value string) error
}

// An updatingHost calls update after each callback of its timers and requests.
type updatingHost struct {
	Host
	update func()
}

func (h updatingHost) After(delay time.Duration, do func()) {
	h.Host.After(delay, func() {
		do()
		h.update()
	})
}

func (h updatingHost) RequestPersistence(answer func(bool)) {
	h.Host.RequestPersistence(func(granted bool) {
		answer(granted)
		h.update()
	})
}

// updatingWorkers calls update after each message from a worker.
type updatingWorkers struct {
	rpc.Host
	update func()
}

func (h updatingWorkers) StartWorker(receive func([]byte), died func(string)) rpc.Worker {
	return h.Host.StartWorker(func(message []byte) {
		receive(message)
		h.update()
	}, func(reason string) {
		died(reason)
		h.update()
	})
}

//go:build js

package browser

// A wakeLock keeps the screen on, where the browser can. The browser drops the lock
// whenever the tab is hidden, so it is asked for again each time that it comes back.
// Safari grants the first one only during a gesture, so a tap asks too while none is held.
type wakeLock struct {
	wanted, listening bool
	held              object
}

// KeepAwake implements ui.Page.
func (p *Page) KeepAwake(on bool) {
	w := &p.wakeLock
	if on == w.wanted {
		return
	}
	w.wanted = on
	if !w.listening {
		w.listening = true
		p.document.on("visibilitychange", func(object) { w.renew() })
		p.document.onCapture("pointerup", quietly(func(object) {
			if !w.held.truthy() || w.held.get("released").truthy() {
				w.renew()
			}
		}))
	}
	w.renew()
}

func (w *wakeLock) renew() {
	w.release()
	locks := global.get("navigator").get("wakeLock")
	if !w.wanted || !locks.truthy() {
		return
	}
	// A hidden tab or a low battery is refused, and nothing can be done about either.
	locks.call("request", "screen").then(func(lock object) {
		w.release()
		w.held = lock
		if !w.wanted {
			w.release()
		}
	}, ignore)
}

func (w *wakeLock) release() {
	if w.held.truthy() {
		w.held.call("release")
		w.held = object{}
	}
}

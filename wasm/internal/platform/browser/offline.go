//go:build js

package browser

// GoOffline calls offer once a newer version is stored for offline use, with the
// way to switch to it. The loader runs the service worker.
func (*Page) GoOffline(offer func(update func())) {
	reload := func() { global.get("location").call("reload") }
	global.get("gridwalk").get("updated").then(func(object) { offer(reload) }, ignore)
}

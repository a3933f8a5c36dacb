//go:build js

package browser

// GoOffline installs the service worker, where there can be one. When a newer
// version is ready it calls offer, with the way to switch to it.
func (p *Page) GoOffline(offer func(update func())) {
	// With site data blocked, even reading the property throws.
	container, err := global.get("Reflect").try("get", global.get("navigator"), "serviceWorker")
	if err != nil || !container.truthy() || !global.get("gridwalk").get("hosted").truthy() {
		return
	}
	reload := func() { global.get("location").call("reload") }
	controlled, updating := container.get("controller").truthy(), false
	container.on("controllerchange", func(object) {
		switch {
		case updating:
			reload()
		case controlled:
			offer(reload) // another tab has switched; this one has all it needs in memory
		}
		controlled = true
	})
	container.call("register", "sw.js").then(func(registration object) {
		check := func(object) {
			if waiting := registration.get("waiting"); waiting.truthy() && container.get("controller").truthy() {
				offer(func() {
					updating = true
					waiting.call("postMessage", "activate")
				})
			}
		}
		follow := func(object) {
			if installing := registration.get("installing"); installing.truthy() {
				installing.on("statechange", check)
			}
		}
		registration.on("updatefound", follow)
		follow(registration)
		check(registration)
		// An installed app may stay open for weeks.
		p.document.on("visibilitychange", func(object) { registration.call("update").then(ignore, ignore) })
	}, ignore)
}

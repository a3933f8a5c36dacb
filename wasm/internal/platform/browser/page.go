//go:build js

package browser

import (
	"encoding/json"
	"strings"
	"time"

	"gridwalk/wasm/internal/workbench"
)

// Page is the browser tab that the app lives in.
type Page struct {
	document object
	canvases map[string]*canvasPainter
	wakeLock wakeLock
}

// NewPage returns the page.
func NewPage() *Page {
	return &Page{document: global.get("document"), canvases: map[string]*canvasPainter{}}
}

func (p *Page) element(id string) object { return p.document.call("getElementById", id) }

// Set sets a property of an element, if it is in the page.
func (p *Page) Set(id, property string, value any) {
	if element := p.element(id); element.truthy() {
		element.set(property, value)
	}
}

// Call calls a method of an element, if it is in the page.
func (p *Page) Call(id, method string, args ...any) {
	if element := p.element(id); element.truthy() {
		element.call(method, args...)
	}
}

// Number returns a numeric property of an element, or 0 if that is not in the page.
func (p *Page) Number(id, property string) float64 {
	if element := p.element(id); element.truthy() {
		return element.get(property).number()
	}
	return 0
}

// SetDocument sets the page's title and language.
func (p *Page) SetDocument(title, language string) {
	p.document.set("title", title)
	p.document.get("documentElement").set("lang", language)
}

// After implements clock.Clock.
func (*Page) After(delay time.Duration, do func()) {
	global.call("setTimeout", once(func(object) { do() }), delay.Milliseconds())
}

// Soon calls do when the present event has been handled, in a hidden tab too.
func (*Page) Soon(do func()) { global.call("queueMicrotask", once(func(object) { do() })) }

// SoonQuietly is Soon for what an update itself asks for, and so must not lead to another.
func (*Page) SoonQuietly(do func()) {
	global.call("queueMicrotask", once(quietly(func(object) { do() })))
}

// NextFrame calls draw before the next repaint. No update follows.
func (*Page) NextFrame(draw func(now time.Duration)) {
	global.call("requestAnimationFrame", once(quietly(func(now object) { draw(milliseconds(now)) })))
}

func milliseconds(o object) time.Duration {
	return time.Duration(o.number() * float64(time.Millisecond))
}

// Watch reports whether a media query matches, now and at every change.
func (*Page) Watch(query string, report func(bool)) {
	list := global.call("matchMedia", query)
	list.on("change", func(event object) { report(event.get("matches").truthy()) })
	report(list.get("matches").truthy())
}

// Languages returns the user's languages, the preferred first.
func (*Page) Languages() []string { return global.get("navigator").get("languages").strings() }

// Address returns the page's URL without query or fragment.
func (*Page) Address() string {
	address := global.get("location").get("href").text()
	return address[:strings.IndexAny(address+"#", "?#")]
}

// HistoryEntry returns where the browser's history is.
func (*Page) HistoryEntry() workbench.HistoryEntry {
	var entry workbench.HistoryEntry
	// Any state but ours leaves it to the fragment.
	_ = json.Unmarshal([]byte(global.get("history").get("state").text()), &entry)
	entry.Fragment = strings.TrimPrefix(global.get("location").get("hash").text(), "#")
	return entry
}

// Visit implements workbench.History.
func (*Page) Visit(entry workbench.HistoryEntry, push bool) {
	method := "replaceState"
	if push {
		method = "pushState"
	}
	global.get("history").call(method, string(logged(json.Marshal(entry))), "", "#"+entry.Fragment)
}

// Download implements workbench.Host.
func (p *Page) Download(name, mimeType string, data []byte) {
	blob := construct("Blob", []any{toArray(data).value}, map[string]any{"type": mimeType})
	url, link := global.get("URL").call("createObjectURL", blob), p.document.call("createElement", "a")
	link.set("href", url)
	link.set("download", name)
	link.call("click")
	p.After(time.Minute, func() { global.get("URL").call("revokeObjectURL", url) })
}

// Copy puts text on the clipboard.
func (p *Page) Copy(text string, done func(ok bool)) {
	if clipboard := global.get("navigator").get("clipboard"); clipboard.truthy() {
		clipboard.call("writeText", text).then(func(object) { done(true) }, func(object) { done(false) })
		return
	}
	// A page served over plain HTTP has only the old way.
	fill := callback(func(event object) {
		event.get("clipboardData").call("setData", "text/plain", text)
		event.call("preventDefault")
	})
	defer fill.Release()
	p.document.call("addEventListener", "copy", fill)
	defer p.document.call("removeEventListener", "copy", fill)
	done(p.document.call("execCommand", "copy").truthy())
}

// CanShare reports whether there is a system share sheet.
func (*Page) CanShare() bool { return global.get("navigator").get("share").truthy() }

// Share opens the system's share sheet. Closing it unused is no error.
func (*Page) Share(title, url string) {
	global.get("navigator").call("share", map[string]any{"title": title, "url": url}).then(ignore, ignore)
}

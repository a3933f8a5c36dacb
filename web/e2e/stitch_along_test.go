package e2e

import (
	"encoding/json"
	"os"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

func (p *tab) tap(at point) {
	p.touch(input.DispatchTouchEventTypeTouchStart, at)
	p.touch(input.DispatchTouchEventTypeTouchEnd)
}

func (p *tab) expectDone(stitches string) {
	p.t.Helper()
	p.until(`$("#progress").dataset.done === %s && $("#guide-position").textContent`, stitches)
}

// countWakeLocks stands in for the real lock, which a headless browser refuses. Like
// Safari's, it is granted only at a tap.
const countWakeLocks = `window.awake = 0;
	navigator.wakeLock.request = async () => {
		if (window.event?.type !== "pointerup") throw new DOMException("", "NotAllowedError");
		awake++;
		return {release() { awake-- }};
	}`

func TestStitchingAlongOnAPhoneGoesOnOfflineAfterARestart(t *testing.T) {
	t.Parallel()
	server := serve(t, built)
	p := newTab(t).asPhone()
	p.inject(countWakeLocks)
	p.show(server.address() + "#chart")
	p.click("#follow")
	p.expectText("#guide-position", "Step 1 of")
	p.expectText(".step", "Start a new thread")
	p.until(`document.documentElement.scrollHeight <= innerHeight`)
	next := p.middle("#guide-next")
	for _, want := range []string{"Step 2 of", "Step 3 of", "Step 4 of"} {
		p.tap(next)
		p.expectText("#guide-position", want)
	}
	p.until(`awake === 1`)
	p.click("#guide-back")
	p.expectText("#guide-position", "Step 3 of")
	p.expectAccessible("guide")
	instruction := p.string(`$(".step").textContent`)
	p.until(`navigator.serviceWorker.controller`)
	server.stop()

	p = p.restart().asPhone()
	p.inject(countWakeLocks)
	p.show(server.address())
	p.expectText("#guide-position", "Step 3 of")
	p.click("#guide-position")
	p.until(`awake === 1 && $(".step").textContent === %s`, instruction)
	p.click("#guide-close")
	p.until(`awake === 0 && $("#follow")`)
}

func TestMarksMergeBetweenTabsAndOutlastAKilledBrowser(t *testing.T) {
	t.Parallel()
	address := serve(t, built).address()
	p := newTab(t).asPhone().show(address + "#chart")
	p.open("flag.oxs", []byte(flagChart))
	p.expectText("#source", "Flag")
	p.click("#mark")
	p.expectDone("0")
	p.expectAccessible("marking")
	p.click("#fit")
	cell := p.cells(3, 7)
	p.drag("left", cell(0, 0), cell(0, 6))
	p.expectDone("6")
	p.click("#guide-marked")

	other := p.sibling().show(address)
	other.expectDone("6")
	other.run(`$("#guide-part").focus()`)
	other.keys("ArrowDown") // a pedal: on to the next colour
	other.expectText(".step", "1 whole cross")
	other.keys("ArrowDown")
	p.expectDone("8")
	p.click("#fit")
	p.tap(p.cells(3, 7)(0, 5))
	other.expectDone("6")

	p.until(`!Object.keys(localStorage).some((key) => key.startsWith("gridwalk:progress:"))`)
	p = p.killAndRestart().show(address + "#chart")
	p.expectDone("6")
	p.click("#guide-close")
	p.open("flag.oxs", []byte(flagChart))
	p.expectText("#source", "Read as")
	p.expectText("#share-done", "66%")
	p.expectStored(1)
}

// killAndRestart is restart, except that the browser has no time to write anything out.
func (p *tab) killAndRestart() *tab {
	for _, open := range p.profile.tabs {
		open.reportTrouble()
	}
	if err := chromedp.FromContext(p.profile.browser).Browser.Process().Kill(); err != nil {
		p.t.Fatal(err)
	}
	<-p.profile.browser.Done()
	return p.restart()
}

func TestAPlaceOfTheFirstReleaseIsFoundInTheBrowser(t *testing.T) {
	t.Parallel()
	var frozen struct{ Places, Records map[string]string }
	if err := json.Unmarshal(must(os.ReadFile(checkout+"/wasm/internal/workbench/testdata/storage-chart-v1.json")), &frozen); err != nil {
		t.Fatal(err)
	}
	p := visit(t, "chart")
	p.run(`new Promise((done) => indexedDB.open("gridwalk").onsuccess = ({target}) => {
		const writing = target.result.transaction("drafts", "readwrite");
		for (const [key, text] of Object.entries(%s)) writing.objectStore("drafts").put(text, key);
		for (const [id, text] of Object.entries(%s)) localStorage.setItem("gridwalk:place:" + id, text);
		writing.oncomplete = () => done(target.result.close());
	})`, frozen.Records, frozen.Places)
	p.sibling().show(p.string(`location.href`)).expectText("#guide-position", "Step 6 of")
}

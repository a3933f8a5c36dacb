package e2e

import (
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"gridwalk/solver/link"
	"gridwalk/web/internal/site"
)

func TestTheShellShowsRealProgress(t *testing.T) {
	t.Parallel()
	h, rest := serve(t, built), make(chan bool)
	h.intercept = func(name string, w http.ResponseWriter, r *http.Request) bool {
		if !strings.HasPrefix(name, "app-") {
			return false
		}
		half := len(built[name]) / 2
		must(w.Write(built[name][:half]))
		select {
		case <-rest:
			_, _ = w.Write(built[name][half:]) // the test may be over by the time a second request ends
		case <-r.Context().Done():
		}
		return true
	}
	p := newTab(t)
	p.do(chromedp.Navigate(h.address()))
	p.until(`$("#loaded").value > 0.4 && $("#loaded").value < 0.95 && getComputedStyle($(".top")).height === "56px"`)
	close(rest)
	p.until(`$("#answer").textContent`)
}

func TestABuildWithoutNpmRuns(t *testing.T) {
	t.Parallel()
	plain := compiled
	plain.Program, plain.Decoder, plain.Parts = plain.Gzipped, nil, nil
	newTab(t).show(serve(t, must(site.Assemble(os.DirFS(checkout), plain, ""))).address() + "index.html?x=1").waitForInstall()
}

// hurry makes the page's long waits for a silent host short.
const hurry = `const wait = setTimeout; window.setTimeout = (run, delay) => wait(run, delay >= 20000 ? 2500 : delay)`

// badAnswers are what hosts and networks do to a file.
var badAnswers = map[string]func(data []byte, w http.ResponseWriter, r *http.Request){
	"404": func(_ []byte, w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "max-age=3600")
		w.WriteHeader(http.StatusNotFound)
	},
	"index.html": func(_ []byte, w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Cache-Control", "max-age=3600")
		must(w.Write(built["index.html"]))
	},
	"cut": func(data []byte, w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Length", strconv.Itoa(len(data)))
		must(w.Write(data[:len(data)/2]))
	},
	"silence": func(_ []byte, _ http.ResponseWriter, r *http.Request) { <-r.Context().Done() },
}

// spoil gives a bad answer for the files with a prefix, as long as the returned count is positive.
func (h *host) spoil(prefix, how string, times int32) *atomic.Int32 {
	var left atomic.Int32
	left.Store(times)
	h.intercept = func(name string, w http.ResponseWriter, r *http.Request) bool {
		if !strings.HasPrefix(name, prefix) || left.Add(-1) < 0 {
			return false
		}
		var data []byte
		h.locked(func() { data = h.files[name] })
		badAnswers[how](data, w, r)
		return true
	}
	return &left
}

const always = 1 << 20

// goTo does not wait for the page to load, which it may never do.
func (p *tab) goTo(url string) { call(p, page.Navigate, page.NavigateParams{URL: url}) }

// forgetTrouble is for a page that was given HTML as a script.
func (p *tab) forgetTrouble() { p.run(`trouble.length = 0`) }

func TestAFileThatFailsOnceIsFetchedAgain(t *testing.T) {
	t.Parallel()
	p := newTab(t)
	p.inject(hurry)
	for _, file := range []string{"loader-", "style-", "app-", "brotli-"} {
		for how := range badAnswers {
			t.Log(file, how)
			h := serve(t, built)
			h.spoil(file, how, 1)
			p.goTo(h.address() + "#stitch")
			p.until(`location.href.startsWith(%s) && $("#headline").textContent.includes("threads") && getComputedStyle($(".top")).height === "56px"`, h.URL)
			p.forgetTrouble()
		}
	}
}

func TestAFileThatKeepsFailingSaysSoAndReloadHeals(t *testing.T) {
	t.Parallel()
	p := newTab(t)
	p.inject(hurry)
	p.speak("tr")
	for file, how := range map[string]string{"loader-": "cut", "style-": "404", "app-": "index.html", "brotli-": "404", "index.html": "cut"} {
		t.Log(file, how)
		h := serve(t, built)
		failures := h.spoil(file, how, always)
		p.goTo(h.address())
		p.until(`location.href === %s && $("[role=alert]").textContent === "Gridwalk yüklenemedi."`, h.address())
		failures.Store(0)
		p.click("button")
		p.until(`$("#answer").textContent`)
	}
}

func TestAFolderServedWithoutItsSlash(t *testing.T) {
	t.Parallel()
	for _, redirects := range []bool{false, true} {
		h, bare := serve(t, built), strings.TrimSuffix(subPath, "/")
		h.intercept = func(_ string, w http.ResponseWriter, r *http.Request) bool {
			switch {
			case r.URL.Path == bare:
				must(w.Write(built["index.html"]))
			case r.URL.Path == subPath && redirects:
				http.Redirect(w, r, bare, http.StatusFound)
			default:
				return false
			}
			return true
		}
		p := newTab(t).show(h.URL + bare + "?x=1" + linkTo("thief", sample, link.Link{}))
		p.expectAnswer(sampleAnswer)
		p.until(`(await navigator.serviceWorker.getRegistration("./")).active.state === "activated"`)
		p.until(`location.pathname === %s && (await fetch($("link[rel=manifest]").href)).ok`, subPath)
		h.stop()
		p.reload()
		p.expectAnswer(sampleAnswer)
	}
}

func TestADeadProgramSaysSo(t *testing.T) {
	t.Parallel()
	p := newTab(t)
	p.inject(`window.workers = []; window.Worker = class extends Worker { constructor(url) { super(url); workers.push(this) } }`)
	p.show(serve(t, built).address())
	// No input is known to crash the program, so a worker and then the page are sent a message that it cannot parse.
	p.run(`workers[0].postMessage = function () { Worker.prototype.__proto__.postMessage.call(this, new Uint8Array(3)) }`)
	p.paste(sample)
	p.expectText("[role=alert]", "stopped unexpectedly")
	p.click("#solve-again")
	p.expectAnswer(sampleAnswer)
	p.run(`workers.at(-1).dispatchEvent(new MessageEvent("message", {data: new Uint8Array(3)}))`)
	p.expectText("[role=alert]", "has stopped")
	p.close()
}

func TestTheFirstAnswerCostsAtMost2700KBFromOneOrigin(t *testing.T) {
	t.Parallel()
	h := serve(t, published())
	// The service worker is held back, to count what comes before it.
	h.intercept = func(name string, _ http.ResponseWriter, _ *http.Request) bool { return name == "sw.js" }
	p := newTab(t).show(h.address())
	total := h.bytesSent()
	t.Log(total, "bytes")
	if total > 2_700_000 {
		t.Errorf("%d bytes", total)
	}
	p.until(`performance.getEntriesByType("resource").every((entry) => entry.name.includes(location.origin))`)
	p.run(`document.body.append(Object.assign(document.createElement("script"), {text: "window.injected = true"}))`)
	p.until(`!window.injected && trouble.pop().includes("script-src")`)
}

func TestTheSingleFileRunsFromDisk(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	if err := built.Save(dir); err != nil {
		t.Fatal(err)
	}
	p := newTab(t)
	p.do(chromedp.Navigate("file://" + filepath.ToSlash(must(filepath.Abs(checkout))) + "/index.html"))
	p.until(`$("a").href.endsWith("dist/gridwalk.html")`)
	p.do(chromedp.Navigate("file://" + filepath.ToSlash(dir) + "/index.html#stitch"))
	p.click("a")
	p.expectText("#headline", "threads")
	p.open("in.txt", []byte(timusSample))
	p.expectAnswer("4\n")
	p.reload()
	p.expectAnswer("4\n")
}

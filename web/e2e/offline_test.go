package e2e

import (
	"flag"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"gridwalk/solver/link"
	"gridwalk/web/internal/site"
)

func (p *tab) waitForInstall() {
	p.t.Helper()
	p.until(`navigator.serviceWorker.controller?.state === "activated"`)
}

func TestAfterOneVisitTheServerIsNotNeeded(t *testing.T) {
	t.Parallel()
	h := serve(t, built)
	p := newTab(t).show(h.address())
	p.waitForInstall()
	for _, problem := range call(p, page.GetInstallabilityErrors, cdp.Empty{}).InstallabilityErrors {
		t.Error("not installable:", problem.ErrorID)
	}
	h.stop()
	p = p.restart()
	for _, path := range []string{"", "index.html", "?x=1"} {
		offline := p.sibling().show(h.address() + path + linkTo("stitch", timusSample, link.Link{}))
		offline.expectAnswer("4\n")
		offline.finish()
	}
}

const isNext = `getComputedStyle(document.body).getPropertyValue("--build") === "next"`

// nextBuild differs from the first in its style sheet and its program's file.
func nextBuild() site.Files {
	changed := fstest.MapFS{"index.html": {Data: must(os.ReadFile(checkout + "/index.html"))}}
	for _, pattern := range []string{"*.*", "*/*"} {
		for _, name := range must(filepath.Glob(checkout + "/web/static/" + pattern)) {
			changed[strings.TrimPrefix(filepath.ToSlash(name), checkout+"/")] = &fstest.MapFile{Data: must(os.ReadFile(name))}
		}
	}
	style := changed["web/static/style.css"]
	style.Data = append(style.Data, "body { --build: next }"...)
	next := compiled
	next.Program, next.Decoder = next.Gzipped, nil
	return must(site.Assemble(changed, next, ""))
}

func TestAnUpdateIsOfferedKeepsDraftsAndSparesOtherCaches(t *testing.T) {
	t.Parallel()
	h := serve(t, built)
	p := newTab(t).show(h.address())
	p.waitForInstall()
	p.paste(sample)
	p.expectAnswer(sampleAnswer)
	neighbours := []string{"another app", "gridwalk " + h.address() + "nested/ 1"}
	p.run(`Promise.all(%s.map((name) => caches.open(name)))`, neighbours)
	bystander := p.sibling().show(h.address())

	h.locked(func() { h.files = nextBuild() })
	p.reload()
	p.until(`$(".update") && !(` + isNext + `)`)
	p.click(".update button")
	p.until(isNext+` && !$(".update") && $("#answer").textContent === %s`, sampleAnswer)
	p.until(`(await caches.keys()).length === 3 && (await Promise.all(%s.map((name) => caches.has(name)))).every(Boolean)`, neighbours)

	// A tab that is still on the old build can start workers, though its files are gone.
	h.stop()
	bystander.click("#share")
	bystander.sharedLink("")
	p.reload()
	p.until(isNext)
}

// checkForUpdate reports whether a new build was found and installed.
func (p *tab) checkForUpdate() bool {
	p.t.Helper()
	return value[bool](p, `(async () => {
		const registration = await (await navigator.serviceWorker.ready).update();
		const worker = registration.installing ?? registration.waiting;
		while (worker?.state === "installing") await new Promise((next) => worker.onstatechange = next);
		return !!worker && worker.state !== "redundant";
	})()`)
}

// keepComingBack is comeBack for a script that is polled. Each return gives the old
// service worker work, and a new one takes over only when the old is idle.
const keepComingBack = `(performance.now() < window.nextReturn ||
	(window.nextReturn = performance.now() + 4000, document.dispatchEvent(new Event("visibilitychange"))))`

// comeBack acts as if the user had returned from another tab.
func (p *tab) comeBack() { p.run(`document.dispatchEvent(new Event("visibilitychange"))`) }

func TestASpoiltUpdateIsRefusedAndTriedAgain(t *testing.T) {
	t.Parallel()
	next := nextBuild()
	for _, c := range [][2]string{{"app-", "404"}, {"app-", "index.html"}, {"style-", "cut"}, {"icon-192", "index.html"}, {"index.html", "index.html"}} {
		t.Run(c[0]+" "+c[1], func(t *testing.T) {
			h := serve(t, built)
			failures := h.spoil(c[0], c[1], 0)
			p := newTab(t).show(h.address())
			p.waitForInstall()
			call(p, network.ClearBrowserCache, cdp.Empty{})
			failures.Store(always)
			h.locked(func() { h.files = next })
			if p.checkForUpdate() || failures.Load() == always {
				t.Fatal("the update did not meet the bad answer, or took it")
			}
			failures.Store(0)
			p.until(keepComingBack + ` && $(".update")`)
			h.stop()
			p.click(".update button")
			p.until(isNext + ` && $("#answer").textContent`)
		})
	}
}

func TestAFailedFirstInstallIsTriedAgain(t *testing.T) {
	t.Parallel()
	h := serve(t, built)
	failures := h.spoil("icon-maskable", "404", always)
	p := newTab(t)
	p.inject(`const register = navigator.serviceWorker.register;
		navigator.serviceWorker.register = async function (url) { const found = await register.call(this, url); window.installing = found.installing; return found }`)
	p.show(h.address())
	p.until(`installing.state === "redundant"`)
	failures.Store(0)
	p.comeBack()
	p.waitForInstall()
}

func TestADamagedCacheIsFilledAgain(t *testing.T) {
	t.Parallel()
	const (
		open    = `const [name] = await caches.keys(), cache = await caches.open(name), program = $("script[data-app]").dataset.app;`
		isWhole = `await (async () => {` + open + `return await cache.match("./") && (await (await cache.match(program)).blob()).size === %s })()`
	)
	for name, c := range map[string]struct {
		damage string
		then   func(*tab)
	}{
		"wiped, and reloaded":     {`await caches.delete(name)`, (*tab).reload},
		"wiped under an open tab": {`await caches.delete(name)`, (*tab).comeBack},
		"one file lost":           {`await cache.delete(program)`, (*tab).reload},
		"one file wrong":          {`await cache.put(program, new Response("<html>"))`, (*tab).comeBack},
	} {
		t.Run(name, func(t *testing.T) {
			h := serve(t, built)
			p := newTab(t).show(h.address())
			p.waitForInstall()
			p.run(`(async () => {` + open + c.damage + `})()`)
			call(p, network.ClearBrowserCache, cdp.Empty{})
			c.then(p)
			p.until(`(await caches.keys()).length && `+isWhole, len(compiled.Program))
			h.stop()
			call(p, network.ClearBrowserCache, cdp.Empty{})
			p.reload()
		})
	}
}

func TestInstallingNeedsNoAnswerAndNoSecondDownload(t *testing.T) {
	t.Parallel()
	h := serve(t, built)
	var downloads atomic.Int32
	h.intercept = func(name string, _ http.ResponseWriter, _ *http.Request) bool {
		if strings.HasPrefix(name, "app-") {
			downloads.Add(1)
		}
		return false
	}
	p := newTab(t)
	p.inject(`Worker.prototype.postMessage = () => {}`)
	p.goTo(h.address())
	p.waitForInstall()
	p.until(`$("#answer").textContent === "" && !$(".poster")`)
	if n := downloads.Load(); n != 1 {
		t.Errorf("the program was sent %d times", n)
	}
}

// No page, however broken, has to agree to an update.
func TestReloadingLeavesABrokenBuild(t *testing.T) {
	t.Parallel()
	broken := compiled
	broken.Program = []byte("not a program")
	h := serve(t, must(site.Assemble(os.DirFS(checkout), broken, "")))
	p := newTab(t)
	p.goTo(h.address())
	p.expectText("[role=alert]", "could not be loaded")
	p.waitForInstall()
	h.locked(func() { h.files = built })
	p.click("button")
	p.until(`$("#answer").textContent && !$(".update")`)
}

// The first release's worker waits for its page to accept an update, which a page
// that hangs never does. This is that worker and its cache, with such a page.
func TestReloadingLeavesTheFirstRelease(t *testing.T) {
	t.Parallel()
	released := maps.Clone(built)
	released["sw.js"] = append([]byte(`const BUILD = {version: "0123456789ab", hashed: [], plain: []};`), must(os.ReadFile("testdata/first-release-sw.js"))...)
	released["index.html"] = []byte(`<!-- 0123456789ab --><p id="stuck">Solving...`)
	h := serve(t, released)
	p := newTab(t)
	p.goTo(h.address())
	p.until(`$("#stuck") && await navigator.serviceWorker.register("sw.js")`)
	p.waitForInstall()
	h.locked(func() { h.files = built })
	p.do(chromedp.Reload())
	p.until(`$("#stuck") && !(await caches.keys()).some((name) => name.endsWith("0123456789ab"))`)
	h.stop()
	p.reload()
}

var releasedSite = flag.String("released", "", "a `folder` with the second release's whole site, in place of its stand-in")

// The files that the second release stored for testing programs.
var releasedParts = []string{
	"part-editor-7f2cd5e8fffa.js", "part-frame-935472db1141.html", "part-judge-e4c7687d4ab3.bin", "part-llvm-05df408588e3.bin",
	"part-python-5a7c228f238b.bin", "part-quickjs-1f5bb78c182e.bin", "part-run-binary-0835398f07b4.js", "part-run-clang-6d0a900cb919.js",
	"part-run-javascript-4c24385cd3e5.js", "part-run-python-de7be614e81f.js", "part-sysroot-67efe9c7c8c0.bin",
}

// secondRelease has that release's service worker, and the names of its parts.
func secondRelease() site.Files {
	files := site.Files{}
	if *releasedSite != "" {
		for _, entry := range must(os.ReadDir(*releasedSite)) {
			files[entry.Name()] = must(os.ReadFile(filepath.Join(*releasedSite, entry.Name())))
		}
		return files
	}
	files["sw.js"] = append([]byte(`const BUILD = {version: "0123456789ab", hashes: {}, parts: {}};`), must(os.ReadFile("testdata/second-release-sw.js"))...)
	files["index.html"] = []byte(`<p data-version="0123456789ab">`)
	for _, name := range releasedParts {
		files[name] = []byte("outdated")
		if unchanged, ok := built[name]; ok {
			files[name] = unchanged
		}
	}
	return files
}

func TestTheSecondReleaseUpdatesAndKeepsItsLanguagesOffline(t *testing.T) {
	t.Parallel()
	released := secondRelease()
	h, p := serve(t, released), newTab(t)
	parts := slices.DeleteFunc(slices.Collect(maps.Keys(released)), func(name string) bool { return !strings.HasPrefix(name, "part-") })
	p.goTo(h.address())
	p.until(`await navigator.serviceWorker.register("sw.js")`)
	p.waitForInstall()
	p.run(`caches.open("gridwalk-parts " + %s).then((cache) => cache.addAll(%s))`, h.address(), parts)
	old := p.string(`$("[data-version]").dataset.version`)

	h.locked(func() { h.files = built })
	p.do(chromedp.Reload())
	// Chromium may keep the new worker waiting for minutes, but not past a restart.
	oldIsGone := js(`!(await caches.keys()).some((name) => name.endsWith(%s))`, old)
	p.until(`(await navigator.serviceWorker.getRegistration()).waiting || ` + oldIsGone)
	h.stop()
	p = p.restart().show(h.address() + "#thief")
	p.until(oldIsGone)
	p.reload()
	p.until(`$("[data-version]").dataset.version !== %s`, old)
	for _, name := range []string{"sorted.js", "sorted.py", "sorted.cpp"} {
		p.choosePrograms(name, sampleProgram("thief/"+name))
		p.expectVerdict("wrong", "Likely cause")
		p.reload()
	}
}

package e2e

import (
	"encoding/json"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"

	"gridwalk/web/internal/site"
)

func (p *tab) expectSaved() {
	p.t.Helper()
	p.expectText("#program-saved", "Saved")
}

func TestRuntimesLoadOnFirstUseAndOutlastUpdatesAndTheServer(t *testing.T) {
	t.Parallel()
	h, parts := serve(t, built), new(atomic.Int32)
	h.intercept = func(name string, _ http.ResponseWriter, _ *http.Request) bool {
		if strings.HasPrefix(name, "part-") {
			parts.Add(1)
		}
		return false
	}
	p := newTab(t).show(h.address() + "#thief")
	p.waitForInstall()
	if parts.Load() > 0 {
		t.Error("the first visit loaded a part")
	}
	p.command("program")
	p.click(`[data-language="py"]`)
	p.until(`/Python \(\d+ MB\)/.test($("#program-download").textContent)`)
	p.click("#test-program")
	p.expectVerdict("wrong") // the starter reads the input, and solves nothing
	p.until(`!$("#program-download").textContent`)
	p.choosePrograms("sorted.py", sampleProgram("thief/sorted.py"))
	p.expectVerdict("wrong", "Likely cause")

	// The next build has another editor, which must be renewed, and the same Python.
	next := compiled
	next.Parts = site.Files{}
	for name, data := range compiled.Parts {
		next.Parts[name] = data
	}
	next.Parts["editor.js"] = append([]byte("window.nextEditor = true;"), next.Parts["editor.js"]...)
	before := parts.Load()
	h.locked(func() { h.files = must(site.Assemble(os.DirFS(checkout), next, "")) })
	p.comeBack()
	p.expectText(".notice", "new version")
	if renewed := parts.Load() - before; renewed != 1 {
		t.Errorf("the update downloaded %d parts", renewed)
	}

	h.stop()
	p = p.restart().show(h.address() + "#thief")
	p.command("program")
	p.expectSource("hapset.gir")
	p.until(`window.nextEditor`)
	p.click("#test-program")
	p.expectVerdict("wrong", "Likely cause")
	p.click("#watch-failure")
	p.until(`$("#watch-values table")`)
	p.choosePrograms("never.js", "")
	p.expectVerdict("none", "needs a connection")
}

func TestAMissingPartIsNotKeptAndIsFetchedAgain(t *testing.T) {
	t.Parallel()
	h, spoilt := serve(t, built), new(atomic.Bool)
	spoilt.Store(true)
	h.intercept = func(name string, w http.ResponseWriter, _ *http.Request) bool {
		if !spoilt.Load() || !strings.HasPrefix(name, "part-quickjs") {
			return false
		}
		must(w.Write(built["index.html"]))
		return true
	}
	p := newTab(t).show(h.address() + "#thief")
	p.choosePrograms("sorted.js", sampleProgram("thief/sorted.js"))
	p.expectVerdict("none", "download failed")
	spoilt.Store(false)
	p.click("#test-program")
	p.until(`!$("#program-verdict.problem")`)
	p.expectVerdict("wrong")
}

func TestAProgramIsSavedLikeADraft(t *testing.T) {
	t.Parallel()
	address := serve(t, built).address() + "#stitch"
	p := newTab(t).show(address)
	p.command("program")
	p.typeProgram("// first\n")
	p.expectSaved()
	p.keys("f 1") // no shortcuts here
	other := p.sibling().show(address)
	other.command("program")
	other.expectSource("f1")
	other.typeProgram("// in the other tab")
	other.expectSaved()
	p.run(`window.focus()`)
	p.keys("2")
	p.expectSaved()

	p = p.restart().show(address)
	p.command("program")
	p.expectSource("f12")
	p.until(`$("#saved-programs").length === 2 && !$("#program-verdict").textContent`)
	p.run(`$("#saved-programs").selectedIndex = 1; $("#saved-programs").dispatchEvent(new Event("change", {bubbles: true}))`)
	p.expectSource("in the other tab")
	p.expectAccessible("the editor")

	p.command("drafts")
	p.click("#back-up")
	backup := p.download("gridwalk-drafts.json")
	var file struct {
		Version          int
		Drafts, Programs []json.RawMessage
	}
	if err := json.Unmarshal(backup, &file); err != nil || file.Version != 1 || file.Drafts == nil || len(file.Programs) != 2 {
		t.Fatalf("%v: %s", err, backup)
	}
	fresh := newTab(t).show(address)
	fresh.open("backup.json", backup)
	fresh.expectText("dialog", "Restored 2")
	fresh.keys("Escape")
	fresh.command("program")
	fresh.expectSource("f12")
}

func TestWithFullStorageAProgramIsTestedButNotCalledSaved(t *testing.T) {
	t.Parallel()
	p := newTab(t)
	p.inject(`Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError") };
		IDBTransaction.prototype.commit = function () { if (this.mode === "readwrite") this.abort() };`)
	p.show(serve(t, built).address() + "#thief")
	p.choosePrograms("sorted.js", sampleProgram("thief/sorted.js"))
	p.expectVerdict("wrong", "This program is not saved")
	p.expectText("#program-saved", "Not saved")
}

func TestATestCanBeStopped(t *testing.T) {
	t.Parallel()
	p := visit(t, "thief")
	p.choosePrograms("loop.js", "for (;;) {}")
	p.expectText("#program-stage", "Trying")
	p.click("#test-program")
	p.expectText("#program-verdict", "Stopped")
	p.choosePrograms("Main.java", "class Main {}")
	p.expectText(".notice", "command line takes Java")
	p.expectSource("for (;;)")
}

func TestCopiesWithoutRuntimesSayWhatTheyLack(t *testing.T) {
	t.Parallel()
	bare := compiled
	bare.Parts = nil
	files, dir := must(site.Assemble(os.DirFS(checkout), bare, "")), t.TempDir()
	p := newTab(t).show(serve(t, files).address())
	p.choosePrograms("sorted.py", "print(0)")
	p.expectText("#program-lack", "without npm")

	if err := (site.Files{"gridwalk.html": built["gridwalk.html"]}).Save(dir); err != nil {
		t.Fatal(err)
	}
	p.do(chromedp.Navigate("file://" + filepath.ToSlash(dir) + "/gridwalk.html"))
	p.command("program")
	p.expectText("#program-lack", "single file")
}

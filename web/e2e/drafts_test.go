package e2e

import (
	"image"
	"os"
	"testing"

	"gridwalk/solver/puzzle"
	"gridwalk/solver/thief"
)

func (p *tab) expectDrafts(names ...string) {
	p.t.Helper()
	p.until(`[...document.querySelectorAll(".draft:not(.deleted) input")].map((e) => e.value).sort().join() === %s.join() && (%[1]s.length || $(".empty"))`, names)
}

// database runs a script with the drafts' object store at hand, and waits until it has committed.
func (p *tab) database(script string, values ...any) {
	p.run(`new Promise((done) => indexedDB.open("gridwalk").onsuccess = ({target}) => {
		const store = target.result.transaction("drafts", "readwrite").objectStore("drafts");
		store.transaction.oncomplete = () => done();
		`+script+`
	})`, values...)
}

// expectStored waits until the store has that many records, and no save is on its way.
func (p *tab) expectStored(count int) {
	p.t.Helper()
	p.until(`!Object.keys(localStorage).some((key) => key.startsWith("gridwalk:saving:")) &&
		%s === await new Promise((done) => indexedDB.open("gridwalk").onsuccess = ({target}) => {
			target.result.transaction("drafts").objectStore("drafts").count().onsuccess = (counted) => done(counted.target.result);
			target.result.close();
		})`, count)
}

func TestAStrokeSurvivesClosingTheTabAtOnce(t *testing.T) {
	t.Parallel()
	address := serve(t, built).address()
	p := newTab(t).show(address)
	p.paste(sample)
	p.expectAnswer(sampleAnswer)
	p.drag("left", p.cells(3, 4)(0, 1))
	p.close()
	p.sibling().show(address).expectAnswer("1\n1 3\n")
}

func TestAStrokeOnTheLargestHouseSurvivesToo(t *testing.T) {
	t.Parallel()
	g := must(thief.Kind.Generate(puzzle.Recipe{Style: "random", Seed: 2, Rows: 4096, Cols: 4096, Density: 25, Loose: true}))
	g.Set(image.Pt(7, 5), thief.Floor)
	address := serve(t, built).address()
	p := newTab(t).show(address)
	p.open("largest.txt", thief.Kind.Write(g))
	p.until(`$("#size").textContent.includes("4096") && $("#answer").textContent`)
	goTo := func(p *tab, says string) {
		p.keys("g")
		p.until(`document.activeElement.matches("#dialog input")`)
		p.keys("5 Tab 7 Enter")
		p.until(`document.activeElement.id === "board" && $("#announcer").textContent === %s`, "row 5, column 7: "+says)
	}
	goTo(p, "floor")
	// The store never hears of the stroke, as when the tab goes before it can.
	p.run(`IDBObjectStore.prototype.put = IDBObjectStore.prototype.delete = () => {}; IDBTransaction.prototype.commit = function () { this.abort() }`)
	p.keys("Enter")
	p.close()
	goTo(p.sibling().show(address), "wall")
}

func TestTheListOfDrafts(t *testing.T) {
	t.Parallel()
	p := visit(t, "thief")
	p.open("first.txt", []byte(sample))
	p.expectAnswer(sampleAnswer)
	p.command("examples")
	p.click(".card:nth-child(3)")
	p.expectText("#source", "A tie")
	p.command("drafts")
	p.expectDrafts("first")
	p.fill(".draft input", "<i>Ev</i>")
	p.keys("Enter")
	p.until(`$(".draft .open").ariaLabel.includes("<i>Ev") && $("img.thumbnail").naturalWidth`)
	p.click(".duplicate")
	p.expectDrafts("<i>Ev</i>", "<i>Ev</i> (copy)")
	p.click(".delete")
	p.expectDrafts("<i>Ev</i> (copy)")
	p.click(".deleted .delete")
	p.expectDrafts("<i>Ev</i>", "<i>Ev</i> (copy)")
	p.click("#back-up")

	elsewhere := visit(t, "leaper")
	elsewhere.open("backup.json", p.download("gridwalk-drafts.json"))
	elsewhere.expectDrafts("<i>Ev</i>", "<i>Ev</i> (copy)")
	elsewhere.click(".draft .open")
	elsewhere.expectAnswer(sampleAnswer)
}

func TestTwoTabsNeverOverwriteEachOther(t *testing.T) {
	t.Parallel()
	address := serve(t, built).address()
	first := newTab(t).show(address)
	first.open("ev.txt", []byte(sample))
	first.expectAnswer(sampleAnswer)
	second := first.sibling().show(address)
	second.expectAnswer(sampleAnswer)
	first.drag("left", first.cells(3, 4)(0, 1))
	second.drag("left", second.cells(3, 4)(1, 3))
	for p, answer := range map[*tab]string{first: "1\n1 3\n", second: "1\n0 1\n"} {
		p.expectAnswer(answer)
		p.reload()
		p.expectAnswer(answer)
		p.command("drafts")
		p.expectDrafts("ev", "ev")
	}
}

func TestATabKeepsItsVersionWhenOnlyTheOtherDraws(t *testing.T) {
	t.Parallel()
	for name, script := range map[string]string{"with locks": "", "over plain HTTP": `delete Navigator.prototype.locks`} {
		t.Run(name, func(t *testing.T) {
			address := serve(t, built).address()
			first := newTab(t)
			second := first.sibling()
			first.inject(script)
			second.inject(script)
			first.show(address).open("ev.txt", []byte(sample))
			first.expectAnswer(sampleAnswer)
			first.expectStored(1)
			second.show(address).expectAnswer(sampleAnswer)
			second.drag("left", second.cells(3, 4)(1, 3))
			second.expectStored(2)
			first.reload()
			first.expectAnswer(sampleAnswer)
			// A reloaded tab goes on with its own version, and makes no third.
			first.drag("left", first.cells(3, 4)(0, 1))
			first.expectAnswer("1\n1 3\n")
			first.expectStored(2)
		})
	}
}

func TestWithoutStorageTheAppWorksAndSaysSo(t *testing.T) {
	t.Parallel()
	for name, script := range map[string]string{
		"blocked": `const deny = {configurable: true, get() { throw new DOMException("denied", "SecurityError") }};
			for (const name of ["localStorage", "sessionStorage", "indexedDB"]) Object.defineProperty(window, name, deny);
			Object.defineProperty(navigator, "serviceWorker", deny);`,
		"full": `Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError") };
			IDBTransaction.prototype.commit = function () { if (this.mode === "readwrite") this.abort() };`,
	} {
		t.Run(name, func(t *testing.T) {
			p := newTab(t)
			p.inject(script)
			p.show(serve(t, built).address())
			p.paste(sample)
			p.expectAnswer(sampleAnswer)
			p.expectText("#unsaved", "cannot save")
			p.drag("left", p.cells(3, 4)(0, 1))
			p.expectAnswer("1\n1 3\n")
		})
	}
}

func TestVersion1StorageOpensAndAnUnreadableDraftIsKept(t *testing.T) {
	t.Parallel()
	p := visit(t, "thief")
	frozen := string(must(os.ReadFile(checkout + "/wasm/internal/store/drafts/testdata/v1-storage.json")))
	p.database(`const {records, scratch} = JSON.parse(%s);
		for (const key in records) store.put(records[key], key);
		for (const key in scratch) localStorage["gridwalk:saving:" + key] = scratch[key];
		store.put("{broken", "broken-1");
		history.replaceState(null, "");`, frozen)
	p.reload()
	p.expectAnswer(sampleAnswer)
	p.click(".toast button")
	p.expectDrafts("Ev", "Naxış", "Unreadable draft", "far off")
}

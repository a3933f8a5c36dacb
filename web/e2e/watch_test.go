package e2e

import (
	"bytes"
	"image/gif"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"gridwalk/solver/link"
	"gridwalk/solver/puzzle"
)

var watchedHouse = house("#.##### #...#.# #.#S..# #...#.. #######")

// watch records a program, and pauses at its end.
func (p *tab) watch(source string) {
	p.t.Helper()
	p.startWatching(source)
	p.outlast(`$("#watch-place")`)
	p.seek(1)
}

func (p *tab) startWatching(source string) {
	p.t.Helper()
	p.run(`$("#stop-watching")?.click()`)
	p.typeProgram(source)
	p.expectSource(strings.Fields(source)[0])
	p.click("button#watch")
}

func (p *tab) expectCell(variable, cell, want string) {
	p.t.Helper()
	p.until(`$(%s).textContent === %s`, `#watch-values table[data-variable="`+variable+`"] [data-cell="`+cell+`"]`, want)
}

func (p *tab) expectNote(name, says string) {
	p.t.Helper()
	p.expectText(`[data-note="`+name+`"]`, says)
}

func edited(source, old, replacement string) string {
	if strings.Count(source, old) != 1 {
		panic(old + " is not in the program just once")
	}
	return strings.Replace(source, old, replacement, 1)
}

func TestWatch(t *testing.T) {
	p := newTab(t).show(serve(t, built).address() + linkTo("thief", watchedHouse, link.Link{}))
	p.command("program")
	python, cpp := sampleProgram("thief/search.py"), sampleProgram("thief/search.cpp")
	runningLine := inEditor(".cm-running") + "?.textContent"

	p.step("code and board move together", func() {
		p.watch(python)
		p.expectCell("dist", "1,1", "1") // the last search is from the first exit
		p.expectCell("dist", "0,0", "")
		p.expectCell("wall", "0,0", "1")
		p.expectText("#watch-output", "2\n0 1\n3 6\n")
		p.expectNote("agrees", "The values of dist agree")
		p.expectNote("right", "right")
		p.seek(0)
		p.expectCell("dist", "2,3", "")
		p.click("#next")
		p.expectCell("dist", "2,3", "0")
		p.until(runningLine + `.includes("dist[row][col] = 0")`)
		p.expectText("#watch-place", "Line 9 in search, depth 1")
		p.click("#step-on")
		p.expectText("#watch-place", "Line 10")
		p.click("#step-back")
		p.expectText("#watch-place", "Line 9")
		p.until(inEditor(".cm-idle") + `.textContent.includes("ValueError")`)
		p.run(`[...$("#program-editor").shadowRoot.querySelectorAll(".cm-gutterElement")].find((e) => e.textContent === "17").id = "wanted"`)
		p.run(inEditor("#wanted") + `.scrollIntoView({block: "center"})`)
		p.drag("left", value[point](p, `((box) => ({X: box.x + 9, Y: box.y + 9}))(`+inEditor("#wanted")+`.getBoundingClientRect())`))
		p.expectText("#watch-variables", "nr = 1nc = 3")
	})
	p.step("a cell is asked, and drawn on", func() {
		cell := p.cells(5, 7)
		p.drag("left", cell(2, 5))
		p.expectText("#watch-writes", "Line 17dist[2][5]: -1 → 2")
		p.expectCell("dist", "2,5", "2")
		p.click("#watch-writes li:last-child button")
		p.expectCell("dist", "2,5", "6")
		p.click(".tools button:nth-child(2)")
		p.drag("left", cell(1, 4))
		p.expectCell("wall", "1,4", "0")
		p.seek(1)
		p.expectCell("dist", "1,4", "4")
		p.click("#watch-adjust")
		p.click("#watch-left")
		p.expectCell("dist", "1,3", "4")
		p.click("#undo")
		p.expectCell("wall", "1,4", "1")
	})
	p.step("it is exported", func() {
		p.command("export")
		p.click("#export-gif")
		if frames := len(must(gif.DecodeAll(bytes.NewReader(p.download("thief.gif")))).Image); frames < 20 {
			t.Errorf("%d frames", frames)
		}
		p.keys("Escape")
	})
	p.step("faults in Python", func() {
		p.watch(edited(python, "0 <= nr < rows", "nr < rows"))
		p.expectNote("wrap", "Line 16 uses wall[-1][1], which Python wraps round to wall[4][1].")
		p.watch(edited(python, "nc < cols", "nc <= cols"))
		p.expectNote("crash", "Crash in line 16: IndexError: list index out of range. There is no wall[3][7].")
		p.watch(edited(python, "    return dist", "    print(dist)\n    return dist"))
		p.expectNote("print", "printed in line 19.")
		p.watch(edited(python, "queue.popleft()", "queue[0]"))
		p.expectNote("cut", "never ends")
		p.expectCell("dist", "1,3", "1")
	})
	p.step("faults in C++", func() {
		p.watch(edited(cpp, "dist[r][c] + 1", "dist[r][c] + 1 + !nr"))
		p.expectNote("parting", "at row 0, column 1: it has 5 in place of 4.")
		p.watch(edited(cpp, "nr < 0 || ", ""))
		p.expectNote("crash", "Crash in line 18: an index is out of bounds. There is no wall[-1][1].")
		p.startWatching(edited(cpp, "return dist;", "return dist"))
		p.expectVerdict("compile")
	})
	p.step("a failure is watched", func() {
		p.choosePrograms("wrong.py", edited(python, "(r, c + 1), ", ""))
		p.expectVerdict("wrong")
		p.click("#watch-failure")
		p.expectNote("parting", "it has nothing in place of")
	})
	p.step("a large board is cut", func() {
		large, _ := generated("thief", puzzle.Recipe{Style: "rooms", Seed: 1, Rows: 110, Cols: 9, Density: 50})
		p.open("large.gir", large)
		p.expectNote("large", "first 100 rows and columns")
		p.until(`$("[data-figure=dist]").ariaPressed === "true" && !$("#watch-values table")`)
	})
	p.step("on a phone the verdict leads to its picture", func() {
		p.asPhone()
		defer p.do(chromedp.EmulateViewport(1280, 800))
		p.choosePrograms("sorted.py", sampleProgram("thief/sorted.py"))
		p.expectVerdict("wrong")
		for _, way := range []string{"#show-failure", "#watch-failure"} {
			p.run(`scrollTo(0, document.body.scrollHeight)`)
			p.click(way)
			p.until(`$("#board").getBoundingClientRect().top > -1`)
		}
	})
	p.step("JavaScript is not", func() {
		p.startWatching(sampleProgram("thief/sorted.js"))
		p.expectText(".notices", "JavaScript cannot be watched")
	})
	p.step("the trusted program is the right one", func() {
		p.run(`location.hash = "problem"`)
		p.until(`$(".program.own")`)
		example := must(os.ReadFile(checkout + "/wasm/internal/programs/program/starters/problem-example.py"))
		p.choose("input#reference", "trusted.py", []byte(edited(string(example), "todo.pop()", "todo.popleft()")))
		p.expectSource("popleft")
		p.click("button#watch")
		p.expectText("#watch-notes", "the trusted program's steps")
		p.expectSource("todo.pop()")
	})
}

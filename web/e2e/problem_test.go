package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// The problem of these tests: count the rooms, which are the pieces of the floor.
const (
	roomsSample = "5 8\n########\n#..#...#\n####.#.#\n#..#...#\n########\n"
	roomsRight  = `const [size, ...rows] = require("fs").readFileSync(0, "utf8").trim().split("\n");
const floor = rows.map((row) => [...row].map((cell) => cell === "."));
const STEPS = [[0, 1], [1, 0], [0, -1], [-1, 0]];
let rooms = 0;
floor.forEach((row, r) => row.forEach((_, c) => {
  if (floor[r][c]) rooms++;
  for (const todo = [[r, c]]; todo.length; ) {
    const [y, x] = todo.pop();
    if (!floor[y]?.[x]) continue;
    floor[y][x] = false;
    for (const [dy, dx] of STEPS) todo.push([y + dy, x + dx]);
  }
}));
console.log(rooms);
`
)

var (
	roomsDiagonal = strings.Replace(roomsRight, "[-1, 0]]", "[-1, 0], [1, 1]]", 1)
	// This one is right if the border is all wall, as it is in the sample.
	roomsInside = strings.Replace(roomsRight, "if (floor[r][c]) rooms++", "if (!r || !c) return;\n  if (floor[r][c]) rooms++", 1)
)

func visitProblem(t testing.TB) *tab {
	p := newTab(t)
	p.do(chromedp.Navigate(serve(t, built).address() + "#problem"))
	p.until(`$("#sample-input-0")?.value`)
	return p
}

func (p *tab) chooseSamples(namesAndTexts ...string) {
	p.t.Helper()
	var files []string
	for i := 0; i < len(namesAndTexts); i += 2 {
		files = append(files, p.file(namesAndTexts[i], []byte(namesAndTexts[i+1])))
	}
	p.do(chromedp.SetUploadFiles(chromedp.CSS("input[type=file]#samples"), files))
}

func TestTheWorkedExampleFailsOnABoardThatCanBeDrawnOn(t *testing.T) {
	t.Parallel()
	p := visitProblem(t)
	p.click("#test-program")
	p.expectVerdict("wrong", "The two programs disagree", "Assumed: the trusted program is right")
	p.click("#page-input")
	p.until(`$("#problem-input").value === $("#program-input").textContent`)

	p.fill("#problem-input", "2 3\nS..\n..G\n")
	p.until(`$("#program-input").textContent === "2 3\nS..\n..G\n" && $("#program-verdict").dataset.verdict`)
	cell := p.cells(2, 3)
	p.drag("left", cell(0, 1), cell(1, 1))
	p.until(`$("#program-input").textContent === "2 3\nS#.\n.#G\n" && $("#program-answer").textContent === "-1\n"`)
	p.drag("left", cell(1, 2), cell(1, 1), cell(1, 0))
	p.until(`$("#problem-input").value === "2 3\nS#.\nG#.\n" && $("#program-answer").textContent === "1\nD\n"`)
	p.expectVerdict("passed")
	p.click("#palette")
	p.click(`[data-colour="1"]`)
	p.until(`!$("#dialog").open`)
	p.drag("left", cell(0, 1))
	p.until(`$("#problem-input").value === "2 3\nS..\nG#.\n"`)
}

func TestAProblemFromItsFiles(t *testing.T) {
	t.Parallel()
	p := visitProblem(t)
	p.chooseSamples("sample-1.in", strings.ReplaceAll(roomsSample, "\n", "\r\n"), "sample-1.out", "3")
	p.choose("input[type=file]#reference", "slow.js", []byte(roomsRight))
	p.choosePrograms("mine.js", roomsDiagonal)
	p.expectVerdict("wrong", "disagree")

	p.step("an input is ruled out", func() {
		p.choosePrograms("inside.js", roomsInside)
		p.expectVerdict("wrong", "walled #")
		p.click("#not-allowed")
		p.expectText("#offers button", "walled #")
		p.click("#offers button")
		p.until(`$("#program-verdict").dataset.verdict !== "wrong"`)
		p.expectVerdict("passed", "No fault was found")
	})
	p.step("all is kept", func() {
		p.expectText("#program-saved", "Saved")
		p.run(`window.old = true; location.reload()`)
		p.until(`!window.old && $("#sample-input-0")?.value === %s`, roomsSample)
		p.click("#page-shape")
		p.until(`$("#shape").value.includes("walled #") && $("#previews").children.length === 3`)
		p.click("#page-trusted")
		p.expectText("#saved-programs", "slow.js")
	})
	p.step("a class is marked", func() {
		p.choosePrograms("ann.js", roomsRight, "bob.js", roomsDiagonal)
		p.outlast(`$("#class")?.dataset.marked === "2"`)
		p.until(`/ann.*Passed.*bob.*Wrong/s.test($("#class").innerText)`)
	})
	p.step("a link has no program", func() {
		p.click("#share")
		p.until(`$("#link").value`)
		other := newTab(p.t)
		other.do(chromedp.Navigate(p.string(`$("#link").value`)))
		other.until(`$("#sample-input-0")?.value === %s`, roomsSample)
		other.click("#test-program")
		other.expectText(".notices", "no program yet")
	})
	p.step("a wrong trusted program is blamed", func() {
		p.keys("Escape")
		p.choose("input[type=file]#reference", "zero.js", []byte("console.log(0)"))
		p.choosePrograms("mine.js", roomsRight)
		p.expectVerdict("error", "trusted program", "sample-1.in")
	})
}

package e2e

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"

	"gridwalk/solver"
	"gridwalk/solver/puzzle"
)

func generated(name string, recipe puzzle.Recipe) (input []byte, answer string) {
	kind, _ := solver.ContestNamed(name)
	g := must(kind.Generate(recipe))
	return kind.Write(g), string(must(kind.Solve(context.Background(), g, puzzle.Options{})).Answer())
}

func (p *tab) expectMotion() {
	p.t.Helper()
	for range 2 {
		p.until(`$("#board").toDataURL() !== %s`, p.picture())
	}
}

func TestEachPuzzleIsAnsweredAndAnimated(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ kind, input, answer, file string }{
		{"thief", sample, sampleAnswer, "hapset.cik"},
		{"stitch", timusSample, "4\n", "in.out"},
		{"leaper", "  #   #\n # # #\n# # #\n   # #\n  #\n", "[[1, 1], [1, 3]]\n", "in.out"},
	} {
		t.Run(c.kind, func(t *testing.T) {
			p := visit(t, c.kind)
			p.open("in.txt", []byte(c.input))
			p.expectAnswer(c.answer)
			p.expectMotion()
			p.expectText("#source", "Read as")
			p.click("#copy-answer")
			p.expectText(".toast", "Copied")
			p.click("#download-answer")
			if copied, file := p.clipboard(), string(p.download(c.file)); copied != c.answer || file != c.answer {
				t.Errorf("copied %q, downloaded %q", copied, file)
			}
		})
	}
}

func TestPastingAndDroppingWorkAnywhere(t *testing.T) {
	t.Parallel()
	p := visit(t, "thief")
	p.paste(strings.ReplaceAll(sample, " ", "\t"))
	p.expectAnswer(sampleAnswer)
	data := &input.DragData{Items: []*input.DragDataItem{}, Files: []string{p.file("ev.txt", []byte(house("### #S. ###")))}, DragOperationsMask: 1}
	for _, event := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		call(p, input.DispatchDragEvent, input.DispatchDragEventParams{Type: event, X: 1100, Y: 700, Data: data})
	}
	p.expectAnswer("1\n1 2\n")
	p.click("#undo")
	p.expectAnswer(sampleAnswer)
}

func TestTextAndCanvasStayInStep(t *testing.T) {
	t.Parallel()
	p := visit(t, "leaper")
	p.click("#tab-text")
	picture := "  #\n#\n"
	p.fill("#editor", picture)
	p.expectAnswer("[[1, 2]]\n")
	p.expectBoard(picture)
	bad := "[[1, 1],\n [2, 3],\n [4]]"
	p.fill("#editor", bad)
	p.expectText("[role=alert]", "line 3")
	p.expectText(".editor mark", "3")
	p.expectAnswer("[[1, 2]]\n")
	p.expectBoard(bad)
	p.click("#undo")
	p.until(`$("#editor").value.split("],").length === 68 && !$("[role=alert]").textContent`)
	p.click("#restore-text")
	p.expectBoard(bad)
}

func TestALargePasteStaysOutOfTheTextarea(t *testing.T) {
	t.Parallel()
	p := visit(t, "thief")
	text, answer := generated("thief", puzzle.Recipe{Style: "maze", Seed: 1, Rows: 1000, Cols: 1000, Density: 70})
	p.click("#tab-text")
	p.click("#editor")
	p.paste(string(text))
	p.expectAnswer(answer)
	p.expectBoard("")
	p.expectMotion()
}

func TestRefusalsOfferAWayOn(t *testing.T) {
	t.Parallel()
	p := visit(t, "leaper")
	p.paste(timusSample)
	p.click("[role=alert] .offers button")
	p.expectAnswer("4\n")
	p.paste("1 3\nX.X\n")
	p.click("[role=alert] .offers button")
	p.expectBoard("1 3\nX.X\n...\n")
	p.open("<b>huge.txt", make([]byte, puzzle.MaxInput+1))
	p.expectText("[role=alert]", "<b>huge.txt: the file is larger than the limit of 64 MiB")
}

func TestAMazePictureAsksForTheThief(t *testing.T) {
	t.Parallel()
	picture := image.NewGray(image.Rect(0, 0, 4, 3))
	picture.Pix = []byte{0, 255, 0, 0, 0, 255, 255, 255, 0, 0, 0, 0}
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	p := visit(t, "thief")
	p.open("maze.png", file.Bytes())
	p.expectText(".prompt", "Click")
	p.expectAnswer("")
	p.drag("left", p.cells(3, 4)(1, 1))
	p.expectAnswer(sampleAnswer)
}

func TestASlowSearchShowsLeapersAsTheyComeAndGivesWay(t *testing.T) {
	t.Parallel()
	p := visit(t, "leaper")
	p.open("pillars.txt", boardPicture(800, func(x, y int) bool { return x%2 == 0 || y%2 == 0 }))
	p.until(`$("#headline").textContent.includes("so far") && $("#row-0").textContent.includes("Wazir") && $(".work progress").max > 1`)
	p.expectAnswer("")
	p.click("#stop")
	p.click("#solve-again")
	p.until(`$("#stop")`)
	p.paste("[[1, 1], [12, 35]]")
	p.expectAnswer("[[11, 34]]\n")
}

func TestTheLargestBoardsAreSolvedAndOutlastARestart(t *testing.T) {
	house, houseAnswer := generated("thief", puzzle.Recipe{Style: "random", Seed: 1, Rows: 4096, Cols: 4096, Density: 25, Loose: true})
	cloth, clothAnswer := generated("stitch", puzzle.Recipe{Style: "random", Seed: 1, Rows: 2048, Cols: 2048, Density: 75, Loose: true})
	var lone []byte
	for i := range 1_000_000 {
		lone = fmt.Appendf(lone, "%d %d\n", 1999*i-1_000_000_000, 1000*(i%2))
	}
	for _, c := range []struct {
		kind, answer string
		input        []byte
	}{{"thief", houseAnswer, house}, {"stitch", clothAnswer, cloth}, {"leaper", "[[1000, 1999]]\n", lone}} {
		t.Run(c.kind, func(t *testing.T) {
			const solved = `$("#source").textContent.includes("largest") && $("#answer").textContent && %s.startsWith($("#answer").textContent)`
			address := serve(t, built).address() + "#" + c.kind
			p := newTab(t).show(address)
			p.open("largest.txt", c.input)
			p.until(solved, c.answer)
			p.expectMotion()
			p.expectStored(1)
			p.restart().show(address).until(solved, c.answer)
		})
	}
}

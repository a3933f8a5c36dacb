package e2e

import (
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"

	"gridwalk/solver/link"
	"gridwalk/solver/puzzle"
)

// doubleClick waits for a script to be true between its clicks. It stamps them a
// tenth of a second apart, however long that takes.
func (p *tab) doubleClick(at point, between string) {
	p.t.Helper()
	began := float64(time.Now().UnixMicro()) / 1e6
	for click := range int64(2) {
		stamp := input.TimeSinceEpoch(began + 0.1*float64(click))
		for _, event := range []input.DispatchMouseEventType{"mousePressed", "mouseReleased"} {
			call(p, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: event, X: at.X, Y: at.Y, Button: "left", ClickCount: click + 1, Timestamp: stamp})
		}
		p.until(between)
	}
}

func TestTheThiefIsDraggedFromWhereTheReplayHasHim(t *testing.T) {
	t.Parallel()
	p := newTab(t).asPhone().show(serve(t, built).address())
	p.paste(house("####### #S..... #.....# #######"))
	p.expectAnswer("1\n1 6\n")
	p.click(`[data-shape="box"]`)
	p.seek(8.0 / 12) // five beats of wave, and three steps
	at := p.cells(4, 7)
	p.touch("touchStart", at(1, 4))
	p.touch("touchMove", at(2, 2))
	p.touch("touchEnd")
	p.expectBoard(house("####### #...... #.S...# #######"))
}

func TestADoubleClickPressesOneThing(t *testing.T) {
	t.Parallel()
	p := visit(t, "stitch")
	p.paste("9 30\n" + strings.Repeat(strings.Repeat("/", 30)+"\n", 18))
	p.expectText("#size", "9 × 30")
	p.doubleClick(p.middle("#size"), `$("#dialog").open`)
	p.doubleClick(p.middle("#clear"), `!$("#dialog").open`)
	p.expectBoard("9 30\n" + strings.Repeat(strings.Repeat(".", 30)+"\n", 18))
	p.click(`a[href="#leaper"]`)
	p.expectText("#size", "squares")
	p.command("examples")
	p.doubleClick(p.middle(".card:nth-child(2)"), `!$("#dialog").open`)
	p.command("drafts")
	p.expectDrafts("Cross-stitch")
	p.drag("left", point{5, 400})
	p.until(`!$("#dialog").open`)
}

func TestPanningWithTheMiddleButtonPastesNothing(t *testing.T) {
	t.Parallel()
	p := visit(t, "thief")
	// Headless Chromium has no X selection, so the paste that follows the release is sent here.
	p.run(`addEventListener("pointerup", () => {
		const selection = new DataTransfer();
		selection.setData("text/plain", %s);
		window.pasted = document.body.dispatchEvent(new ClipboardEvent("paste", {clipboardData: selection, bubbles: true, cancelable: true}));
	}, {once: true})`, house("### #S. ###"))
	middle := p.middle("#board")
	p.drag("middle", middle, point{middle.X + 40, middle.Y})
	p.until(`window.pasted === false`)
	p.open("ev.txt", []byte(sample))
	p.expectAnswer(sampleAnswer)
	p.click("#undo")
	p.expectText("#headline", "6 exits")
}

func TestAListScrolledByAFingerStaysWhileTheSolutionPlays(t *testing.T) {
	t.Parallel()
	p := newTab(t).asPhone().show(serve(t, built).address() + "#stitch")
	cloth, answer := generated("stitch", puzzle.Recipe{Style: "random", Seed: 1, Rows: 30, Cols: 30, Density: 50, Loose: true})
	p.open("cloth.txt", cloth)
	p.expectAnswer(answer)
	p.seek(0)
	p.until(`$("#list").scrollTop === 0`)
	from := p.middle("#list")
	p.touch("touchStart", from)
	for step := 1.0; step <= 10; step++ {
		p.touch("touchMove", point{from.X, from.Y - 40*step})
	}
	p.until(`$("#list").scrollTop > 300`)
	p.touch("touchEnd")
	p.seek(0.9)
	p.until(`Number($("#caption").textContent.split(" ")[1]) > 300`)
	p.run(`$("#tab-result").click()`)
	p.picture()
	if top := value[float64](p, `$("#list").scrollTop`); top > 9000 {
		t.Errorf("the list has jumped to %v", top)
	}
}

func TestNoPromptCoversTheBoardOfAChallenge(t *testing.T) {
	t.Parallel()
	p := newTab(t).asPhone()
	p.show(serve(t, built).address())
	p.paste(linkTo("thief", sample, link.Link{Challenge: true}))
	p.until(`$(".prompt").textContent && $(".prompt").getBoundingClientRect().top >= $("#board").getBoundingClientRect().bottom`)
	p.click("#hint")
	p.until(`$("#hints").children.length === 1`)
	p.fill("#attempt", "0")
	p.click("#check")
	p.expectText("#verdict.wrong", "stops too soon")
	p.until(`!$("#caption").textContent && $("#scrub").disabled && !$("#answer").textContent`)
}

func TestFixItPutsTheCaretOnTheFault(t *testing.T) {
	t.Parallel()
	p := visit(t, "thief")
	text, _ := generated("thief", puzzle.Recipe{Style: "random", Seed: 1, Rows: 100, Cols: 100, Density: 30})
	lines := strings.Split(string(text), "\n")
	lines[79] = lines[79][:150] + "7" + lines[79][151:]
	broken := strings.Join(lines, "\n")
	p.paste(broken)
	p.expectText("[role=alert]", "line 80, column 151")
	p.click("[role=alert] .offers button")
	p.until(`(() => {
		const editor = $("#editor"), box = $(".editor").getBoundingClientRect(), line = $(".editor mark").getBoundingClientRect();
		const x = editor.getBoundingClientRect().left + editor.clientWidth * 151 / editor.cols;
		return document.activeElement === editor && editor.value.slice(editor.selectionStart, editor.selectionEnd) === "7" &&
			line.top > box.top && line.bottom < box.bottom && x > box.left + 40 && x < box.right;
	})()`)
	p.click("#copy-text")
	p.expectText(".toast", "Copied")
	if p.clipboard() != broken {
		t.Error("Copy gave another text than the one on show")
	}
	p.click("#tab-check")
	p.expectText("#unread", "the board as drawn")
	p.reload()
	p.until(`$("#editor").value === %s`, broken)
}

func TestAnAnswerFileIsChosenOnTheCheckTab(t *testing.T) {
	t.Parallel()
	p := visit(t, "thief")
	p.paste(sample)
	p.expectAnswer(sampleAnswer)
	p.click("#tab-check")
	p.middle("#choose-answer")
	p.choose("#answer-file", "hapset.cik", []byte(sampleAnswer))
	p.until(`$("#verdict.right") && $("#attempt").value === %s`, sampleAnswer)
}

func TestWhatThePageSaysStaysTrue(t *testing.T) {
	t.Parallel()
	p := visit(t, "leaper")
	p.until(`$("#headline").translate === false`)
	p.fill("#piece", "0, 0")
	p.keys("Enter")
	p.expectText("[role=alert]", "(0, 0) does not move")
	p.click(`[title^="Zebra"]`)
	p.until(`!$("[role=alert]").textContent`)
	p.drag("right", p.middle("#board"), point{0, 0})
	p.run(`$(".language").value = "tr"; $(".language").dispatchEvent(new Event("change"))`)
	p.command("drafts")
	p.expectDrafts("Nehir")
}

package e2e

import (
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"gridwalk/solver/puzzle"
)

const hall = "S.................... ..................... ....................."

func withHall(p *tab) func(row, col float64) point {
	p.open("hall.txt", []byte(house(hall)))
	p.expectBoard(house(hall))
	return p.cells(3, 21)
}

func TestMouseStrokes(t *testing.T) {
	t.Parallel()
	p := visit(t, "thief")
	at := withHall(p)
	p.drag("left", at(1, 0), at(1, 20))
	p.expectBoard(house("S.................... ##################### ....................."))
	p.drag("right", at(1, 2), at(1, 4))
	p.drag("left", at(0, 0), at(0, 3), at(2, 3))
	p.expectBoard(house("..................... ##...################ ...S................."))
	p.click(`[data-shape="fill"]`)
	p.click(".tools button:nth-child(2)")
	p.drag("left", at(1, 9))
	p.click(`[data-shape="box"]`)
	p.click(".tools button:nth-child(1)")
	p.drag("left", at(2, 20), at(0, 18))
	p.expectBoard(house("..................### ##................### ...S..............###"))
	p.keys("Ctrl+z Ctrl+z Ctrl+z Ctrl+z Ctrl+z")
	p.expectBoard(house(hall))
}

func TestADragAcrossTheCanvasDrawsInEveryPuzzle(t *testing.T) {
	t.Parallel()
	for _, kind := range []string{"thief", "stitch", "leaper"} {
		p := visit(t, kind)
		p.click("#tab-text")
		p.until(`$("#editor").value`)
		before, middle := p.string(`$("#editor").value`), p.middle("canvas#board")
		p.drag("left", point{middle.X - 200, middle.Y + 120}, point{middle.X + 200, middle.Y + 100})
		p.until(`$("#editor").value !== %s && $("#answer").textContent`, before)
		p.click("#undo")
		p.expectBoard(before)
		p.finish()
	}
}

func TestZoomPanAndFit(t *testing.T) {
	t.Parallel()
	p := visit(t, "thief")
	at := withHall(p)
	hovering := func(at point, want string) {
		t.Helper()
		p.mouse("mouseMoved", "none", at)
		p.until(`$("#hovered").textContent === %s`, want)
	}
	hovering(at(1, 15), "Row 1, column 15")
	p.wheel(at(1, 15), -312) // doubles the scale
	hovering(at(1, 19), "Row 1, column 17")
	p.drag("middle", at(1, 19), at(1, 9))
	hovering(at(1, 11), "Row 1, column 18")
	p.click("#fit")
	hovering(at(1, 11), "Row 1, column 11")
	p.expectBoard(house(hall))
}

func TestOneFingerDrawsAndAPinchNeverDoes(t *testing.T) {
	t.Parallel()
	p := newTab(t).asPhone().show(serve(t, built).address())
	at := withHall(p)
	if !value[bool](p, `$("#board").width === 2 * $("#board").clientWidth`) {
		t.Error("the canvas is not sharp")
	}
	p.touch("touchStart", at(1, 2))
	p.touch("touchMove", at(1, 6))
	p.touch("touchEnd")
	drawn := house("S.................... ..#####.............. .....................")
	p.expectBoard(drawn)
	p.seek(1)
	before := p.picture()
	p.touch("touchStart", at(2, 10))
	p.touch("touchMove", at(2, 8))
	time.Sleep(30 * time.Millisecond)
	p.touch("touchStart", at(2, 8), at(2, 12))
	p.touch("touchMove", at(2, 5), at(2, 15))
	p.touch("touchEnd")
	p.until(`$("#answer").textContent && $("#board").toDataURL() !== %s`, before)
	p.expectBoard(drawn)
	p.run(`$("#undo").click()`)
	p.expectBoard(house(hall))
}

func TestEverythingByKeyboard(t *testing.T) {
	t.Parallel()
	p := visit(t, "thief")
	tabTo := func(selector string) {
		t.Helper()
		for i := 0; !value[bool](p, `document.activeElement.matches(%s)`, selector); i++ {
			p.keys("Tab")
			if i > 80 {
				t.Fatal("Tab never reaches", selector)
			}
		}
	}
	tabTo("#size")
	p.keys("Enter")
	p.until(`$("#dialog").open`)
	tabTo("#dialog input")
	p.keys("3 Tab 5 Tab Tab Enter")
	p.expectAnswer("0\n")
	p.keys("g")
	p.until(`document.activeElement.matches("#dialog input")`)
	p.keys("0 Tab 1 Enter")
	p.until(`document.activeElement.id === "board"`)
	p.expectText("#announcer", "row 0, column 1: wall")
	p.keys("2 Shift+ArrowRight Shift+ArrowRight Shift")
	p.expectText("#announcer", "3 exits")
	// A Russian layout types я at the place of Z, and a Turkish one ç at the full stop's.
	p.keys("Ctrl+я@KeyZ")
	p.expectAnswer("0\n")
	p.keys("Ctrl+н@KeyY")
	p.expectText("#headline", "3 exits")
	p.keys("Home ç@Period")
	p.until(`$("#scrub").value > 0 && $("#scrub").value < 0.3`)
	tabTo("#list")
	p.keys("End")
	p.expectText("#caption", "Exit 3 of 3")
	p.keys("?")
	p.expectText("#dialog", "Draw while moving")
	p.keys("Escape")
	p.until(`!$("#dialog").open && document.activeElement.id === "list"`)
}

func TestADialogOpensWhileTheLastIsStillClosing(t *testing.T) {
	t.Parallel()
	p := visit(t, "thief")
	p.click("#size")
	// The key comes after the dialog has shut, and before its close event.
	p.run(`addEventListener("close", () => $("#board").dispatchEvent(new KeyboardEvent("keydown", {key: "g", bubbles: true})), {capture: true, once: true})`)
	p.click("#clear")
	p.expectText("#dialog[open]", "Go to a cell")
}

func TestADropDownInFocusKeepsItsOwnKeysAndNoOthers(t *testing.T) {
	t.Parallel()
	p := visit(t, "thief")
	p.run(`$("#speed").focus()`)
	p.keys("2")
	p.until(`$("#speed").value === "2" && $(".tools button").ariaPressed === "true"`)
	p.keys("ArrowDown")
	p.until(`$("#speed").value === "4"`)
	p.paste(sample)
	p.expectAnswer(sampleAnswer)
	p.keys("Ctrl+z")
	p.expectText("#headline", "6 exits")
}

func TestBoardCommands(t *testing.T) {
	t.Parallel()
	p := visit(t, "stitch")
	p.paste("1 2\n/X\n..\n")
	p.expectAnswer("3\n")
	for _, c := range [][2]string{{"#turn", "2 1\n\\\nX\n.\n.\n"}, {"#action-0", "2 1\n\\\nX\n\\\nX\n"}, {"#flip-down", "2 1\nX\n/\nX\n/\n"}, {"#clear", "2 1\n.\n.\n.\n.\n"}} {
		p.click("#size")
		p.click(c[0])
		p.expectBoard(c[1])
	}
	p.click("#size")
	p.fill("#dialog input", "3000")
	p.click("#resize")
	p.expectText("#dialog [role=alert]", "2048")
	p.fill("#dialog input", "1")
	p.click("#resize")
	p.expectBoard("1 1\n.\n.\n")
}

func TestSeekingDrawsWhatPlayingDidAndRestDrawsNothing(t *testing.T) {
	t.Parallel()
	p := visit(t, "thief")
	p.expectText("#caption", "Exit 2 of 6")
	p.expectMotion()
	p.click("#play")
	p.until(`$("#play").ariaLabel === "Play"`)
	played, position := p.picture(), value[float64](p, `$("#scrub").valueAsNumber`)
	p.click("#scrub")
	p.click("#step-on")
	p.expectText("#caption", "Exit 4 of 6")
	p.seek(position)
	p.until(`$("#board").toDataURL() === %s`, played)
	p.run(`window.drawn = 0; CanvasRenderingContext2D.prototype.fill = () => drawn++`)
	time.Sleep(time.Second)
	if value[int](p, "drawn") != 0 {
		t.Error("the canvas is drawn while nothing happens")
	}
}

func TestReducedMotionShowsTheEnd(t *testing.T) {
	t.Parallel()
	p := newTab(t)
	p.prefer("prefers-reduced-motion", "reduce")
	p.show(serve(t, built).address())
	p.until(`$("#scrub").value === "1" && $("#play").ariaLabel === "Play"`)
}

func TestNotesAndTheMapChangeThePicture(t *testing.T) {
	t.Parallel()
	p := visit(t, "thief")
	p.paste(house("##.## ..S.. #####"))
	p.expectText(".notes", "tie")
	p.seek(1)
	before := p.picture()
	p.click("button.note")
	p.until(`$("#board").toDataURL() !== %s`, before)
	p.click(`a[href="#leaper"]`)
	p.click(`[title="Wazir (0, 1)"]`)
	p.expectText("#why", "2 islands")
	p.click(`.lit[title^="Zebra"]`)
	p.expectText("#list [aria-selected=true]", "Zebra")
}

func TestALongListRendersOnlyWhatIsInView(t *testing.T) {
	t.Parallel()
	p := visit(t, "stitch")
	cloth, answer := generated("stitch", puzzle.Recipe{Style: "random", Seed: 1, Rows: 800, Cols: 800, Density: 50, Loose: true})
	p.open("cloth.txt", cloth)
	p.expectAnswer(answer)
	p.seek(0)
	p.do(chromedp.Sleep(300 * time.Millisecond))
	p.run(`$("#list").scrollTop = 1e9`)
	count := strings.TrimSpace(answer)
	p.click(`[aria-posinset="` + count + `"]`)
	p.expectText("#caption", "Thread "+count+" of")
	if rows := value[int](p, `$("#list").children.length`); rows > 30 || len(count) < 6 {
		t.Errorf("%d elements for %s rows", rows, count)
	}
}

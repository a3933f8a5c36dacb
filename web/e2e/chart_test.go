package e2e

import (
	"bytes"
	"testing"

	"github.com/chromedp/chromedp"
)

const flagChart = `<chart><properties chartwidth="7" chartheight="3" charttitle="Flag"/>
<palette><palette_item index="1" number="DMC 321" name="&lt;b&gt;Red" color="C72B3B"/><palette_item index="2" name="White" color="FFFFFF"/></palette>
<fullstitches><stitch x="0" y="0" palindex="1"/><stitch x="1" y="0" palindex="1"/><stitch x="5" y="0" palindex="1"/><stitch x="0" y="2" palindex="2"/></fullstitches>
<backstitches><backstitch x1="0" y1="0" x2="1" y2="0" palindex="1"/></backstitches></chart>`

func TestAChartIsOpenedAdjustedDrawnOnAndExported(t *testing.T) {
	t.Parallel()
	p := visit(t, "stitch")
	p.open("flag.oxs", []byte(flagChart))
	p.expectText("[role=alert]", "another puzzle: Chart")
	p.click(".notice .offers button")
	p.expectText("#headline", "3 threads")
	p.expectText("#list", "Backstitch · DMC 321")
	p.expectText("#list", "DMC 321 <b>Red")
	p.expectAccessible("chart")

	p.click("#tab-settings")
	p.fill("#setting-carry", "0")
	p.keys("Enter")
	p.expectText("#setting-carry-hint", "from 1 to 20")
	p.expectAccessible("refused setting")
	p.fill("#setting-carry", "2")
	p.keys("Enter")
	p.expectText(".figures td", "3")
	p.click("#undo")
	p.until(`$("#setting-carry").value === "4" && $(".figures td").textContent === "2"`)

	p.click("#edit")
	p.click("#palette")
	p.until(`$("#dialog").open`)
	p.expectAccessible("palette")
	p.click(`[data-colour="1"]`)
	p.until(`!$("#dialog").open`)
	p.run(`$("#board").focus()`)
	p.keys("ArrowDown Enter 3 Enter ArrowRight Enter")
	p.click("#tab-result")
	p.click("#details")
	p.expectText(".details", "Backstitch · White")
	p.expectAccessible("floss list")
	p.keys("Escape")

	p.command("export")
	p.click("#export-puzzle")
	if file := p.download("Flag.oxs"); bytes.Count(file, []byte(`palindex="2"`)) != 3 || bytes.Count(file, []byte("<backstitch ")) != 2 {
		t.Errorf("%s", file)
	}
	p.click("#export-instructions")
	if file := p.download("Flag-instructions.txt"); !bytes.Contains(file, []byte("1 whole cross")) {
		t.Errorf("%s", file)
	}
}

func TestTheHeaderFitsAllTabsInEveryLanguage(t *testing.T) {
	t.Parallel()
	p := visit(t, "stitch")
	for _, language := range []string{"en", "tr", "az"} {
		p.run(`$(".language").value = %s; $(".language").dispatchEvent(new Event("change", {bubbles: true}))`, language)
		p.until(`document.documentElement.lang === %s`, language)
		for _, width := range []int64{360, 390, 421, 661, 761, 1280, 1366, 1401, 1481, 1535, 1536, 1601, 1900} {
			p.do(chromedp.EmulateViewport(width, 800))
			cut := p.string(`[...document.querySelectorAll(".top, .puzzles a, .commands span")].filter((e) => e.scrollWidth > e.clientWidth)
				.map((e) => e.textContent + " lacks " + (e.scrollWidth - e.clientWidth) + " px").join()`)
			if cut != "" {
				t.Errorf("%s at %d px: %s", language, width, cut)
			}
		}
	}
}

func TestAChartsControlsAndFlossListFitAPhoneInEveryLanguage(t *testing.T) {
	t.Parallel()
	p := visit(t, "chart")
	for _, phone := range []struct {
		language      string
		width, height int64
	}{{"en", 360, 640}, {"tr", 360, 640}, {"az", 360, 640}, {"az", 640, 360}} {
		language := phone.language
		p.do(chromedp.EmulateViewport(phone.width, phone.height))
		p.run(`$(".language").value = %s; $(".language").dispatchEvent(new Event("change", {bubbles: true}))`, language)
		p.until(`document.documentElement.lang === %s`, language)
		for _, c := range []struct{ open, shown, closingKey string }{
			{"#fit", ".toolbar.locked button", ""},
			{"#edit", ".toolbar.editing button", "e"},
			{"#details", ".details :is(th, td)", "Escape"},
			{"#follow", ".guide :is(h2, p, button)", "Escape"},
		} {
			p.click(c.open)
			p.until(`$(%s) && !$(".guide .work")`, c.shown)
			cut := p.string(`[...document.querySelectorAll(%s)].filter((e) => {
				const box = e.getBoundingClientRect();
				return box.left < 0 || box.right > innerWidth || e.closest(".guide") && box.bottom > innerHeight || e.closest(".details") && e.scrollWidth > e.clientWidth;
			}).map((e) => e.textContent || e.title).join()`, c.shown)
			if board := value[int](p, `$("#board").clientHeight`); cut != "" || board < 200 {
				t.Errorf("%v: the board is %d px high, and these are cut: %s", phone, board, cut)
			}
			p.keys(c.closingKey)
		}
	}
}

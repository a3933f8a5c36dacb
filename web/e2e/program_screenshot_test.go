//go:build screenshots

package e2e

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// TestScreenshotsOfAProgram takes the README's picture, for "make screenshots".
func TestScreenshotsOfAProgram(t *testing.T) {
	p := newTab(t)
	p.prefer("prefers-color-scheme", "light")
	p.do(chromedp.EmulateViewport(1400, 940))
	p.show(serve(t, built).address() + "#thief")
	source := sampleProgram("thief/sorted.cpp")
	withoutFiles := source[:strings.Index(source, "    freopen")] + source[strings.Index(source, "    int n"):]
	p.choosePrograms("thief.cpp", withoutFiles)
	p.expectVerdict("wrong", "Likely cause")
	p.until(`$("#answer").textContent === $("#program-answer").textContent`)
	time.Sleep(3 * time.Second)
	p.seek(0.6666)
	time.Sleep(time.Second)
	if err := os.WriteFile(checkout+"/docs/img/program.png", must(chromedp.Run(p.ctx, chromedp.CaptureScreenshot())), 0o644); err != nil {
		t.Fatal(err)
	}
}

func TestScreenshotsOfAProblem(t *testing.T) {
	p := visitProblem(t)
	p.prefer("prefers-color-scheme", "light")
	p.do(chromedp.EmulateViewport(1400, 940))
	p.click("#page-input")
	p.fill("#problem-input", "5 8\nS.......\n.###.##.\n.#...#..\n.#.#.#.#\n...#G...\n")
	p.expectVerdict("wrong", "disagree")
	p.click("#page-yours")
	p.seek(1)
	p.saveScreenshot("problem")
}

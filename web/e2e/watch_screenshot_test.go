//go:build screenshots

package e2e

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"maps"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"gridwalk/solver/link"
)

// TestScreenshotsOfAWatchedProgram makes the README's animation, for "make screenshots".
func TestScreenshotsOfAWatchedProgram(t *testing.T) {
	p := newTab(t)
	p.prefer("prefers-color-scheme", "light")
	p.do(chromedp.EmulateViewport(1400, 780))
	p.show(serve(t, built).address() + linkTo("thief", house("########### #...#.....# #.#.#.###.# #.#..S..#.. #.###.#.#.# #.....#...# ###########"), link.Link{}))
	p.command("program")
	p.watch(sampleProgram("thief/search.cpp"))
	p.expectNote("right", "right")
	p.until(`!$("#program-download").textContent`)
	p.seek(0)
	var frames []image.Image
	take := func(button string) {
		p.run(`$(%s).click()`, button)
		time.Sleep(300 * time.Millisecond)
		frames = append(frames, must(png.Decode(bytes.NewReader(must(chromedp.Run(p.ctx, chromedp.CaptureScreenshot()))))))
	}
	for change := range 34 {
		take("#next")
		for line := 0; line < 5 && change%6 == 2; line++ {
			take("#step-on")
		}
	}
	var file bytes.Buffer
	if err := gif.EncodeAll(&file, animation(frames)); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(checkout+"/docs/img/watch.gif", file.Bytes(), 0o644); err != nil {
		t.Fatal(err)
	}
}

// animation keeps the commonest colours, and of each frame only what has changed.
func animation(frames []image.Image) *gif.GIF {
	last, counts := frames[len(frames)-1], map[color.Color]int{}
	size := last.Bounds().Size()
	for _, frame := range []image.Image{frames[len(frames)/3], last} {
		for i := range size.X * size.Y {
			counts[frame.At(i%size.X, i/size.X)]++
		}
	}
	commonest := slices.SortedFunc(maps.Keys(counts), func(a, b color.Color) int { return counts[b] - counts[a] })
	palette := append(color.Palette{color.Transparent}, commonest[:min(len(commonest), 255)]...)
	nearest, file := map[color.Color]uint8{}, new(gif.GIF)
	for n, frame := range frames {
		changes := image.NewPaletted(last.Bounds(), palette)
		for i := range changes.Pix {
			pixel := frame.At(i%size.X, i/size.X)
			if n > 0 && pixel == frames[n-1].At(i%size.X, i/size.X) {
				continue
			}
			if nearest[pixel] == 0 {
				nearest[pixel] = uint8(1 + palette[1:].Index(pixel))
			}
			changes.Pix[i] = nearest[pixel]
		}
		file.Image, file.Delay = append(file.Image, changes), append(file.Delay, 20)
	}
	file.Delay[len(frames)-1] = 200
	return file
}

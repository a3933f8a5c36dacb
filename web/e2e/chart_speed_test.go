package e2e

import (
	"bytes"
	"fmt"
	"image"
	"image/color/palette"
	"image/png"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// shadedPicture has bands of 40 colours, speckled at their edges as a photo's are.
func shadedPicture(side int) []byte {
	const colours = 40
	random := rand.New(rand.NewPCG(1, 1))
	picture := image.NewPaletted(image.Rect(0, 0, side, side), palette.WebSafe)
	for i := range picture.Pix {
		height := math.Sin(float64(i%side)/31) + math.Sin(float64(i/side)/23) + 2
		picture.Pix[i] = uint8(height/4*(colours-2) + 2*random.Float64())
	}
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		panic(err)
	}
	return file.Bytes()
}

// timeNext gives the milliseconds from a press of Next until the frame after it is drawn.
const timeNext = `new Promise((done) => {
	const began = performance.now();
	$("#guide-next").click();
	requestAnimationFrame(() => setTimeout(() => done(performance.now() - began)));
})`

// BenchmarkChart times a chart from the end of its preview to its plan on the page,
// in a fresh tab, and then the presses of Next.
func BenchmarkChart(b *testing.B) {
	for _, side := range []int{317, 1000} {
		b.Run(fmt.Sprint(side), func(b *testing.B) {
			file := shadedPicture(side)
			var opening, presses []float64
			for b.Loop() {
				p := visit(b, "chart")
				p.run(`addEventListener("submit", (e) => window.began = e.timeStamp, true);
					new MutationObserver(() => { if ($("#source").textContent.includes("shaded") && $("#follow")) window.took ??= performance.now() - began })
						.observe($(".panel"), {characterData: true, childList: true, subtree: true})`)
				p.open("shaded.png", file)
				p.click("#make-chart")
				p.until("window.took")
				opening = append(opening, value[float64](p, "took"))
				p.click("#follow")
				p.until(`$("#guide-next")`)
				for range 30 {
					presses = append(presses, value[float64](p, timeNext))
				}
				p.close()
			}
			slices.Sort(presses)
			b.ReportMetric(slices.Max(opening), "ms-slowest-opening")
			b.ReportMetric(presses[len(presses)/2], "ms-median-next")
			b.ReportMetric(0, "ns/op")
		})
	}
}

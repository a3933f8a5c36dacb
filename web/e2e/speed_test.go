package e2e

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"

	"gridwalk/solver/puzzle"
)

func contestHouse(style string) ([]byte, string) {
	return generated("thief", puzzle.Recipe{Style: style, Seed: 1, Rows: 1000, Cols: 1000, Density: map[string]int{"rooms": 50, "maze": 100, "random": 30}[style]})
}

var houseStyles = []string{"rooms", "maze", "random"}

// BenchmarkOpen times a 1000×1000 house from the choice of its file to its answer
// on the page, the first time in a fresh tab.
func BenchmarkOpen(b *testing.B) {
	for _, style := range houseStyles {
		b.Run(style, func(b *testing.B) {
			text, answer := contestHouse(style)
			slowest := 0.0
			for b.Loop() {
				p := visit(b, "thief")
				p.run(`addEventListener("change", (e) => window.began = e.timeStamp, true);
					new MutationObserver(() => { if ($("#answer").textContent === %s) window.took ??= performance.now() - began })
						.observe($("#answer"), {characterData: true, childList: true, subtree: true})`, answer)
				p.open("hapset.gir", text)
				p.until("window.took")
				slowest = max(slowest, value[float64](p, "took"))
				p.close()
			}
			b.ReportMetric(slowest, "ms-slowest")
			b.ReportMetric(0, "ns/op")
		})
	}
}

// Reading a pixel makes the browser finish its drawing inside the clock.
const timeFrames = `window.frameTimes = [];
	const request = requestAnimationFrame;
	window.requestAnimationFrame = (draw) => request((now) => {
		const began = performance.now();
		draw(now);
		$("#board").getContext("2d").getImageData(0, 0, 1, 1);
		frameTimes.push(performance.now() - began);
	})`

// BenchmarkFrames times the frames of a 1000×1000 house.
func BenchmarkFrames(b *testing.B) {
	circle := func(p *tab, button input.MouseButton) {
		middle := p.middle("#board")
		for stroke := range 6 {
			var points []point
			for i := range 40 {
				angle, radius := float64(stroke*40+i)/12, 60+20*float64(stroke)
				points = append(points, point{middle.X + radius*math.Cos(angle), middle.Y + radius*math.Sin(angle)})
			}
			p.drag(button, points...)
		}
	}
	for _, style := range houseStyles {
		for _, activity := range []struct {
			name string
			do   func(*tab)
		}{
			{"playing", func(p *tab) { p.seek(0.4); p.click("#play"); time.Sleep(6 * time.Second) }},
			{"panning", func(p *tab) { p.seek(0.61); circle(p, "middle") }},
			{"panning-close", func(p *tab) { p.seek(0.61); p.wheel(p.middle("#board"), -1300); circle(p, "middle") }},
			{"drawing", func(p *tab) { p.seek(1); circle(p, "left") }},
		} {
			b.Run(style+"/"+activity.name, func(b *testing.B) {
				text, answer := contestHouse(style)
				p := visit(b, "thief")
				p.open("hapset.gir", text)
				p.expectAnswer(answer)
				p.run(timeFrames)
				for b.Loop() {
					activity.do(p)
				}
				times := value[[]float64](p, "frameTimes")
				slices.Sort(times)
				within, _ := slices.BinarySearch(times, 16)
				b.ReportMetric(float64(len(times)), "frames")
				b.ReportMetric(times[len(times)/2], "ms-median")
				b.ReportMetric(times[len(times)*95/100], "ms-p95")
				b.ReportMetric(100*float64(within)/float64(len(times)), "%-within-16ms")
				b.ReportMetric(0, "ns/op")
			})
		}
	}
}

package e2e

import (
	"slices"
	"strings"
	"testing"
	"time"
)

// openHouse has 30 × 30 cells, four exits and a pillar here and there.
func openHouse() string {
	rows := slices.Repeat([]string{"#" + strings.Repeat(".", 28) + "#"}, 30)
	for row := 3; row < 27; row += 3 {
		rows[row] = "#" + strings.Repeat("..#.", 7) + "#"
	}
	rows[0], rows[29] = "####.#########################", "#########################.####"
	rows[10], rows[20] = ".............S...............#", "#............................."
	return house(strings.Join(rows, " "))
}

// timeUntil starts a clock at the next release of the mouse, and stops it at the first frame after a script is true.
const timeUntil = `window.took = null;
	addEventListener("pointerup", ({timeStamp}) => {
		const look = () => requestAnimationFrame(() => eval_() ? window.took = performance.now() - timeStamp : look());
		look();
	}, {once: true, capture: true})`

func (p *tab) secondsUntil(condition string, press func()) float64 {
	p.run(strings.Replace(timeUntil, "eval_()", condition, 1))
	press()
	p.outlast("window.took")
	return value[float64](p, "took") / 1000
}

// BenchmarkWatch times a search of a house from each of its exits, with the runtime warm: from Watch to the
// first frame, and from a stroke to that of the new recording. Then it seeks in a recording of a million steps.
func BenchmarkWatch(b *testing.B) {
	for _, c := range []struct{ name, step, endless string }{{"search.cpp", "q.pop();", ""}, {"search.py", "queue.popleft()", "queue[0]"}} {
		b.Run(c.name, func(b *testing.B) {
			p, source := newTab(b), sampleProgram("thief/"+c.name)
			p.inject(watchMemory)
			p.show(serve(b, built).address() + "#thief")
			p.open("hapset.gir", []byte(openHouse()))
			p.command("program")
			p.watch(source)
			var first, stroke []float64
			for b.Loop() {
				p.click("#stop-watching")
				source += "\n"
				p.typeProgram(source)
				time.Sleep(typingTime / 2)
				first = append(first, p.secondsUntil(`$("#watch-place")`, func() { p.click("#watch") }))
				p.seek(1)
				time.Sleep(typingTime / 2)
				p.run(`window.before = $("#caption").textContent`)
				cell, row := p.cells(30, 30), float64(1+3*len(stroke))
				stroke = append(stroke, p.secondsUntil(`$("#caption").textContent !== before`, func() { p.drag("left", cell(row, 5), cell(row, 6)) }))
			}
			b.ReportMetric(slices.Max(first), "s-first-frame")
			b.ReportMetric(slices.Max(stroke), "s-after-stroke")

			began := time.Now()
			p.watch(edited(source, c.step, c.endless))
			p.expectNote("cut", "first 1")
			b.ReportMetric(time.Since(began).Seconds(), "s-million-steps")
			p.run(timeFrames)
			for i := range 100 {
				p.seek(float64(i*37%100) / 100)
				p.picture()
			}
			times := slices.DeleteFunc(value[[]float64](p, "frameTimes"), func(ms float64) bool { return ms < 0.3 })
			slices.Sort(times)
			b.ReportMetric(times[len(times)*95/100], "ms-seek-p95")
			b.ReportMetric(value[float64](p, "megabytes()"), "MB-page")
			b.ReportMetric(0, "ns/op")
		})
	}
}

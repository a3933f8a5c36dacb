package e2e

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gridwalk/solver/chart"
	"gridwalk/solver/grid"
)

// shadedChart has bands of 40 colours, speckled at their edges as a photo's are.
func shadedChart(side int, tidy bool) []byte {
	random, palette := rand.New(rand.NewPCG(1, 1)), make([]chart.Floss, 40)
	for i := range palette {
		palette[i].RGB = random.Uint32N(1 << 24)
	}
	c := chart.New(grid.New(side, side), palette)
	c.Settings.Tidy = tidy
	for i := range c.Cells.Cells() {
		height := math.Sin(float64(i%side)/31) + math.Sin(float64(i/side)/23) + 2
		c.Cells.Cells()[i] = 1 + byte(height/4*float64(len(palette)-2)+2*random.Float64())
	}
	return c.OXS("Shaded")
}

// timeOpening presses Stitch along as soon as it can, and keeps the milliseconds since a file was chosen.
const timeOpening = `window.took = {};
	addEventListener("change", (e) => window.began = e.timeStamp, true);
	new MutationObserver(() => {
		const reach = (name, reached) => { if (reached) took[name] ??= performance.now() - began };
		reach("shown", $("#source")?.textContent.includes("Shaded"));
		if (!took.shown) return;
		$("#follow")?.click();
		reach("first-instruction", $("#guide-position")?.textContent);
		reach("whole-plan", $("#answer").textContent);
	}).observe(document.body, {characterData: true, childList: true, subtree: true})`

// timeNext gives the milliseconds from a press of Next until the frame after it is drawn.
const timeNext = `new Promise((done) => {
	const began = performance.now();
	$("#guide-next").click();
	requestAnimationFrame(() => setTimeout(() => done(performance.now() - began)));
})`

// BenchmarkChart gives the median times from the choice of an OXS file in a fresh tab, and of Next.
func BenchmarkChart(b *testing.B) {
	for _, method := range []string{"rows", "tidy"} {
		for _, side := range []int{317, 1000} {
			b.Run(fmt.Sprint(method, "-", side), func(b *testing.B) {
				file, times := shadedChart(side, method == "tidy"), map[string][]float64{}
				for b.Loop() {
					p := visit(b, "chart")
					p.run(timeOpening)
					p.open("shaded.oxs", file)
					p.until(`took["first-instruction"] && took["whole-plan"]`)
					for name, took := range value[map[string]float64](p, "took") {
						times[name] = append(times[name], took)
					}
					for range 30 {
						times["next"] = append(times["next"], value[float64](p, timeNext))
					}
					p.close()
				}
				for name, all := range times {
					slices.Sort(all)
					b.ReportMetric(all[len(all)/2], "ms-"+name)
				}
				b.ReportMetric(0, "ns/op")
			})
		}
	}
}

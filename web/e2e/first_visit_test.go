package e2e

import (
	"testing"

	"github.com/chromedp/cdproto/network"
)

// timeFirstVisit notes when the frame after the one that holds the poster begins, and when the answer comes.
const timeFirstVisit = `window.times = {};
	(function watch() {
		if (window.posterLaidOut) times.poster ??= performance.now();
		window.posterLaidOut = ` + shownPosters + `.length;
		if (!times.poster) requestAnimationFrame(watch);
	})();
	new MutationObserver(() => { if ($("#answer")?.textContent) times.answer ??= performance.now() })
		.observe(document, {characterData: true, childList: true, subtree: true})`

// BenchmarkFirstVisit times a fresh profile on a line of 1.6 Mbit/s with 150 ms of latency.
func BenchmarkFirstVisit(b *testing.B) {
	const bytesPerSecond = 1_600_000 / 8
	var poster, answer float64
	var sent int
	for b.Loop() {
		h, p := serve(b, published()), newTab(b)
		h.spoil("sw.js", "404", always) // to count only what the answer needs
		call(p, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{
			MatchedNetworkConditions: []*network.Conditions{{Latency: 150, DownloadThroughput: bytesPerSecond, UploadThroughput: bytesPerSecond}},
		})
		p.inject(timeFirstVisit)
		p.goTo(h.address())
		p.until(`times.poster && times.answer`)
		times := value[map[string]float64](p, "times")
		poster, answer, sent = max(poster, times["poster"]), max(answer, times["answer"]), max(sent, h.bytesSent())
		p.profile.quit()
	}
	b.ReportMetric(poster, "ms-poster-slowest")
	b.ReportMetric(answer, "ms-answer-slowest")
	b.ReportMetric(float64(sent), "bytes")
	b.ReportMetric(0, "ns/op")
}

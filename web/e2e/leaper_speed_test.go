package e2e

import (
	"math/rand/v2"
	"testing"
	"time"
)

// BenchmarkLeapers times boards of side 1000 from the choice of the file to the answer.
func BenchmarkLeapers(b *testing.B) {
	r := rand.New(rand.NewPCG(1, 2))
	for _, board := range []struct {
		name  string
		input []byte
	}{
		{"disc", disc(1000)},
		{"triangle", boardPicture(1000, func(x, y int) bool { return x <= y })},
		{"L", boardPicture(1000, func(x, y int) bool { return x < 500 || y >= 500 })},
		{"frame", boardPicture(1000, func(x, y int) bool { return min(x, y, 999-x, 999-y) < 250 })},
		{"holes", boardPicture(1000, func(_, _ int) bool { return r.Float64() >= 0.01 })},
	} {
		b.Run(board.name, func(b *testing.B) {
			var slowest time.Duration
			for b.Loop() {
				took, answered := timeLeapers(b, board.input, 10*time.Minute)
				if !answered {
					b.Fatal("no answer after", took)
				}
				slowest = max(slowest, took)
			}
			b.ReportMetric(slowest.Seconds(), "s-slowest")
			b.ReportMetric(0, "ns/op")
		})
	}
}

func timeLeapers(b *testing.B, input []byte, limit time.Duration) (took time.Duration, answered bool) {
	p := newTab(b).show(serve(b, built).address() + "#leaper")
	defer p.profile.quit()
	began := time.Now()
	p.open("board.txt", input)
	p.until(`$("#stop")`)
	for !answered && time.Since(began) < limit {
		time.Sleep(50 * time.Millisecond)
		answered = value[bool](p, `!$("#stop") && $("#answer").textContent !== ""`)
	}
	return time.Since(began), answered
}

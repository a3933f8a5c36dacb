package pytrace

import (
	"math/rand/v2"
	"testing"

	"gridwalk/solver/grid"
	"gridwalk/wasm/internal/programs/watch/figures"
	"gridwalk/wasm/internal/programs/watch/recording"
	"gridwalk/wasm/internal/programs/watch/watchview"
	"gridwalk/wasm/internal/render/paint"
	"gridwalk/wasm/internal/rpc"
)

const someHeader = `{"Functions": ["", "f"], "Lines": [1, 2, -5], "Texts": ["True", "inf", "(1, 2)"], "Tracks": [{"Name": "r"}, {"Name": "c"},` +
	`{"Name": "a", "Kind": 1}, {"Name": "b", "Kind": 2, "Function": 1}, {"Name": "q", "Kind": 3}]}`

// randomEntries are well formed, but make no sense.
func randomEntries(seed uint64) []byte {
	random := rand.New(rand.NewPCG(seed, 0))
	var words []int64
	for range 300 {
		kind, number := random.Int64N(printedEntry+1), random.Int64N(5)
		rank := [...]int64{0, 0, int64(1 + seed%3), 2, int64(1 + seed%4)}[number]
		words = append(words, number<<8|rank<<4|kind)
		for range rank + [16]int64{enterEntry: 1, setEntry: 1, countEntry: 1, wrappedEntry: rank}[kind] {
			words = append(words, random.Int64N(5)-random.Int64N(8)/7)
		}
	}
	return rpc.Bytes(words)
}

// A program can write its own log, and must not bring the page down with it.
func FuzzRead(f *testing.F) {
	for seed := range uint64(200) {
		f.Add(randomEntries(seed))
	}
	g := grid.New(4, 3)
	f.Fuzz(func(t *testing.T, entries []byte) {
		run := &recording.Run{Recording: Read(append([]byte(someHeader+"\n"), entries...), recording.Crashed), Board: recording.Board{Area: g.Bounds()}}
		run.Figures = figures.Find(run, "a[r][c]", g)
		if parting := figures.Compare(run, figures.RightsOf(run), false); parting != nil && !parting.Agrees {
			t.Errorf("it parts from itself: %+v", parting)
		}
		view, last := watchview.New(run), len(run.Steps)-1
		view.Ask(paint.XY(1, 1))
		_, _, _, _ = view.Writes(), view.PlainsAt(last), view.IdleLines(), view.OutputAt(last)
		for i, figure := range view.Figures {
			if view.Toggle(i); figure.Role == recording.Table {
				view.TextsAt(i, last)
			}
		}
	})
}

func TestTheFuzzersSeedsAreReadToTheirEnd(t *testing.T) {
	r := Read(append([]byte(someHeader+"\n"), randomEntries(1)...), recording.Finished)
	if r.Cut || len(r.Steps) < 30 || len(r.Variables) != 5 {
		t.Errorf("cut: %v, with %d steps and %d variables", r.Cut, len(r.Steps), len(r.Variables))
	}
}

package solver_test

import (
	"encoding/json"
	"reflect"
	"testing"

	"gridwalk/solver"
	"gridwalk/solver/puzzle"
)

func TestVerdictsAreSmallAndSurviveJSON(t *testing.T) {
	for _, kind := range solver.Contests() {
		for _, style := range kind.Info().Styles {
			side := min(kind.Info().ContestSide, 300)
			recipe := puzzle.Recipe{Style: style.Name, Rows: side, Cols: side, Density: 50}
			g := generated(t, kind, recipe)
			// The answer to another puzzle is well formed, and wrong.
			other, err := kind.Solve(t.Context(), kind.EdgeCases()[0], puzzle.Options{})
			if err != nil {
				t.Fatal(err)
			}
			verdict, err := kind.Check(t.Context(), g, other.Answer())
			if err != nil || verdict.Correct {
				t.Fatalf("%+v: %v %v", recipe, verdict.Summary, err)
			}
			data, _ := json.Marshal(verdict)
			var back puzzle.Verdict
			if err := json.Unmarshal(data, &back); err != nil || !reflect.DeepEqual(back, verdict) || len(data) > 400<<10 {
				t.Errorf("%+v: %d bytes came back as %v, %v", recipe, len(data), back.Summary, err)
			}
		}
	}
}

func BenchmarkCheck(b *testing.B) {
	for _, kind := range solver.Contests() {
		info := kind.Info()
		style := info.Styles[0]
		g := generated(b, kind, puzzle.Recipe{Style: style.Name, Rows: info.ContestSide, Cols: info.ContestSide, Density: style.Density})
		solution, err := kind.Solve(b.Context(), g, puzzle.Options{})
		if err != nil {
			b.Fatal(err)
		}
		b.Run(info.Name, func(b *testing.B) {
			for b.Loop() {
				if verdict, err := kind.Check(b.Context(), g, solution.Answer()); !verdict.Correct {
					b.Fatal(verdict.Summary, err)
				}
			}
		})
	}
}

package leaper

import (
	"slices"
	"testing"

	"gridwalk/solver/leaper/internal/contest"
	"gridwalk/solver/leaper/internal/leap"
	"gridwalk/solver/leaper/internal/read"
	"gridwalk/solver/leaper/internal/search"
)

func TestExtremesReachTheLimits(t *testing.T) {
	answers, squares := map[string][]string{}, map[string]int{}
	for _, c := range (contest.Rules{}).Extremes() {
		g := c.Build()
		reading, err := read.Any(c.Text(Kind, g))
		if err != nil || !reading.Grid.Equal(g) || min(g.Bounds().Min.X, g.Bounds().Min.Y) < 1 || c.Side > contest.FarthestTested {
			t.Fatalf("%s is not a legal board as written: %v", c.Name, err)
		}
		working, _ := search.All(t.Context(), leap.Board{Grid: g}, nil)
		answers[c.Name], squares[c.Name] = append(answers[c.Name], string(leap.AppendLeapers(nil, working))), g.Count()
	}
	for name, want := range map[string]string{
		"published":         "[[11, 34]]",
		"longest-leap":      "[[299, 299]]",
		"long-walk":         "[[64, 131]]",
		"all-eight-jumps":   "[[2, 5]]",
		"one-square-astray": "[]",
		"far-and-hopeless":  "[]",
	} {
		if !slices.Contains(answers[name], want) {
			t.Errorf("%s: %v, want %s", name, answers[name], want)
		}
	}
	if len(answers["published"]) != 23 || squares["one-square"] != 1 || squares["most-squares-40"] != 1600 {
		t.Errorf("%d published boards; squares: %v", len(answers["published"]), squares)
	}
}

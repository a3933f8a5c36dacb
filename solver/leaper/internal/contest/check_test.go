package contest

import (
	"fmt"
	"slices"
	"testing"

	"gridwalk/solver/grid"
	"gridwalk/solver/internal/generate"
	"gridwalk/solver/leaper/internal/leap"
)

func TestCheckExplains(t *testing.T) {
	const ring, full, hopeless = "### #.# ###", "### ### ###", "##.#"
	for _, c := range []struct{ board, answer, want string }{
		{ring, "1 2", "Correct: leaper (1, 2) can reach every square."},
		{ring, "(2, 1)\r\n", "Correct: leaper (1, 2) can reach every square."},
		{ring, "[1, 0]", "Correct: leaper (0, 1) can reach every square."},
		{ring, "[[1, 2], [0, 1]]", "Correct: 2 leapers can reach every square."},
		{ring, "0 1\n2 1\n1 2", "Correct: 2 leapers can reach every square."},
		{ring, "[[0, 1]]", "Leaper (1, 2) is missing from your list: it can reach every square."},
		{ring, "0 0", "Your answer says that no leaper works, but (0, 1) can reach every square."},
		{ring, "[]", "Your answer says that no leaper works, but (0, 1) can reach every square."},
		{full, "[[0, 1], [1, 2]]", "Leaper (1, 2) splits the board into 2 islands: it cannot get from square (2, 2) to (1, 1)."},
		{hopeless, "0 0", "Correct: no leaper can reach every square."},
		{hopeless, "[]", "Correct: no leaper can reach every square."},
		{hopeless, "0 2000000000", "Leaper (0, 2000000000) splits the board into 3 islands: it cannot get from square (2, 1) to (1, 1)."},
		{"#", "7 3", "Correct: leaper (3, 7) can reach every square."},
		{"#", "0 0", "Your answer says that no leaper works, but (0, 1) can reach every square."},
		{ring, "-1 -1", "Your answer says that no leaper works, but (0, 1) can reach every square."},
		{ring, "None", "Your answer says that no leaper works, but (0, 1) can reach every square."},
		{hopeless, "None\n", "Correct: no leaper can reach every square."},
		{hopeless, "-1", "Correct: no leaper can reach every square."},
		{hopeless, "(-1, -1)", "Correct: no leaper can reach every square."},
		{hopeless, "null", "Correct: no leaper can reach every square."},
		{hopeless, "0", "Correct: no leaper can reach every square."},
		{hopeless, "0x0", "Correct: no leaper can reach every square."},
		{hopeless, "", "Correct: no leaper can reach every square."},
		{hopeless, "0x1", "Leaper (0, 1) splits the board into 2 islands: it cannot get from square (4, 1) to (1, 1)."},
		{ring, "2x1", "Correct: leaper (1, 2) can reach every square."},
		{ring, "2-1", "Correct: leaper (1, 2) can reach every square."},
		{ring, "2 - 1", "Correct: leaper (1, 2) can reach every square."},
		{ring, "2.1", "Correct: leaper (1, 2) can reach every square."},
		{ring, "2.0 1.0", "Correct: leaper (1, 2) can reach every square."},
		{ring, "(2+1j)", "Correct: leaper (1, 2) can reach every square."},
		{ring, "m=1, n=2", "Correct: leaper (1, 2) can reach every square."},
		{ring, "trying 0 1\n0 1", `1:1: "trying" is not a number`},
		{ring, "1 2100000000", "1:1: a leaper's numbers are from 0 to 2000000000; for no leaper, write 0 0"},
		{ring, "[[0, 1], [0, 0]]", "1:11: 0 0 means that no leaper works, so it cannot be one of a list"},
		{ring, "0 1\n1", "2:1: a leaper is two numbers, but this one is alone"},
	} {
		verdict, err := (Rules{}).Check(t.Context(), boardOf(generate.Sketch(".#", c.board)), []byte(c.answer))
		got := verdict.Summary.String()
		if err != nil {
			got = err.Error()
		}
		if got != c.want || verdict.Correct != (c.want[0] == 'C') {
			t.Errorf("%q on %s: got %q (correct: %v), want %q", c.answer, c.board, got, verdict.Correct, c.want)
		}
	}
}

// islandAround compares every pair of squares.
func islandAround(squares []grid.Point, first grid.Point, l leap.Leaper) []grid.Point {
	island := []grid.Point{first}
	for i := 0; i < len(island); i++ {
		for _, p := range squares {
			d := p.Sub(island[i])
			dx, dy := max(d.X, -d.X), max(d.Y, -d.Y)
			if (leap.Leaper{M: min(dx, dy), N: max(dx, dy)}) == l && !slices.Contains(island, p) {
				island = append(island, p)
			}
		}
	}
	return island
}

func TestCheckAgreesWithTryingEveryJump(t *testing.T) {
	rng := generate.NewRandom(1)
	for range 200 {
		picture := grid.Wrap(4, 4, drawHoles(rng, grid.Point{X: 4, Y: 4}, rng.Between(0, 85)))
		b := leap.Board{Grid: boardOf(picture)}
		var working []leap.Leaper
		for i := 1; i < 25; i++ {
			l := leap.Leaper{M: min(i/5, i%5), N: max(i/5, i%5)}
			works := len(islandAround(b.Squares(), b.Squares()[0], l)) == b.Count()
			verdict, err := (Rules{}).Check(t.Context(), b.Grid, fmt.Append(nil, i/5, i%5))
			if err != nil || verdict.Correct != works || !slices.Equal(verdict.Pick, []int{l.M, l.N}) {
				t.Fatalf("%v on %v: got %v, %v", l, b.Squares(), verdict.Summary, err)
			}
			if shown := verdict.Summary.Cells; !works && len(shown) != len(islandAround(b.Squares(), shown[0], l)) {
				t.Fatalf("%v on %v: %v is no island", l, b.Squares(), shown)
			}
			if works && !slices.Contains(working, l) {
				working = append(working, l)
			}
		}
		for n := range len(working) + 1 {
			if verdict, err := (Rules{}).Check(t.Context(), b.Grid, leap.Answer(working[:n])); err != nil || verdict.Correct != (n == len(working)) {
				t.Fatalf("%d of %v on %v: got %v, %v", n, working, b.Squares(), verdict.Summary, err)
			}
		}
	}
}

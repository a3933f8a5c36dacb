package contest

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"gridwalk/solver/grid"
	"gridwalk/solver/internal/generate"
	"gridwalk/solver/puzzle"
	"gridwalk/solver/thief/internal/house"
)

// The route is (0, 4), (0, 6), (0, 1). The exit (3, 2) is out of reach.
const checkedHouse = "#.##.#.## #...T...# ######### ##.######"

func TestCheckExplains(t *testing.T) {
	g := generate.Sketch(".#T", checkedHouse)
	for answer, want := range map[string]string{
		"3\n0 4\n0 6\n0 1\n":           "Correct: the thief reaches 3 exits.",
		"\ufeff3\r\n(0, 4) (0,6)\t0;1": "Correct: the thief reaches 3 exits.",
		"3\n0 4\n0 1\n0 6":             "Exit 2 of your answer, at row 0, column 1, is 5 steps away, but the one at row 0, column 6 is only 4.",
		"3\n0 4\n0 4\n0 6":             "Exit 2 of your answer, at row 0, column 4, has already shut as exit 1.",
		"1\n0 0":                       "Exit 1 of your answer, at row 0, column 0, is a wall.",
		"1\n1 1":                       "Exit 1 of your answer, at row 1, column 1, is not on the border.",
		"1\n-1 4":                      "Exit 1 of your answer, at row -1, column 4, is outside the house.",
		"4\n0 4\n0 6\n0 1\n3 2":        "Exit 4 of your answer, at row 3, column 2, is out of the thief's reach.",
		"3\n0 4\n0 6":                  "Your answer stops after 2 exits, but the one at row 0, column 1 is still open.",
		"0":                            "Your answer stops after 0 exits, but the one at row 0, column 4 is still open.",
		"4\n0 4\n0 6\n0 1":             "The exits are right, but their number is 3, not 4.",
		"0 4\n0 6\n0 1\n3":             "The exits are right, but their number, 3, must come first.",
		" \n":                          "1:1: the answer is empty",
		"3\n0 4\ndebug":                `3:1: "debug" is not a number`,
		"1\n0 2147483647":              `2:3: "2147483647" has too many digits to be right`,
		"0 4\n0 6\n0 1":                "The exits are right, but their number, 3, must come first.",
		"3\n4 0\n6 0\n1 0":             "Rows and columns seem to be swapped: write each exit's row first.",
		"3\n1 5\n1 7\n1 2":             "Rows and columns seem to be counted from 1: count them from 0.",
		"3\n5 1\n2 1\n7 1":             "Rows and columns seem to be swapped and counted from 1: write the row first, and count from 0.",
		"3\n0 4\n0":                    "3:1: this row has no column after it",
	} {
		verdict, err := (Rules{}).Check(t.Context(), g, []byte(answer))
		got := verdict.Summary.String()
		if err != nil {
			got = err.Error()
		}
		if got != want || verdict.Correct != (want[0] == 'C') {
			t.Errorf("%q: got %q (correct: %v), want %q", answer, got, verdict.Correct, want)
		}
	}
}

func TestCheckOnlyHintsAtASwapThatMayBeAWrongOrder(t *testing.T) {
	verdict, _ := (Rules{}).Check(t.Context(), generate.Sketch(".#T", "##.# #.T# ...# ####"), []byte("2  2 0  0 2"))
	got := fmt.Sprint(verdict.Summary, verdict.Details)
	if !strings.HasPrefix(got, "Exit 1 of your answer") || !strings.Contains(got, "swapped") {
		t.Errorf("got %s", got)
	}
}

func TestCheckDrawsBothPaths(t *testing.T) {
	verdict, _ := (Rules{}).Check(t.Context(), generate.Sketch(".#T", checkedHouse), []byte("3  0 4  0 1  0 6"))
	want := []puzzle.Path{
		{Role: puzzle.Earlier, Points: []grid.Point{{X: 4, Y: 1}, {X: 4}}},
		{Role: puzzle.Right, Points: []grid.Point{{X: 4}, {X: 4, Y: 1}, {X: 6, Y: 1}, {X: 6}}},
		{Role: puzzle.Wrong, Points: []grid.Point{{X: 4}, {X: 4, Y: 1}, {X: 1, Y: 1}, {X: 1}}},
	}
	if !reflect.DeepEqual(verdict.Paths, want) || !slices.Equal(verdict.Pick, []int{1}) {
		t.Errorf("got leg %v and %v, want leg 1 and %v", verdict.Pick, verdict.Paths, want)
	}
}

// The answers take any side of a tie, and now and then any exit at all.
func TestCheckFindsTheFirstWrongLeg(t *testing.T) {
	rng := generate.NewRandom(1)
	rightAnswers := 0
	for range 1500 {
		size := grid.Point{X: rng.Between(1, 6), Y: rng.Between(1, 6)}
		h := house.House{Grid: grid.Wrap(size.X, size.Y, drawRandom(rng, size, 35))}
		at := grid.Point{X: rng.Below(size.X), Y: rng.Below(size.Y)}
		h.Set(at, house.Thief)
		var lines string
		legs, wrongLeg := 0, -1
		for open := h.Exits(); wrongLeg < 0; legs++ {
			field := house.Distances(h, at)
			steps := func(p grid.Point) int32 { return field[p.Y*size.X+p.X] }
			if open = slices.DeleteFunc(open, func(p grid.Point) bool { return steps(p) < 0 }); len(open) == 0 {
				break
			}
			generate.Shuffle(rng, open)
			at = slices.MinFunc(open, func(a, b grid.Point) int { return int(steps(a) - steps(b)) })
			if rng.Percent(15) && steps(open[0]) > steps(at) {
				at, wrongLeg = open[0], legs
			}
			open = slices.DeleteFunc(open, at.Eq)
			lines += fmt.Sprintln(at.Y, at.X)
		}
		verdict, err := (Rules{}).Check(t.Context(), h.Grid, []byte(fmt.Sprintln(legs)+lines))
		if err != nil || verdict.Correct != (wrongLeg < 0) || wrongLeg >= 0 && !slices.Equal(verdict.Pick, []int{wrongLeg}) {
			t.Fatalf("%s%swrong leg %d, but got %v at %v, %v", house.Write(h), lines, wrongLeg, verdict.Summary, verdict.Pick, err)
		}
		for _, path := range verdict.Paths {
			assertShortest(t, h, path.Points)
		}
		if verdict.Correct {
			rightAnswers++
		}
	}
	if rightAnswers < 200 || rightAnswers > 1300 {
		t.Errorf("%d right answers are no fair mix", rightAnswers)
	}
}

func assertShortest(t *testing.T, h house.House, points []grid.Point) {
	t.Helper()
	field, at, steps := house.Distances(h, points[0]), points[0], int32(0)
	for _, turn := range points[1:] {
		for at != turn {
			at = at.Add(grid.Point{X: max(-1, min(1, turn.X-at.X)), Y: max(-1, min(1, turn.Y-at.Y))})
			steps++
			if field[at.Y*h.Bounds().Dx()+at.X] != steps {
				t.Fatalf("%s%v is no shortest path", house.Write(h), points)
			}
		}
	}
}

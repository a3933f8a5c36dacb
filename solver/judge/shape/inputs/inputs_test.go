package inputs

import (
	"strings"
	"testing"

	"gridwalk/solver/judge/shape"
)

var shapes = []string{
	"line n m\ngrid n m of . # A B\n once A B\n walled #\n connected . A B\nn m from 3",
	"line n m q\ngrid n m of . #\nq times\n line r1 c1 r2 c2\ncell r1 c1 from 1\ncell r2 c2 from 1\nordered r1 r2\nordered c1 c2\nr1 c1 on .",
	"line n m k\nboard n m\nk times\n line r c\ncell r c from 0\ndistinct r c",
	"line t\nt times\n line n\n grid n n from 1 to n*n\n  distinct",
	"until 0 0\n line m n\n grid n m of 0 1\n  first 0\n  last 0\n  some 1\nn m from 2",
	"unwritten n m\ngrid n m of . # @\n once @\nblank\nunwritten k\nrow k of < > ^ v",
}

// keeps asks the reader, which shares no code with the maker's ways of mending an input.
func keeps(t *testing.T, s *shape.Shape, in *shape.Input) {
	t.Helper()
	read, err := s.Read(string(in.Text()))
	if err == nil {
		err = read.Check()
	}
	if err != nil {
		t.Fatalf("%v in\n%s\nby\n%s", err, in.Text(), s)
	}
}

func TestMakingAndShrinkingKeepThePromises(t *testing.T) {
	for _, source := range shapes {
		s, err := shape.Parse(source)
		if err != nil {
			t.Fatal(err)
		}
		maker := NewMaker(s, nil)
		for seed := range uint64(24) {
			recipe := Recipe{Seed: seed, Style: Style(seed) % Altered, Least: 2, Side: 6}
			in := maker.Make(recipe)
			if in == nil || string(in.Text()) != string(maker.Make(recipe).Text()) {
				t.Fatalf("seed %d gives nothing, or not always the same, by\n%s", seed, s)
			}
			keeps(t, s, in)
			maker.Shrink(t.Context(), in, func(smaller *shape.Input) bool {
				keeps(t, s, smaller)
				return len(smaller.Text())%3 != 0
			})
		}
	}
}

func TestShrinkingEndsAtTheLeastInput(t *testing.T) {
	s, _ := shape.Parse("line n m\ngrid n m of . #")
	in, _ := s.Read("3 4\n.#..\n#.##\n..#.\n")
	least := ""
	NewMaker(s, nil).Shrink(t.Context(), in, func(smaller *shape.Input) bool {
		text := string(smaller.Text())
		if !strings.Contains(text, "##") {
			return false
		}
		least = text
		return true
	})
	if least != "1 2\n##\n" {
		t.Errorf("%q", least)
	}
}

package problem

import (
	"reflect"
	"strings"
	"testing"

	"gridwalk/solver/grid"
)

const maze = "2 3\nS.#\n..G\n1 2\n"

func mazes() Statement {
	return Statement{ByHand: true, Shape: "line n m\ngrid n m of . # S G\n once S G\nline r c\ncell r c from 1\nr c on .\n"}
}

func TestTheBoardIsEditedAsAnInput(t *testing.T) {
	g := mazes().Grid(maze)
	b := Open(g)
	if !reflect.DeepEqual(b.Legend, []string{".", "#"}) || len(b.Pieces) != 3 || b.Text(g) != maze {
		t.Fatalf("%+v", b)
	}
	drawn := g.Clone()
	drawn.Set(grid.Point{X: 1}, 1)
	if text, fault := b.Text(drawn), b.Check(drawn); text != "2 3\nS##\n..G\n1 2\n" || !strings.Contains(fault.String(), "(r c) is on “.”") {
		t.Errorf("%q, %s", text, fault)
	}
	start, _ := b.PieceAt(grid.Point{})
	named, _ := b.PieceAt(grid.Point{X: 1})
	for want, changed := range map[string]*grid.Grid{
		"2 3\n..#\nS.G\n1 2\n":      b.Moved(g, start, grid.Point{X: -4, Y: 9}),
		"2 3\nG.#\n..S\n1 2\n":      b.Moved(g, start, grid.Point{X: 2, Y: 1}),
		"2 3\nS.#\n..G\n2 1\n":      b.Moved(g, named, grid.Point{Y: 1}),
		"2 2\nS.\n.G\n1 2\n":        b.Resized(g, grid.Point{X: 2, Y: 2}),
		"3 3\nS.#\n..G\n...\n1 2\n": b.Resized(g, grid.Point{X: 3, Y: 3}),
	} {
		if got := string(Kind.Write(changed)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAnInputWithNoGridStaysText(t *testing.T) {
	for _, s := range []Statement{{Shape: "line a b\n"}, {Shape: "nonsense"}, mazes()} {
		if got := string(Kind.Write(s.Grid("4 7\n"))); got != "4 7\n" {
			t.Errorf("%q: %q", s.Shape, got)
		}
	}
}

func TestOutputsBecomeFigures(t *testing.T) {
	b := Open(mazes().Grid(maze))
	for output, want := range map[string]Figure{
		"YES\n3\nDRR\n":  {Path: []grid.Point{{}, {Y: 1}, {X: 1, Y: 1}, {X: 2, Y: 1}}},
		"0 1 -1\n1 2 3":  {Cells: []string{"0", "1", "-1", "1", "2", "3"}},
		"So#\r\n.oG\r\n": {Cells: []string{"S", "o", "#", ".", "o", "G"}},
		"2\n1 1\n2 3\n":  {Points: []grid.Point{{}, {X: 2, Y: 1}}},
		"7\n":            {},
	} {
		if got := b.FigureOf(output); !reflect.DeepEqual(got, want) {
			t.Errorf("%q: %+v", output, got)
		}
	}
}

func TestVersion1ParametersOpenWhole(t *testing.T) {
	const frozen = "problem 1\n" +
		`{"id":"p1","samples":[{"name":"1.in","input":"1 1\n#\n","output":"1\n"}],"shape":"shape 1\nline n m\ngrid n m of . #\n",` +
		`"by_hand":true,"side_limit":9,"compare":"number","tolerance":0.01,"ignore_case":true,"seconds":2,"memory_mb":256}` + "\n1 2\n..\n"
	g := grid.New(2, 1).WithParams(frozen)
	g.Set(grid.Point{X: 1}, 1)
	want := Statement{
		ID: "p1", Samples: []Sample{{"1.in", "1 1\n#\n", "1\n"}}, Shape: "shape 1\nline n m\ngrid n m of . #\n", ByHand: true, SideLimit: 9,
		Comparison: Comparison{FirstNumber, 0.01, true}, Seconds: 2, MemoryMB: 256,
	}
	if b := Open(g); !reflect.DeepEqual(b.Statement, want) || b.Text(g) != "1 2\n.#\n" {
		t.Errorf("%+v", b)
	}
	if err := Kind.Validate(g.WithParams("problem 2\n")); err == nil || !strings.Contains(err.Error(), "newer version") {
		t.Error(err)
	}
}

func TestASavedProblemOpensWhole(t *testing.T) {
	s := mazes()
	s.ID, s.Samples, s.Extent, s.Seconds, s.SideLimit = "p1", []Sample{{"1.in", maze, "3\n"}}, FirstLine, 2, 9
	g := s.Grid("1 3\nS.G\n1 2\n")
	reading, err := Kind.Read(AsCompanion(g, "Mazes"))
	if err != nil || reading.Title != "Mazes" || reading.Grid.Params() != g.Params() {
		t.Errorf("%+v, %v", reading, err)
	}
}

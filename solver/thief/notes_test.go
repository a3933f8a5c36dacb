package thief_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
	"gridwalk/solver/thief"
)

func TestNotesSayWhichPromiseIsBrokenAndWhere(t *testing.T) {
	for _, c := range []struct {
		house, note string
		cells       []grid.Point
	}{
		{"### .T. ###", "Exit (1, 0) ties with (1, 2) at 1 step; the smaller row wins, then the smaller column.",
			[]grid.Point{{X: 0, Y: 1}, {X: 2, Y: 1}}},
		{"#.## #T#. ####", "1 exit is out of reach and not counted: (1, 3).", []grid.Point{{X: 3, Y: 1}}},
		{"#T# #.# ###", "The thief starts on the exit (0, 1), so it comes first.", []grid.Point{{X: 1, Y: 0}}},
		{"..# #T# ###", "The contest promises that no exits are adjacent, but these are: (0, 0), (0, 1).",
			[]grid.Point{{X: 0, Y: 0}, {X: 1, Y: 0}}},
		{"### #T# ###", "The contest promises 1 to 30 exits, but this house has 0.", nil},
		{strings.Repeat("#", 1001) + " .T" + strings.Repeat("#", 999) + " " + strings.Repeat("#", 1001),
			"The contest promises 3 to 1000 rows and columns, but this house is 3 × 1001.", nil},
	} {
		h := sketch(c.house)
		notes := thief.Notes(h, mustSolve(t, h))
		if len(notes) != 1 || notes[0].String() != c.note || !slices.Equal(notes[0].Cells, c.cells) {
			t.Errorf("got %v, want %q about %v", notes, c.note, c.cells)
		}
	}
}

func TestNotesStayFewWhenEveryPromiseIsBroken(t *testing.T) {
	h := thief.House{Grid: grid.New(1001, 3)}
	for x := 0; x < 1001; x += 2 {
		h.Set(image.Pt(x, 0), thief.Wall)
	}
	h.Set(image.Pt(500, 2), thief.Thief)
	notes := thief.Notes(h, mustSolve(t, h))
	if len(notes) < 5 || len(notes) > 10 {
		t.Errorf("%d notes: %v", len(notes), notes)
	}
	for _, note := range notes {
		if len(note.String()) > 200 || len(note.Cells) > 256 {
			t.Errorf("too long, with %d cells: %s", len(note.Cells), note)
		}
	}
}

func TestSolutionOfTheContestSample(t *testing.T) {
	s, err := thief.Kind.Solve(t.Context(), sketch("#.## #T.. ####").Grid, puzzle.Options{Witness: true})
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	want := `{"start":[1,1],"legs":[{"exit":[0,1],"steps":1,"path":"U","rivals":[]},` +
		`{"exit":[1,3],"steps":3,"path":"DRR","rivals":[]}],"unreachable":[]}` + "\n"
	if err := s.WriteJSON(&out); err != nil || out.String() != want || len(s.Notes()) > 0 {
		t.Errorf("got %s with notes %v: %v", out.String(), s.Notes(), err)
	}
}

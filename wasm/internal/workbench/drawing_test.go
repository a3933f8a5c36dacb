package workbench

import (
	"image"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"gridwalk/solver/grid"
	"gridwalk/wasm/internal/board/canvas"
	"gridwalk/wasm/internal/board/edit"
	"gridwalk/wasm/internal/render/paint"
)

func TestEachShapeIsOneStep(t *testing.T) {
	for shape, want := range map[canvas.Shape]string{
		canvas.Freehand: "2...... .11111. .....1. .....11",
		canvas.Line:     "2...... .1..... ..11... ....111",
		canvas.Box:      "2...... .11111. .11111. .111111",
		canvas.Fill:     "2111111 1111111 1111111 1111111",
	} {
		r := with(t, "thief", hall)
		r.Current().Canvas.Drawing.SetShape(shape)
		r.drag(canvas.LeftButton, r.at(1, 1), r.at(5, 1), r.at(5, 3))
		r.expectBoard(want)
		r.Current().Commands.Undo()
		r.expectBoard(hallBoard)
		r.Current().Commands.Redo()
		r.expectBoard(want)
	}
}

func TestRightDragErasesAndTheThiefIsDraggedOverFloorOnly(t *testing.T) {
	r := with(t, "thief", "S.###\n..###\n#####")
	r.drag(canvas.RightButton, r.at(0, 0), r.at(3, 0))
	r.expectBoard("2...1 ..111 11111")
	r.drag(canvas.LeftButton, r.at(0, 0), r.at(1, 1), r.at(3, 0), r.at(3, 2))
	r.expectBoard("...21 ..111 11111")
}

func TestAHouseWithoutAThiefAsksForAClick(t *testing.T) {
	r := with(t, "thief", "1 0 1 1\n1 0 0 0\n1 1 1 1\n")
	r.expectAnswer("")
	if !r.Current().Document().LacksMarker() {
		t.Fatal("no click is asked for")
	}
	r.drag(canvas.LeftButton, r.at(1, 1))
	r.expectAnswer("2\n0 1\n1 3\n")
}

func TestEachSideOfAClothHasItsOwnStitchesAndTheyTurnWithIt(t *testing.T) {
	r := with(t, "stitch", "1 2\n..\n..\n")
	r.Current().Canvas.Drawing.SetTool(1)
	r.drag(canvas.LeftButton, r.at(0, 0))
	r.Current().Canvas.Drawing.SetTool(0)
	r.drag(canvas.LeftButton, r.Current().Canvas.Viewport.Lens(1).Cell(image.Pt(1, 0)))
	r.expectBoard("1c")
	r.Current().Commands.Move(edit.TurnRight)
	r.expectBoard("2 c")
	r.Current().Commands.Act(r.Current().Puzzle.Spec.Actions[0])
	r.expectBoard("a .")
}

func TestABoardGrowsWhereverOneDraws(t *testing.T) {
	r := with(t, "leaper", "[[1, 1]]")
	r.drag(canvas.LeftButton, r.at(-1, 0))
	r.expectAnswer("[[1, 2]]\n")
	r.Current().Canvas.Drawing.SetShape(canvas.Fill)
	r.drag(canvas.LeftButton, r.at(0, 0))
	r.expectAlert("enclosed")
	r.expectBoard("1.. ..1")
}

func TestAPinchNeverPaints(t *testing.T) {
	for _, delay := range []time.Duration{0, 30 * time.Millisecond, time.Second} {
		r := with(t, "thief", hall)
		first, second, scale, saved := r.at(2, 1), r.at(4, 2), r.Current().Canvas.Viewport.Camera().Scale, r.Current().Document().Draft().Key()
		r.finger(1, canvas.Down, r.at(3, 1))
		r.wait(delay)
		r.finger(1, canvas.Move, first)
		r.finger(2, canvas.Down, second)
		r.finger(2, canvas.Move, first.Toward(second, 2))
		r.finger(2, canvas.Up, first.Toward(second, 2))
		r.wait(time.Second)
		r.finger(1, canvas.Move, second)
		r.finger(1, canvas.Up, second)
		r.expectBoard(hallBoard)
		if got := r.Current().Canvas.Viewport.Camera().Scale; got < 1.99*scale || got > 2.01*scale || r.Current().Document().Draft().Key() != saved || r.Current().Answer() == nil {
			t.Fatalf("after %v: scale %v from %v, answer %q", delay, got, scale, r.Current().Answer())
		}
	}
}

func TestOneFingerDrawsFromWhereItLanded(t *testing.T) {
	r := with(t, "thief", hall)
	r.finger(1, canvas.Down, r.at(1, 1))
	r.finger(1, canvas.Move, r.at(3, 1))
	r.finger(1, canvas.Up, r.at(3, 1))
	r.finger(1, canvas.Down, r.at(1, 3))
	r.wait(time.Second)
	r.finger(1, canvas.Move, r.at(2, 3))
	r.finger(1, canvas.Cancel, r.at(2, 3))
	r.expectBoard("2...... .111... ....... ......1")
}

func TestZoomKeepsTheCellUnderThePointer(t *testing.T) {
	r := with(t, "thief", hall)
	at := r.at(5, 1)
	r.Current().Canvas.Viewport.ZoomAt(at, 1.7)
	r.HandlePointer(canvas.Pointer{Phase: canvas.Move, At: at})
	if r.at(5, 1).Sub(at).Len() > 1e-6 || r.Current().Canvas.Cursor.CellName().String() != "row 1, column 5" {
		t.Fatalf("it moved to %v, and %q is hovered", r.at(5, 1), r.Current().Canvas.Cursor.CellName())
	}
	r.drag(canvas.MiddleButton, at, at.Add(paint.XY(30, 0)))
	r.expectBoard(hallBoard)
	if r.at(5, 1).Sub(at.Add(paint.XY(30, 0))).Len() > 1e-6 {
		t.Fatal("the board did not follow the pointer")
	}
}

func TestTheKeyboardDraws(t *testing.T) {
	r := with(t, "thief", hall)
	r.Current().Canvas.Cursor.GoTo(image.Pt(1, 1))
	r.keys("Shift+ArrowRight Shift+ArrowRight")
	r.keys("Delete ArrowDown b Enter ArrowDown ArrowRight Enter")
	r.expectBoard("2...... .11.... ...11.. ...11.1")
	if got := r.Notices.Announcement().String(); !strings.Contains(got, "exits") {
		t.Errorf("announced %q, not the result", got)
	}
	r.keys("Ctrl+z Ctrl+z Ctrl+z")
	r.keys("Ctrl+ArrowRight")
	r.expectBoard(hallBoard)
	if r.Notices.Announcement().String() != "row 3, column 6: wall" {
		t.Errorf("announced %q", r.Notices.Announcement())
	}
}

func TestShortcutsWorkOnOtherLayouts(t *testing.T) {
	for _, c := range [][3]string{{"я", "KeyZ", "z"}, {"Я", "KeyZ", "z"}, {"ю", "Period", "."}, {"ö", "Comma", ","}, {"f", "KeyQ", "f"}, {"?", "Digit7", "?"}, {"Enter", "Enter", "Enter"}} {
		if got := (Key{Name: c[0], Code: c[1]}).symbol(); got != c[2] {
			t.Errorf("%s at %s is %q, want %q", c[0], c[1], got, c[2])
		}
	}
}

func TestUndoRetracesAnyRunOfChanges(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for _, kind := range []string{"thief", "stitch", "leaper"} {
		r := start(t, kind)
		anywhere := func() paint.Vec { return paint.XY(random.Float64()*900, random.Float64()*600) }
		changes := []func(){
			func() { r.drag(canvas.Button(2*random.IntN(2)), anywhere(), anywhere(), anywhere()) },
			func() {
				r.Current().Canvas.Drawing.SetShape(canvas.Shape(random.IntN(4)))
				r.Current().Canvas.Drawing.SetTool(random.IntN(3))
				r.drag(canvas.LeftButton, anywhere(), anywhere())
			},
			func() { r.Current().Commands.Resize(image.Pt(1+random.IntN(12), 1+random.IntN(12))) },
			func() { r.Current().Commands.Move(edit.Motion(random.IntN(3))) },
			func() { r.Generator.Blank(image.Pt(6, 5)) },
			r.Current().Commands.Clear,
		}
		states := []*grid.Grid{r.grid().Clone()}
		for range 120 {
			saved := r.Current().Document().Draft().Key()
			changes[random.IntN(len(changes))]()
			r.frame()
			if r.Current().Document().Draft().Key() != saved {
				states = append(states, r.grid().Clone())
			}
			r.wait(0)
			r.frame()
		}
		for i := len(states) - 2; i >= 0; i-- {
			r.Current().Commands.Undo()
			if !r.grid().Equal(states[i]) {
				t.Fatalf("%s: undoing to step %d of %d", kind, i, len(states))
			}
			r.frame()
		}
		for i, want := range states[1:] {
			r.Current().Commands.Redo()
			if !r.grid().Equal(want) {
				t.Fatalf("%s: redoing step %d", kind, i)
			}
		}
	}
}

func TestResizingAWalledHouseMakesNoExits(t *testing.T) {
	r := with(t, "thief", "#.###\n#S#..\n#...#\n###.#")
	r.Current().Commands.Resize(image.Pt(7, 5))
	r.expectBoard("1.11111 121.... 1.....1 1.....1 111.111")
	r.Current().Commands.Resize(image.Pt(4, 3))
	r.expectBoard("1.11 121. 1111")
}

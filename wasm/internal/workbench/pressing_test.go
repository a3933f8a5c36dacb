package workbench

import (
	"image"
	"testing"
	"time"

	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/board/canvas"
	"gridwalk/wasm/internal/board/edit"
	"gridwalk/wasm/internal/render/paint"
)

const corridor = "#######\n#S.....\n#.....#\n#######"

func TestTheThiefIsGrabbedWhereHeIsDrawnWithEveryShape(t *testing.T) {
	for _, shape := range []canvas.Shape{canvas.Freehand, canvas.Line, canvas.Box, canvas.Fill} {
		for _, time := range []float64{0, 0.7, 1} {
			r := with(t, "thief", corridor)
			s := r.Current()
			s.Canvas.Drawing.SetShape(shape)
			s.Player.Seek(time)
			r.wait(0)
			drawn, _ := canvasContent{s}.MarkerAt()
			if away := drawn != paint.XY(1.5, 1.5); away != (time == 0.7) {
				t.Fatalf("at %v he is drawn at %v", time, drawn)
			}
			r.drag(canvas.LeftButton, s.Canvas.Viewport.Lens(0).Screen(drawn), r.at(2, 2))
			r.expectBoard("1111111 1...... 1.2...1 1111111")
		}
	}
}

func TestASmallThiefIsGrabbedOffCentre(t *testing.T) {
	r := start(t, "thief")
	r.Generator.Blank(image.Pt(300, 300))
	r.wait(0)
	walls := r.grid().Count()
	r.drag(canvas.LeftButton, r.at(150, 150).Add(paint.XY(3, -4)), r.at(40, 60))
	if r.grid().At(image.Pt(40, 60)) != r.Current().Puzzle.Info.Marker || r.grid().Count() != walls {
		t.Fatal("the drag painted")
	}
}

func TestADragThatChangesNothingIsNoStep(t *testing.T) {
	r := start(t, "thief")
	home, _ := r.grid().Find(r.Current().Puzzle.Info.Marker)
	r.drag(canvas.LeftButton, r.at(home.X, home.Y), r.at(home.X+1, home.Y), r.at(home.X, home.Y+1), r.at(home.X, home.Y))
	r.drag(canvas.LeftButton, r.at(0, 0), r.at(1, 0))
	if r.Current().Editor.CanUndo() || len(r.profile.Records) != 0 || r.Current().Answer() == nil {
		t.Fatal("there is a step, a draft or no answer")
	}
}

func TestTheSecondClickOnAButtonThatHasGoneDoesNotPaint(t *testing.T) {
	r := with(t, "thief", hall)
	for _, c := range []struct {
		after time.Duration
		want  string
	}{{200 * time.Millisecond, hallBoard}, {time.Second, "2...... ...1... ....... ......1"}} {
		r.HandlePointer(canvas.Pointer{Phase: canvas.DownElsewhere, At: r.at(3, 1), Time: r.Now})
		r.wait(c.after)
		for _, phase := range []canvas.Phase{canvas.Down, canvas.Up} {
			r.HandlePointer(canvas.Pointer{Phase: phase, At: r.at(3, 1), Time: r.Now})
		}
		r.expectBoard(c.want)
	}
}

func TestAKeyboardLineEndsWithTheToolNowChosen(t *testing.T) {
	for keys, want := range map[string]string{
		"2 Enter": "2.. ... 111",
		"Delete":  "2.. ... 111",
		"3 Enter": "... 1.2 111",
	} {
		r := with(t, "thief", "S..\n#..\n###")
		r.Current().Canvas.Cursor.GoTo(image.Pt(0, 1))
		r.keys("l Enter ArrowRight ArrowRight " + keys)
		r.expectBoard(want)
	}
}

func TestTheKeyboardCursorStaysClearOfTheCornerButtons(t *testing.T) {
	r := start(t, "thief")
	r.Generator.Blank(image.Pt(200, 200))
	r.wait(0)
	r.Current().Canvas.Cursor.GoTo(image.Pt(100, 100))
	for row := 101; row < 200; row++ {
		r.keys("ArrowDown")
		if y := r.at(100, row).Y; y > screen.Size.Y-canvas.FooterHeight {
			t.Fatalf("row %d is at %v", row, y)
		}
	}
}

func TestUndoingACropOrATurnShowsTheWholeBoard(t *testing.T) {
	for _, change := range []func(*BoardCommands){
		func(c *BoardCommands) { c.Resize(image.Pt(2, 2)) },
		func(c *BoardCommands) { c.Move(edit.TurnRight) },
	} {
		r := with(t, "leaper", "[[1, 1], [2, 2], [60, 3]]")
		change(r.Current().Commands)
		r.wait(0)
		r.keys("Ctrl+z")
		for square := range r.grid().All() {
			if at := r.at(square.X, square.Y); !(paint.Box{Max: screen.Size}).Has(at) {
				t.Fatalf("%v is at %v", square, at)
			}
		}
	}
}

func TestChoosingTheChosenRowAgainShowsAllInEveryPuzzle(t *testing.T) {
	for _, kind := range kinds {
		r := start(t, kind)
		if kind == "thief" {
			r.paste(corridor) // with one exit, the chosen leg is the whole solution
		}
		player := r.Current().Player
		for _, chosen := range []bool{true, false} {
			player.ToggleRow(0)
			r.wait(0)
			if (player.Pick() != nil) != chosen {
				t.Errorf("%s: the pick is %v", kind, player.Pick())
			}
		}
	}
}

func TestTheAppRemembersTheRecipeAndTheSharedTitle(t *testing.T) {
	r := start(t, "thief")
	recipe := puzzle.Recipe{Style: "maze", Rows: 9, Cols: 11, Seed: 42, Density: 50}
	r.Generator.Generate(recipe)
	r.wait(0)
	r.Dialogs.Show(ShareDialog)
	options := r.Dialogs.Share.Options()
	options.Title = "Homework"
	r.Dialogs.Share.SetOptions(options)
	r.Dialogs.Show(ShareDialog)
	if r.Generator.Recipe() != recipe || r.Dialogs.Share.Options().Title != "Homework" {
		t.Fatalf("%+v, %q", r.Generator.Recipe(), r.Dialogs.Share.Options().Title)
	}
}

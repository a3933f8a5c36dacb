package workbench

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"gridwalk/solver/grid"
	"gridwalk/wasm/internal/board/canvas"
	"gridwalk/wasm/internal/board/edit"
	"gridwalk/wasm/internal/render/paint"
	"gridwalk/wasm/internal/render/scene"
)

func following(t *testing.T, input string) *rig {
	r := with(t, "chart", input)
	r.Current().Follower.Start(-1)
	r.expectStep(0, 0)
	return r
}

// press takes one key at a time, so that each finds the plan that the last asked for.
func (r *rig) press(keys string) {
	for key := range strings.FieldsSeq(keys) {
		r.keys(key)
	}
}

func (r *rig) expectStep(row, step int) {
	r.t.Helper()
	r.wait(0)
	f := r.Current().Follower
	if done, _, planned := f.Position(); !planned || f.Row() != row || done != step {
		r.t.Fatalf("step %d of row %d is at hand (planned: %t), want step %d of row %d", done, f.Row(), planned, step, row)
	}
}

// sewn writes rows, split at spaces, of "." for a cell with no leg done, "/" for one and "X" for both.
func (r *rig) sewn() string {
	r.wait(0)
	c, list := r.chart(), r.Current().Follower.Checklist()
	var rows []string
	for y := range c.Size().Y {
		row := ""
		for x := range c.Size().X {
			legs := 0
			for _, top := range []bool{false, true} {
				if list.Done(c.Orientation.LegKey(grid.Point{X: x, Y: y}, top)) {
					legs++
				}
			}
			row += string("./X"[legs])
		}
		rows = append(rows, row)
	}
	return strings.Join(rows, " ")
}

func (r *rig) expectSewn(want string) {
	r.t.Helper()
	if got := r.sewn(); got != want {
		r.t.Fatalf("%q is sewn, want %q", got, want)
	}
}

func TestFollowingGoesThroughEveryInstructionAndBack(t *testing.T) {
	r := start(t, "chart")
	f := r.Current().Follower
	f.Start(-1)
	plan, err := r.chart().Plan(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	presses, ends, threads := 0, 0, 0
	for row, part := range plan.Parts {
		r.expectStep(row, 0)
		for thread := range part.Len() {
			for _, want := range part.Instructions(thread, r.chart().Stitches) {
				step, _ := f.Step()
				lens := r.Current().Canvas.Viewport.Lens(0)
				if step.Instruction.String() != want.Sentence().String() || !strings.HasSuffix(step.Detail.String(), want.Holes().String()) || !step.Area.In(lens.Visible()) {
					t.Fatalf("after %d presses: %+v, with %v in view", presses, step, lens.Visible())
				}
				if !step.After.IsZero() {
					ends++
				}
				r.press("ArrowRight")
				presses++
			}
		}
		r.press("ArrowRight")
		presses, threads = presses+1, threads+part.Len()
	}
	if !scene.ShareOf(f.Checklist()).Finished() || ends != threads {
		t.Errorf("%d threads ended, of %d", ends, threads)
	}
	r.press(strings.Repeat("ArrowLeft ", presses))
	if r.expectStep(0, 0); len(f.DoneKeys()) > 0 {
		t.Errorf("%d stitches are still done", len(f.DoneKeys()))
	}
}

func TestATidyColourThatDependsOnTheOthersIsFollowedAsTheWholePlanHasIt(t *testing.T) {
	r := with(t, "chart", oxs("1..1..1..1 ..1..1.... 2222222222"))
	s := r.Current()
	s.Commands.Adjust("method", 1)
	s.Solver.Stop()
	s.Follower.Start(0)
	if r.wait(0); s.Follower.Failure().IsZero() {
		t.Fatal("the guide does not say that solving was stopped")
	}
	s.Follower.Retry()
	r.expectStep(0, 0)
	r.press("ArrowRight ArrowRight")
	if got, want := s.Follower.DoneKeys(), r.legsOfSteps(map[int]int{1: 2}); !slices.Equal(got, want) {
		t.Errorf("%x are done, want %x", got, want)
	}
	r.reload().expectStep(0, 2)
}

func TestFollowingCannotChangeTheBoard(t *testing.T) {
	r := following(t, oxs(flag))
	before := r.frame()
	r.keys("Ctrl+z Delete Backspace e 2 f")
	for _, button := range []canvas.Button{canvas.LeftButton, canvas.RightButton} {
		r.drag(button, r.at(2, 2), r.at(0, 0).Add(paint.XY(1, 1)))
	}
	r.expectBoard(flag)
	r.expectSewn("... ... ... ...")
	if r.frame() == before {
		t.Error("a drag does not pan")
	}
	r.keys("Escape")
	if r.Current().Follower.Active() || len(r.Current().Canvas.Viewport.Layout().Panes) != 2 {
		t.Error("Escape does not leave")
	}
}

func TestPedalKeysMeanNextInTheColourListToo(t *testing.T) {
	r := following(t, oxs(flag))
	for i, name := range []string{"ArrowDown", "PageDown", "ArrowRight"} {
		if !r.HandleKey(Key{Name: name, InMenu: true}) {
			t.Errorf("%s is left to the list", name)
		}
		r.expectStep(0, i+1)
	}
}

func TestThePlaceIsKeptWithoutSavingTheBoardAgain(t *testing.T) {
	r := following(t, oxs(flag))
	records := maps.Clone(r.profile.Records)
	r.press("ArrowRight ArrowRight")
	r.Current().Follower.Choose(1)
	r.expectStep(1, 0)
	r.press("ArrowRight")
	if !maps.Equal(records, r.profile.Records) {
		t.Error("a step wrote the board")
	}
	r = r.reload()
	r.expectStep(1, 1)
	r.Current().Follower.Choose(0)
	r.expectStep(0, 2)
	r.keys("Escape")
	r = r.reload()
	if r.expectSewn("XXX XXX ... XX."); r.Current().Follower.Active() {
		t.Error("a closed guide opened again")
	}
}

func TestTapsAndDragsMarkOnlyTheChosenColourAndThePlanGoesOnFromThere(t *testing.T) {
	r := following(t, oxs("11111 ..... ..... 11211"))
	f := r.Current().Follower
	r.drag(canvas.LeftButton, r.at(2, 3))
	r.expectSewn("..... ..... ..... .....")
	r.drag(canvas.LeftButton, r.at(4, 3))
	r.expectSewn("..... ..... ..... ....X")
	if step, _ := f.Step(); step.Start.Y != 3 {
		t.Errorf("the plan goes on at %v", step.Start)
	}
	r.keys("m")
	r.drag(canvas.LeftButton, r.at(0, 3), r.at(4, 3))
	r.expectSewn("..... ..... ..... XX.XX")
	r.drag(canvas.LeftButton, r.at(1, 3), r.at(1, 0))
	r.expectSewn("..... ..... ..... X..XX")
	r.press("m" + strings.Repeat(" ArrowRight", 4))
	if !f.Checklist().Parts()[0].Finished() {
		t.Errorf("the plan for the rest left %q", r.sewn())
	}
}

func TestAStrayTapIsTakenBackWithItsPlan(t *testing.T) {
	for _, takeBack := range []func(*rig){func(r *rig) { r.keys("Ctrl+z") }, func(r *rig) { r.drag(canvas.LeftButton, r.at(1, 2)) }} {
		r := following(t, oxs(flag))
		r.press("ArrowRight")
		r.drag(canvas.LeftButton, r.at(1, 2))
		r.expectSewn("XXX ... .X. ...")
		takeBack(r)
		r.expectStep(0, 1)
		r.reload().expectStep(0, 1)
	}
}

func TestMarksStayWithTheirStitchesThroughEditsAndSettings(t *testing.T) {
	r := following(t, oxs(flag))
	r.press("ArrowRight ArrowRight Escape e")
	commands := r.Current().Commands
	r.drag(canvas.RightButton, r.at(0, 1))
	r.expectSewn("XXX .XX ... ...")
	commands.Undo()
	for setting, value := range map[string]float64{"carry": 2, "count": 18, "length": 30, "method": 1} {
		if refusal := commands.Adjust(setting, value); !refusal.IsZero() {
			t.Fatal(refusal)
		}
	}
	commands.Move(edit.TurnRight)
	r.expectSewn("..XX ..XX ..XX")
	commands.Move(edit.FlipAcross)
	commands.Resize(grid.Point{X: 3, Y: 2})
	r.expectSewn("XX. XX.")
	r.reload().expectSewn("XX. XX.")
}

func TestMarkedStitchesComeInAsDoneAndGoOutSo(t *testing.T) {
	r := following(t, oxs(flag))
	r.press("ArrowRight")
	r.Current().Follower.Choose(2)
	r.Current().Follower.MarkAll(true)
	r.Current().Exporter.Puzzle()
	other := with(t, "chart", string(r.downloads["Flag.oxs"]))
	other.expectSewn("XXX ... ... ...")
	if f := other.Current().Follower; !f.Checklist().Parts()[2].Finished() {
		t.Error("the backstitch is not done")
	}
	other.Current().Follower.Start(0)
	other.wait(0)
	other.drag(canvas.LeftButton, other.at(1, 0))
	other.reload().expectSewn("X.X ... ... ...")
}

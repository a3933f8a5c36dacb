package workbench

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"gridwalk/solver/chart"
	"gridwalk/solver/grid"
	"gridwalk/wasm/internal/board/canvas"
	"gridwalk/wasm/internal/board/edit"
	"gridwalk/wasm/internal/render/paint"
	"gridwalk/wasm/internal/shell/lang"
)

// oxs writes rows, split at spaces, of "." for bare cloth and 1 or 2 for a colour.
func oxs(picture string) string {
	rows := strings.Fields(picture)
	c := chart.New(grid.New(len(rows[0]), len(rows)), []chart.Floss{{Name: "Red", RGB: 0xff0000}, {Name: "<Blue>", RGB: 0x0000ff}})
	c.Unplanned.Backstitches = 3
	for i, mark := range strings.Join(rows, "") {
		c.Cells.Cells()[i] = byte(max(mark-'0', 0))
	}
	return string(c.OXS("Flag"))
}

// flag has three instructions in red and one in blue.
const flag = "111 111 111 22."

func (r *rig) chart() chart.Chart {
	r.t.Helper()
	c, err := chart.FromGrid(r.grid())
	if err != nil {
		r.t.Fatal(err)
	}
	return c
}

func (r *rig) expectProgress(row, done int) {
	r.t.Helper()
	r.wait(0)
	progress := r.Current().Follower.Progress()
	if progress == nil || progress.Row != row || progress.Done[row] != done {
		r.t.Fatalf("the place is %+v, want step %d of row %d", progress, done, row)
	}
}

func following(t *testing.T, input string) *rig {
	r := with(t, "chart", input)
	r.Current().Follower.Start(-1)
	r.expectProgress(0, 0)
	return r
}

func TestCrossStitchOffersChartForOXSAndPixelArt(t *testing.T) {
	art := image.NewPaletted(image.Rect(0, 0, 2, 1), color.Palette{color.Black, color.White})
	art.Pix[1] = 1
	var picture bytes.Buffer
	if err := png.Encode(&picture, art); err != nil {
		t.Fatal(err)
	}
	for input, want := range map[string]string{oxs(flag): flag, picture.String(): "12"} {
		r := start(t, "stitch")
		r.paste(input)
		r.expectAlert("another puzzle: Chart")
		r.alert().Offers[0].Take()
		r.wait(0)
		r.expectBoard(want)
	}
}

func TestToolsDrawWithTheChartsPalette(t *testing.T) {
	r := with(t, "chart", oxs(flag))
	r.drag(canvas.LeftButton, r.at(2, 3))
	r.keys("c")
	if r.Dialogs.Shown() != PaletteDialog {
		t.Error("C opens no palette")
	}
	r.Dialogs.Close()
	r.Current().Canvas.Drawing.SetColour(1)
	r.drag(canvas.LeftButton, r.at(0, 0), r.at(1, 0))
	r.drag(canvas.RightButton, r.at(1, 1))
	r.expectBoard("221 1.1 111 221")
	r.keys("f")
	r.drag(canvas.LeftButton, r.at(2, 2))
	r.expectBoard("222 2.2 222 222")
}

func TestSettingsAndPaletteOutlastEveryChangeAndComeBackWithUndo(t *testing.T) {
	r := with(t, "chart", oxs(flag))
	commands, first := r.Current().Commands, r.grid().Clone()
	for _, value := range []float64{0, 2.5, 21, 1e300} {
		if commands.Adjust("carry", value).IsZero() || !r.grid().Equal(first) {
			t.Errorf("a carry of %v was taken", value)
		}
	}
	commands.Adjust("method", 1)
	commands.Adjust("length", 30.5)
	commands.Move(edit.TurnRight)
	commands.Resize(image.Pt(2, 2))
	r.wait(0)
	r.Dialogs.Show(ShareDialog)
	r.wait(time.Second)
	for name, other := range map[string]*rig{"here": r, "link": start(t, r.Dialogs.Share.Fragment()), "draft": r.anotherTab(r.here())} {
		other.expectBoard("21 21")
		if c := other.chart(); !c.Settings.Tidy || c.Settings.Length != 30.5 || c.Palette[1].Name != "<Blue>" || len(other.Current().Notes.All()) != 1 {
			t.Errorf("%s: %+v", name, c)
		}
	}
	commands.Clear()
	if len(r.chart().Palette) != 2 {
		t.Error("clearing changed the palette")
	}
	for range 5 {
		commands.Undo()
	}
	if !r.grid().Equal(first) {
		t.Errorf("undo gave %+v", r.chart())
	}
}

func TestAChartHasNothingToCheckOrGenerate(t *testing.T) {
	r := start(t, "stitch")
	r.Panel.Show(CheckTab)
	r.goTo(HistoryEntry{Fragment: "chart"})
	r.Dialogs.Show(GenerateDialog)
	if r.Panel.Tab() != ResultTab || r.Dialogs.Shown() != NoDialog || slices.Contains(r.Current().Tabs(), CheckTab) {
		t.Errorf("tab %v, dialog %v", r.Panel.Tab(), r.Dialogs.Shown())
	}
}

func TestAChartIsExportedAsOXSAndAsTextInThePagesLanguage(t *testing.T) {
	r := with(t, "chart", oxs(flag))
	r.Settings.Catalog = lang.Choose([]string{"tr"}).Catalog()
	s := r.Current()
	s.Exporter.Puzzle()
	for _, file := range s.Reporter().Files() {
		s.Exporter.Report(file)
	}
	s.Player.ShowEnd()
	s.Exporter.SVG()
	for name, part := range map[string]string{
		"Flag.oxs": oxs(flag), "Flag-floss.txt": "3 kontur dikişi", "Flag-instructions.txt": "2 yarım çarpı", "Flag.svg": "#0000ff",
	} {
		if !strings.Contains(string(r.downloads[name]), part) {
			t.Errorf("%s lacks %q: %s", name, part, r.downloads[name])
		}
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
	presses, ends := 0, 0
	for thread := range plan.Len() {
		for _, want := range plan.Instructions(thread, nil) {
			if _, unfinished := f.Step(); !unfinished {
				r.keys("ArrowRight")
				presses++
			}
			r.wait(0)
			step, _ := f.Step()
			lens := r.Current().Canvas.Viewport.Lens(0)
			if step.Instruction.String() != want.Sentence().String() || !strings.HasSuffix(step.Detail.String(), want.Holes().String()) || !step.Area.In(lens.Visible()) {
				t.Fatalf("after %d presses: %+v, with %v in view", presses, step, lens.Visible())
			}
			if !step.After.IsZero() {
				ends++
			}
			r.keys("ArrowRight")
			presses++
		}
	}
	if _, more := f.NextRow(); more || ends != plan.Len() {
		t.Errorf("%d threads ended, of %d", ends, plan.Len())
	}
	r.keys("ArrowRight")
	for range presses + 1 {
		r.keys("ArrowLeft")
	}
	r.expectProgress(0, 0)
}

func TestFollowingCannotChangeTheBoard(t *testing.T) {
	r := following(t, oxs(flag))
	before := r.frame()
	r.keys("Ctrl+z Delete Backspace 2 f")
	for _, button := range []canvas.Button{canvas.LeftButton, canvas.RightButton} {
		r.drag(button, r.at(2, 3), r.at(0, 0).Add(paint.XY(1, 1)))
	}
	r.expectBoard(flag)
	if r.frame() == before {
		t.Error("a drag does not pan")
	}
	r.keys("Escape")
	if r.Current().Follower.Active() || len(r.Current().Canvas.Viewport.Layout().Panes) != 2 {
		t.Error("Escape does not leave")
	}
}

func TestThePlaceIsKeptWithoutSavingTheBoardAgain(t *testing.T) {
	r := following(t, oxs(flag))
	records := maps.Clone(r.profile.Records)
	r.keys("ArrowRight ArrowRight")
	r.Current().Follower.GoTo(1, -1)
	r.keys("ArrowRight")
	if !maps.Equal(records, r.profile.Records) {
		t.Error("a step wrote the board")
	}
	r = r.reload()
	r.expectProgress(1, 1)
	r.keys("ArrowRight")
	r.expectProgress(0, 2)
	r.keys("Escape")
	r = r.reload()
	if f := r.Current().Follower; f.Active() || !f.Begun() {
		t.Error("a closed guide opened again, or lost its place")
	}
}

func TestAChangedColourSaysSoAndUndoBringsItsPlaceBack(t *testing.T) {
	r := following(t, oxs(flag))
	f := r.Current().Follower
	r.keys("ArrowRight ArrowRight Escape")
	r.drag(canvas.RightButton, r.at(0, 3))
	f.Start(-1)
	r.expectProgress(0, 2) // only the other colour has changed
	r.keys("Escape")
	r.drag(canvas.RightButton, r.at(0, 0))
	f.Start(-1)
	r.expectProgress(0, 0)
	if f.LostSteps() != 2 {
		t.Errorf("%d steps are said to be lost", f.LostSteps())
	}
	r.keys("Escape Ctrl+z")
	f.Start(-1)
	r.expectProgress(0, 2)
}

func TestAPlaceThatCannotBeSavedSaysSoAndStillMoves(t *testing.T) {
	r := following(t, oxs(flag))
	r.profile.JournalFull = true
	r.keys("ArrowRight ArrowRight")
	r.expectProgress(0, 2)
	if !r.Current().Follower.Unsaved() {
		t.Error("the failure is not told")
	}
	r.profile.JournalFull = false
	r.keys("ArrowLeft")
	r.reload().expectProgress(0, 1)
}

func TestThePlaceGoesWithItsDraftIntoABackupAndTheBin(t *testing.T) {
	r := following(t, oxs(flag))
	r.keys("ArrowRight ArrowRight")
	r.Backups.BackUp()
	r.wait(0)
	for _, backup := range r.downloads {
		restore(t, backup).expectProgress(0, 2)
	}
	r.Dialogs.Show(DraftsDialog)
	r.wait(0)
	for _, want := range []int{0, 1} {
		r.Dialogs.Drafts.ToggleDeleted(r.Dialogs.Drafts.Cards()[0])
		r.wait(0)
		if len(r.profile.Places) != want || len(r.downloads) != 1 {
			t.Errorf("%d places are stored, want %d", len(r.profile.Places), want)
		}
	}
}

func restore(t *testing.T, backup []byte) *rig {
	r := start(t, "thief")
	r.paste(string(backup))
	r.goTo(HistoryEntry{Fragment: "chart"})
	return r
}

// The sample is never edited. If this fails after a change to the planner, stitchers
// would lose their places: see docs/formats.md.
func TestVersion1ChartAndPlaceOpen(t *testing.T) {
	backup, err := os.ReadFile("testdata/backup-chart-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	r := restore(t, backup)
	r.expectProgress(3, 5)
	if progress := r.Current().Follower.Progress(); !slices.Equal(progress.Done, []int{2, 2, 2, 5, 2, 2, 2}) || r.title() != "Tulips" {
		t.Errorf("%s: %+v", r.title(), progress)
	}
}

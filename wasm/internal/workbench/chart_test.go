package workbench

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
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
// A blue backstitch runs along the top of the first two cells.
func oxs(picture string) string {
	rows := strings.Fields(picture)
	c := chart.New(grid.New(len(rows[0]), len(rows)), []chart.Floss{{Name: "Red", RGB: 0xff0000}, {Name: "<Blue>", RGB: 0x0000ff}})
	c.Stitches = []chart.Stitch{{Colour: 2, To: chart.Hole(grid.Point{X: 2})}}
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

// editing starts a rig on a chart that may be drawn on.
func editing(t *testing.T, input string) *rig {
	r := with(t, "chart", input)
	r.keys("e")
	return r
}

// hole returns where a cell's top left corner is on the canvas.
func (r *rig) hole(x, y float64) paint.Vec {
	return r.Current().Canvas.Viewport.Lens(0).Screen(paint.XY(x, y))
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
		if r.wait(0); r.Dialogs.Shown() == PictureDialog {
			r.acceptPreview()
		}
		r.expectBoard(want)
	}
}

func TestToolsDrawWithTheChartsPalette(t *testing.T) {
	r := editing(t, oxs(flag))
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
		if c := other.chart(); !c.Settings.Tidy || c.Settings.Length != 30.5 || c.Palette[1].Name != "<Blue>" || len(c.Stitches) != 0 {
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
		"Flag.oxs": oxs(flag), "Flag-floss.txt": "<Blue>", "Flag-instructions.txt": "2 yarım çarpı", "Flag.svg": "#0000ff",
	} {
		if !strings.Contains(string(r.downloads[name]), part) {
			t.Errorf("%s lacks %q: %s", name, part, r.downloads[name])
		}
	}
}

func TestAnOpenedChartIsWholeAndStillAndNoPressChangesIt(t *testing.T) {
	r := with(t, "chart", oxs(flag))
	first, before := r.grid().Clone(), r.frame()
	for range 5 {
		r.tick()
	}
	if r.frame() != before {
		t.Error("it plays by itself")
	}
	for _, button := range []canvas.Button{canvas.LeftButton, canvas.RightButton} {
		r.drag(button, r.at(2, 3))
		r.drag(button, r.at(0, 3), r.at(1, 1))
	}
	r.keys("ArrowDown Delete Enter Shift+ArrowDown 3 Enter ArrowRight Enter")
	if !r.grid().Equal(first) {
		t.Errorf("the chart has become %+v", r.chart())
	}
}

func TestBackstitchIsDrawnErasedTurnedAndKept(t *testing.T) {
	r := editing(t, oxs(flag))
	expectLines := func(r *rig, want string) {
		t.Helper()
		var lines []string
		for _, u := range r.chart().Units() {
			from, to := u.From, u.To
			ends := []string{fmt.Sprint(from.XY()), fmt.Sprint(to.XY())}
			slices.Sort(ends)
			lines = append(lines, fmt.Sprintf("%s-%s:%d", ends[0], ends[1], u.Part().Colour))
		}
		if slices.Sort(lines); strings.Join(lines, ", ") != want {
			t.Errorf("the lines are %q, want %q", lines, want)
		}
	}
	r.keys("3")
	r.drag(canvas.LeftButton, r.hole(1, 0), r.hole(2, 0), r.hole(2.9, 1.1))
	expectLines(r, "0 0-1 0:2, 1 0-2 0:1, 2 0-3 1:1")
	r.drag(canvas.RightButton, r.hole(0.5, 0.1))
	r.expectBoard(flag)
	r.Current().Commands.Move(edit.TurnRight)
	r.Dialogs.Show(ShareDialog)
	r.wait(time.Second)
	for _, other := range []*rig{r, start(t, r.Dialogs.Share.Fragment()), r.anotherTab(r.here())} {
		expectLines(other, "3 3-4 2:1, 4 1-4 2:1")
	}
	for range 3 {
		r.Current().Commands.Undo()
	}
	expectLines(r, "0 0-1 0:2, 1 0-2 0:2")
}

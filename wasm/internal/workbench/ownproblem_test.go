package workbench

import (
	"archive/zip"
	"bytes"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"gridwalk/solver/grid"
	"gridwalk/solver/problem"
	"gridwalk/wasm/internal/board/canvas"
	"gridwalk/wasm/internal/programs/pane"
	"gridwalk/wasm/internal/render/paint"
	"gridwalk/wasm/internal/render/scene"
	"gridwalk/wasm/internal/store/drafts"
	"gridwalk/wasm/internal/workbench/picker"
)

const (
	maze    = "3 4\nS..#\n.#..\n...G\n"
	queries = "3 4 2\n.*..\n*.**\n**..\n1 1 2 3\n2 2 3 4\n"
)

func (r *rig) typeSample(i int, input, output string) {
	r.Programs.Own.TypeSample(i, problem.Sample{Input: input, Output: output})
	r.wait(time.Second)
}

func withProblem(t *testing.T, input, output string) *rig {
	r := start(t, "problem")
	r.typeSample(0, input, "")
	r.typeSample(0, input, output)
	return r
}

func (r *rig) expectInput(want string) {
	r.t.Helper()
	if got := string(r.Programs.Own.Input()); got != want {
		r.t.Fatalf("the input is %q, want %q (%v)", got, want, r.Programs.Own.Form.Review().Fault)
	}
}

func (r *rig) statement() problem.Statement { return r.Programs.Own.Form.Statement() }

func TestTheProblemOpensOnItsExampleWithItsAnswerDrawn(t *testing.T) {
	r := start(t, "problem")
	review := r.Programs.Own.Form.Review()
	if !r.Programs.IsOpen() || r.statement().ID != pane.ExampleID || review.Fault != nil || len(review.Previews) != 3 {
		t.Fatalf("%+v, %+v", r.statement(), review)
	}
	if steps := r.Current().Player.State().Timeline.Chapter(0).Steps; steps != 35 || r.Repository.Any() {
		t.Errorf("%d steps; saved: %v", steps, r.Repository.Any())
	}
}

func TestPastingOverTheExampleStartsAProblemThatIsKept(t *testing.T) {
	r := withProblem(t, "  "+strings.ReplaceAll(maze, "\n", " \n"), "5")
	if s := r.statement(); s.ID == pane.ExampleID || s.Extent != problem.Whole || !strings.Contains(s.Shape, "grid n m") {
		t.Fatalf("%+v", s)
	}
	r.expectInput(maze)
	before := r.statement()
	if r = r.reload(); r.statement().ID != before.ID || r.statement().Samples[0] != before.Samples[0] {
		t.Errorf("after a reload: %+v", r.statement())
	}
}

func TestAProblemAndItsProgramsComeBackFromABackup(t *testing.T) {
	r := withProblem(t, maze, "5")
	for page, source := range map[pane.Page]string{pane.YourProgram: "print(4)\n", pane.TrustedProgram: "print(5)\n"} {
		r.Programs.Own.Programs.Own.Take(page, pane.File{Name: "main.py", Data: []byte(source)})
	}
	r.wait(time.Second)
	other := restore(t, r.backUp())
	other.goTo(HistoryEntry{Fragment: "problem"})
	other.expectInput(maze)
	programs := 0
	other.Repository.Programs.List(func(entries []drafts.Entry, _ error) {
		for _, e := range entries {
			if strings.Contains(e.Kind, r.statement().ID) {
				programs++
			}
		}
	})
	other.wait(0)
	if !reflect.DeepEqual(other.statement(), r.statement()) || programs != 2 {
		t.Errorf("%+v with %d programs", other.statement(), programs)
	}
}

func TestPreviewsAreBoardsInTheThemeIfTheInputHasAGrid(t *testing.T) {
	previewsOf := func(input string, theme *paint.Theme) []picker.Preview {
		r := withProblem(t, input, "5")
		r.Programs.Own.Programs.Own.Show(pane.ShapePage)
		r.wait(0)
		r.Settings.Theme = theme
		r.wait(0)
		return r.Programs.Own.Previews.List()
	}
	boards := map[string]bool{}
	for _, p := range slices.Concat(previewsOf(maze, paint.Light), previewsOf(maze, paint.Dark)) {
		boards[p.Board] = true
	}
	if len(boards) != 6 || boards[""] {
		t.Errorf("%d different boards", len(boards))
	}
	if texts := previewsOf("3\n10 20 30\n", paint.Light); len(texts) != 3 || texts[0].Board != "" || texts[0].Input == "" {
		t.Errorf("with no grid: %v", texts)
	}
}

func TestStrokesAndPiecesChangeTheInputAndCanBeUndone(t *testing.T) {
	r := withProblem(t, maze, "5")
	form := r.Programs.Own.Form
	r.drag(canvas.LeftButton, r.at(1, 0), r.at(2, 0))
	r.expectInput("3 4\nS###\n.#..\n...G\n")
	r.drag(canvas.LeftButton, r.at(3, 2), r.at(2, 2), r.at(0, 9))
	r.expectInput("3 4\nS###\n.#..\nG...\n")
	r.drag(canvas.LeftButton, r.at(0, 0))
	r.drag(canvas.RightButton, r.at(0, 0), r.at(1, 0))
	r.expectInput("3 4\nS.##\n.#..\nG...\n")
	r.Current().Commands.Resize(grid.Point{X: 2, Y: 3})
	r.wait(0)
	r.expectInput("3 2\nS.\n.#\nG.\n")
	if form.Strokes() < 4 || r.statement().Samples[0].Input != maze {
		t.Errorf("%d strokes, and the sample is %q", form.Strokes(), r.statement().Samples[0].Input)
	}
	r.keys("Ctrl+z c")
	r.expectInput("3 4\nS.##\n.#..\nG...\n")
	if r.Dialogs.Shown() != PaletteDialog {
		t.Error("there is no choice of what to draw")
	}
}

func TestACellThatTheInputNamesIsDraggedAndNumberedAsItSays(t *testing.T) {
	r := withProblem(t, queries, "3\n3\n")
	r.drag(canvas.LeftButton, r.at(2, 1), r.at(3, 0))
	r.expectInput(strings.Replace(queries, "1 1 2 3", "1 1 1 4", 1))
	if r.Current().Canvas.Cursor.GoTo(grid.Point{X: 4, Y: 3}); r.Current().Canvas.Cursor.CellName().String() != "row 3, column 4" {
		t.Error(r.Current().Canvas.Cursor.CellName())
	}
}

func TestAStrokeWhileTheFormIsBeingReadLosesNeither(t *testing.T) {
	r := withProblem(t, maze, "5")
	r.delay["revise"] = time.Second
	r.Programs.Own.Form.Set(func(s *problem.Statement) { s.Seconds = 2 })
	r.wait(time.Second / 2)
	r.drag(canvas.LeftButton, r.at(1, 0))
	r.wait(5 * time.Second)
	r.expectInput("3 4\nS#.#\n.#..\n...G\n")
	if problem.StatementOf(r.grid()).Seconds != 2 {
		t.Error("the time limit is lost")
	}
}

func TestAShapeThatIsBeingTypedCostsNeitherBoardNorText(t *testing.T) {
	r := withProblem(t, maze, "5")
	form, inferred := r.Programs.Own.Form, r.statement().Shape
	r.drag(canvas.LeftButton, r.at(1, 0))
	form.Type(func(s *problem.Statement) { s.Shape, s.ByHand = "line n m\ngrod", true })
	r.wait(time.Second)
	if fault := form.Review().Fault; fault == nil || fault.Line != 2 || r.statement().Shape != "line n m\ngrod" || !r.Current().Document().IsOnlyText() {
		t.Fatalf("%v, %q", fault, r.statement().Shape)
	}
	r.frame()
	form.Set(func(s *problem.Statement) { s.ByHand = false })
	r.wait(0)
	r.expectInput("3 4\nS#.#\n.#..\n...G\n")
	if r.statement().Shape != inferred {
		t.Error(r.statement().Shape)
	}
}

func TestSamplesPastTheLimitAreRefusedAndStayInTheForm(t *testing.T) {
	r := withProblem(t, maze, "5")
	huge := strings.Repeat("1 ", problem.MaxSampleSize)
	r.typeSample(1, huge, "")
	if fault := r.Programs.Own.Form.Review().Fault; fault == nil || !strings.Contains(fault.Error(), "256 kB") || r.statement().Samples[1].Input != huge {
		t.Fatal(fault)
	}
	r.expectInput(maze)
}

func TestAPackageOpensAsAProblemFromAnyTab(t *testing.T) {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for name, text := range map[string]string{
		"p/problem.yaml": "name: Maze", "p/data/sample/1.in": maze, "p/data/sample/1.ans": "5\n", "p/data/secret/1.in": maze,
		"p/submissions/accepted/A.java": "class A { public static void main() {} }",
	} {
		entry, _ := archive.Create(name)
		_, _ = entry.Write([]byte(text))
	}
	_ = archive.Close()
	for _, tab := range []string{"thief", "chart", "problem"} {
		r := start(t, tab)
		r.Opener.Open(Input{Name: "p.zip", Data: file.Bytes()})
		r.wait(0)
		r.expectInput(maze)
		if notes := r.Programs.Own.Notes(); r.title() != "Maze" || len(notes) != 2 {
			t.Errorf("from %s: %q, %v", tab, r.title(), notes)
		}
	}
}

func TestAnExportedProblemOpensWhole(t *testing.T) {
	r := withProblem(t, maze, "5\n")
	r.Programs.Own.Form.Set(func(s *problem.Statement) {
		s.Shape, s.ByHand, s.Extent = s.Shape+"connected . S G\n", true, problem.FirstLine
	})
	r.wait(0)
	r.drag(canvas.LeftButton, r.at(1, 0))
	r.Current().Exporter.Puzzle()
	other := start(t, "thief")
	other.Opener.Open(Input{Name: "problem.json", Data: r.downloads["problem.json"]})
	other.wait(0)
	other.expectInput(string(r.Programs.Own.Input()))
	if got, want := other.statement(), r.statement(); got.Shape != want.Shape || got.ID != want.ID || got.Comparison != want.Comparison {
		t.Errorf("%+v, want %+v", got, want)
	}
}

func TestEverySortOfOutputIsDrawnWithItsDifference(t *testing.T) {
	for _, outputs := range [][2]string{
		{"5\nDDRRR\n", "5\nRRDRD\n"}, {"2\n1 1\n2 3\n", "2\n1 1\n3 3\n"}, {"0 1 2 0\n1 0 3 4\n2 3 4 9\n", "0 1 2 0\n1 0 3 4\n2 3 4 5\n"},
	} {
		r := withProblem(t, maze, "")
		r.Current().Player.ShowEnd()
		frames := map[string]bool{}
		for _, shown := range []scene.Outputs{{}, {Yours: outputs[1], Right: outputs[1]}, {Yours: outputs[0], Right: outputs[1], Failed: true}} {
			r.Current().Player.Solution().Extras().ShowOutputs(shown)
			surface := r.NewSurface(screen.Size, 1)
			r.Current().Picture().Draw(surface)
			frames[string(surface.PNG())] = true
		}
		if len(frames) != 3 {
			t.Errorf("%q: only %d different pictures", outputs[0], len(frames))
		}
	}
}

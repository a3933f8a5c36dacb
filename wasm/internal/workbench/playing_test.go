package workbench

import (
	"encoding/xml"
	"image"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/board/canvas"
	"gridwalk/wasm/internal/board/playback"
	"gridwalk/wasm/internal/render/paint"
)

var kinds = []string{"thief", "stitch", "chart", "leaper"}

// playing starts a puzzle's animation, for which a chart waits to be asked.
func playing(t *testing.T, kind string) *rig {
	r := start(t, kind)
	if kind == "chart" {
		r.keys("k")
	}
	return r
}

func TestSeekingDrawsWhatPlayingDraws(t *testing.T) {
	for _, kind := range kinds {
		r := playing(t, kind)
		played := map[float64]string{}
		for i := 0; r.Current().Player.Playing(); i++ {
			r.tick()
			if i%5 == 0 || !r.Current().Player.Playing() {
				played[r.Current().Player.State().Time] = r.frame()
			}
		}
		distinct := map[string]bool{}
		for time, frame := range played {
			r.Current().Player.Seek(time)
			r.wait(0)
			if r.frame() != frame {
				t.Fatalf("%s differs at %v", kind, time)
			}
			distinct[frame] = true
		}
		if len(distinct) < 12 {
			t.Errorf("%s has only %d distinct frames", kind, len(distinct))
		}
	}
}

func TestStepsLeadToTheEndAndBackTheSameWay(t *testing.T) {
	for _, kind := range kinds {
		r := playing(t, kind)
		walk := func(direction float64) (times []float64) {
			for len(times) == 0 || times[len(times)-1] != r.Current().Player.State().Time {
				times = append(times, r.Current().Player.State().Time)
				r.Current().Player.Step(direction, false)
				r.wait(0)
			}
			return times
		}
		there := walk(1)
		back := walk(-1)
		slices.Reverse(back)
		if !slices.Equal(there, back) || there[len(there)-1] != float64(r.Current().Player.State().Timeline.Chapters) {
			t.Errorf("%s: %v there, %v back", kind, there, back)
		}
	}
}

func TestAHugePuzzlePlaysWithinAMinute(t *testing.T) {
	r := start(t, "stitch")
	r.Generator.Generate(puzzle.Recipe{Style: "random", Rows: 450, Cols: 450, Density: 50, Loose: true})
	r.wait(0)
	began := r.Now
	for r.Current().Player.Playing() {
		r.tick()
	}
	if took := r.Now - began; r.Current().Player.Solution().Rows() < 100_000 || took > 61*time.Second {
		t.Fatalf("%d threads took %v", r.Current().Player.Solution().Rows(), took)
	}
}

func TestAChosenLegPlaysAloneAndIsExplained(t *testing.T) {
	r := with(t, "thief", sample)
	r.Current().Player.ToggleRow(0)
	for r.Current().Player.Playing() {
		r.tick()
	}
	if p := r.Current().Player.State(); p.Time != 1 || p.Narration.Row != 0 || p.Narration.Why.String() != "This exit is 1 step away. The next nearest, at row 1, column 3, is 2." {
		t.Fatalf("at %v: %s", p.Time, p.Narration.Why)
	}
	r.Current().Player.ToggleRow(0)
	if r.Current().Player.Pick() != nil {
		t.Fatal("a second click did not show all again")
	}
}

func TestAPickThatMakesNoSenseIsIgnored(t *testing.T) {
	for _, kind := range kinds {
		r := start(t, kind)
		r.Current().Player.Choose(nil)
		want := r.frame()
		for _, pick := range [][]int{{-1}, {1 << 40}, {0, 0}, {-3, 2}, {1, 1 << 60}, {1, 2, 3}} {
			r.Current().Player.Choose(pick)
			r.Current().Player.Seek(math.Inf(1))
			r.wait(0)
			if r.frame() != want {
				t.Errorf("%s shows something else for %v", kind, pick)
			}
		}
	}
}

func TestReducedMotionShowsTheFinalPicture(t *testing.T) {
	r := start(t, "thief")
	r.Settings.Theme, r.Settings.ReducedMotion = paint.Dark, true
	r.paste(sample)
	r.drag(canvas.RightButton, r.at(0, 1))
	r.wait(time.Minute)
	if r.Current().Player.Playing() || r.Current().Player.State().Time != 3 {
		t.Fatalf("playing: %v, at %v", r.Current().Player.Playing(), r.Current().Player.State().Time)
	}
}

func TestAnEditShowsItsResultAndThenPlaysItUnlessPaused(t *testing.T) {
	r := with(t, "thief", sample)
	r.drag(canvas.RightButton, r.at(0, 1))
	atOnce := r.Current().Player.State().Time
	r.wait(playback.ReplayDelay)
	if atOnce != 3 || !r.Current().Player.Playing() {
		t.Fatalf("at %v, then playing: %v", atOnce, r.Current().Player.Playing())
	}
	r.Current().Player.TogglePlay()
	r.drag(canvas.LeftButton, r.at(0, 1))
	r.wait(time.Minute)
	if r.Current().Player.Playing() {
		t.Fatal("it plays although paused")
	}
}

func TestANoteHighlightsItsCells(t *testing.T) {
	r := with(t, "thief", "#.###\n#S#..\n#####")
	r.Current().Notes.Toggle(0)
	if !slices.Equal(r.Current().Picture().Marks.Highlight, []image.Point{{X: 4, Y: 1}}) {
		t.Fatalf("%v highlights %v", r.Current().Notes.All(), r.Current().Picture().Marks.Highlight)
	}
}

func TestEveryExampleSolvesAndDrawsNearAndFar(t *testing.T) {
	// What each lesson claims, in the result's own words.
	claims := map[string]string{
		"Town house": "6 exits", "A tie": "tie", "The locked wing": "out of reach", "So near, so far": "\n7 14\n0 6\n",
		"The judge's sample": "4 threads", "Closed loops": "2 threads", "Front only": "22 threads", "The same on both sides": "2 threads",
		"The ring": "[1, 2]", "One colour only": "[[1, 1], [1, 3]",
	}
	for _, kind := range kinds {
		r := start(t, kind)
		r.Dialogs.Show(ExamplesDialog)
		if len(r.Dialogs.Examples.Cards()) < 2 {
			t.Errorf("%s has %d examples", kind, len(r.Dialogs.Examples.Cards()))
		}
		r.wait(0)
		for i, card := range r.Dialogs.Examples.Cards() {
			r.Navigator.OpenExample(i)
			r.wait(0)
			if r.Current().Answer() == nil || card.Thumbnail == "" {
				t.Fatalf("%s: %+v", card.Name, r.alert())
			}
			said := r.Current().Player.Solution().Headline().String() + "\n" + string(r.Current().Answer())
			for _, note := range r.Current().Notes.All() {
				said += note.String()
			}
			if claim := claims[card.Name.String()]; !strings.Contains(said, claim) {
				t.Errorf("%s does not show %q: %s", card.Name, claim, said)
			}
			for _, zoom := range []float64{1, 0.01, 40} {
				r.Current().Canvas.Zoom(zoom)
				r.Current().Player.Seek(float64(r.Current().Player.State().Timeline.Chapters) * 0.55)
				r.wait(0)
				if frame := r.frame(); xml.Unmarshal([]byte(frame), new(any)) != nil || strings.Contains(frame, "NaN") {
					t.Errorf("%s is no sound picture at zoom %v", card.Name, zoom)
				}
			}
		}
	}
}

func TestAPictureExportedBeforeAnEditIsSolvedHasNoOldSolution(t *testing.T) {
	exported := func(r *rig) string {
		r.Current().Exporter.SVG()
		return string(r.downloads[r.Current().Exporter.FileName(".svg")])
	}
	edited, neverSolved := with(t, "thief", hall), start(t, "thief")
	edited.delay["solve"], neverSolved.delay["solve"] = time.Minute, time.Minute
	edited.drag(canvas.LeftButton, edited.at(1, 1))
	neverSolved.paste(edited.text())
	if got := exported(edited); got != exported(neverSolved) || got == "" {
		t.Error("the picture shows the solution of the board before the edit")
	}
}

func TestATitleStaysTextInAnExport(t *testing.T) {
	r := start(t, "thief")
	title := "</title><script>&\x00../ev"
	r.Current().Document().Rename(title)
	r.Current().Exporter.SVG()
	var svg struct {
		Title string `xml:"title"`
	}
	if err := xml.Unmarshal(r.downloads["title-script-ev.svg"], &svg); err != nil || svg.Title != strings.ReplaceAll(title, "\x00", "") {
		t.Fatalf("title %q, %v", svg.Title, err)
	}
}

func TestTheSolutionPlaysWhileAKeyboardLineWaitsForItsEnd(t *testing.T) {
	r := with(t, "thief", hall)
	r.keys("l ArrowLeft Enter Home k")
	for range 3 {
		r.tick()
	}
	if s := r.Current(); !s.Canvas.Drawing.InHand() || s.Player.State().Time == 0 {
		t.Fatal("Play does nothing, or drops the line")
	}
}

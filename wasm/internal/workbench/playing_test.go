package workbench

import (
	"encoding/xml"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/paint"
)

var kinds = []string{"thief", "stitch", "leaper"}

func TestSeekingDrawsWhatPlayingDraws(t *testing.T) {
	for _, kind := range kinds {
		r := start(t, kind)
		played := map[float64]string{}
		for i := 0; r.Player.Playing; i++ {
			if r.tick(); i%5 == 0 || !r.Player.Playing {
				played[r.Playback().Time] = r.frame()
			}
		}
		distinct := map[string]bool{}
		for time, frame := range played {
			r.Seek(time)
			if r.wait(0); r.frame() != frame {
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
		r := start(t, kind)
		walk := func(direction float64) (times []float64) {
			for len(times) == 0 || times[len(times)-1] != r.Playback().Time {
				times = append(times, r.Playback().Time)
				r.Step(direction, false)
				r.wait(0)
			}
			return times
		}
		there := walk(1)
		back := walk(-1)
		if slices.Reverse(back); !slices.Equal(there, back) || there[len(there)-1] != float64(r.Playback().Chapters) {
			t.Errorf("%s: %v there, %v back", kind, there, back)
		}
	}
}

func TestAHugePuzzlePlaysWithinAMinute(t *testing.T) {
	r := start(t, "stitch")
	r.Generate(puzzle.Recipe{Style: "random", Rows: 450, Cols: 450, Density: 50, Loose: true})
	r.wait(0)
	began := r.now
	for r.Player.Playing {
		r.tick()
	}
	if took := r.now - began; r.Story.Rows() < 100_000 || took > 61*time.Second {
		t.Fatalf("%d threads took %v", r.Story.Rows(), took)
	}
}

func TestAChosenLegPlaysAloneAndIsExplained(t *testing.T) {
	r := with(t, "thief", sample)
	for r.ToggleRow(0); r.Player.Playing; {
		r.tick()
	}
	if p := r.Playback(); p.Time != 1 || p.Row != 0 || p.Why.String() != "This exit is 1 step away. The next nearest, at row 1, column 3, is 2." {
		t.Fatalf("at %v: %s", p.Time, p.Why)
	}
	if r.ToggleRow(0); r.Pick != nil {
		t.Fatal("a second click did not show all again")
	}
}

func TestAPickThatMakesNoSenseIsIgnored(t *testing.T) {
	for _, kind := range kinds {
		r := start(t, kind)
		r.Choose(nil)
		want := r.frame()
		for _, pick := range [][]int{{-1}, {1 << 40}, {0, 0}, {-3, 2}, {1, 1 << 60}, {1, 2, 3}} {
			r.Choose(pick)
			r.Seek(theEnd)
			if r.wait(0); r.frame() != want {
				t.Errorf("%s shows something else for %v", kind, pick)
			}
		}
	}
}

func TestReducedMotionShowsTheFinalPicture(t *testing.T) {
	r := start(t, "thief")
	r.Configure(Settings{Theme: paint.Dark, ReducedMotion: true})
	r.paste(sample)
	r.drag(RightButton, r.at(0, 1))
	if r.wait(time.Minute); r.Player.Playing || r.Playback().Time != 3 {
		t.Fatalf("playing: %v, at %v", r.Player.Playing, r.Playback().Time)
	}
}

func TestAnEditShowsItsResultAndThenPlaysItUnlessPaused(t *testing.T) {
	r := with(t, "thief", sample)
	r.drag(RightButton, r.at(0, 1))
	atOnce := r.Playback().Time
	if r.wait(replayDelay); atOnce != 3 || !r.Player.Playing {
		t.Fatalf("at %v, then playing: %v", atOnce, r.Player.Playing)
	}
	r.TogglePlay()
	r.drag(LeftButton, r.at(0, 1))
	if r.wait(time.Minute); r.Player.Playing {
		t.Fatal("it plays although paused")
	}
}

func TestANoteHighlightsItsCells(t *testing.T) {
	r := with(t, "thief", "#.###\n#S#..\n#####")
	if r.ToggleNote(1); !slices.Equal(r.Picture().Marks.Highlight, []image.Point{{X: 4, Y: 1}}) {
		t.Fatalf("%v highlights %v", r.Notes(), r.Picture().Marks.Highlight)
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
		if r.Show(ExamplesDialog); len(r.Examples) < 5 {
			t.Errorf("%s has %d examples", kind, len(r.Examples))
		}
		r.wait(0)
		for i, card := range r.Examples {
			r.OpenExample(i)
			if r.wait(0); r.Answer == nil || card.Thumbnail == nil {
				t.Fatalf("%s: %+v", card.Name, r.Alert)
			}
			said := r.Story.Headline().String() + "\n" + string(r.Answer)
			for _, note := range r.Notes() {
				said += note.String()
			}
			if claim := claims[card.Name.String()]; !strings.Contains(said, claim) {
				t.Errorf("%s does not show %q: %s", card.Name, claim, said)
			}
			for _, zoom := range []float64{1, 0.01, 40} {
				r.Zoom(zoom)
				r.Seek(float64(r.Playback().Chapters) * 0.55)
				r.wait(0)
				if frame := r.frame(); xml.Unmarshal([]byte(frame), new(any)) != nil || strings.Contains(frame, "NaN") {
					t.Errorf("%s is no sound picture at zoom %v", card.Name, zoom)
				}
			}
		}
	}
}

func TestATitleStaysTextInAnExport(t *testing.T) {
	r := start(t, "thief")
	title := "</title><script>&\x00../ev"
	r.doc.title = puzzle.Message{Text: title}
	r.DownloadSVG()
	var svg struct {
		Title string `xml:"title"`
	}
	if err := xml.Unmarshal(r.downloads["title-script-ev.svg"], &svg); err != nil || svg.Title != strings.ReplaceAll(title, "\x00", "") {
		t.Fatalf("title %q, %v", svg.Title, err)
	}
}

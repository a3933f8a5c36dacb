package workbench

import (
	"bytes"
	"os"
	"strings"
	"testing"
	"time"

	"gridwalk/wasm/internal/rpc"
	"gridwalk/wasm/internal/rpc/calls"
	"gridwalk/wasm/internal/rpc/servecharts"
	"gridwalk/wasm/internal/workbench/charting"
)

type fakeCharting struct {
	*fakeBrowser
	offline, prefetched bool
	printed             string
}

func (b *fakeBrowser) Charting() charting.Host {
	b.charts.fakeBrowser = b
	return &b.charts
}

func (c *fakeCharting) StartWorker(receive func([]byte), died func(string)) rpc.Worker {
	c.After(0, func() {
		if c.offline {
			died(rpc.NotDownloaded)
		} else {
			receive(nil)
		}
	})
	return &inlineWorker{browser: c.fakeBrowser, receive: receive, died: died, serve: servecharts.NewServer().Serve}
}

func (c *fakeCharting) Prefetch() { c.prefetched = true }

func (c *fakeCharting) Print(body []byte, _ string) { c.printed = string(body) }

func (r *rig) acceptPreview() {
	r.Dialogs.Charting.Converter.Accept()
	r.wait(0)
}

func (r *rig) openApple() {
	file, err := os.ReadFile("../../../solver/chart/picture/testdata/sprite.webp")
	if err != nil {
		r.t.Fatal(err)
	}
	r.Opener.Open(Input{Name: "apple.webp", Data: file})
	r.wait(0)
}

func (r *rig) expectColours(want string) {
	r.t.Helper()
	var numbers []string
	for _, colour := range r.Current().Canvas.Drawing.Palette() {
		numbers = append(numbers, strings.Fields(colour.Label.String())[1])
	}
	if got := strings.Join(numbers, " "); got != want {
		r.t.Fatalf("the colours are %q, want %q", got, want)
	}
}

const apple = "....11.... ...11..... ..221222.. .22222222. .23222222. .23222222. .22222222. ..222222.. ...22.2..."

func TestAPictureIsPreviewedAndOpensOnlyWhenAccepted(t *testing.T) {
	r := start(t, "chart")
	example, converter := r.Current().Document(), r.Dialogs.Charting.Converter
	r.openApple()
	if r.Dialogs.Shown() != PictureDialog || converter.Preview.Options != (calls.PictureOptions{Width: 10, Colours: 4, Bare: true}) {
		t.Fatal(r.Dialogs.Shown(), converter.Preview.Options, r.alert())
	}
	r.Dialogs.Close()
	if r.wait(time.Second); r.Current().Document() != example || r.Repository.Any() || r.charts.prefetched {
		t.Fatal("a closed preview has left something")
	}
	r.openApple()
	r.acceptPreview()
	r.expectBoard(apple)
	if r = r.reload(); r.title() != "apple" || !r.charts.prefetched {
		t.Error(r.title(), r.charts.prefetched)
	}
}

func TestThePreviewThatIsAcceptedIsThatOfTheLastOptions(t *testing.T) {
	r := start(t, "chart")
	converter := r.Dialogs.Charting.Converter
	r.openApple()
	converter.Want(calls.PictureOptions{Width: 5000, Colours: 4})
	if r.acceptPreview(); r.Dialogs.Shown() != PictureDialog || !strings.Contains(converter.Problem.String(), "from 1 to 1000") {
		t.Fatal(converter.Problem)
	}
	r.delay[string(calls.ConvertPicture)] = time.Second
	converter.Want(calls.PictureOptions{Width: 2, Colours: 1})
	converter.Want(calls.PictureOptions{Width: 20, Colours: 1})
	converter.Accept()
	if r.wait(3 * time.Second); r.Dialogs.Shown() != NoDialog || r.grid().Count() != 20*18 {
		t.Error(r.grid().Bounds(), r.grid().Count())
	}
}

func TestAPictureThatCannotBeReadSaysWhy(t *testing.T) {
	r := start(t, "chart")
	r.paste("%PDF-1.4\n\xff\xfe\x00")
	r.expectAlert("this is a PDF")
	r.paste("\x89PNG\r\n\x1a\n")
	r.expectAlert("PNG image is damaged")
	r.charts.offline = true
	r.openApple()
	r.expectAlert("needs a connection")
	r.charts.offline = false
	if r.openApple(); r.Dialogs.Shown() != PictureDialog {
		t.Error(r.alert())
	}
}

func TestColoursAreSwappedMergedAndAddedWithUndoAndKeepTheProgress(t *testing.T) {
	r := start(t, "chart")
	r.openApple()
	r.acceptPreview()
	r.Current().Follower.Start(1)
	r.wait(0)
	r.keys("ArrowRight")
	r.Current().Follower.Stop()
	before, done, recolourer := r.grid().Pack(nil), len(r.Current().DoneKeys()), r.Dialogs.Charting.Recolourer
	take := func(colour int, words string) {
		r.Dialogs.Recolour(colour)
		recolourer.Search(words)
		recolourer.TakeFirst()
		r.wait(0)
	}
	take(0, "310")
	take(1, "dmc 321")
	take(2, "snow white")
	take(charting.NewColour, "666")
	take(charting.NewColour, "no such floss")
	r.expectColours("310 321 B5200 666")
	r.expectBoard(apple)
	take(0, "321")
	r.expectColours("321 B5200 666")
	r.Dialogs.Recolour(1)
	recolourer.MergeInto(0)
	r.wait(0)
	r.expectBoard(strings.NewReplacer("2", "1", "3", "1").Replace(apple))
	if now := len(r.Current().DoneKeys()); now != done || done == 0 {
		t.Errorf("%d stitches were done, and %d are", done, now)
	}
	if r.keys(strings.Repeat("Ctrl+z ", 6)); !bytes.Equal(r.grid().Pack(nil), before) {
		t.Error("undo does not bring the chart back")
	}
}

func TestAChartIsPrintedAndPicturedWholeAtAnyMoment(t *testing.T) {
	r := start(t, "chart")
	r.Current().Exporter.FinishedPNG()
	finished := r.downloads["Tulips.png"]
	r.Current().Player.Start([]int{1})
	r.tick()
	if r.Current().Exporter.FinishedPNG(); len(finished) == 0 || !bytes.Equal(finished, r.downloads["Tulips.png"]) {
		t.Error("the picture depends on the timeline")
	}
	for _, name := range []string{"", "tulips.html"} {
		r.Dialogs.Charting.Printer.Print(charting.Job{Document: r.Current().Document(), Paper: "Letter", FileName: name})
		r.wait(0)
	}
	if file := string(r.downloads["tulips.html"]); !strings.Contains(r.charts.printed, "<h1>Tulips</h1>") || !strings.Contains(file, r.charts.printed) || !strings.Contains(file, "size: Letter") {
		t.Errorf("%.300s", file)
	}
}

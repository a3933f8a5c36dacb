package chart

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"gridwalk/solver/chart/internal/pattern"
	"gridwalk/solver/chart/internal/patterntest"
	"gridwalk/solver/grid"
	"gridwalk/solver/link"
)

// frozenLink has parameters of version 1. It is never edited.
const frozenLink = "gw1-chart-0AjZ9zBxNn805NvMiY755eILqeVXkbJxJ5a5jP6LtWrJ003u3EzCGAN4Dp6kEKMgA70fAK9uHs5dU6dGQOY5PSN88hhOna0sUpV00W2eTUEY"

func frozenChart() Chart {
	c := sampleChart()
	c.Author, c.Copyright, c.Unplanned = "A", "© B", pattern.Unplanned{Backstitches: 1105, PartStitches: 55, Ornaments: 18}
	c.Settings = Settings{Tidy: true, Carry: 6, RisingOnTop: true, Count: 10.5, Length: 45.72}
	return c
}

func TestVersion1LinkOpens(t *testing.T) {
	l, err := link.Decode(frozenLink, Kind)
	if err != nil {
		t.Fatal(err, link.Encode(link.Link{Kind: "chart", Grid: frozenChart().Grid(), Title: "Gül"}))
	}
	if c, err := FromGrid(l.Grid); err != nil || !reflect.DeepEqual(c, frozenChart()) || l.Title != "Gül" {
		t.Errorf("%+v, %v", c, err)
	}
}

// The sample also has cells of two bytes.
func TestVersion2LinkOpens(t *testing.T) {
	want := New(grid.New(3, 2), make([]Floss, 300))
	want.Cells.SetValue(grid.Point{X: 2, Y: 1}, 300)
	want.Stitches = []Stitch{patterntest.Line(0, 0, 2.5, 1)}
	l, err := link.Decode(strings.TrimSpace(string(readSample(t, "v2-link.txt"))), Kind)
	if err != nil || !l.Grid.Equal(want.Grid()) {
		t.Fatal(err, link.Encode(link.Link{Kind: "chart", Grid: want.Grid()}))
	}
	if c := must(FromGrid(l.Grid)); c.At(grid.Point{X: 2, Y: 1}) != 300 || !reflect.DeepEqual(c.Stitches, want.Stitches) {
		t.Errorf("%s", c.OXS(""))
	}
}

func TestLinksWithUnsoundParametersAreRefused(t *testing.T) {
	g := frozenChart().Grid()
	short := frozenChart()
	short.Palette = short.Palette[:1]
	spoilt := map[string]string{"\x03" + g.Params()[1:]: "newer version", g.Params() + "\x00": "damaged", short.Grid().Params(): "damaged"}
	for length := range len(g.Params()) {
		spoilt[g.Params()[:length]] = "damaged"
	}
	for _, kept := range []pattern.Kept{{Attributes: "/><b"}, {Attributes: ` a="`}, {Content: "</chart><chart>"}, {Content: "<!--"}} {
		c := frozenChart()
		c.Palette[0].Kept = kept
		spoilt[c.Grid().Params()] = "damaged"
	}
	outside := frozenChart()
	outside.Stitches = []Stitch{patterntest.Line(0, 0, 4, 0)}
	for length := range len(outside.Grid().Params()) + 1 {
		spoilt[outside.Grid().Params()[:length]] = "damaged"
	}
	for params, want := range spoilt {
		_, err := link.Decode(link.Encode(link.Link{Kind: "chart", Grid: g.WithParams(params)}), Kind)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", params, err, want)
		}
	}
}

// readSample reads a frozen sample. Those are never edited.
func readSample(t *testing.T, name string) []byte {
	t.Helper()
	sample, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return sample
}

func TestPackedChartsAndExportsOfEveryVersionOpen(t *testing.T) {
	for _, version := range []string{"v1", "v2"} {
		_, reading := mustRead(t, readSample(t, version+"-export.oxs"))
		packed, _ := base64.StdEncoding.DecodeString(string(readSample(t, version+"-packed.base64")))
		if g, err := grid.Unpack(packed, Kind.Info().Limits); err != nil || Kind.(kind).Validate(g) != nil || !g.Equal(reading.Grid) {
			t.Errorf("%s: %v; the export packs to %s", version, err, base64.StdEncoding.EncodeToString(reading.Grid.Pack(nil)))
		}
	}
}

// If this fails after a change to the planner, stitchers would lose their places.
func TestThePlansThatVersion1PlacesCountStayTheSame(t *testing.T) {
	for line := range bytes.Lines(readSample(t, "v1-plans.jsonl")) {
		var frozen struct {
			Link    string
			Colours []struct {
				Counted
				Colour, Steps, Legs, Danish int
			}
		}
		if err := json.Unmarshal(line, &frozen); err != nil {
			t.Fatal(err)
		}
		c, _ := FromGrid(must(link.Decode(frozen.Link, Kind)).Grid)
		plan, counts, legs := mustPlan(t, c), map[int]Counted{}, 0
		for i, want := range frozen.Colours {
			counts[want.Colour], legs = want.Counted, legs+want.Legs
			if u := plan.Colours[i]; u.Colour != want.Colour || u.Instructions != want.Steps || u.Danish.Threads != want.Danish {
				t.Errorf("%s: %+v, want %+v", frozen.Link, u, want)
			}
		}
		if done, read, err := c.CountedKeys(t.Context(), counts); err != nil || len(read) != len(counts) || len(done) != legs {
			t.Errorf("%s: %d legs in the colours %v, want %d: %v", frozen.Link, len(done), read, legs, err)
		}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestStitchesKeepTheirKeysThroughEveryChange(t *testing.T) {
	r := rand.New(rand.NewPCG(8, 8))
	for range 60 {
		c := randomChart(r)
		keys := patterntest.AllKeys(c.Pattern)
		for range 8 {
			[]func(){c.TurnRight, c.FlipAcross, c.FlipDown, func() { c.Resize(c.Size().Add(grid.Point{X: r.IntN(3), Y: r.IntN(3)})) }}[r.IntN(4)]()
			stored := must(FromGrid(c.Grid()))
			if !reflect.DeepEqual(stored, c) || !slices.Equal(patterntest.AllKeys(c.Pattern), keys) {
				t.Fatalf("%s", c.OXS(""))
			}
		}
		for cell := range c.Cells.Values() {
			if back, top, isLeg := c.Orientation.Leg(c.Orientation.LegKey(cell, true)); back != cell || !top || !isLeg {
				t.Fatalf("the key of %v leads to %v", cell, back)
			}
		}
		c.Resize(c.Size().Div(2).Add(grid.Point{X: 1, Y: 1}))
		if c.Validate() != nil || slices.ContainsFunc(patterntest.AllKeys(c.Pattern), func(k Key) bool { return !keys.Has(k) }) {
			t.Fatalf("cropped: %s", c.OXS(""))
		}
	}
}

func TestCroppingCutsALineAtAHole(t *testing.T) {
	c := blank(9, 5, 1)
	c.Stitches = []Stitch{patterntest.Line(8, 4, 0, 0), patterntest.Line(0.5, 1, 9, 1), patterntest.Line(6, 0, 7, 0)}
	c.Resize(grid.Point{X: 5, Y: 5})
	if want := []Stitch{patterntest.Line(4, 2, 0, 0), patterntest.Line(0.5, 1, 5, 1)}; !reflect.DeepEqual(c.Stitches, want) {
		t.Error(c.Stitches)
	}
}

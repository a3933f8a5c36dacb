package chart

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gridwalk/solver/chart/internal/patterntest"
	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
)

func drawn(rows ...string) Chart { return Chart{patterntest.Drawn(rows...)} }

func blank(cols, rows, colours int) Chart { return Chart{patterntest.Blank(cols, rows, colours)} }

func randomChart(r *rand.Rand) Chart { return Chart{patterntest.Random(r)} }

func mustPlan(t *testing.T, c Chart) Plan {
	t.Helper()
	plan, err := c.Plan(t.Context(), nil)
	if err != nil {
		t.Fatalf("%s\n%v", c.OXS(""), err)
	}
	return plan
}

// Plan replays what it returns, so a plan that breaks a rule fails mustPlan.
func TestRandomChartsKeepThePromises(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for range 400 {
		c := randomChart(r)
		plan := mustPlan(t, c)
		total := plan.Total()
		if total.Threads != plan.Len() || 2*total.Crosses != len(plan.Legs) || total.Crosses != c.Cells.Count() {
			t.Fatalf("%s\nthe figures are not the plan's: %+v", c.OXS(""), total)
		}
		if c.Settings.Tidy && total.VerticalPercent() < 95 {
			t.Fatalf("%s\nonly %d%% vertical", c.OXS(""), total.VerticalPercent())
		}
		for _, u := range plan.Colours {
			if min(u.Threads, u.Danish.Threads) < u.FewestThreads || !c.Settings.Tidy && u.Threads > u.Danish.Threads {
				t.Fatalf("%s\nthreads out of order: %+v", c.OXS(""), u)
			}
			if u.MostWaiting > 48+c.Cells.Bounds().Dx() {
				t.Fatalf("%s\n%d half crosses wait", c.OXS(""), u.MostWaiting)
			}
		}
	}
}

// A jsonCloth sews what the JSON says, in steps of a sixteenth of a cell.
type jsonCloth map[[5]int]int

func (cloth jsonCloth) sew(colour int, from, to [2]float64) {
	x, y, dx, dy := int(16*from[1]), int(16*from[0]), int(16*(to[1]-from[1])), int(16*(to[0]-from[0]))
	if dx < 0 || dx == 0 && dy < 0 {
		x, y, dx, dy = x+dx, y+dy, -dx, -dy
	}
	steps := max(dx, dy, -dy)
	for steps > 0 && (dx%steps != 0 || dy%steps != 0) {
		steps--
	}
	for i := range steps {
		cloth[[5]int{colour, x + i*dx/steps, y + i*dy/steps, dx / steps, dy / steps}]++
	}
}

type jsonThread struct {
	Colour int
	Points [][2]float64
}

func sewThreads(t *testing.T, threads []jsonThread, carry int) jsonCloth {
	cloth := jsonCloth{}
	for _, thread := range threads {
		for i := 0; i < len(thread.Points); i += 2 {
			cloth.sew(thread.Colour, thread.Points[i], thread.Points[i+1])
			if i == 0 {
				continue
			}
			from, to := thread.Points[i-1], thread.Points[i]
			if back := math.Hypot(to[0]-from[0], to[1]-from[1]); back == 0 || back > float64(carry) {
				t.Fatalf("a carry from %v to %v", from, to)
			}
		}
	}
	return cloth
}

func TestJSONHoldsAPlanThatCanBeSewn(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	for range 40 {
		c := randomChart(r)
		solution, err := Kind.Solve(t.Context(), c.Grid(), puzzle.Options{Witness: true})
		if err != nil {
			t.Fatal(err)
		}
		var out bytes.Buffer
		var witness struct {
			Total      struct{ Threads int }
			Threads    []jsonThread
			Backstitch []jsonThread `json:"backstitch_threads"`
		}
		if err := errors.Join(solution.WriteJSON(&out), json.Unmarshal(out.Bytes(), &witness)); err != nil {
			t.Fatal(err)
		}
		crosses, lines := jsonCloth{}, jsonCloth{}
		for cell, colour := range c.Cells.Values() {
			x, y := float64(cell.X), float64(cell.Y)
			crosses.sew(3*int(colour), [2]float64{y, x}, [2]float64{y + 1, x + 1})
			crosses.sew(3*int(colour), [2]float64{y + 1, x}, [2]float64{y, x + 1})
		}
		for _, s := range c.Stitches {
			if s.Shape.Stage() == Backstitches {
				x1, y1 := s.From.XY()
				x2, y2 := s.To.XY()
				lines.sew(3*s.Colour, [2]float64{y1, x1}, [2]float64{y2, x2})
			}
		}
		// What a chart repeats is sewn no more often.
		noMore := func(sewn, charted int) bool { return sewn <= charted }
		if !maps.Equal(sewThreads(t, witness.Threads, c.Settings.Carry), crosses) || witness.Total.Threads != len(witness.Threads) ||
			!maps.EqualFunc(sewThreads(t, witness.Backstitch, c.Settings.Carry), lines, noMore) {
			t.Fatalf("%s\n%s", c.OXS(""), out.Bytes())
		}
	}
}

// leastCost tries every order and direction of the legs of a few crosses.
func leastCost(cells []grid.Point, carry int, stepCost func(length float64) float64) float64 {
	type state struct {
		sewn [6]int
		at   grid.Point
	}
	known := map[state]float64{}
	var search func(s state) float64
	search = func(s state) float64 {
		if cost, ok := known[s]; ok {
			return cost
		}
		best := math.Inf(1)
		for i, cell := range cells {
			if s.sewn[i] == 2 {
				continue
			}
			ends := [2]grid.Point{cell.Add(grid.Point{Y: 1 - s.sewn[i]}), cell.Add(grid.Point{X: 1, Y: s.sewn[i]})}
			for up := range 2 {
				cost, length := 20.0, math.Hypot(float64(ends[up].X-s.at.X), float64(ends[up].Y-s.at.Y))
				if length > 0 && length <= float64(carry) {
					cost = stepCost(length)
				}
				next := state{s.sewn, ends[1-up]}
				next.sewn[i]++
				best = min(best, cost+search(next))
			}
		}
		if math.IsInf(best, 1) {
			best = 0
		}
		known[s] = best
		return best
	}
	return search(state{at: grid.Point{X: -99}})
}

func TestTinyChartsComeCloseToAnExactSearch(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 3))
	var cost, least, threads, fewest float64
	for range 200 {
		c := blank(2+r.IntN(8), 2+r.IntN(8), 1)
		c.Settings.Length, c.Settings.Carry = 0, 1+r.IntN(4)
		for range 1 + r.IntN(5) {
			c.Cells.Cells()[r.IntN(len(c.Cells.Cells()))] = 1
		}
		var cells []grid.Point
		for cell := range c.Cells.All() {
			cells = append(cells, cell)
		}
		u := mustPlan(t, c).Total()
		ours := u.BackCells + 20*float64(u.Threads)
		exact := leastCost(cells, c.Settings.Carry, func(length float64) float64 { return length })
		exactThreads := leastCost(cells, c.Settings.Carry, func(float64) float64 { return 0 }) / 20
		if ours < exact-1e-9 || float64(u.FewestThreads) > exactThreads || float64(u.Threads) > exactThreads+1 {
			t.Fatalf("%v, carry %d: %+v, but the best is %.2f with %v threads", cells, c.Settings.Carry, u, exact, exactThreads)
		}
		cost, least, threads, fewest = cost+ours, least+exact, threads+float64(u.Threads), fewest+exactThreads
	}
	t.Logf("cost %.3f and threads %.3f times the least", cost/least, threads/fewest)
	if cost > 1.03*least || threads > 1.03*fewest {
		t.Error("too far from the best")
	}
}

func TestThreadsEndBetweenRowsWhereThatCostsLittle(t *testing.T) {
	c := drawn(slices.Repeat([]string{"1111111111"}, 30)...)
	plan := mustPlan(t, c)
	for i := range plan.Len() {
		if legs := len(plan.Thread(i)); legs%20 != 0 {
			t.Errorf("thread %d ends inside a row, after %d legs", i, legs)
		}
	}
	if u := plan.Total(); u.Threads != 8 || u.FewestThreads != 7 || u.MostWaiting != 10 || u.Skeins != 1 {
		t.Errorf("%+v", u)
	}
}

func TestSkeinsCountStrands(t *testing.T) {
	c := blank(60, 60, 1)
	copy(c.Cells.Cells(), bytes.Repeat([]byte{1}, 3600))
	for strands, want := range map[int]int{1: 1, 2: 2, 6: 5} { // for 37.6 m
		c.Palette[0].Strands = strands
		if u := mustPlan(t, c).Total(); u.Skeins != want {
			t.Errorf("%d strands of %.0f cm take %d skeins", strands, u.FlossCM, u.Skeins)
		}
	}
}

func TestPlanningCanBeCancelledAndChecksItsChart(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	c := drawn("12")
	if _, err := c.Plan(ctx, func(int, int) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
	c.Palette = c.Palette[:1]
	if _, err := c.Plan(t.Context(), nil); err == nil {
		t.Error("a colour outside the palette was planned")
	}
}

func TestEveryColourHasItsOwnSymbol(t *testing.T) {
	seen := map[string]bool{}
	for colour := 1; colour <= MaxColours; colour++ {
		seen[Symbol(colour)] = true
	}
	if len(seen) != MaxColours || Symbol(255) != "x6" {
		t.Errorf("%d symbols, the last %q", len(seen), Symbol(MaxColours))
	}
}

func TestAPlainAreaIsSewnFromTheTopDown(t *testing.T) {
	c := drawn("..1111..", ".111111.", "11111111", "11111111", "11111111", ".111111.", "..1111..")
	c.Settings.Length = 0
	var rows []int
	plan := mustPlan(t, c)
	for first := range plan.Instructions(0, nil) {
		rows = append(rows, plan.Legs[first].Cell().Y)
	}
	if !slices.Equal(rows, []int{0, 1, 2, 3, 4, 5, 6}) {
		t.Error(rows)
	}
}

func TestPartsComeInTheOrderOfSewingAndEverythingIsOnTheListToBuy(t *testing.T) {
	c := drawn("12..")
	at := SpotAt(2, 1)
	c.Palette[0].Number, c.Palette[2].Number, c.Palette[4].Number = "DMC 318", "DMC 310", "Mill Hill 2"
	c.Palette[1].Blend = []Floss{{Number: "DMC 318", Strands: 1}, {Number: "DMC 472", Strands: 2}}
	c.Palette[3].Number, c.Palette[3].Name, c.Palette[3].BlendRGB = "DMC 158 [+]", "DMC 158 [+] DMC 208", new(uint32(0x824596))
	c.Stitches = []Stitch{
		{Shape: Bead, Type: "bead3mm", Colour: 5, From: at, To: at}, {Shape: Knot, Colour: 4, From: at, To: at},
		{Colour: 3, To: SpotAt(4, 0)}, {Shape: Half, Colour: 1, From: at, To: SpotAt(3, 0)},
	}
	plan := mustPlan(t, c)
	var parts, supplies []string
	for _, part := range plan.Parts {
		parts = append(parts, fmt.Sprint(StageName(part.Stage), " ", part.Colour, ": ", c.Needle(part.Part)))
	}
	for _, s := range c.Supplies(plan) {
		supplies = append(supplies, fmt.Sprint(s.Floss.Label(), s.Colours, " ", s.Amount()))
	}
	if got := strings.Join(parts, "; "); got != "Crosses 1: 2 strands; Part stitches 1: 2 strands; Crosses 2: 1 strand of DMC 318 + 2 strands of DMC 472; "+
		"Backstitch 3: 1 strand; Knots 4: 1 strand of DMC 158 + 1 strand of DMC 208; Beads 5: 1 strand in the cloth's colour" {
		t.Error(got)
	}
	if got := strings.Join(supplies, "; "); got != "DMC 318[1 2] 1 skein; DMC 472[2] 1 skein; DMC 310[3] 1 skein; DMC 158[4] 1 skein; DMC 208[4] 1 skein; Mill Hill 2[5] 1 bead of 3 mm" {
		t.Error(got)
	}
}

func TestNoTwoInstructionsReadAlike(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 5))
	for range 40 {
		c := Chart{patterntest.RandomCrosses(r)}
		plan, told := mustPlan(t, c), map[string]bool{}
		for thread := range plan.Len() {
			for first, in := range plan.Instructions(thread, nil) {
				var named, sewn grid.Rect
				if _, err := fmt.Sscanf(in.Place().String(), "Between rows %d and %d, and columns %d and %d.", &named.Min.Y, &named.Max.Y, &named.Min.X, &named.Max.X); err != nil {
					t.Fatal(err)
				}
				for _, leg := range plan.Legs[first:][:in.Len()] {
					sewn = sewn.Union(grid.Rect{Min: leg.Up(), Max: leg.Down()}.Canon())
				}
				text := fmt.Sprint(in.Sentence(), in.Place())
				if named != sewn || told[text] {
					t.Fatalf("%s sews %v", text, sewn)
				}
				told[text] = true
			}
		}
	}
}

package chart

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"iter"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
)

// drawn makes a chart of rows of digits, in which a dot is bare cloth.
func drawn(rows ...string) Chart {
	c := blank(len(rows[0]), len(rows), 9)
	for i, mark := range strings.Join(rows, "") {
		if mark != '.' {
			c.Cells.Cells()[i] = byte(mark - '0')
		}
	}
	return c
}

func blank(cols, rows, colours int) Chart {
	c := Chart{Cells: grid.New(cols, rows), Cloth: white, Settings: DefaultSettings()}
	for i := range colours {
		c.Palette = append(c.Palette, Floss{Index: 3 * (i + 1), RGB: uint32(i), Strands: 2})
	}
	return c
}

// randomChart has anything from confetti to solid areas, under any settings.
func randomChart(r *rand.Rand) Chart {
	c := blank(1+r.IntN(40), 1+r.IntN(30), 1+r.IntN(5))
	cells, cols, bare, alike := c.Cells.Cells(), c.Cells.Bounds().Dx(), r.Float64(), r.Float64()
	for i := range cells {
		switch {
		case i >= cols && r.Float64() < alike:
			cells[i] = cells[i-[]int{1, cols}[r.IntN(2)]]
		case r.Float64() > bare:
			cells[i] = byte(1 + r.IntN(len(c.Palette)))
		}
	}
	c.Settings = Settings{
		Tidy: r.IntN(2) == 0, RisingOnTop: r.IntN(2) == 0,
		Carry:  []int{1, 2, 3, 4, 4, 7, maxCarry}[r.IntN(7)],
		Count:  []float64{minCount, 10.5, 14, 28}[r.IntN(4)],
		Length: []float64{0, 0, minLength, 20, 45.72}[r.IntN(5)],
	}
	return c
}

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
			if u.MostWaiting > rowsStyle.mostWaiting+c.Cells.Bounds().Dx() {
				t.Fatalf("%s\n%d half crosses wait", c.OXS(""), u.MostWaiting)
			}
		}
	}
}

func holesAt(rowsAndColumns []int) iter.Seq2[grid.Point, grid.Point] {
	return func(yield func(up, down grid.Point) bool) {
		for leg := range slices.Chunk(rowsAndColumns, 4) {
			if !yield(grid.Point{X: leg[1], Y: leg[0]}, grid.Point{X: leg[3], Y: leg[2]}) {
				return
			}
		}
	}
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
			Total   struct{ Threads int }
			Threads []struct {
				Colour int
				Points [][]int
			}
		}
		if err := errors.Join(solution.WriteJSON(&out), json.Unmarshal(out.Bytes(), &witness)); err != nil {
			t.Fatal(err)
		}
		cloth := newReplayer(c)
		for _, thread := range witness.Threads {
			if err := cloth.sewThread(byte(thread.Colour/3), holesAt(slices.Concat(thread.Points...)), &Figures{}); err != nil {
				t.Fatal(err)
			}
		}
		if err := cloth.finish(); err != nil || witness.Total.Threads != len(witness.Threads) {
			t.Fatalf("%s: %v", out.Bytes(), err)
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

func TestReplayRefusesEveryBrokenRule(t *testing.T) {
	c := drawn("11.....1", "2.......")
	for _, test := range []struct {
		holes  []int // rows and columns
		length float64
		want   string
	}{
		{[]int{0, 0, 1, 1}, 0, "out of order"},
		{[]int{1, 0, 0, 1, 1, 0, 0, 1}, 0, "sewn twice"},
		{[]int{2, 0, 1, 1}, 0, "no leg of this colour"},
		{[]int{1, 0, 0, 2}, 0, "no leg of this colour"},
		{[]int{1, 0, 0, 1, 0, 0, 1, 1, 1, 1, 0, 2}, 0, "not allowed"},
		{[]int{1, 0, 0, 1, 1, 7, 0, 8}, 0, "not allowed"},
		{[]int{1, 0, 0, 1, 0, 0, 1, 1}, tailsCM + 0.6, "takes 7.69 cm"},
		{[]int{1, 0, 0, 1, 0, 0, 1, 1}, 0, "not finished"},
	} {
		c.Settings.Length = test.length
		cloth := newReplayer(c)
		err := cloth.sewThread(1, holesAt(test.holes), &Figures{})
		if err == nil {
			err = cloth.finish()
		}
		if err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%v: got %v, want %q", test.holes, err, test.want)
		}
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

func TestInstructions(t *testing.T) {
	row := func(left, right int16) trip { return tripOver(run{row: 2, left: left, right: right}, false, false) }
	whole := tripOver(run{left: 1, right: 4}, true, true)
	whole.oneWay = true
	column := []Leg{bottomLeg(0, 0, false), bottomLeg(0, 1, false), bottomLeg(0, 1, false).crossing(), bottomLeg(0, 0, false).crossing()}
	for want, legs := range map[string][]Leg{
		`7 half crosses to the right (/), then cross them coming back`: row(0, 7).appendTo(nil),
		`2 half crosses downwards (/), then cross them coming back`:    column,
		`7 half crosses to the right (/); Finish 1 cross (\)`:          row(0, 7).appendTo(nil)[:8],
		`1 half cross (/); Finish 3 crosses to the left (\)`:           slices.Delete(row(0, 3).appendTo(nil), 1, 3),
		`3 whole crosses to the left; 1 whole cross`:                   row(5, 6).appendTo(whole.appendTo(nil)),
	} {
		var got []string
		for in := range Instructions(legs) {
			got = append(got, in.Sentence().String())
		}
		if strings.Join(got, "; ") != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if got := FirstInstruction(row(3, 7).appendTo(nil)).Holes().String(); got != "Come up at row 3, column 3. End at row 2, column 3." {
		t.Error(got)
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
		seen[Symbol(byte(colour))] = true
	}
	if len(seen) != MaxColours || Symbol(MaxColours) != "x6" {
		t.Errorf("%d symbols, the last %q", len(seen), Symbol(MaxColours))
	}
}

func TestAPlainAreaIsSewnFromTheTopDown(t *testing.T) {
	c := drawn("..1111..", ".111111.", "11111111", "11111111", "11111111", ".111111.", "..1111..")
	c.Settings.Length = 0
	var rows []int
	for in := range Instructions(mustPlan(t, c).Legs) {
		rows = append(rows, in.Legs[0].Cell().Y)
	}
	if !slices.Equal(rows, []int{0, 1, 2, 3, 4, 5, 6}) {
		t.Error(rows)
	}
}

package planner

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"gridwalk/solver/chart/internal/pattern"
	"gridwalk/solver/chart/internal/patterntest"
	"gridwalk/solver/grid"
)

func mustNew(t *testing.T, p pattern.Pattern) *Planner {
	t.Helper()
	pl, err := New(p)
	if err != nil {
		t.Fatal(err)
	}
	return pl
}

func mustPlanAll(t *testing.T, p pattern.Pattern) []PartPlan {
	t.Helper()
	plans, err := mustNew(t, p).All(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	return plans
}

func TestReplayRefusesEveryBrokenRuleOfCrosses(t *testing.T) {
	p := patterntest.Drawn("11.....1", "2.......")
	first := bottomLeg(0, 0, false)
	for _, test := range []struct {
		legs   []Leg
		length float64
		want   string
	}{
		{[]Leg{first.crossing()}, 0, "out of order"},
		{[]Leg{first, first}, 0, "sewn twice"},
		{[]Leg{bottomLeg(0, 1, false)}, 0, "no leg of this colour"},
		{[]Leg{bottomLeg(2, 0, false)}, 0, "no leg of this colour"},
		{[]Leg{first, first.crossing().reversed(), first.along(1)}, 0, "not allowed"},
		{[]Leg{first, first.along(7)}, 0, "not allowed"},
		{[]Leg{first, first.crossing().reversed()}, pattern.TailsCM + 0.6, "takes 7.69 cm"},
		{[]Leg{first, first.crossing()}, 0, "not finished"},
	} {
		p.Settings.Length = test.length
		err := newReplayer(p).crosses(1, Sewing{Legs: test.legs, Ends: []int32{int32(len(test.legs))}}, &Figures{})
		if err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%v: got %v, want %q", test.legs, err, test.want)
		}
	}
}

func TestReplayRefusesEveryBrokenRuleOfLines(t *testing.T) {
	p := patterntest.Blank(9, 2, 1)
	p.Stitches = []pattern.Stitch{patterntest.Line(0, 0, 2, 0), patterntest.Line(7, 0, 8, 0)}
	sewn := func(columns ...float64) (units []pattern.Unit) {
		for ends := range slices.Chunk(columns, 2) {
			units = append(units, pattern.Unit{From: pattern.SpotAt(ends[0], 0), To: pattern.SpotAt(ends[1], 0)})
		}
		return units
	}
	for _, test := range []struct {
		thread, done []pattern.Unit
		want         string
	}{
		{sewn(1, 0, 2, 1), sewn(7, 8), "<nil>"},
		{sewn(0, 1, 1, 2), sewn(7, 8), "not allowed"},
		{sewn(1, 0, 2, 1, 7, 8), nil, "not allowed"},
		{sewn(1, 0), sewn(7, 8), "not finished"},
		{sewn(1, 0, 3, 1), sewn(7, 8), "not finished"},
		{sewn(1, 0, 2, 1), sewn(7, 8, 0, 1), "sewn twice"},
		{sewn(1, 0, 2, 1, 3, 2), sewn(7, 8), "not in the chart"},
	} {
		usage := Usage{Part: pattern.Part{Stage: pattern.Backstitches, Colour: 1}}
		err := newReplayer(p).units(Sewing{Units: test.thread, Ends: []int32{int32(len(test.thread))}}, test.done, &usage)
		if !strings.Contains(fmt.Sprint(err), test.want) {
			t.Errorf("%v: got %v, want %q", test.thread, err, test.want)
		}
	}
}

func TestInstructions(t *testing.T) {
	row := func(left, right int16) trip { return tripOver(run{row: 2, left: left, right: right}, false, false) }
	whole := tripOver(run{left: 1, right: 4}, true, true)
	whole.manner = oneWay
	column := []Leg{bottomLeg(0, 0, false), bottomLeg(0, 1, false), bottomLeg(0, 1, false).crossing(), bottomLeg(0, 0, false).crossing()}
	for want, legs := range map[string][]Leg{
		`7 half crosses to the right (/), then cross them coming back`: row(0, 7).appendTo(nil),
		`2 half crosses downwards (/), then cross them coming back`:    column,
		`7 half crosses to the right (/); Finish 1 cross (\)`:          row(0, 7).appendTo(nil)[:8],
		`1 half cross (/); Finish 3 crosses to the left (\)`:           slices.Delete(row(0, 3).appendTo(nil), 1, 3),
		`3 whole crosses to the left; 1 whole cross`:                   row(5, 6).appendTo(whole.appendTo(nil)),
	} {
		var got []string
		for _, in := range (Sewing{Legs: legs, Ends: []int32{int32(len(legs))}}).Instructions(0, nil) {
			got = append(got, in.Sentence().String())
		}
		if strings.Join(got, "; ") != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if got := firstOfLegs(row(3, 7).appendTo(nil)).Holes().String(); got != "Come up at row 3, column 3. End at row 2, column 3." {
		t.Error(got)
	}
}

func TestAnOutlineIsOneThreadThatFollowsIt(t *testing.T) {
	p := patterntest.Drawn("111", "111")
	p.Stitches = []pattern.Stitch{
		patterntest.Line(3, 2, 0, 2), patterntest.Line(0, 0, 3, 0), patterntest.Line(0, 2, 0, 0), patterntest.Line(3, 0, 3, 2), patterntest.Line(1, 0, 2, 0),
	}
	plan := mustPlanAll(t, p)[1]
	var told []string
	for _, in := range plan.Instructions(0, p.Stitches) {
		told = append(told, fmt.Sprint(in.Sentence(), ". ", in.Place()))
	}
	if len(told) != 1 || plan.Len() != 1 || told[0] != "10 backstitches along the line. By row and column: (2, 3) → (0, 3) → (0, 0) → (2, 0) → (2, 3)." {
		t.Error(told)
	}
}

func TestACarryKeepsBehindTheCrossesWhereItCan(t *testing.T) {
	for _, bridge := range []int{0, 4} {
		p := patterntest.Blank(3, 4, 1)
		p.Stitches = []pattern.Stitch{patterntest.Line(0, 0, 0, 4), patterntest.Line(3, 0, 3, 4)}
		for x := range 3 {
			p.Cells.Set(grid.Point{X: x, Y: min(bridge, 3)}, 1)
		}
		plan, cover := mustPlanAll(t, p)[1], newCover(p)
		for i := 1; i < len(plan.Units); i++ {
			if from, to := plan.Units[i-1].Down(), plan.Units[i].Up(); cover.bare(from, to, oneCell) > 0 || plan.Len() != 1 {
				t.Errorf("%d threads, and a carry from %v to %v", plan.Len(), from, to)
			}
		}
	}
}

// fewestLineThreads tries every order and direction of a few units.
func fewestLineThreads(units []pattern.Unit, sewn int, down pattern.Spot, carry float64) int {
	fewest := len(units)
	if sewn == 1<<len(units)-1 {
		return 0
	}
	for i, u := range units {
		for _, u.Reversed = range []bool{false, true} {
			if sewn>>i&1 != 0 {
				continue
			}
			threads := fewestLineThreads(units, sewn|1<<i, u.Down(), carry)
			if back := down.Distance(u.Up()); sewn == 0 || back == 0 || back > carry {
				threads++
			}
			fewest = min(fewest, threads)
		}
	}
	return fewest
}

func TestFewLinesComeCloseToAnExactSearch(t *testing.T) {
	r := rand.New(rand.NewPCG(6, 6))
	threads, fewest := 0, 0
	for range 150 {
		p := patterntest.Drawn(slices.Repeat([]string{"1111111"}, 7)...)
		p.Settings.Length, p.Settings.Carry = 0, 1+r.IntN(4)
		for range 5 {
			x, y := float64(r.IntN(6)), float64(r.IntN(6))
			p.Stitches = append(p.Stitches, patterntest.Line(x, y, x+1, y+float64(r.IntN(2))))
		}
		threads += mustPlanAll(t, p)[1].Threads
		fewest += fewestLineThreads(p.Units(), 0, pattern.Spot{}, float64(p.Settings.Carry))
	}
	if threads < fewest || 100*threads > 103*fewest {
		t.Errorf("%d threads, where %d will do", threads, fewest)
	}
}

func TestThePlanOfWhatIsLeftSewsExactlyThat(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 7))
	for range 80 {
		p := patterntest.Random(r)
		var done, sewn []pattern.Key
		share := r.Float64()
		for _, key := range patterntest.AllKeys(p) {
			cell, top, _ := p.Orientation.Leg(key)
			if r.Float64() < share && (!top || pattern.Keys(done).Has(p.Orientation.LegKey(cell, false))) {
				done = append(done, key)
			}
		}
		pl, from := mustNew(t, p), pattern.SpotAt(r.Float64()*float64(p.Size().X), r.Float64()*float64(p.Size().Y))
		for i, whole := range mustPlanAll(t, p) {
			alone, errAlone := pl.Rest(t.Context(), pl.Parts()[i], nil, nil)
			if errors.Is(errAlone, ErrNeedsAll) && p.Settings.Tidy {
				alone, errAlone = whole, nil
			}
			rest, err := pl.Rest(t.Context(), whole.Part, done, &from)
			if err != nil || errAlone != nil || !reflect.DeepEqual(alone, whole) {
				t.Fatalf("%v: %v, %v", whole.Part, err, errAlone)
			}
			for k := range rest.Sewing.Stitches() {
				sewn = append(sewn, rest.Key(k, p.Orientation))
			}
		}
		if all := slices.Sorted(slices.Values(slices.Concat(done, sewn))); !slices.Equal(all, patterntest.AllKeys(p)) {
			t.Fatalf("%d done and %d planned, of %d", len(done), len(sewn), len(patterntest.AllKeys(p)))
		}
	}
}

func TestThePlanOfWhatIsLeftStartsWhereItIsTold(t *testing.T) {
	p := patterntest.Drawn(slices.Repeat([]string{"1111......1111"}, 9)...)
	p.Stitches = []pattern.Stitch{patterntest.Line(0, 0, 14, 0), patterntest.Line(14, 0, 14, 9)}
	pl, from := mustNew(t, p), pattern.SpotAt(13.9, 5.1)
	for _, part := range pl.Parts() {
		plan, err := pl.Rest(t.Context(), part, nil, &from)
		if up, _ := plan.Holes(0); err != nil || up.Distance(from) > 1.5 {
			t.Errorf("%v starts at %v: %v", part, up, err)
		}
	}
}

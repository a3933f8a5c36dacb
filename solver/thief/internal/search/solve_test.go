package search_test

import (
	"errors"
	"fmt"
	"hash/crc32"
	"image"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"gridwalk/solver/grid"
	"gridwalk/solver/internal/bench/baseline"
	"gridwalk/solver/internal/bench/workload"
	"gridwalk/solver/internal/generate"
	"gridwalk/solver/puzzle"
	"gridwalk/solver/thief"
	"gridwalk/solver/thief/internal/search"
)

func sketch(picture string) thief.House { return thief.House{Grid: generate.Sketch(".#T", picture)} }

func mustSolve(t *testing.T, h thief.House) thief.Route {
	t.Helper()
	route, err := thief.Solve(h)
	if err != nil {
		t.Fatal(err)
	}
	return route
}

func TestSolveFollowsTheRules(t *testing.T) {
	for _, c := range []struct{ name, house, answer string }{
		{"the contest's sample", "#.## #T.. ####", "2\n0 1\n1 3\n"},
		{"a tie goes to the smaller row", "### .T# #.#", "2\n1 0\n2 1\n"},
		{"then to the smaller column", "### .T. ###", "2\n1 0\n1 2\n"},
		{"an exit out of reach is not counted", "#.### #T#.. #####", "1\n0 1\n"},
		{"no exit in reach", "##. #T# ###", "0\n"},
		{"no exit", "### #T# ###", "0\n"},
		{"a shut exit is still floor", "..## #T## ####", "2\n0 1\n0 0\n"},
		{"starting on an exit", "#.# #.# #T#", "2\n2 1\n0 1\n"},
		{"one cell", "T", "1\n0 0\n"},
		{"one row", ".T..", "4\n0 1\n0 0\n0 2\n0 3\n"},
	} {
		h := sketch(c.house)
		route := mustSolve(t, h)
		if got := string(route.Answer()); got != c.answer {
			t.Errorf("%s: got %q, want %q", c.name, got, c.answer)
		}
		if err := thief.Verify(h, route); err != nil {
			t.Errorf("%s: %v", c.name, err)
		}
	}
}

func TestSolveNeedsAThief(t *testing.T) {
	var refusal *puzzle.Error
	if _, err := thief.Solve(sketch("#.# #.# ###")); !errors.As(err, &refusal) || err.Error() != "the house has no thief" {
		t.Errorf("got %v", err)
	}
}

// agree checks Solve, Order, and each method alone against the baseline and the verifier.
func agree(t *testing.T, name string, h thief.House, used *search.Methods) thief.Route {
	t.Helper()
	route := mustSolve(t, h)
	order, _ := thief.Order(h)
	if want := baseline.Thief(h); !reflect.DeepEqual(order.Legs, want) {
		t.Fatalf("%s: got %v, want %v", name, order.Legs, want)
	}
	byMethod := used.Add(h)
	for _, method := range []int{2, 3, 4} {
		if !reflect.DeepEqual(byMethod[method], byMethod[0]) {
			t.Fatalf("%s: a bound changes the paths of route %d", name, method)
		}
	}
	for i, legs := range append(byMethod[:], route.Legs) {
		if err := thief.Verify(h, thief.Route{Start: route.Start, Legs: legs, Unreachable: route.Unreachable}); err != nil {
			t.Fatalf("%s, route %d: %v", name, i, err)
		}
	}
	return route
}

func TestEveryTinyHouse(t *testing.T) {
	const cols, rows = 4, 3
	for walls := range 1 << (cols * rows) {
		h := thief.House{Grid: grid.New(cols, rows)}
		for i := range h.Cells() {
			h.Cells()[i] = byte(walls >> i & 1)
		}
		h.Cells()[walls%(cols*rows)] = thief.Thief
		agree(t, fmt.Sprint("walls ", walls), h, new(search.Methods))
	}
}

func TestOpenBordersAroundTheTileEdges(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	sides := []int{1, 2, 3, 7, 8, 9, 15, 16, 17, 25}
	var used search.Methods
	ties, unreachable := 0, 0
	for i := range 700 {
		cols, rows, percent := sides[i%len(sides)], sides[i/len(sides)%len(sides)], r.IntN(60)
		h := thief.House{Grid: grid.New(cols, rows)}
		for i := range h.Cells() {
			if r.IntN(100) < percent {
				h.Cells()[i] = thief.Wall
			}
		}
		h.Set(image.Pt(r.IntN(cols), r.IntN(rows)), thief.Thief)
		route := agree(t, fmt.Sprint("house ", i), h, &used)
		unreachable += len(route.Unreachable)
		for _, leg := range route.Legs {
			ties += len(leg.Rivals)
		}
	}
	if min(ties, unreachable, used.Filled, used.Direct, used.Bounded, used.Guided, used.Unbounded) < 50 {
		t.Errorf("too little was tested: %d ties, %d exits out of reach, %+v", ties, unreachable, used)
	}
}

func TestEveryLayoutWithDamage(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	var used search.Methods
	for _, layout := range slices.Concat(workload.Layouts, workload.HardLayouts) {
		for seed := range uint64(60) {
			cols, rows := 5+r.IntN(70), 5+r.IntN(70)
			if seed%20 == 0 {
				cols, rows = 150+r.IntN(20), 150+r.IntN(20)
			}
			h := layout.House(cols, rows, 1+r.IntN(10), seed)
			start, _ := h.Start()
			h.Set(start, thief.Floor)
			for range r.IntN(3) * r.IntN(20) { // makes loops, cuts and adjacent exits
				h.Cells()[r.IntN(cols*rows)] ^= thief.Wall
			}
			if r.IntN(2) == 0 {
				start = image.Pt(r.IntN(cols), r.IntN(rows))
			}
			h.Set(start, thief.Thief)
			agree(t, fmt.Sprint(layout.Name, " ", seed), h, &used)
		}
	}
	if min(used.Filled, used.Links, used.LongAccess, used.Direct, used.Bounded, used.Guided, used.Unbounded) < 100 {
		t.Errorf("too little was tested: %+v", used)
	}
}

// A ring offers two linked corridors to each exit, which are often equally long.
// Inside it lies a ring with no ends at all.
func TestRingsOfCorridor(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 3))
	var used search.Methods
	for i := range 100 {
		side := 21 + 2*r.IntN(20)
		h := thief.House{Grid: grid.New(side, side)}
		for at := range h.Cells() {
			x, y := at%side, at/side
			if ring := min(x, y, side-1-x, side-1-y); ring != 1 && ring != 3 {
				h.Cells()[at] = thief.Wall
			}
		}
		offset := 1 + r.IntN(side-2)
		h.Set(image.Pt(offset, 0), thief.Floor)
		h.Set(image.Pt(side-1-offset, side-1), thief.Floor)
		h.Set(image.Pt(1+i%3, 1+r.IntN(side-2)), thief.Thief)
		agree(t, fmt.Sprint("ring ", i), h, &used)
	}
	if used.Links < 200 {
		t.Errorf("too little was tested: %+v", used)
	}
}

// With this many exits down long corridors, Solve itself comes to use the field.
func TestACombOfManyExits(t *testing.T) {
	comb := workload.HardLayouts[slices.IndexFunc(workload.HardLayouts, func(l workload.Layout) bool { return l.Name == "wide-comb" })]
	h := comb.House(300, 200, 100, 1)
	if route := agree(t, "comb", h, new(search.Methods)); len(route.Legs) < 90 || !search.UsesField(h) {
		t.Errorf("too little was tested: %d legs", len(route.Legs))
	}
}

// Of several shortest paths, a house keeps the one that it has always had.
func TestPathsAreThoseOfTheFirstRelease(t *testing.T) {
	want := map[string]uint32{
		"hall":             0xde9b8bf8,
		"random":           0x93616a1f,
		"rooms":            0x2740801b,
		"maze":             0xf3c6c8e6,
		"serpentine":       0xe644b68a,
		"spokes":           0x2e150ba9,
		"braid":            0x95b57376,
		"pillars":          0x25277ac1,
		"wide-serpentine":  0x36e1b6f1,
		"cluttered-spokes": 0x68dcd1e2,
		"wide-maze":        0x6c5eaf68,
		"wide-comb":        0x9405b23f,
	}
	for _, layout := range slices.Concat(workload.Layouts, workload.HardLayouts) {
		var paths []byte
		for _, leg := range mustSolve(t, layout.House(300, 200, 90, 1)).Legs {
			paths = append(paths, leg.Path...)
		}
		if got := crc32.ChecksumIEEE(paths); got != want[layout.Name] {
			t.Errorf("%s: the paths' checksum is %#x, want %#x", layout.Name, got, want[layout.Name])
		}
	}
}

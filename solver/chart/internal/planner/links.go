package planner

import (
	"cmp"
	"math"
	"slices"
	"sort"

	"gridwalk/solver/chart/internal/pattern"
	"gridwalk/solver/grid"
)

// An end is where the needle may come up or go down for a unit. Unit n has the ends
// 2n and 2n+1.
type end int32

const loose end = -1

func (e end) unit() int  { return int(e >> 1) }
func (e end) other() end { return e ^ 1 }

// What a link costs besides its length, which for backstitch may be nothing.
const (
	leavingLine = 2500
	// bareTimes multiplies the length that shows through the cloth.
	bareTimes = 3
	// Stitchers know the rhythm of coming up a hole ahead and going back, though it takes more floss.
	rhythmBonus = 1500
)

// A web is the units of a part, and the links between their ends.
type web struct {
	units []pattern.Unit
	holes []pattern.Spot // of each end
	// mates holds the end that each is linked to, or loose.
	mates []end
	carry int
	cover *cover
	// first, unless it is loose, is where the sewing has to start. It takes no link.
	first end
}

func newWeb(units []pattern.Unit, carry int, c *cover) *web {
	w := &web{units: units, mates: slices.Repeat([]end{loose}, 2*len(units)), carry: carry, cover: c, first: loose}
	w.holes = make([]pattern.Spot, 0, len(w.mates))
	for _, u := range units {
		w.holes = append(w.holes, u.Up(), u.Down())
	}
	return w
}

func (w *web) link(a, b end)   { w.mates[a], w.mates[b] = b, a }
func (w *web) unlink(a, b end) { w.mates[a], w.mates[b] = loose, loose }

func (w *web) isFree(e end) bool { return w.mates[e] == loose && e != w.first }

// length rounds up, so that no thread is longer than it is thought to be.
func (w *web) length(a, b end) int { return int(math.Ceil(oneCell * w.holes[a].Distance(w.holes[b]))) }

func (w *web) canLink(a, b end) bool {
	step, carry := w.holes[a].To(w.holes[b]), w.carry*pattern.SpotsPerCell
	squared := step.X*step.X + step.Y*step.Y
	return squared > 0 && squared <= carry*carry && a != b.other()
}

// price is threadPrice where a new thread has to start instead.
func (w *web) price(a, b end) int {
	if !w.canLink(a, b) {
		return threadPrice
	}
	length := w.length(a, b)
	price := length + bareTimes*w.cover.bare(w.holes[a], w.holes[b], length)
	switch behindA, behindB := w.holes[a.other()], w.holes[b.other()]; {
	case behindA == behindB:
		price = max(price-rhythmBonus, oneCell/2)
	case behindA != w.holes[b] && behindB != w.holes[a]:
		price += leavingLine
	}
	return min(price, threadPrice-1)
}

// direct turns each unit of an order, which lists the ends that they are entered by,
// so that the whole is cheapest. The unit that has the first end stays as it is.
func (w *web) direct(order []end) {
	var cheapest [2]int
	if order[0] == w.first {
		cheapest[1] = math.MaxInt32
	}
	came := make([][2]end, len(order))
	for i := 1; i < len(order); i++ {
		before := cheapest
		for turn := range end(2) {
			cheapest[turn] = before[0] + w.price(order[i-1].other(), order[i]^turn)
			if price := before[1] + w.price(order[i-1], order[i]^turn); price < cheapest[turn] {
				cheapest[turn], came[i][turn] = price, 1
			}
		}
	}
	var turn end
	if cheapest[1] < cheapest[0] {
		turn = 1
	}
	for i := len(order) - 1; i >= 0; i-- {
		order[i], turn = order[i]^turn, came[i][turn]
	}
}

// walk appends the ends by which the units of a path are entered, from a loose one.
// In a ring it stops once it has come round.
func walk(order []end, start end, mates []end) []end {
	for e := start; ; {
		order = append(order, e)
		if e = mates[e.other()]; e == loose || e == start {
			return order
		}
	}
}

// An endIndex finds the ends that are near a hole.
type endIndex struct {
	*web
	ends  []end // by cell, in reading order
	cells []int32
	found []offer // memory for offers
}

func cellNumber(cell grid.Point) int32 { return int32(cell.Y<<12 + cell.X) }

func (w *web) index(wanted func(end) bool) *endIndex {
	var sorted []int64
	for e := range end(len(w.holes)) {
		if wanted(e) {
			sorted = append(sorted, int64(cellNumber(w.holes[e].Cell()))<<32|int64(e))
		}
	}
	slices.Sort(sorted)
	x := &endIndex{web: w, ends: make([]end, len(sorted)), cells: make([]int32, len(sorted))}
	for i, both := range sorted {
		x.ends[i], x.cells[i] = end(both), int32(both>>32)
	}
	return x
}

// An offer is a link that could be made.
type offer struct {
	from, to end
	price    int32
}

func cheaperOffer(a, b offer) int {
	return cmp.Or(cmp.Compare(a.price, b.price), cmp.Compare(a.from, b.from), cmp.Compare(a.to, b.to))
}

// offers returns at most so many of the cheapest links from an end. It looks only as far
// as it must to find that many, so a crowded chart costs no more than a thin one. The next call overwrites them.
func (x *endIndex) offers(from end, most int, wanted func(end) bool) []offer {
	const mostInRow = 256
	cell := x.holes[from].Cell()
	for reach := min(2, x.carry); ; reach = min(2*reach, x.carry) {
		found := x.found[:0]
		for y := cell.Y - reach; y <= cell.Y+reach; y++ {
			left, right := cellNumber(grid.Point{X: cell.X - reach, Y: y}), cellNumber(grid.Point{X: cell.X + reach, Y: y})
			start := sort.Search(len(x.cells), func(i int) bool { return x.cells[i] >= left })
			for i := start; i < min(len(x.cells), start+mostInRow) && x.cells[i] <= right; i++ {
				if to := x.ends[i]; x.canLink(from, to) && wanted(to) {
					found = append(found, offer{from, to, int32(x.price(from, to))})
				}
			}
		}
		if x.found = found; len(found) >= most || reach == x.carry {
			slices.SortFunc(found, cheaperOffer)
			return found[:min(len(found), most)]
		}
	}
}

package baseline

import (
	"cmp"
	"slices"

	"gridwalk/solver/grid"
	"gridwalk/solver/leaper"
)

// Leapers returns every leaper that works on a board of two squares or more: a
// candidate from the first square to each other square, and a flood fill for each.
func Leapers(b leaper.Board) []leaper.Leaper {
	flood := NewFlood(b)
	return slices.DeleteFunc(flood.Candidates(), func(l leaper.Leaper) bool { return !flood.Works(l) })
}

// Flood is the parts of Leapers, so that a benchmark can time a sample of the
// candidates when all of them would take an hour.
type Flood struct {
	squares []grid.Point
	box     grid.Rect
	// A square's stamp is the last fill that saw it. It is in an array over the
	// bounding box, with 0 off the board, or else where the map says.
	stamps []int32
	slots  map[grid.Point]int32
	fill   int32
	queue  []grid.Point
}

// NewFlood prepares a board.
func NewFlood(b leaper.Board) *Flood {
	f := &Flood{squares: b.Squares(), box: b.Bounds(), fill: 1}
	if area := f.box.Dx() * f.box.Dy(); area <= 16*len(f.squares) {
		f.stamps = make([]int32, area)
	} else {
		f.stamps, f.slots = make([]int32, len(f.squares)), make(map[grid.Point]int32, len(f.squares))
		for i, p := range f.squares {
			f.slots[p] = int32(i)
		}
	}
	for _, p := range f.squares {
		f.stamps[f.slot(p)] = f.fill
	}
	return f
}

// Candidates returns the leapers that have a jump from the first square, sorted.
func (f *Flood) Candidates() []leaper.Leaper {
	candidates := make([]leaper.Leaper, 0, len(f.squares))
	for _, p := range f.squares[1:] {
		d := p.Sub(f.squares[0])
		d.X = max(d.X, -d.X)
		candidates = append(candidates, leaper.Leaper{M: min(d.X, d.Y), N: max(d.X, d.Y)})
	}
	slices.SortFunc(candidates, func(a, b leaper.Leaper) int { return cmp.Or(a.M-b.M, a.N-b.N) })
	return slices.Compact(candidates)
}

// Works reports whether a leaper reaches every square from the first.
func (f *Flood) Works(l leaper.Leaper) bool {
	m, n := l.M, l.N
	jumps := [8]grid.Point{
		{X: m, Y: n}, {X: -m, Y: n}, {X: m, Y: -n}, {X: -m, Y: -n},
		{X: n, Y: m}, {X: -n, Y: m}, {X: n, Y: -m}, {X: -n, Y: -m},
	}
	f.fill++
	f.stamps[f.slot(f.squares[0])] = f.fill
	queue := append(f.queue[:0], f.squares[0])
	for i := 0; i < len(queue); i++ {
		from := queue[i]
		for k := range jumps {
			to := from.Add(jumps[k])
			if slot := f.slot(to); slot >= 0 && f.stamps[slot] != 0 && f.stamps[slot] != f.fill {
				f.stamps[slot] = f.fill
				queue = append(queue, to)
			}
		}
	}
	f.queue = queue
	return len(queue) == len(f.squares)
}

// slot returns where a square's stamp is, or -1.
func (f *Flood) slot(p grid.Point) int {
	if f.slots == nil {
		x, y, width := p.X-f.box.Min.X, p.Y-f.box.Min.Y, f.box.Max.X-f.box.Min.X
		if uint(x) < uint(width) && uint(y) < uint(f.box.Max.Y-f.box.Min.Y) {
			return y*width + x
		}
	} else if i, ok := f.slots[p]; ok {
		return int(i)
	}
	return -1
}

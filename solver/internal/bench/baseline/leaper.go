package baseline

import (
	"cmp"
	"math"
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
	// A square's stamp is the last fill that saw it. A compact board lies in the
	// array row by row, with an empty row's width between rows; for any other,
	// slots says where the stamps are.
	stamps []int32
	stride int
	slots  map[grid.Point]int32
	first  int32
	fill   int32
	queue  []int32
}

const offBoard = math.MaxInt32

// NewFlood prepares a board.
func NewFlood(b leaper.Board) *Flood {
	f, box := &Flood{squares: b.Squares()}, b.Bounds()
	if box.Dx()*box.Dy() > 16*len(f.squares) {
		f.stamps, f.slots = make([]int32, len(f.squares)), make(map[grid.Point]int32, len(f.squares))
		for i, p := range f.squares {
			f.slots[p] = int32(i)
		}
		return f
	}
	f.stride = 2 * box.Dx()
	f.stamps = slices.Repeat([]int32{offBoard}, f.stride*box.Dy())
	for _, p := range f.squares {
		f.stamps[(p.Y-box.Min.Y)*f.stride+p.X-box.Min.X] = 0
	}
	f.first = int32(f.squares[0].X - box.Min.X)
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
	f.stamps[f.first], f.queue = f.fill, append(f.queue[:0], f.first)
	if f.slots == nil {
		f.fillArray(jumps)
	} else {
		f.fillMap(jumps)
	}
	return len(f.queue) == len(f.squares)
}

func (f *Flood) fillArray(jumps [8]grid.Point) {
	stamps, fill, queue := f.stamps, f.fill, f.queue
	offsets := make([]int32, 0, len(jumps))
	for _, jump := range jumps {
		if max(jump.X, -jump.X) < f.stride/2 && max(jump.Y, -jump.Y)*f.stride < len(stamps) {
			offsets = append(offsets, int32(jump.Y*f.stride+jump.X))
		}
	}
	for i := 0; i < len(queue); i++ {
		from := queue[i]
		for _, offset := range offsets {
			if to := from + offset; uint(to) < uint(len(stamps)) && stamps[to] < fill {
				stamps[to] = fill
				queue = append(queue, to)
			}
		}
	}
	f.queue = queue
}

func (f *Flood) fillMap(jumps [8]grid.Point) {
	for i := 0; i < len(f.queue); i++ {
		from := f.squares[f.queue[i]]
		for _, jump := range &jumps {
			if to, ok := f.slots[from.Add(jump)]; ok && f.stamps[to] < f.fill {
				f.stamps[to] = f.fill
				f.queue = append(f.queue, to)
			}
		}
	}
}

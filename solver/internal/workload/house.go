// Package workload makes the inputs of the benchmark, which at smaller sizes
// also serve the solvers' tests. The same seed gives the same input.
package workload

import (
	"bytes"
	"image"
	"math/rand/v2"

	"gridwalk/solver/grid"
	"gridwalk/solver/thief"
)

// Layout is a kind of house.
type Layout struct {
	Name  string
	carve func(*site)
}

// Layouts lists the houses of the benchmark.
var Layouts = []Layout{
	{"hall", (*site).hall},
	{"random", (*site).random},
	{"rooms", (*site).rooms},
	{"maze", (*site).maze},
	{"serpentine", (*site).serpentine},
	{"spokes", (*site).spokes},
}

// HardLayouts lists houses made to get past the solver's shortcuts.
var HardLayouts = []Layout{
	{"braid", (*site).braid},
	{"pillars", (*site).pillars},
	{"wide-serpentine", (*site).wideSerpentine},
	{"cluttered-spokes", (*site).clutteredSpokes},
}

// House returns a house of at least 5×5 cells with the thief near the middle. Its
// exits are random, not adjacent and all in reach; there are fewer than asked
// for only if no more fit.
func (l Layout) House(cols, rows, exits int, seed uint64) thief.House {
	s := &site{
		Grid:   grid.Wrap(cols, rows, bytes.Repeat([]byte{thief.Wall}, cols*rows)),
		Rand:   rand.New(rand.NewPCG(seed, 1)),
		inside: image.Rect(1, 1, cols-1, rows-1),
		start:  image.Pt(cols/2-1|1, rows/2-1|1),
	}
	l.carve(s)
	s.Set(s.start, thief.Thief)
	s.openExits(exits)
	return thief.House{Grid: s.Grid}
}

// A site is a house under construction, at first solid wall.
type site struct {
	*grid.Grid
	*rand.Rand
	inside grid.Rect
	start  grid.Point
	// dig is how far an exit may be from the floor that it leads to.
	dig int
}

var compass = [4]grid.Point{{Y: -1}, {Y: 1}, {X: -1}, {X: 1}}

func (s *site) carve(area grid.Rect, isFloor func(x, y int) bool) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if isFloor(x, y) {
				s.Set(image.Pt(x, y), thief.Floor)
			}
		}
	}
}

func (s *site) hall()    { s.carve(s.inside, func(_, _ int) bool { return true }) }
func (s *site) pillars() { s.carve(s.inside, func(x, y int) bool { return x%2+y%2 > 0 }) }
func (s *site) random()  { s.scatter(s.inside, 30) }

// scatter leaves some walls standing, but none near enough to shut the thief in.
func (s *site) scatter(area grid.Rect, percent int) {
	clearing := grid.Rect{Min: s.start, Max: s.start}.Inset(-3)
	s.carve(area, func(x, y int) bool { return s.IntN(100) >= percent || image.Pt(x, y).In(clearing) })
}

func (s *site) rooms() {
	const pitch = 20
	s.carve(s.inside, func(x, y int) bool { return x%pitch != 0 && y%pitch != 0 })
	for y := 0; y < s.inside.Max.Y; y += pitch {
		for x := 0; x < s.inside.Max.X; x += pitch {
			for _, door := range []grid.Point{{X: x, Y: y + 1 + s.IntN(pitch-1)}, {X: x + 1 + s.IntN(pitch-1), Y: y}} {
				if door.In(s.inside) {
					s.Set(door, thief.Floor)
				}
			}
		}
	}
}

// maze is a perfect maze, made depth first.
func (s *site) maze() {
	s.dig = 1 // an even side leaves a double wall
	s.Set(s.start, thief.Floor)
	for stack := []grid.Point{s.start}; len(stack) > 0; {
		at, ways := stack[len(stack)-1], make([]grid.Point, 0, len(compass))
		for _, way := range compass {
			if to := at.Add(way.Mul(2)); to.In(s.inside) && s.At(to) == thief.Wall {
				ways = append(ways, way)
			}
		}
		if len(ways) == 0 {
			stack = stack[:len(stack)-1]
			continue
		}
		way := ways[s.IntN(len(ways))]
		s.Set(at.Add(way), thief.Floor)
		s.Set(at.Add(way.Mul(2)), thief.Floor)
		stack = append(stack, at.Add(way.Mul(2)))
	}
}

// braid is a maze with loops.
func (s *site) braid() {
	s.maze()
	s.carve(s.inside, func(x, y int) bool { return (x+y)%2 == 1 && s.IntN(20) == 0 })
}

func (s *site) serpentine()     { s.wind(2) }
func (s *site) wideSerpentine() { s.wind(3) }

// wind makes one corridor that turns at alternate ends of every pitch-th row.
func (s *site) wind(pitch int) {
	s.carve(s.inside, func(x, y int) bool {
		turn := []int{s.inside.Min.X, s.inside.Max.X - 1}[y/pitch%2]
		return y%pitch != 0 || x == turn
	})
}

// spokes is a hall in the middle, with a straight corridor to each exit.
func (s *site) spokes()          { s.hub(0) }
func (s *site) clutteredSpokes() { s.hub(30) }

func (s *site) hub(wallPercent int) {
	margin := min(s.inside.Dx(), s.inside.Dy()) / 4
	s.scatter(s.inside.Inset(margin), wallPercent)
	s.dig = margin
}

func (s *site) openExits(count int) {
	type door struct{ at, inward grid.Point }
	var doors []door
	for x := s.inside.Min.X; x < s.inside.Max.X; x++ {
		doors = append(doors, door{image.Pt(x, 0), compass[1]}, door{image.Pt(x, s.inside.Max.Y), compass[0]})
	}
	for y := s.inside.Min.Y; y < s.inside.Max.Y; y++ {
		doors = append(doors, door{image.Pt(0, y), compass[3]}, door{image.Pt(s.inside.Max.X, y), compass[2]})
	}
	s.Shuffle(len(doors), func(i, j int) { doors[i], doors[j] = doors[j], doors[i] })
	steps, cols := thief.Distances(thief.House{Grid: s.Grid}, s.start), s.Bounds().Dx()
	for _, d := range doors {
		along := image.Pt(d.inward.Y, d.inward.X)
		if count == 0 || s.At(d.at.Add(along)) != thief.Wall || s.At(d.at.Sub(along)) != thief.Wall {
			continue
		}
		for depth := 1; depth <= s.dig+1; depth++ {
			if p := d.at.Add(d.inward.Mul(depth)); steps[p.Y*cols+p.X] >= 0 {
				for ; depth > 0; depth-- {
					s.Set(d.at.Add(d.inward.Mul(depth-1)), thief.Floor)
				}
				count--
				break
			}
		}
	}
}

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
	carve func(*houseBuilder)
}

// Layouts lists the houses of the benchmark.
var Layouts = []Layout{
	{"hall", (*houseBuilder).hall},
	{"random", (*houseBuilder).random},
	{"rooms", (*houseBuilder).rooms},
	{"maze", (*houseBuilder).maze},
	{"serpentine", (*houseBuilder).serpentine},
	{"spokes", (*houseBuilder).spokes},
}

// HardLayouts lists houses made to defeat the solver's shortcuts.
var HardLayouts = []Layout{
	{"braid", (*houseBuilder).braid},
	{"pillars", (*houseBuilder).pillars},
	{"wide-serpentine", (*houseBuilder).wideSerpentine},
	{"cluttered-spokes", (*houseBuilder).clutteredSpokes},
	{"wide-maze", (*houseBuilder).wideMaze},
	{"wide-comb", (*houseBuilder).wideComb},
}

// House returns a house of at least 5×5 cells with the thief near the middle. Its
// exits are random, not adjacent and all in reach; there are fewer than asked
// for only if no more fit.
func (l Layout) House(cols, rows, exits int, seed uint64) thief.House {
	b := &houseBuilder{
		Grid:   grid.Wrap(cols, rows, bytes.Repeat([]byte{thief.Wall}, cols*rows)),
		Rand:   rand.New(rand.NewPCG(seed, 1)),
		inside: image.Rect(1, 1, cols-1, rows-1),
		start:  image.Pt(cols/2-1|1, rows/2-1|1),
	}
	l.carve(b)
	b.Set(b.start, thief.Thief)
	b.openExits(exits)
	return thief.House{Grid: b.Grid}
}

// A houseBuilder carves a layout into a house that starts as solid wall.
type houseBuilder struct {
	*grid.Grid
	*rand.Rand
	inside grid.Rect
	start  grid.Point
	// maxExitDepth is how far an exit may be from the floor that it leads to.
	maxExitDepth int
}

var compass = [4]grid.Point{{Y: -1}, {Y: 1}, {X: -1}, {X: 1}}

func (b *houseBuilder) carve(area grid.Rect, isFloor func(x, y int) bool) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if isFloor(x, y) {
				b.Set(image.Pt(x, y), thief.Floor)
			}
		}
	}
}

func (b *houseBuilder) hall()    { b.carve(b.inside, func(_, _ int) bool { return true }) }
func (b *houseBuilder) pillars() { b.carve(b.inside, func(x, y int) bool { return x%2+y%2 > 0 }) }
func (b *houseBuilder) random()  { b.scatter(b.inside, 30) }

func (b *houseBuilder) clearing() grid.Rect { return grid.Rect{Min: b.start, Max: b.start}.Inset(-3) }

// scatter leaves some walls standing, but none near enough to shut the thief in.
func (b *houseBuilder) scatter(area grid.Rect, percent int) {
	b.carve(area, func(x, y int) bool { return b.IntN(100) >= percent || image.Pt(x, y).In(b.clearing()) })
}

func (b *houseBuilder) rooms() {
	const spacing = 20
	b.carve(b.inside, func(x, y int) bool { return x%spacing != 0 && y%spacing != 0 })
	for y := 0; y < b.inside.Max.Y; y += spacing {
		for x := 0; x < b.inside.Max.X; x += spacing {
			for _, door := range []grid.Point{{X: x, Y: y + 1 + b.IntN(spacing-1)}, {X: x + 1 + b.IntN(spacing-1), Y: y}} {
				if door.In(b.inside) {
					b.Set(door, thief.Floor)
				}
			}
		}
	}
}

// maze is a perfect maze, made depth first.
func (b *houseBuilder) maze() {
	b.maxExitDepth = 1 // an even side leaves a double wall
	b.Set(b.start, thief.Floor)
	for stack := []grid.Point{b.start}; len(stack) > 0; {
		at, ways := stack[len(stack)-1], make([]grid.Point, 0, len(compass))
		for _, way := range compass {
			if to := at.Add(way.Mul(2)); to.In(b.inside) && b.At(to) == thief.Wall {
				ways = append(ways, way)
			}
		}
		if len(ways) == 0 {
			stack = stack[:len(stack)-1]
			continue
		}
		way := ways[b.IntN(len(ways))]
		b.Set(at.Add(way), thief.Floor)
		b.Set(at.Add(way.Mul(2)), thief.Floor)
		stack = append(stack, at.Add(way.Mul(2)))
	}
}

// wideMaze is a maze whose corridors are two cells wide.
func (b *houseBuilder) wideMaze() {
	// Each third row and column stands for an even one of a smaller maze.
	shrunk := func(x int) int { return x/3*2 + min(x%3, 1) }
	size := b.Bounds().Size()
	small := Layout{carve: (*houseBuilder).maze}.House(max(shrunk(size.X), 5), max(shrunk(size.Y), 5), 0, b.Uint64())
	b.carve(b.inside, func(x, y int) bool {
		return small.At(image.Pt(shrunk(x), shrunk(y))) != thief.Wall || image.Pt(x, y).In(b.clearing())
	})
	b.maxExitDepth = 2
}

// wideComb is a cluttered hall, from which corridors two cells wide lead up to the
// top. Each has room for one exit, and there is none elsewhere.
func (b *houseBuilder) wideComb() {
	hall := b.inside.Inset(1)
	hall.Min.Y = b.start.Y
	b.scatter(hall, 20)
	b.carve(image.Rect(hall.Min.X, hall.Min.Y, hall.Max.X, hall.Min.Y+1), func(_, _ int) bool { return true })
	b.carve(image.Rect(hall.Min.X, 2, hall.Max.X, hall.Min.Y), func(x, _ int) bool { return x%3 != 1 })
	b.carve(image.Rect(hall.Min.X, 1, hall.Max.X, 2), func(x, _ int) bool { return x%3 == 2 })
}

// braid is a maze with loops.
func (b *houseBuilder) braid() {
	b.maze()
	b.carve(b.inside, func(x, y int) bool { return (x+y)%2 == 1 && b.IntN(20) == 0 })
}

func (b *houseBuilder) serpentine()     { b.windingCorridor(2) }
func (b *houseBuilder) wideSerpentine() { b.windingCorridor(3) }

// windingCorridor makes one corridor that turns at alternate ends of every wall,
// with walls spacing rows apart.
func (b *houseBuilder) windingCorridor(spacing int) {
	b.carve(b.inside, func(x, y int) bool {
		turn := []int{b.inside.Min.X, b.inside.Max.X - 1}[y/spacing%2]
		return y%spacing != 0 || x == turn
	})
}

// spokes is a hall in the middle, with a straight corridor to each exit.
func (b *houseBuilder) spokes()          { b.centralHall(0) }
func (b *houseBuilder) clutteredSpokes() { b.centralHall(30) }

func (b *houseBuilder) centralHall(wallPercent int) {
	margin := min(b.inside.Dx(), b.inside.Dy()) / 4
	b.scatter(b.inside.Inset(margin), wallPercent)
	b.maxExitDepth = margin
}

func (b *houseBuilder) openExits(count int) {
	type door struct{ at, inward grid.Point }
	var doors []door
	for x := b.inside.Min.X; x < b.inside.Max.X; x++ {
		doors = append(doors, door{image.Pt(x, 0), compass[1]}, door{image.Pt(x, b.inside.Max.Y), compass[0]})
	}
	for y := b.inside.Min.Y; y < b.inside.Max.Y; y++ {
		doors = append(doors, door{image.Pt(0, y), compass[3]}, door{image.Pt(b.inside.Max.X, y), compass[2]})
	}
	b.Shuffle(len(doors), func(i, j int) { doors[i], doors[j] = doors[j], doors[i] })
	steps, cols := thief.Distances(thief.House{Grid: b.Grid}, b.start), b.Bounds().Dx()
	for _, d := range doors {
		along := image.Pt(d.inward.Y, d.inward.X)
		if count == 0 || b.At(d.at.Add(along)) != thief.Wall || b.At(d.at.Sub(along)) != thief.Wall {
			continue
		}
		for depth := 1; depth <= b.maxExitDepth+1; depth++ {
			if p := d.at.Add(d.inward.Mul(depth)); steps[p.Y*cols+p.X] >= 0 {
				for ; depth > 0; depth-- {
					b.Set(d.at.Add(d.inward.Mul(depth-1)), thief.Floor)
				}
				count--
				break
			}
		}
	}
}

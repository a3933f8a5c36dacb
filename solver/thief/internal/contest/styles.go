package contest

import (
	"bytes"

	"gridwalk/solver/grid"
	"gridwalk/solver/internal/generate"
	"gridwalk/solver/thief/internal/house"
)

// The styles draw only the inside of a house. Generate walls it in afterwards.

// drawRooms splits the house in two by a wall, then each half, and so on.
func drawRooms(rng *generate.Random, size grid.Point, density int) []byte {
	g := grid.New(size.X, size.Y)
	narrowest := 1 + generate.Root(min(size.X, size.Y))*(100-density)/85
	var walls []partition
	for rooms := []grid.Rect{g.Bounds().Inset(1)}; len(rooms) > 0; {
		room := rooms[len(rooms)-1]
		rooms = rooms[:len(rooms)-1]
		along, across := grid.Point{X: 1}, grid.Point{Y: 1}
		length, depth := room.Dx(), room.Dy()
		if length > depth {
			along, across, length, depth = across, along, depth, length
		}
		if depth <= 2*narrowest || depth <= 4*narrowest && len(walls) > 2 && rng.Percent(25) {
			continue // a few halls among the small rooms
		}
		wall := partition{room.Min.Add(across.Mul(rng.Between(narrowest, depth-1-narrowest))), along, across, length}
		for i := range length {
			g.Set(wall.cell(i), house.Wall)
		}
		walls = append(walls, wall)
		rooms = append(rooms,
			grid.Rect{Min: room.Min, Max: wall.cell(length)},
			grid.Rect{Min: wall.start.Add(across), Max: room.Max})
	}
	// Doors come last, so that no later wall ends in one.
	for _, wall := range walls {
		for range 1 + wall.length/(3*narrowest) {
			wall.openDoor(g, rng.Below(wall.length), 1+narrowest/4)
		}
	}
	return g.Cells()
}

// A partition is a straight wall between rooms.
type partition struct {
	start, along, across grid.Point
	length               int
}

func (w partition) cell(i int) grid.Point { return w.start.Add(w.along.Mul(i)) }

// openDoor opens up to width cells, at or before cell i. There is always a
// place, since no other wall meets cell 0.
func (w partition) openDoor(g *grid.Grid, i, width int) {
	clearBothSides := func(i int) bool {
		return g.At(w.cell(i).Add(w.across)) == house.Floor && g.At(w.cell(i).Sub(w.across)) == house.Floor
	}
	for i > 0 && !clearBothSides(i) {
		i--
	}
	for ; width > 0 && i >= 0 && clearBothSides(i); i, width = i-1, width-1 {
		g.Set(w.cell(i), house.Floor)
	}
}

var compass = [4]grid.Point{{Y: -1}, {X: 1}, {Y: 1}, {X: -1}}

// drawMaze digs depth first between the cells whose row and column are odd, and
// breaks through at the end of each dead end that it does not keep.
func drawMaze(rng *generate.Random, size grid.Point, deadEnds int) []byte {
	g := grid.Wrap(size.X, size.Y, bytes.Repeat([]byte{house.Wall}, size.X*size.Y))
	inside := g.Bounds().Inset(1)
	trail := []grid.Point{{X: rng.Below((size.X-1)/2)*2 + 1, Y: rng.Below((size.Y-1)/2)*2 + 1}}
	g.Set(trail[0], house.Floor)
	var fresh, walled []grid.Point
	for advancing := false; len(trail) > 0; advancing = len(fresh) > 0 {
		p := trail[len(trail)-1]
		fresh, walled = fresh[:0], walled[:0]
		for _, step := range compass {
			switch next := p.Add(step.Mul(2)); {
			case !next.In(inside):
			case g.At(next) == house.Wall:
				fresh = append(fresh, step)
			case g.At(p.Add(step)) == house.Wall:
				walled = append(walled, step)
			}
		}
		if len(fresh) == 0 {
			if advancing && len(walled) > 0 && !rng.Percent(deadEnds) {
				g.Set(p.Add(generate.Pick(rng, walled)), house.Floor)
			}
			trail = trail[:len(trail)-1]
			continue
		}
		step := generate.Pick(rng, fresh)
		g.Set(p.Add(step), house.Floor)
		g.Set(p.Add(step.Mul(2)), house.Floor)
		trail = append(trail, p.Add(step.Mul(2)))
	}
	return g.Cells()
}

func drawCave(rng *generate.Random, size grid.Point, rock int) []byte {
	return generate.Blobs(rng, size, 1+generate.Root(min(size.X, size.Y))*3/4, rock)
}

func drawRandom(rng *generate.Random, size grid.Point, walls int) []byte {
	cells := make([]byte, size.X*size.Y)
	for i := range cells {
		if rng.Percent(walls) {
			cells[i] = house.Wall
		}
	}
	return cells
}

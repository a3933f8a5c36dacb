package contest

import (
	"context"
	"slices"

	"gridwalk/solver/grid"
	"gridwalk/solver/internal/generate"
	"gridwalk/solver/puzzle"
	"gridwalk/solver/thief/internal/house"
	"gridwalk/solver/thief/internal/search"
)

var Generator = generate.Generator{
	MinSide: house.PromisedMinSide, PromisedSide: house.PromisedMaxSide, MaxSide: house.MaxSide,
	Styles: []generate.Style{
		{Draw: drawRooms, Style: puzzle.Style{Name: "rooms", Title: puzzle.Msg("Rooms"), Density: 50, DensityLabel: puzzle.Msg("Walls")}},
		{Draw: drawMaze, Style: puzzle.Style{Name: "maze", Title: puzzle.Msg("Maze"), Density: 70, DensityLabel: puzzle.Msg("Dead ends")}},
		{Draw: drawCave, Style: puzzle.Style{Name: "cave", Title: puzzle.Msg("Cave"), Density: 38, DensityLabel: puzzle.Msg("Walls")}},
		{Draw: drawRandom, Style: puzzle.Style{Name: "random", Title: puzzle.Msg("Random"), Density: 28, DensityLabel: puzzle.Msg("Walls")}},
	},
}

// Generate walls in what the style has drawn, puts the thief in the largest
// region of floor, and opens exits to it.
func (Rules) Generate(r puzzle.Recipe) (*grid.Grid, error) {
	g, rng, err := Generator.Draw(r)
	if err != nil {
		return nil, err
	}
	b := builder{House: house.House{Grid: g}, loose: r.Loose}
	for _, p := range b.Exits() {
		g.Set(p, house.Wall)
	}
	b.placeThief(rng)
	b.listSites(rng)
	b.openExits(min(rng.Between(2, 4)+(r.Rows+r.Cols)/10, house.PromisedMaxExits))
	for !r.Loose {
		route, err := search.FindRoute(context.Background(), b.House, false)
		if err != nil {
			return nil, err
		}
		tie := slices.IndexFunc(route.Legs, func(leg house.Leg) bool { return len(leg.Rivals) > 0 })
		if tie < 0 {
			break
		}
		// No site is used twice, so this comes to an end.
		rivals := route.Legs[tie].Rivals
		for _, p := range rivals {
			g.Set(p, house.Wall)
		}
		b.openExits(len(rivals))
	}
	return g, nil
}

// A builder turns a floor plan into a house.
type builder struct {
	house.House
	loose  bool
	region []int32 // of each cell of the floor plan, from 1; 0 for a wall
	home   int32   // the thief's region
	sites  []site  // not yet tried
}

// A site is a place on the border where an exit might be.
type site struct {
	at, inward grid.Point
	rough      bool // its passage may shave a wall, instead of going through one
}

func (b *builder) placeThief(rng *generate.Random) {
	cells, size := b.Cells(), b.Bounds().Size()
	if _, ok := b.Find(house.Floor); !ok {
		b.Set(grid.Point{X: rng.Between(1, size.X-2), Y: rng.Between(1, size.Y-2)}, house.Floor)
	}
	b.region = make([]int32, len(cells))
	found := make([]int32, 0, len(cells)-b.Count()) // region after region
	var largest []int32
	for i, cell := range cells {
		if cell != house.Floor || b.region[i] != 0 {
			continue
		}
		first := len(found)
		found = floodRegion(cells, b.region, int32(size.X), append(found, int32(i)))
		if len(found)-first > len(largest) {
			largest = found[first:]
		}
	}
	b.home = b.region[largest[0]]
	cells[generate.Pick(rng, largest)] = house.Thief
}

// floodRegion labels the region of the last cell found, and appends the rest of it.
func floodRegion(cells []byte, region []int32, cols int32, found []int32) []int32 {
	label := int32(len(found))
	region[found[label-1]] = label
	for head := len(found) - 1; head < len(found); head++ {
		at := found[head]
		for _, next := range [4]int32{at - cols, at - 1, at + 1, at + cols} {
			if cells[next] == house.Floor && region[next] == 0 {
				region[next] = label
				found = append(found, next)
			}
		}
	}
	return found
}

// listSites lists the border in random order, and then the rough way out that
// is always there: straight up from the thief.
func (b *builder) listSites(rng *generate.Random) {
	last := b.Bounds().Max.Sub(grid.Point{X: 1, Y: 1})
	for x := 1; x < last.X; x++ {
		b.sites = append(b.sites,
			site{at: grid.Point{X: x}, inward: grid.Point{Y: 1}},
			site{at: grid.Point{X: x, Y: last.Y}, inward: grid.Point{Y: -1}})
	}
	for y := 1; y < last.Y; y++ {
		b.sites = append(b.sites,
			site{at: grid.Point{Y: y}, inward: grid.Point{X: 1}},
			site{at: grid.Point{X: last.X, Y: y}, inward: grid.Point{X: -1}})
	}
	generate.Shuffle(rng, b.sites)
	start, _ := b.Start()
	b.sites = append(b.sites, site{at: grid.Point{X: start.X}, inward: grid.Point{Y: 1}, rough: true})
}

// openExits opens n more exits, or as many as there are sites for.
func (b *builder) openExits(n int) {
	for ; n > 0 && len(b.sites) > 0; b.sites = b.sites[1:] {
		s := b.sites[0]
		if length := b.passageLength(s); length > 0 {
			for i := range length {
				b.Set(s.at.Add(s.inward.Mul(i)), house.Floor)
			}
			n--
		}
	}
}

// passageLength returns how many cells lie between the outside and the thief's
// region at a site, or 0 if the site is unfit.
func (b *builder) passageLength(s site) int {
	if b.IsExit(s.at) || s.rough && len(b.Exits()) > 0 {
		return 0
	}
	side, frame := grid.Point{X: s.inward.Y, Y: s.inward.X}, b.Bounds()
	for length, p := 0, s.at; p.In(frame); length, p = length+1, p.Add(s.inward) {
		if b.region[p.Y*frame.Dx()+p.X] == b.home {
			return length
		}
		// On the border, this is also what keeps exits apart.
		walled := b.At(p.Add(side)) == house.Wall && b.At(p.Sub(side)) == house.Wall
		if !walled && !s.rough && (!b.loose || length > 0) {
			break
		}
	}
	return 0
}

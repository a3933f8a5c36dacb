package builtin

import (
	"context"
	"crypto/sha256"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
)

// Cutting every row together with every column is affordable up to this many cells.
const crossCutArea = 150

// A cutter cuts a grid down for as long as it still fails. Every cut removes
// lines or brings cells closer to the filler, so it comes to an end.
type cutter struct {
	ctx   context.Context
	info  puzzle.Info
	best  *grid.Grid // always framed
	fails func(*grid.Grid) bool
	cuts  int // how many have been kept
}

// cutDown offers fails ever simpler versions of g, until it has turned down every
// cut of the last one that it accepted, or ctx ends. It asks about no grid twice.
func cutDown(ctx context.Context, info puzzle.Info, g *grid.Grid, fails func(*grid.Grid) bool) {
	picture, restore := frame(g)
	key := func(g *grid.Grid) [sha256.Size]byte { return sha256.Sum256(g.Pack(nil)) }
	known := map[[sha256.Size]byte]bool{key(g): true}
	c := cutter{ctx: ctx, info: info, best: picture, fails: func(picture *grid.Grid) bool {
		g := restore(picture)
		k := key(g)
		if _, asked := known[k]; !asked {
			known[k] = fails(g)
		}
		return known[k]
	}}
	for before := -1; c.cuts > before; {
		before = c.cuts
		size := c.best.Bounds().Size()
		for n := max(size.X, size.Y, 2) / 2; n > 0; n = nextWidth(n) {
			c.cutLines(n)
			c.fillBlocks(n)
		}
		c.clearBits()
		c.cutCrosses()
	}
}

// nextWidth halves n, but never skips 2: cutting two lines keeps parities.
func nextWidth(n int) int {
	if n == 3 {
		return 2
	}
	return n / 2
}

// frame turns a plane into a picture, so that the same cuts serve both. That is
// affordable because generated planes are compact and start near (1, 1).
func frame(g *grid.Grid) (picture *grid.Grid, restore func(*grid.Grid) *grid.Grid) {
	if g.Framed() {
		return g, func(g *grid.Grid) *grid.Grid { return g }
	}
	box := g.Bounds().Union(grid.Rect{Min: grid.Point{X: 1, Y: 1}, Max: grid.Point{X: 2, Y: 2}})
	picture = grid.New(box.Dx(), box.Dy())
	for p, value := range g.All() {
		picture.Set(p.Sub(box.Min), value)
	}
	return picture, func(picture *grid.Grid) *grid.Grid {
		plane := grid.NewPlane()
		for p, value := range picture.All() {
			plane.Set(p.Add(box.Min), value)
		}
		return plane
	}
}

func (c *cutter) running() bool { return c.ctx.Err() == nil }

func (c *cutter) try(candidate *grid.Grid) {
	if !candidate.Equal(c.best) && c.fails(candidate) {
		c.best = candidate
		c.cuts++
	}
}

// cutLines tries without each band of n rows, and of n columns.
func (c *cutter) cutLines(n int) {
	stride := n
	if n == 2 {
		stride = 1
	}
	for y := c.best.Bounds().Dy() - n; y >= 0 && c.running(); y -= stride {
		c.cut(grid.Point{Y: y}, grid.Point{Y: n})
	}
	for x := c.best.Bounds().Dx() - n; x >= 0 && c.running(); x -= stride {
		c.cut(grid.Point{X: x}, grid.Point{X: n})
	}
}

// cutCrosses tries without a row and a column at once, which keeps diagonals whole.
func (c *cutter) cutCrosses() {
	size := c.best.Bounds().Size()
	if size.X*size.Y > crossCutArea {
		return
	}
	for i := 0; i < size.X*size.Y && c.running(); i++ {
		c.cut(grid.Point{X: i % size.X, Y: i / size.X}, grid.Point{X: 1, Y: 1})
	}
}

// cut tries without count.X columns from at.X and count.Y rows from at.Y. A
// marker on one of them moves to the next line.
func (c *cutter) cut(at, count grid.Point) {
	old := c.best.Bounds().Size()
	size := old.Sub(count)
	if size.X < max(at.X, 1) || size.Y < max(at.Y, 1) {
		return
	}
	cells := make([]byte, 0, size.X*size.Y)
	for y := range old.Y {
		if row := c.best.Cells()[y*old.X:][:old.X]; y < at.Y || y >= at.Y+count.Y {
			cells = append(append(cells, row[:at.X]...), row[at.X+count.X:]...)
		}
	}
	candidate := grid.Wrap(size.X, size.Y, cells)
	if p, ok := c.best.Find(c.info.Marker); ok && c.info.Marker != 0 {
		moved := func(i, at, count, size int) int { return min(i, max(at, i-count), size-1) }
		candidate.Set(grid.Point{X: moved(p.X, at.X, count.X, size.X), Y: moved(p.Y, at.Y, count.Y, size.Y)}, c.info.Marker)
	}
	c.try(candidate)
}

// fillBlocks tries with each block of n×n cells made filler.
func (c *cutter) fillBlocks(n int) {
	size := c.best.Bounds().Size()
	for top := 0; top < size.Y; top += n {
		for left := 0; left < size.X && c.running(); left += n {
			candidate := c.best.Clone()
			for i := range n * n {
				if p := (grid.Point{X: left + i%n, Y: top + i/n}); !c.isMarker(candidate.At(p)) {
					candidate.Set(p, c.info.Filler)
				}
			}
			c.try(candidate)
		}
	}
}

// clearBits tries each cell that holds several things without one of them.
func (c *cutter) clearBits() {
	for i := range c.best.Cells() {
		for bit := byte(1); bit != 0; bit <<= 1 {
			if value := c.best.Cells()[i]; value&bit != 0 && value != bit && c.running() {
				candidate := c.best.Clone()
				candidate.Cells()[i] &^= bit
				c.try(candidate)
			}
		}
	}
}

func (c *cutter) isMarker(value byte) bool { return value != 0 && value == c.info.Marker }

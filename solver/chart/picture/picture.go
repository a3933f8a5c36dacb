// Package picture turns a picture into a pattern in real floss.
//
// Pixel art is read a cell to a cross. Its cells are found from where its edges fall
// (lattice.go), so it may be enlarged by any factor, and have a margin, grid lines or a
// JPEG's noise. Any other picture is a photo: it is scaled, its colours are reduced,
// and lone crosses are smoothed away.
package picture

import (
	"image"

	"gridwalk/solver/chart/internal/pattern"
	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
)

// What is proposed for a photo: about 18 cm on 14-count cloth, and one trip to the shop.
const (
	photoSide    = 100
	photoColours = 24
)

// Options say how a picture becomes a pattern.
type Options struct {
	Width   int // in crosses
	Colours int // the most that there may be
	// Bare leaves the background unstitched, and gives the cloth its colour.
	Bare bool
	// OwnColours keeps the picture's colours, in place of floss.
	OwnColours bool
}

// Picture is a picture whose cells have been looked for.
type Picture struct {
	pixels raster
	// cells is the pixels themselves, unless they are an enlargement by pitch.
	cells    raster
	pitch    float64
	isPhoto  bool
	proposal Options
}

// New looks at an image, which it keeps. That takes time in proportion to the pixels at worst.
func New(img *image.NRGBA) *Picture {
	p := &Picture{pixels: raster{img}, cells: raster{img}}
	var n noise
	if l, found := findLattice(p.pixels); found {
		if cells, spread := l.read(p.pixels); spread <= mostSpread {
			p.cells, p.pitch, n = cells, l.pitch, noiseOf(spread, l.pitch)
		}
	}
	shades := 0
	if p.pitch > 0 || isCrisp(p.cells) {
		p.cells, shades = flatten(p.cells, n)
	}
	p.isPhoto = shades == 0
	p.proposal = p.propose(shades)
	return p
}

func (p *Picture) propose(shades int) Options {
	size := p.cells.size()
	o := Options{Width: size.X, Colours: photoColours}
	if !p.isPhoto {
		o.Colours = shades
	} else if longest := max(size.X, size.Y); longest > photoSide {
		o.Width = max((size.X*photoSide+longest/2)/longest, 1)
	}
	o.Width = min(o.Width, p.MaxWidth())
	o.Bare = findBackground(p.scaled(o.Width), p.isPhoto).plain
	return o
}

// Proposal returns the options that suit the picture.
func (p *Picture) Proposal() Options { return p.proposal }

// MaxWidth returns the greatest width that keeps both sides within a chart's limit.
func (p *Picture) MaxWidth() int {
	size := p.cells.size()
	return max(min(pattern.MaxSide*size.X/size.Y, pattern.MaxSide), 1)
}

// scaled returns a cell for each cross.
func (p *Picture) scaled(width int) raster {
	size := p.cells.size()
	wanted := image.Pt(width, min(max((width*size.Y+size.X/2)/size.X, 1), pattern.MaxSide))
	switch {
	case wanted == size:
		return p.cells
	case width == p.pixels.size().X && p.pixels.size().Y <= pattern.MaxSide:
		return p.pixels // so the cells that were found can be overruled
	case !p.isPhoto:
		return p.cells.sampled(wanted)
	}
	return p.cells.averaged(wanted)
}

// Result is a picture as a pattern.
type Result struct {
	Pattern pattern.Pattern
	Form    puzzle.Message
	// Notes say what was found, and what was made of it.
	Notes []puzzle.Message
}

// Reading returns the result as a reader gives it.
func (r Result) Reading() puzzle.Reading {
	return puzzle.Reading{Grid: r.Pattern.Grid(), Form: puzzle.OwnForm(r.Form), Notes: r.Notes, Distinct: true}
}

// Convert makes the pattern. Its errors are of type *puzzle.Error.
func (p *Picture) Convert(o Options) (Result, error) {
	switch {
	case o.Width < 1 || o.Width > p.MaxWidth():
		return Result{}, pattern.Refuse(puzzle.Msg("this picture can be from 1 to {0} crosses wide", p.MaxWidth()))
	case o.Colours < 1 || o.Colours > pattern.MaxColours:
		return Result{}, pattern.Refuse(puzzle.Msg("a chart can have from 1 to {0} colours", pattern.MaxColours))
	}
	cells := p.scaled(o.Width)
	ground := findBackground(cells, p.isPhoto)
	cloth := uint32(pattern.White)
	if o.Bare {
		cells, cloth = ground.removedFrom(cells), ground.rgb
	} else {
		cells = cells.onWhite()
	}
	r := reduce(cells, o, p.isPhoto)
	if p.isPhoto {
		r.smooth()
	}
	result := Result{Pattern: r.pattern(), Form: puzzle.Msg("pixel art")}
	result.Pattern.Cloth = cloth
	if p.isPhoto {
		result.Form = puzzle.Msg("photo")
	}
	result.Notes = []puzzle.Message{p.finding(cells.size()), summary(result.Pattern, o)}
	return result, nil
}

func (p *Picture) finding(size grid.Point) puzzle.Message {
	switch found := p.cells.size(); {
	case p.isPhoto:
		return puzzle.Msg("No cells of pixel art were found, so this is taken as a photo: scaled, with fewer colours and few lone crosses.")
	case size == p.pixels.size():
		return puzzle.Msg("Each pixel is one cross.")
	case size != found:
		return puzzle.Msg("The picture has {0} cells across, and is scaled to {1}.", found.X, size.X)
	}
	return puzzle.Msg("Each cell of {0} pixels across is one cross.", pattern.Decimal(float64(int(10*p.pitch+0.5))/10))
}

func summary(made pattern.Pattern, o Options) puzzle.Message {
	background := puzzle.Msg("The background is stitched.")
	if o.Bare {
		background = puzzle.Msg("The background is bare cloth.")
	}
	return puzzle.Msg("{0} wide and {1} high, with {2} {2|cross|crosses} in {3} {3|colour|colours}. {4}",
		made.Size().X, made.Size().Y, made.Cells.Count(), len(made.Palette), background)
}

package picture

import "image"

// noise is how far the colour read from a cell may be from the one that was drawn. The
// figures here are fitted to JPEGs of random sprites, such as the tests make.
type noise struct {
	bright float64
	// bleed is the share of its neighbours' hue that a cell may have taken on. A JPEG
	// keeps hue at half the resolution, so small cells take on much.
	bleed float64
}

func noiseOf(spread, pitch float64) noise {
	if spread == 0 {
		return noise{}
	}
	return noise{bright: 4 + 2.8*spread/pitch, bleed: 1.2 / pitch}
}

// A reading is a cell's colour, with the mean of its neighbours' and how far they may have pulled its hue.
type reading struct {
	colour, around pixel
	doubt          int
}

func (n noise) read(cells raster, x, y int) reading {
	r := reading{colour: cells.at(x, y)}
	if n.bleed == 0 || r.colour == transparent {
		return r
	}
	cell, neighbours := image.Pt(x, y), 0.0
	for i := range 9 {
		if at := cell.Add(image.Pt(i%3-1, i/3-1)); at.In(cells.Rect) && at != cell {
			neighbour := cells.at(at.X, at.Y)
			_, hue := difference(r.colour, neighbour)
			neighbours++
			r.around, r.doubt = mix(r.around, neighbour, 1/neighbours), max(r.doubt, int(n.bleed*float64(hue)))
		}
	}
	return r
}

// miss is how far a reading is from what a cell of some colour would give there.
func (n noise) miss(r reading, colour pixel) (bright, hue int) {
	const hopeless = 64
	bright, hue = difference(r.colour, colour)
	if n.bleed > 0 && bright < hopeless {
		_, half := difference(r.colour, mix(colour, r.around, n.bleed/2))
		_, whole := difference(r.colour, mix(colour, r.around, n.bleed))
		hue = min(hue, half, whole)
	}
	return bright, hue
}

// explains reports whether a reading is surely one of a colour. Hue that is out of
// range is clipped, so doubt shifts the brightness too.
func (n noise) explains(r reading, colour pixel) bool {
	bright, hue := n.miss(r, colour)
	doubt := float64(r.doubt)
	return float64(bright) <= n.bright+0.15*doubt && float64(hue) <= 2.5*n.bright+0.4*doubt
}

// explainsAll allows more than explains, but of the readings' mean, and the more the fewer their cells.
func (n noise) explainsAll(readings []reading, cells int, colour pixel) bool {
	if n == (noise{}) {
		return false
	}
	sum := 0.0
	for _, r := range readings {
		bright, hue := n.miss(r, colour)
		doubt := float64(r.doubt)
		sum += max(float64(bright)/(2*n.bright+0.2*doubt), float64(hue)/(min(100*n.bleed, 20)+2*n.bright+0.4*doubt))
	}
	return sum/float64(len(readings)) < 1+0.4/float64(cells)
}

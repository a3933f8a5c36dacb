package picture

import (
	"image"

	"github.com/disintegration/imaging"
)

// A pixel is 0xRRGGBB, or else transparent.
type pixel uint32

const transparent pixel = 1 << 24

func (p pixel) channels() (r, g, b int) {
	return int(p >> 16 & 0xff), int(p >> 8 & 0xff), int(p & 0xff)
}

// step is how far apart two pixels are, from 0 to 255. Brightness counts for more than
// hue, which a JPEG keeps at half the resolution.
func step(p, q pixel) int {
	if p == q {
		return 0
	}
	bright, hue := difference(p, q)
	return max(bright, hue/2)
}

// difference returns how far apart two pixels are, in the terms of a JPEG.
func difference(p, q pixel) (bright, hue int) {
	if (p == transparent) != (q == transparent) {
		return 0xff, 0
	}
	pr, pg, pb := p.channels()
	qr, qg, qb := q.channels()
	r, g, b := pr-qr, pg-qg, pb-qb
	bright = (77*r + 150*g + 29*b) / 256
	return abs(bright), max(abs(r-bright), abs(b-bright)*4/5)
}

// mix goes a share of the way from p to q.
func mix(p, q pixel, share float64) (mixed pixel) {
	for shift := 0; shift < 24; shift += 8 {
		from, to := float64(p>>shift&0xff), float64(q>>shift&0xff)
		mixed |= pixel(from+share*(to-from)+0.5) << shift
	}
	return mixed
}

func abs(n int) int { return max(n, -n) }

// A raster is an image whose top left pixel is at (0, 0).
type raster struct{ *image.NRGBA }

func newRaster(size image.Point) raster { return raster{image.NewNRGBA(image.Rectangle{Max: size})} }

func (r raster) size() image.Point { return r.Rect.Size() }

// at takes a pixel that is more than half transparent as wholly so.
func (r raster) at(x, y int) pixel {
	c := r.Pix[y*r.Stride+4*x:][:4]
	if c[3] < 0x80 {
		return transparent
	}
	return pixel(c[0])<<16 | pixel(c[1])<<8 | pixel(c[2])
}

func (r raster) set(x, y int, p pixel) {
	if c := r.Pix[y*r.Stride+4*x:][:4]; p != transparent {
		c[0], c[1], c[2], c[3] = byte(p>>16), byte(p>>8), byte(p), 0xff
	}
}

// rasterOf asks for each pixel of a new raster.
func rasterOf(size image.Point, at func(x, y int) pixel) raster {
	r := newRaster(size)
	for y := range size.Y {
		for x := range size.X {
			r.set(x, y, at(x, y))
		}
	}
	return r
}

func (r raster) cropped(area image.Rectangle) raster { return raster{imaging.Crop(r.NRGBA, area)} }

func (r raster) onWhite() raster {
	return rasterOf(r.size(), func(x, y int) pixel { return min(r.at(x, y), 0xffffff) })
}

// sampled scales without making new colours.
func (r raster) sampled(size image.Point) raster {
	from := r.size()
	return rasterOf(size, func(x, y int) pixel { return r.at((2*x+1)*from.X/(2*size.X), (2*y+1)*from.Y/(2*size.Y)) })
}

// averaged gives each cell the mean of the pixels that it covers. A few of them do, so
// a large photo costs no more than a small one.
func (r raster) averaged(size image.Point) raster {
	const samplesAcross = 8
	if from := r.size(); from.X > samplesAcross*size.X && from.Y > samplesAcross*size.Y {
		r = r.sampled(size.Mul(samplesAcross))
	}
	return raster{imaging.Resize(r.NRGBA, size.X, size.Y, imaging.Box)}
}

// counts returns how often each colour occurs, or nil if there are more than so many.
func (r raster) counts(most int) map[pixel]int {
	counts := map[pixel]int{}
	for y := range r.size().Y {
		for x := range r.size().X {
			if p := r.at(x, y); p != transparent {
				counts[p]++
			}
		}
		if len(counts) > most {
			return nil
		}
	}
	return counts
}

func (r raster) hasTransparency() bool {
	for i := 3; i < len(r.Pix); i += 4 {
		if r.Pix[i] < 0x80 {
			return true
		}
	}
	return false
}

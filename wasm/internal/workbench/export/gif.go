package export

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	"image/gif"
	"slices"

	"gridwalk/wasm/internal/render/paint"
)

const (
	// Colors that agree in the top five bits of each channel share a bucket.
	buckets     = 1 << 15
	transparent = 0
)

// GIF collects the frames of an animation. Each holds only the pixels that
// changed, with a palette of its own, which keeps the file small and flat
// colors exact.
type GIF struct {
	file     gif.GIF
	previous []paint.Color
	// These are kept between frames, which would otherwise leave megabytes of garbage each.
	changed []int32
	tallies []tally
}

// Add appends a frame that shows for the given hundredths of a second.
func (g *GIF) Add(frame *paint.Bitmap, delay int) {
	if g.previous == nil {
		g.previous, g.tallies = make([]paint.Color, len(frame.Pixels)), make([]tally, buckets)
		g.file.Config = image.Config{Width: frame.Width, Height: frame.Height}
	}
	area, changed := g.compare(frame)
	if len(changed) == 0 {
		g.file.Delay[len(g.file.Delay)-1] += delay
		return
	}
	palette, indexOf := g.choosePalette(frame.Pixels, changed)
	picture := image.NewPaletted(area, palette)
	for _, i := range changed {
		picture.Pix[picture.PixOffset(int(i)%frame.Width, int(i)/frame.Width)] = indexOf[bucket(frame.Pixels[i])]
	}
	copy(g.previous, frame.Pixels)
	g.file.Image, g.file.Delay = append(g.file.Image, picture), append(g.file.Delay, delay)
}

// compare returns the pixels that differ from the frame before, and the box around them.
func (g *GIF) compare(frame *paint.Bitmap) (area image.Rectangle, changed []int32) {
	changed = g.changed[:0]
	for y := range frame.Height {
		first, before := y*frame.Width, len(changed)
		for x, pixel := range frame.Row(y) {
			if pixel != g.previous[first+x] {
				changed = append(changed, int32(first+x))
			}
		}
		if row := changed[before:]; len(row) > 0 {
			area = area.Union(image.Rect(int(row[0])-first, y, int(row[len(row)-1])-first+1, y+1))
		}
	}
	g.changed = changed
	return area, changed
}

// Finish returns the file, which loops.
func (g *GIF) Finish() ([]byte, error) {
	var out bytes.Buffer
	err := gif.EncodeAll(&out, &g.file)
	return out.Bytes(), err
}

func bucket(c paint.Color) int { return int(c>>3&31 | c>>11&31<<5 | c>>19&31<<10) }

// A tally counts the pixels of a bucket.
type tally struct {
	count int
	// The bucket's majority color, if it has one, found by Boyer–Moore voting.
	color paint.Color
	votes int
}

// choosePalette keeps the commonest buckets, and maps the others to the nearest kept.
func (g *GIF) choosePalette(pixels []paint.Color, changed []int32) (color.Palette, *[buckets]uint8) {
	tallies := g.tallies
	clear(tallies)
	var used []int
	for _, i := range changed {
		t := &tallies[bucket(pixels[i])]
		t.count++
		if t.count == 1 {
			used = append(used, bucket(pixels[i]))
		}
		if t.votes == 0 {
			t.color = pixels[i]
		}
		if t.color == pixels[i] {
			t.votes++
		} else {
			t.votes--
		}
	}
	slices.SortStableFunc(used, func(a, b int) int { return cmp.Compare(tallies[b].count, tallies[a].count) })
	palette, indexOf := color.Palette{transparent: color.RGBA{}}, new([buckets]uint8)
	for _, b := range used {
		c := tallies[b].color
		opaque := color.RGBA{R: uint8(c), G: uint8(c >> 8), B: uint8(c >> 16), A: 0xff}
		if len(palette) < 256 {
			indexOf[b], palette = uint8(len(palette)), append(palette, opaque)
		} else {
			indexOf[b] = uint8(1 + palette[1:].Index(opaque))
		}
	}
	return palette, indexOf
}

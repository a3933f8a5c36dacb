package sheet

import (
	"bytes"
	"image"
	"image/png"

	"gridwalk/solver/chart"
	"gridwalk/solver/grid"
)

// The sides of a cell, in pixels.
const leastForLegs, largestTile = 6, 96

// Picture returns a chart's whole crosses as a PNG file, about so many pixels long.
// Where there is room it shows their legs, which tells a white cross from bare cloth.
func Picture(c chart.Chart, pixels int) []byte {
	block := min(max(pixels/max(c.Size().X, c.Size().Y), 1), largestTile)
	img, tiles := image.NewRGBA(grid.Rect{Max: c.Size().Mul(block)}), make([][]byte, len(c.Palette)+1)
	tiles[0] = tile(c.Cloth, block, false)
	for i, f := range c.Palette {
		tiles[i+1] = tile(f.Shade(), block, block >= leastForLegs)
	}
	for y := range img.Rect.Dy() {
		for x := range c.Size().X {
			copy(img.Pix[img.PixOffset(x*block, y):], tiles[c.At(grid.Point{X: x, Y: y / block})][y%block*4*block:][:4*block])
		}
	}
	var file bytes.Buffer
	_ = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, img) // a Buffer never fails
	return file.Bytes()
}

// tile returns the pixels of one cell, row by row.
func tile(rgb uint32, side int, withLegs bool) (pixels []byte) {
	const shadow = 0.84
	for y := range side {
		for x := range side {
			light := 1.0
			if fromLeg := min(max(x-y, y-x), max(x+y+1-side, side-x-y-1)); withLegs && fromLeg > side/4 {
				light = shadow
			}
			channel := func(shift int) byte { return byte(light * float64(rgb>>shift&0xff)) }
			pixels = append(pixels, channel(16), channel(8), channel(0), 0xff)
		}
	}
	return pixels
}

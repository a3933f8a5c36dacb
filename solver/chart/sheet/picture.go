package sheet

import (
	"bytes"
	"image"
	"image/png"

	"gridwalk/solver/chart"
	"gridwalk/solver/grid"
)

// Picture returns a chart's whole crosses as a PNG file, about so many pixels long.
// Where there is room it shows their legs, which tells a white cross from bare cloth.
func Picture(c chart.Chart, pixels int) []byte {
	const leastForLegs, shadow = 6, 0.84
	block := max(pixels/max(c.Size().X, c.Size().Y), 1)
	img := image.NewRGBA(grid.Rect{Max: c.Size().Mul(block)})
	for i := range len(img.Pix) / 4 {
		at := grid.Point{X: i % img.Rect.Dx(), Y: i / img.Rect.Dx()}
		rgb, light := c.Cloth, 1.0
		if colour := c.At(at.Div(block)); colour != 0 {
			rgb = c.Floss(colour).Shade()
			x, y := at.X%block, at.Y%block
			if fromLeg := min(max(x-y, y-x), max(x+y+1-block, block-x-y-1)); block >= leastForLegs && fromLeg > block/4 {
				light = shadow
			}
		}
		channel := func(shift int) byte { return byte(light * float64(rgb>>shift&0xff)) }
		copy(img.Pix[4*i:], []byte{channel(16), channel(8), channel(0), 0xff})
	}
	var file bytes.Buffer
	_ = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, img) // a Buffer never fails
	return file.Bytes()
}

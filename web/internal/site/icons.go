package site

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
)

// The logo of icon.svg on its 24×24 square: a white walk on rounded blue.
var (
	logoWalk = [][2]float64{{5, 18}, {10, 18}, {10, 12}, {15, 12}, {15, 6}, {19, 6}}
	logoBlue = [3]float64{0x24, 0x57, 0xd6}
)

const (
	logoSide   = 24
	logoCorner = 5.5
	logoLine   = 1.2 // half the walk's width
)

func icons() (Files, error) {
	files := Files{}
	for name, picture := range map[string]image.Image{
		"icon-192.png": drawIcon(192, false), "icon-512.png": drawIcon(512, false), "icon-maskable.png": drawIcon(512, true),
	} {
		var out bytes.Buffer
		if err := png.Encode(&out, picture); err != nil {
			return files, err
		}
		files[name] = out.Bytes()
	}
	return files, nil
}

// drawIcon draws a maskable icon to the edges, with the walk small enough for
// whatever shape a system cuts out of it.
func drawIcon(size int, maskable bool) image.Image {
	picture := image.NewNRGBA(image.Rect(0, 0, size, size))
	pixel := logoSide / float64(size)
	if maskable {
		pixel *= 1.3
	}
	cover := func(distance, radius float64) float64 { return min(max((radius-distance)/pixel+0.5, 0), 1) }
	for row := range size {
		for column := range size {
			x, y := (float64(column-size/2)+0.5)*pixel+logoSide/2, (float64(row-size/2)+0.5)*pixel+logoSide/2
			white, opacity := 0.0, 1.0
			for i := 1; i < len(logoWalk); i++ {
				white = max(white, cover(distanceToBox(x, y, logoWalk[i-1], logoWalk[i]), logoLine))
			}
			if !maskable {
				opacity = cover(distanceToBox(x, y, [2]float64{logoCorner, logoCorner}, [2]float64{logoSide - logoCorner, logoSide - logoCorner}), logoCorner)
			}
			channel := func(i int) uint8 { return uint8(logoBlue[i] + (255-logoBlue[i])*white) }
			picture.SetNRGBA(column, row, color.NRGBA{R: channel(0), G: channel(1), B: channel(2), A: uint8(255 * opacity)})
		}
	}
	return picture
}

// distanceToBox serves for upright lines too, which are boxes of no width.
func distanceToBox(x, y float64, a, b [2]float64) float64 {
	return math.Hypot(max(min(a[0], b[0])-x, x-max(a[0], b[0]), 0), max(min(a[1], b[1])-y, y-max(a[1], b[1]), 0))
}

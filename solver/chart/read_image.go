package chart

import (
	"image"
	"image/color"

	"gridwalk/solver/chart/internal/pattern"
	"gridwalk/solver/grid"
	"gridwalk/solver/internal/pixels"
	"gridwalk/solver/puzzle"
)

// smallestArt keeps a flag or a few stripes from being taken for an enlargement.
const smallestArt = 8

const mostPictureColours = 255

// readImage makes a cross of each pixel, or of each block of an exact enlargement.
func readImage(format pixels.Format, input []byte) (puzzle.Reading, error) {
	picture, err := format.Decode(input)
	if err != nil {
		return puzzle.Reading{}, err
	}
	palette := imagePalette{colours: map[uint32]byte{}}
	cells := pixels.NewRaster(withoutUnusedColours(picture), palette.colourOf)
	if palette.overflowed {
		return puzzle.Reading{}, pattern.Refuse(puzzle.Msg("the picture has more than {0} colours; save pixel art as PNG, or turn a photo into a chart with a charting program", mostPictureColours))
	}
	reading := puzzle.Reading{Form: puzzle.OwnForm(puzzle.Msg("pixel art")), Distinct: true}
	if small, block := cells.UndoEnlargement(0); block > 1 && max(small.Size.X, small.Size.Y) >= smallestArt {
		cells = small
		reading.Notes = append(reading.Notes, puzzle.Msg("Each block of {0} by {0} pixels was read as one cell.", block))
	}
	if max(cells.Size.X, cells.Size.Y) > MaxSide {
		return puzzle.Reading{}, pattern.Refuse(puzzle.Msg("the image has {0} by {1} cells, past the limit of {2} by {2}", cells.Size.X, cells.Size.Y, MaxSide))
	}
	c := New(grid.Wrap(cells.Size.X, cells.Size.Y, cells.Values), palette.flosses)
	reading.Grid = c.Grid()
	return reading, nil
}

// withoutUnusedColours keeps NewRaster from asking for every colour of a table,
// which for a GIF or a grey picture has 256 however few are used.
func withoutUnusedColours(picture image.Image) image.Image {
	if direct, ok := picture.(image.RGBA64Image); ok {
		return struct{ image.RGBA64Image }{direct}
	}
	return picture
}

// An imagePalette numbers colours as they first appear.
type imagePalette struct {
	flosses    []Floss
	colours    map[uint32]byte
	overflowed bool
	// The pixel before is remembered, since the next one is mostly the same.
	lastPixel  color.RGBA64
	lastColour byte
}

// colourOf returns a pixel's cell value. One that is more than half transparent is bare cloth.
func (p *imagePalette) colourOf(pixel color.RGBA64) byte {
	if pixel.A < 0x8000 || p.overflowed {
		return 0
	}
	if pixel == p.lastPixel {
		return p.lastColour
	}
	opaque := color.NRGBAModel.Convert(pixel).(color.NRGBA)
	rgb := uint32(opaque.R)<<16 | uint32(opaque.G)<<8 | uint32(opaque.B)
	if p.colours[rgb] == 0 {
		if len(p.flosses) == mostPictureColours {
			p.overflowed = true
			return 0
		}
		p.flosses = append(p.flosses, Floss{RGB: rgb})
		p.colours[rgb] = byte(len(p.flosses))
	}
	p.lastPixel, p.lastColour = pixel, p.colours[rgb]
	return p.lastColour
}

// Package pixels is what the readers of images share: decoding within a limit,
// and undoing an enlargement.
package pixels

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"

	"golang.org/x/image/bmp"

	"gridwalk/solver/internal/text"
	"gridwalk/solver/puzzle"
)

// Format is a type of image file.
type Format struct {
	Name  string // such as "PNG"
	Lossy bool   // its pixels are only close to those that were saved

	decodeConfig func(io.Reader) (image.Config, error)
	decode       func(io.Reader) (image.Image, error)
}

// FormatOf recognises a PNG, JPEG, GIF or BMP file by its first bytes.
func FormatOf(input []byte) (Format, bool) {
	has := func(offset int, signature string) bool { return hasAt(input, offset, signature) }
	switch {
	case has(0, "\x89PNG"):
		return Format{"PNG", false, png.DecodeConfig, png.Decode}, true
	case has(0, "\xff\xd8\xff"):
		return Format{"JPEG", true, jpeg.DecodeConfig, jpeg.Decode}, true
	case has(0, "GIF87a"), has(0, "GIF89a"):
		return Format{"GIF", false, gif.DecodeConfig, gif.Decode}, true
	case has(0, "BM") && has(6, "\x00\x00\x00\x00"):
		return Format{"BMP", false, bmp.DecodeConfig, bmp.Decode}, true
	}
	return Format{}, false
}

// Decode returns the image, or an animation's first frame. It refuses too many
// pixels before it allocates any. Its errors are of type *puzzle.Error.
func (f Format) Decode(input []byte) (image.Image, error) {
	if len(input) > puzzle.MaxInput {
		return nil, text.TooLarge()
	}
	config, err := f.decodeConfig(bytes.NewReader(input))
	if err != nil || config.Width < 1 || config.Height < 1 {
		return nil, Unreadable(input)
	}
	if err := CheckSize(config.Width, config.Height, megapixelLimit(config.ColorModel)); err != nil {
		return nil, err
	}
	img, err := f.decode(bytes.NewReader(input))
	if err != nil || img.Bounds().Empty() {
		return nil, Unreadable(input)
	}
	return img, nil
}

// MostInColour is the limit of a picture in full colour, in millions of pixels.
const MostInColour = 70

// CheckSize returns a *puzzle.Error if an image has more than so many million pixels.
func CheckSize(width, height, megapixels int) error {
	if width > megapixels*1_000_000/max(height, 1) {
		return &puzzle.Error{Cause: puzzle.Msg("the image is {0} by {1} pixels, past the limit of {2} million pixels", width, height, megapixels)}
	}
	return nil
}

// megapixelLimit bounds the memory: a grey or palette pixel takes one byte, and
// any other several.
func megapixelLimit(model color.Model) int {
	if _, paletted := model.(color.Palette); paletted || model == color.GrayModel {
		return 150
	}
	return MostInColour
}

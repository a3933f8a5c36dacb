package picture

import (
	"bytes"
	"image"

	"github.com/disintegration/imaging"
	_ "golang.org/x/image/webp" // imaging decodes whatever is registered

	"gridwalk/solver/internal/pixels"
)

// Read decodes a PNG, JPEG, GIF, BMP or WebP file, the right way up. It refuses too many
// pixels before it allocates any. Its errors are of type *puzzle.Error.
func Read(file []byte) (*Picture, error) {
	config, _, err := image.DecodeConfig(bytes.NewReader(file))
	if err != nil || !pixels.IsCommon(file) {
		return nil, pixels.Unreadable(file)
	}
	if err := pixels.CheckSize(config.Width, config.Height, pixels.MostInColour); err != nil {
		return nil, err
	}
	img, err := imaging.Decode(bytes.NewReader(file), imaging.AutoOrientation(true))
	if err != nil || img.Bounds().Empty() {
		return nil, pixels.Unreadable(file)
	}
	plain, isPlain := img.(*image.NRGBA)
	if !isPlain {
		plain = imaging.Clone(img)
	}
	return New(plain), nil
}

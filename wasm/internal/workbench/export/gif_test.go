package export

import (
	"bytes"
	"image"
	"image/draw"
	"image/gif"
	"slices"
	"testing"

	"gridwalk/wasm/internal/render/paint"
	"gridwalk/wasm/internal/rpc"
)

func TestFramesPlayBackExactly(t *testing.T) {
	var film GIF
	var frames [][]byte
	frame := &paint.Bitmap{Width: 8, Height: 4, Pixels: slices.Repeat([]paint.Color{paint.Light.Page}, 32)}
	for i := range 4 {
		frame.Pixels[9*i], frame.Pixels[31] = paint.Light.Hue(i), paint.Dark.Hue(i)
		film.Add(frame, 5)
		frames = append(frames, slices.Clone(rpc.Bytes(frame.Pixels)))
	}
	film.Add(frame, 100)
	file, err := film.Finish()
	if err != nil {
		t.Fatal(err)
	}
	decoded, err := gif.DecodeAll(bytes.NewReader(file))
	if err != nil || !slices.Equal(decoded.Delay, []int{5, 5, 5, 105}) {
		t.Fatalf("%v, %v", decoded, err)
	}
	screen := image.NewRGBA(image.Rect(0, 0, 8, 4))
	for i, picture := range decoded.Image {
		draw.Draw(screen, picture.Rect, picture, picture.Rect.Min, draw.Over)
		if !bytes.Equal(screen.Pix, frames[i]) {
			t.Errorf("frame %d differs", i)
		}
	}
}

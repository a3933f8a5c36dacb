package read_test

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"strings"
	"testing"

	"golang.org/x/image/bmp"

	"gridwalk/solver/internal/readtest"
	"gridwalk/solver/thief"
	"gridwalk/solver/thief/internal/house"
)

// enlarged draws each # as a black block on a transparent ground.
func enlarged(block int, rows ...string) *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, block*len(rows[0]), block*len(rows)))
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			if rows[y/block][x/block] == '#' {
				img.Set(x, y, color.Black)
			}
		}
	}
	return img
}

func encodePNG(t testing.TB, img image.Image) []byte {
	var out bytes.Buffer
	if err := png.Encode(&out, img); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func TestReadPNG(t *testing.T) {
	encode := func(img image.Image) string { return string(encodePNG(t, img)) }
	maze := enlarged(1, "#.#", "#..")
	const want = "#.#\n#..\n"
	paint := func(img draw.Image, ground, ink color.Color) string {
		draw.Draw(img, maze.Rect, image.NewUniform(ground), image.Point{}, draw.Src)
		draw.DrawMask(img, maze.Rect, image.NewUniform(ink), image.Point{}, maze, image.Point{}, draw.Over)
		return encode(img)
	}
	speckled := enlarged(2, "#.")
	speckled.Set(3, 1, color.Black)

	// The header's width follows the signature, the chunk's length and its name.
	lying := encodePNG(t, maze)
	binary.BigEndian.PutUint32(lying[16:], 1_000_000_000)
	binary.BigEndian.PutUint32(lying[29:], crc32.ChecksumIEEE(lying[12:29]))

	readtest.Run(t, thief.Kind, []readtest.Case{
		{Name: "transparent floor", Input: encode(maze), Want: want},
		{Name: "greys", Input: paint(image.NewGray(maze.Rect), color.Gray{Y: 140}, color.Gray{Y: 110}), Want: want},
		{Name: "16 bits", Input: paint(image.NewGray16(maze.Rect), color.White, color.Black), Want: want},
		{Name: "navy on yellow", Input: paint(image.NewRGBA(maze.Rect), color.RGBA{255, 255, 0, 255}, color.RGBA{0, 0, 128, 255}), Want: want},
		{Name: "faint black floor", Input: paint(image.NewNRGBA64(maze.Rect), color.NRGBA{A: 60}, color.Black), Want: want},
		{Name: "palette", Input: paint(image.NewPaletted(maze.Rect, color.Palette{color.Transparent, color.Black}), color.Transparent, color.Black), Want: want},
		{Name: "enlarged", Input: encode(enlarged(6, "#.#", "#..")), Want: want, Note: "6 by 6 pixels"},
		{Name: "not quite enlarged", Input: encode(speckled), Want: "##..\n##.#\n"},
		{Name: "blank", Input: encode(enlarged(2, ".")), Want: "..\n..\n"},
		{Name: "cut short", Input: encode(maze)[:50], Error: "this PNG image is damaged"},
		{Name: "huge", Input: string(lying), Error: "the image is 1000000000 by 2 pixels, past the limit of 70 million"},
	})
}

// onWhite returns img on a white ground, with a margin of the given width.
func onWhite(img image.Image, margin int) *image.Gray {
	page := image.NewGray(image.Rectangle{Max: img.Bounds().Size().Add(image.Pt(2*margin, 2*margin))})
	draw.Draw(page, page.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(page, page.Rect.Inset(margin), img, image.Point{}, draw.Over)
	return page
}

var imageMaze = []string{"###.###", "#.....#", "#.###.#", "#.#....", "#######"}

func TestEveryFormatGivesTheSameHouse(t *testing.T) {
	want := strings.Join(imageMaze, "\n") + "\n"
	for name, encode := range map[string]func(io.Writer, image.Image) error{
		"PNG":  png.Encode,
		"BMP":  bmp.Encode,
		"GIF":  func(w io.Writer, img image.Image) error { return gif.Encode(w, img, nil) },
		"JPEG": func(w io.Writer, img image.Image) error { return jpeg.Encode(w, img, nil) },
	} {
		for _, c := range []struct{ block, margin, notes int }{{1, 0, 0}, {1, 2, 1}, {5, 0, 1}, {5, 3, 2}, {6, 6, 2}} {
			var file bytes.Buffer
			if err := encode(&file, onWhite(enlarged(c.block, imageMaze...), c.margin)); err != nil {
				t.Fatal(err)
			}
			reading, err := thief.Kind.Read(file.Bytes())
			if err != nil || string(thief.Kind.Write(reading.Grid)) != want || len(reading.Notes) != c.notes || reading.Form.String() != name+" maze" {
				t.Errorf("%s %+v: got %+v, %v", name, c, reading, err)
			}
			if _, err := thief.Kind.Read(file.Bytes()[:file.Len()/2]); err == nil || !strings.Contains(err.Error(), name+" image is damaged") {
				t.Errorf("half a %s: %v", name, err)
			}
		}
	}
}

func TestWhatCountsAsMarginAndEnlargement(t *testing.T) {
	encode := func(img image.Image) string { return string(encodePNG(t, img)) }
	specked := onWhite(enlarged(8, imageMaze...), 0)
	specked.Set(9, 9, color.Black)
	var lossy bytes.Buffer
	if err := jpeg.Encode(&lossy, specked, &jpeg.Options{Quality: 100}); err != nil {
		t.Fatal(err)
	}
	long := strings.Repeat("#.", house.MaxSide/2)
	readtest.Run(t, thief.Kind, []readtest.Case{
		{Name: "open ground", Input: encode(enlarged(1, ".....", ".#...", ".....", "...#.", ".....")), Want: ".....\n.#...\n.....\n...#.\n.....\n"},
		{Name: "a speck in a JPEG", Input: lossy.String(), Want: strings.Join(imageMaze, "\n") + "\n", Note: "8 by 8"},
		{Name: "more pixels than the limit of cells", Input: encode(enlarged(3, long)), Want: long + "\n", Note: "3 by 3"},
		{Name: "too many cells", Input: encode(enlarged(2, long+"#")), Error: "the image has 4097 by 1 cells, past the limit of 4096"},
	})
}

package picture

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/disintegration/imaging"

	"gridwalk/solver/chart/internal/pattern"
)

var seeds = flag.Int("seeds", 150, "how many random pictures each property test tries")

func convert(t testing.TB, p *Picture, o Options) pattern.Pattern {
	t.Helper()
	result, err := p.Convert(o)
	if err == nil {
		err = result.Pattern.Validate()
	}
	if err != nil {
		t.Fatal(err)
	}
	return result.Pattern
}

func proposed(t testing.TB, r raster) pattern.Pattern {
	p := New(r.NRGBA)
	return convert(t, p, p.Proposal())
}

// sketch writes rows of cells, split by spaces.
func sketch(p pattern.Pattern) string {
	var text strings.Builder
	for y := range p.Size().Y {
		for x := range p.Size().X {
			text.WriteByte(".123456789"[min(p.At(image.Pt(x, y)), 9)])
		}
		text.WriteByte(' ')
	}
	return strings.TrimSpace(text.String())
}

func labels(p pattern.Pattern) (all []string) {
	for _, f := range p.Palette {
		all = append(all, f.Label())
	}
	return all
}

const apple = "....11.... ...11..... ..221222.. .22222222. .23222222. .23222222. .22222222. ..222222.. ...22.2..."

func TestEachFileGivesTheSameSprite(t *testing.T) {
	names, _ := filepath.Glob("testdata/*")
	var first string
	for i, name := range names {
		file, _ := os.ReadFile(name)
		read, err := Read(file)
		if err != nil {
			t.Fatal(name, err)
		}
		p := convert(t, read, read.Proposal())
		if i == 0 {
			first = fmt.Sprint(labels(p))
		}
		if sketch(p) != apple || fmt.Sprint(labels(p)) != first || p.Cloth != pattern.White || !strings.HasPrefix(first, "[DMC ") {
			t.Errorf("%s: %s in %q", name, sketch(p), labels(p))
		}
	}
	if len(names) != 5 {
		t.Error(names)
	}
}

const white = 0xffffff

// randomSprite is a walk's blob of some colours, on white that shows on every side.
func randomSprite(random *rand.Rand) raster {
	colours := []pixel{0xc81e32, 0x1e8c3c, 0xf5c828, 0x202040, 0x78b4f0, 0xe678b4}
	random.Shuffle(len(colours), func(i, j int) { colours[i], colours[j] = colours[j], colours[i] })
	size := image.Pt(12+random.IntN(20), 12+random.IntN(20))
	sprite := rasterOf(size, func(int, int) pixel { return white })
	at, colour, used := size.Div(2), colours[0], 2+random.IntN(4)
	for range 3 * size.X * size.Y {
		if next := at.Add(sides[random.IntN(4)]); next.In(sprite.Rect.Inset(1)) {
			at = next
		}
		if random.IntN(25) == 0 {
			colour = colours[random.IntN(used)]
		}
		sprite.set(at.X, at.Y, colour)
	}
	return sprite
}

type enlargement struct {
	scale         float64
	margin, lines int
	marginColour  pixel
	quality       int // of a JPEG, or 0
}

func (e enlargement) of(t testing.TB, sprite raster) raster {
	size := image.Pt(int(math.Round(e.scale*float64(sprite.size().X))), int(math.Round(e.scale*float64(sprite.size().Y))))
	cell := func(at, length, cells int) int { return (2*at + 1) * cells / (2 * length) }
	r := rasterOf(size.Add(image.Pt(2*e.margin, 2*e.margin)), func(x, y int) pixel {
		if x, y = x-e.margin, y-e.margin; !image.Pt(x, y).In(image.Rectangle{Max: size}) {
			return e.marginColour
		}
		cx, cy := cell(x, size.X, sprite.size().X), cell(y, size.Y, sprite.size().Y)
		if cell(x+e.lines, size.X, sprite.size().X) != cx || cell(y+e.lines, size.Y, sprite.size().Y) != cy {
			return 0x606060
		}
		return sprite.at(cx, cy)
	})
	if e.quality == 0 {
		return r
	}
	var file bytes.Buffer
	if err := jpeg.Encode(&file, r.NRGBA, &jpeg.Options{Quality: e.quality}); err != nil {
		t.Fatal(err)
	}
	img, err := jpeg.Decode(&file)
	if err != nil {
		t.Fatal(err)
	}
	return raster{imaging.Clone(img)}
}

func randomEnlargement(random *rand.Rand) enlargement {
	e := enlargement{scale: 3 + 17*math.Pow(random.Float64(), 2), marginColour: white}
	if random.IntN(2) == 0 {
		e.scale = math.Round(e.scale)
	}
	if random.IntN(2) == 0 {
		e.margin = 1 + random.IntN(30)
	}
	if random.IntN(3) == 0 && e.scale >= 4 {
		e.lines = 1 + int(e.scale)/14
	}
	if random.IntN(2) == 0 {
		e.quality = 75 + random.IntN(21)
	} else if random.IntN(2) == 0 {
		e.marginColour = transparent
	}
	return e
}

// stitched gives the colours of a pattern without the bare cloth round it, since a white
// margin is only more of that.
func stitched(p pattern.Pattern) raster {
	var area image.Rectangle
	for cell := range p.Cells.Values() {
		area = area.Union(image.Rectangle{Min: cell, Max: cell.Add(image.Pt(1, 1))})
	}
	return rasterOf(area.Size(), func(x, y int) pixel {
		if colour := p.At(area.Min.Add(image.Pt(x, y))); colour != 0 {
			return pixel(p.Floss(colour).RGB)
		}
		return transparent
	})
}

// misread counts the cells that are further than a step from what they should be.
func misread(got, want raster, most int) (count int) {
	if got.size() != want.size() {
		return math.MaxInt
	}
	for i := range got.size().X * got.size().Y {
		if x, y := i%got.size().X, i/got.size().X; step(got.at(x, y), want.at(x, y)) > most {
			count++
		}
	}
	return count
}

func TestAnyEnlargementGivesItsSprite(t *testing.T) {
	for seed := range *seeds {
		random := rand.New(rand.NewPCG(uint64(seed), 1))
		sprite, e := randomSprite(random), randomEnlargement(random)
		want, p := proposed(t, sprite), New(e.of(t, sprite).NRGBA)
		got := convert(t, p, p.Proposal())
		sameSize := got.Size() == want.Size() || e.margin > 0 && e.marginColour == white
		// A JPEG may shift a colour to the next floss, and leaves too little of the hue of a
		// cell under four pixels to be sure of every one.
		shift, mistakes := 0, 0
		if e.quality > 0 {
			shift = 30
		}
		if e.quality > 0 && e.scale-float64(e.lines) < 4 {
			mistakes = want.Cells.Count() / 20
		}
		wrong := misread(stitched(got), stitched(want), shift)
		if !sameSize || wrong > mistakes || mistakes == 0 && len(got.Palette) != len(want.Palette) {
			t.Errorf("seed %d, %+v: pitch %.2f, %d wrong, %v in %d colours, want %v in %d", seed, e, p.pitch, wrong, got.Size(), len(got.Palette), want.Size(), len(want.Palette))
		}
	}
}

// Rectangles have the fewest edges, and so the best chance of fitting a lattice by accident.
func TestAPixelForACrossIsLeftAsItIs(t *testing.T) {
	for seed := range *seeds {
		random := rand.New(rand.NewPCG(uint64(seed), 2))
		art := randomSprite(random)
		if seed%2 == 0 {
			size := image.Pt(16+random.IntN(100), 16+random.IntN(100))
			art = rasterOf(size, func(int, int) pixel { return white })
			for range 1 + random.IntN(6) {
				box, colour := image.Rect(random.IntN(size.X), random.IntN(size.Y), random.IntN(size.X), random.IntN(size.Y)), pixel(random.IntN(4)*0x400f20)
				for i := range box.Dx() * box.Dy() {
					art.set(box.Min.X+i%box.Dx(), box.Min.Y+i/box.Dx(), colour)
				}
			}
		}
		p := New(art.NRGBA)
		o := p.Proposal()
		o.Bare, o.OwnColours = false, true
		got := convert(t, p, o)
		if same := rasterOf(got.Size(), func(x, y int) pixel { return pixel(got.Floss(got.At(image.Pt(x, y))).RGB) }); !bytes.Equal(same.Pix, art.Pix) {
			t.Errorf("seed %d: %v became %v", seed, art.size(), got.Size())
		}
	}
}

func TestColoursThatLookDifferentGetDifferentFloss(t *testing.T) {
	// All three blues are nearest to one floss, and the last two colours look the same.
	colours := []pixel{0x0000ff, 0x0000d8, 0x3020ff, 0x808080, 0x818081}
	got := proposed(t, rasterOf(image.Pt(5, 1), func(x, _ int) pixel { return colours[x] }))
	if sketch(got) != "12344" {
		t.Error(sketch(got), labels(got))
	}
}

func TestTheBackgroundIsOnlyWhatSurrounds(t *testing.T) {
	draw := func(rows ...string) raster {
		return rasterOf(image.Pt(len(rows[0]), len(rows)), func(x, y int) pixel {
			return map[byte]pixel{'.': white, '#': 0, 'b': 0x90c0ff, ' ': transparent}[rows[y][x]]
		})
	}
	for want, r := range map[string]raster{
		"...... ...1.. ..121. ...1.. ......": draw("......", "...#..", "..#.#.", "...#..", "......"),
		".1. 121":                            draw(" . ", ".#."),
		"1111 1221 1111":                     draw("####", "#..#", "####"),
		"111 111 111":                        draw("...", "...", "..."),
	} {
		if got := sketch(proposed(t, r)); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	if sky := proposed(t, draw("bbbb", "b#bb", "bbbb")); sky.Cloth != 0x90c0ff || sky.Cells.Count() != 1 {
		t.Errorf("%s on %06X", sketch(sky), sky.Cloth)
	}
}

func photo(size image.Point) raster {
	random := rand.New(rand.NewPCG(3, 4))
	return rasterOf(size, func(x, y int) (p pixel) {
		u, v := 9*float64(x)/float64(size.X), 7*float64(y)/float64(size.Y)
		for _, wave := range []float64{math.Sin(u + math.Cos(v)), math.Sin(u/2 + v), math.Cos(u * v / 9)} {
			p = p<<8 | pixel(110+80*wave+60*random.Float64())
		}
		return p
	})
}

func loneCrosses(p pattern.Pattern) (lone int) {
	for cell, colour := range p.Cells.Values() {
		alike := 0
		for i := range 9 {
			if p.Cells.Value(cell.Add(image.Pt(i%3-1, i/3-1))) == colour {
				alike++
			}
		}
		if alike == 1 {
			lone++
		}
	}
	return lone
}

func TestAPhotoIsScaledAndReducedAndSaysSo(t *testing.T) {
	p := New(photo(image.Pt(240, 180)).NRGBA)
	result, err := p.Convert(p.Proposal())
	got := result.Pattern
	if err != nil || got.Size() != image.Pt(100, 75) || len(got.Palette) > 24 || len(got.Palette) < 20 || !strings.Contains(result.Notes[0].String(), "photo") {
		t.Fatal(got.Size(), len(got.Palette), result.Notes, err)
	}
	if lone := loneCrosses(got); lone > 15 || got.Cells.Count() != 7500 {
		t.Errorf("%d of %d crosses are alone", lone, got.Cells.Count())
	}
	if few := convert(t, p, Options{Width: 300, Colours: 5}); few.Size() != image.Pt(300, 225) || len(few.Palette) != 5 {
		t.Error(few.Size(), len(few.Palette))
	}
}

func TestTheWidthInPixelsOverrulesTheCells(t *testing.T) {
	sprite := randomSprite(rand.New(rand.NewPCG(1, 1)))
	large := enlargement{scale: 4, margin: 3, marginColour: white}.of(t, sprite)
	p := New(large.NRGBA)
	if got := convert(t, p, Options{Width: large.size().X, Colours: 9}); got.Size() != large.size() {
		t.Error(got.Size())
	}
	for _, o := range []Options{{Width: 0, Colours: 1}, {Width: 1001, Colours: 1}, {Width: 9}, {Width: 9, Colours: 1001}} {
		if _, err := p.Convert(o); err == nil {
			t.Errorf("%+v is taken", o)
		}
	}
}

func TestAPhotoIsTurnedAsItsCameraSays(t *testing.T) {
	var file bytes.Buffer
	if err := jpeg.Encode(&file, photo(image.Pt(40, 20)).NRGBA, nil); err != nil {
		t.Fatal(err)
	}
	const turnedRight = "\xff\xe1\x00\x22Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"
	if p, err := Read(append([]byte("\xff\xd8"+turnedRight), file.Bytes()[2:]...)); err != nil || p.pixels.size() != image.Pt(20, 40) {
		t.Error(err)
	}
}

func TestARefusalNamesTheKindOfFile(t *testing.T) {
	var whole bytes.Buffer
	if err := png.Encode(&whole, photo(image.Pt(20, 20)).NRGBA); err != nil {
		t.Fatal(err)
	}
	for file, want := range map[string]string{
		"%PDF-1.7\n": "PDF", "\x00\x00\x00\x18ftypheic\x00\x00\x00\x00": "HEIC", "\x00\x00\x00\x1cftypavif\x00\x00\x00\x00": "AVIF",
		"II*\x00\x08\x00\x00\x00": "TIFF", "8BPS\x00\x01": "Photoshop", `<?xml version="1.0"?><svg xmlns="">`: "SVG",
		whole.String()[:80]: "this PNG image is damaged", "RIFF\x04\x00\x00\x00WEBPVP8 ": "this WebP image is damaged",
		"GIF89a\xff\xff\xff\xff\x00\x00\x00": "65535 by 65535 pixels",
	} {
		if _, err := Read([]byte(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestOddShapesAndEmptyPicturesConvert(t *testing.T) {
	for _, size := range []image.Point{{1, 1}, {1, 3000}, {3000, 1}, {2, 40}, {1001, 2}} {
		proposed(t, photo(size))
		proposed(t, newRaster(size))
		proposed(t, rasterOf(size, func(x, y int) pixel { return pixel((x/3+y/3)%2) * white }))
	}
}

func BenchmarkTwelveMegapixels(b *testing.B) {
	r := photo(image.Pt(4000, 3000))
	for b.Loop() {
		proposed(b, r)
	}
}

package e2e

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/page"
)

func applePicture() []byte {
	return must(os.ReadFile(checkout + "/solver/chart/picture/testdata/enlarged.jpg"))
}

// printed presses Print, and returns the PDF that the browser would save.
func (p *tab) printed() []byte {
	p.run(`window.prints = 0; window.print = () => prints++`)
	p.click("#export-print")
	p.until(`prints === 1`)
	return call(p, page.PrintToPDF, page.PrintToPDFParams{PreferCSSPageSize: new(true)}).Data
}

func TestAPictureBecomesFlossAndAPrintedChart(t *testing.T) {
	t.Parallel()
	server, p := serve(t, built), newTab(t)
	refusals := server.spoil("part-charting", "404", always)
	p.show(server.address() + "#chart")
	p.waitForInstall()
	if refusals.Load() != always {
		t.Error("the charting program was asked for before it was needed")
	}
	p.open("apple.jpg", applePicture())
	p.expectText("[role=alert]", "download failed")
	refusals.Store(0)

	p.open("apple.jpg", applePicture())
	p.expectText("#picture-notes", "10 wide and 9 high, with 51 crosses in 3 colours")
	p.expectAccessible("preview")
	p.fill("#picture-width input", "0")
	p.expectText("#picture-problem", "from 1 to 1000")
	p.fill("#picture-width input", "70")
	p.keys("Enter")
	p.expectText("#size", "63 × 70")

	server.stop()
	p.reload()
	p.click("#details")
	p.click("#change-colours")
	p.expectAccessible("colours")
	p.click(`[data-colour="1"]`)
	p.fill("#floss-search", "black")
	p.expectText("#flosses button", "DMC 310")
	p.expectAccessible("floss")
	p.click("#flosses button")
	p.expectText("#list", "DMC 310 Black")

	p.command("export")
	p.click("#export-png")
	finished := must(png.Decode(bytes.NewReader(p.download("apple.png"))))
	if grey := color.GrayModel.Convert(finished.At(finished.Bounds().Dx()/2, finished.Bounds().Dy()*2/3)).(color.Gray); grey.Y > 140 {
		t.Errorf("the black apple is as light as %d", grey.Y)
	}
	p.click(`[data-paper="Letter"]`)
	pdf := p.printed()
	if pages := regexp.MustCompile(`/MediaBox \[0 0 612 792\]`).FindAll(pdf, -1); len(pages) != 4 {
		t.Errorf("%d pages of Letter, want the first page, the key, and two of the grid", len(pages))
	}
	p.click("#export-paper")
	if file := p.download("apple-print.html"); !bytes.Contains(file, []byte("DMC 310 Black")) {
		t.Errorf("%.300s", file)
	}
	p.keys("Escape")
	p.until(`!$("#paper") && !document.adoptedStyleSheets.length`)
}

func TestTheSingleFileConvertsAPicture(t *testing.T) {
	t.Parallel()
	p := newTab(t)
	p.show("file://" + filepath.ToSlash(p.file("gridwalk.html", built["gridwalk.html"])) + "#chart")
	p.open("apple.jpg", applePicture())
	p.click("#make-chart")
	p.expectText("#size", "9 × 10")
}

// photo is 12 megapixels, with as much grain as makes a JPEG of a phone's size.
func photo() []byte {
	random, img := rand.New(rand.NewPCG(1, 1)), image.NewRGBA(image.Rect(0, 0, 4000, 3000))
	for i := 0; i < len(img.Pix); i += 4 {
		u, v, grain := float64(i/4%4000)/440, float64(i/4/4000)/430, 24*random.Float64()
		for channel, wave := range [...]float64{math.Sin(u + math.Cos(v)), math.Sin(u/2 + v), math.Cos(u * v / 9)} {
			img.Pix[i+channel] = uint8(115 + 100*wave + grain)
		}
		img.Pix[i+3] = 0xff
	}
	var file bytes.Buffer
	if err := jpeg.Encode(&file, img, &jpeg.Options{Quality: 88}); err != nil {
		panic(err)
	}
	return file.Bytes()
}

// BenchmarkPhoto times a photo from the choice of its file to its preview, in a fresh profile.
// Phones store an upright photo on its side, with a note to turn it.
func BenchmarkPhoto(b *testing.B) {
	const turnRight = "\xff\xe1\x00\x22Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"
	file := photo()
	file = slices.Concat(file[:2], []byte(turnRight), file[2:])
	var times []float64
	for b.Loop() {
		p := visit(b, "chart")
		p.run(`addEventListener("change", (e) => window.began = e.timeStamp, true);
			document.addEventListener("load", (e) => { if (e.target.id === "preview") window.took ??= performance.now() - began }, true)`)
		p.open("photo.jpg", file)
		p.until("window.took")
		times = append(times, value[float64](p, "took"))
		p.profile.quit()
	}
	b.ReportMetric(slices.Max(times), "ms-slowest-preview")
	b.ReportMetric(slices.Min(times), "ms-quickest-preview")
	b.ReportMetric(float64(len(file)), "bytes")
	b.ReportMetric(0, "ns/op")
}

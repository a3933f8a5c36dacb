package paint

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"strings"
)

// SVG is a Painter that writes an SVG document.
type SVG struct {
	out   bytes.Buffer
	clips int
	toPNG func(*Bitmap) []byte
}

// Bitmaps up to this size become shapes, which stay sharp in every viewer.
const maxPixelsAsShapes = 40_000

var (
	markupEscaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")
	textAnchors   = map[Align]string{Left: "start", Center: "middle", Right: "end"}
)

// escape also drops the characters that XML cannot hold at all.
func escape(text string) string {
	return markupEscaper.Replace(strings.Map(func(r rune) rune {
		if r < ' ' || r == 0xfffe || r == 0xffff {
			return -1
		}
		return r
	}, text))
}

// NewSVG starts a document. The caller supplies a PNG encoder for large bitmaps,
// since a browser has one that need not be downloaded.
func NewSVG(size Vec, title string, toPNG func(*Bitmap) []byte) *SVG {
	s := &SVG{toPNG: toPNG}
	fmt.Fprintf(&s.out, `<svg xmlns="http://www.w3.org/2000/svg" width="%[1]g" height="%[2]g" viewBox="0 0 %[1]g %[2]g" font-family="%s">`+
		"\n<title>%s</title>\n", size.X, size.Y, FontFamily, escape(title))
	return s
}

// Finish returns the document.
func (s *SVG) Finish() []byte { return append(s.out.Bytes(), "</svg>\n"...) }

// paintAttribute spells out the opacity, since drawing programs ignore it in a color.
func paintAttribute(name string, c Color) string {
	attribute := fmt.Sprintf(`%s="%s"`, name, c.String()[:7])
	if alpha := c >> 24; alpha != 0xff {
		attribute += fmt.Sprintf(` %s-opacity="%.2f"`, name, float64(alpha)/255)
	}
	return attribute
}

// Fill implements Painter.
func (s *SVG) Fill(path *Path, color Color) {
	if !path.Empty() {
		fmt.Fprintf(&s.out, "<path %s d=\"%s\"/>\n", paintAttribute("fill", color), path)
	}
}

// Stroke implements Painter.
func (s *SVG) Stroke(path *Path, pen Pen) {
	if path.Empty() {
		return
	}
	fmt.Fprintf(&s.out, `<path fill="none" %s stroke-width="%.2f"`, paintAttribute("stroke", pen.Color), pen.Width)
	if pen.Round() {
		s.out.WriteString(` stroke-linecap="round" stroke-linejoin="round"`)
	}
	if pen.Gap > 0 {
		fmt.Fprintf(&s.out, ` stroke-dasharray="%.2f %.2f"`, pen.Dash, pen.Gap)
	}
	fmt.Fprintf(&s.out, " d=\"%s\"/>\n", path)
}

// Text implements Painter.
func (s *SVG) Text(label Label) {
	weight := "normal"
	if label.Bold {
		weight = "bold"
	}
	fmt.Fprintf(&s.out, `<text x="%.2f" y="%.2f" font-size="%.1f" font-weight="%s" text-anchor="%s" %s>%s</text>`+"\n",
		label.At.X, label.Baseline(), label.Size, weight, textAnchors[label.Align], paintAttribute("fill", label.Color), escape(label.Text))
}

// Clip implements Painter.
func (s *SVG) Clip(box Box, draw func()) {
	s.clips++
	fmt.Fprintf(&s.out, `<clipPath id="clip%[1]d"><path d="%[2]s"/></clipPath><g clip-path="url(#clip%[1]d)">`+"\n", s.clips, new(Path).Rect(box))
	draw()
	s.out.WriteString("</g>\n")
}

// Image implements Painter.
func (s *SVG) Image(bitmap *Bitmap, box Box) {
	fmt.Fprintf(&s.out, `<g transform="translate(%.2f %.2f) scale(%.5f %.5f)" shape-rendering="crispEdges">`+"\n",
		box.Min.X, box.Min.Y, box.Size().X/float64(bitmap.Width), box.Size().Y/float64(bitmap.Height))
	if len(bitmap.Pixels) <= maxPixelsAsShapes {
		s.writeAsShapes(bitmap)
	} else {
		s.writeAsPNG(bitmap)
	}
	s.out.WriteString("</g>\n")
}

// writeAsShapes writes a path for each color, with a rectangle for each run of pixels.
func (s *SVG) writeAsShapes(bitmap *Bitmap) {
	var runs Batch
	for y := range bitmap.Height {
		row := bitmap.Row(y)
		for x, end := 0, 0; x < len(row); x = end {
			for end < len(row) && row[end] == row[x] {
				end++
			}
			if row[x] != 0 {
				runs.In(row[x]).Rect(Box{Corner(image.Pt(x, y)), Corner(image.Pt(end, y+1))})
			}
		}
	}
	runs.Fill(s)
}

func (s *SVG) writeAsPNG(bitmap *Bitmap) {
	fmt.Fprintf(&s.out, `<image width="%d" height="%d" image-rendering="pixelated" href="data:image/png;base64,%s"/>`+"\n",
		bitmap.Width, bitmap.Height, base64.StdEncoding.EncodeToString(s.toPNG(bitmap)))
}

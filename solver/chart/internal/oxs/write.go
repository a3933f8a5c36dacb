package chart

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"strconv"
)

// ownElement holds the settings. Other programs skip elements that they do not know.
const ownElement = "gridwalk"

// OXS returns the chart as an OXS file with the given title.
func (c Chart) OXS(title string) []byte {
	size, s := c.Cells.Bounds().Size(), c.Settings
	const bytesPerCross = 44
	out := make([]byte, 0, bytesPerCross*c.Cells.Count())
	out = append(out, xml.Header+"<chart>\n"...)
	out = fmt.Appendf(out, `<properties oxsversion="1.0" software="Gridwalk" chartwidth="%d" chartheight="%d"`+
		` charttitle="%s" author="%s" copyright="%s" stitchesperinch="%s" stitchesperinch_y="%[6]s" palettecount="%d"/>`+"\n",
		size.X, size.Y, escape(title), escape(c.Author), escape(c.Copyright), decimal(s.Count), len(c.Palette))
	out = fmt.Appendf(out, `<%s method="%s" carry="%d" top="%s" length="%s"`, ownElement, s.methodName(), s.Carry, s.topName(), decimal(s.Length))
	if u := c.Unplanned; u != (Unplanned{}) {
		out = fmt.Appendf(out, ` backstitches="%d" partstitches="%d" ornaments="%d"`, u.Backstitches, u.PartStitches, u.Ornaments)
	}
	out = fmt.Appendf(out, "/>\n<palette>\n"+`<palette_item index="0" number="cloth" name="cloth" color="%s"/>`+"\n", hex(c.Cloth))
	for _, f := range c.Palette {
		out = fmt.Appendf(out, `<palette_item index="%d" number="%s" name="%s" color="%s" strands="%d"/>`+"\n",
			f.Index, escape(f.Number), escape(f.Name), hex(f.RGB), f.Strands)
	}
	out = append(out, "</palette>\n<fullstitches>\n"...)
	for cell, colour := range c.Cells.All() {
		out = strconv.AppendInt(append(out, `<stitch x="`...), int64(cell.X), 10)
		out = strconv.AppendInt(append(out, `" y="`...), int64(cell.Y), 10)
		out = strconv.AppendInt(append(out, `" palindex="`...), int64(c.Floss(colour).Index), 10)
		out = append(out, "\"/>\n"...)
	}
	return append(out, "</fullstitches>\n<backstitches/>\n</chart>\n"...)
}

func escape(s string) string {
	var out bytes.Buffer
	_ = xml.EscapeText(&out, []byte(s)) // a Buffer never fails
	return out.String()
}

func (s Settings) methodName() string {
	if s.Tidy {
		return "tidy"
	}
	return "rows"
}

func (s Settings) topName() string {
	if s.RisingOnTop {
		return "rising"
	}
	return "falling"
}

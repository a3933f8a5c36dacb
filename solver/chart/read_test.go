package chart

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"gridwalk/solver/chart/internal/pattern"
	"gridwalk/solver/chart/internal/patterntest"
	"gridwalk/solver/internal/readtest"
	"gridwalk/solver/link"
	"gridwalk/solver/puzzle"
)

const sample = `<?xml version="1.0" encoding="UTF-8"?>
<chart>
<properties oxsversion="1.0" chartwidth="3" chartheight="2" charttitle="Gül" stitchesperinch="16" palettecount="2"/>
<palette>
<palette_item index="0" number="cloth" name="cloth" color="F0EADA"/>
<palette_item index="1" number="DMC 310" name="Black" color="000000" strands="3"/>
<palette_item index="7" number="DMC 321" name="Red" color="C72B3B"/>
</palette>
<fullstitches>
<stitch x="0" y="0" palindex="1"/>
<stitch x="2" y="1" palindex="7"/>
</fullstitches>
</chart>
`

func sampleChart() Chart {
	c := drawn("1..", "..2")
	c.Cloth, c.Settings.Count = 0xf0eada, 16
	c.Palette = []Floss{{Index: 1, Number: "DMC 310", Name: "Black", Strands: 3}, {Index: 7, Number: "DMC 321", Name: "Red", RGB: 0xc72b3b, Strands: 2}}
	return c
}

func edited(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(sample) }

func withElements(elements string) string { return edited("</chart>", elements+"</chart>") }

func inUTF16(s string) string {
	var out []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + s)) {
		out = binary.LittleEndian.AppendUint16(out, unit)
	}
	return string(out)
}

func manyColours(listed, used int) string {
	var palette, crosses strings.Builder
	for i := 1; i <= listed; i++ {
		fmt.Fprintf(&palette, `<palette_item index="%d" color="%06X"/>`, i, i)
		if i > listed-used {
			fmt.Fprintf(&crosses, `<stitch x="%d" y="%d" palindex="%d"/>`, i%1000, i/1000, i)
		}
	}
	return "<chart><palette>" + palette.String() + "</palette><fullstitches>" + crosses.String() + "</fullstitches></chart>"
}

func oxsCases() []readtest.Case {
	same := string(sampleChart().OXS(""))
	but := func(change func(*Chart)) string {
		c := sampleChart()
		change(&c)
		return string(c.OXS(""))
	}
	oneCross := but(func(c *Chart) { c.Cells.Set(image.Pt(2, 1), 0) })
	return []readtest.Case{
		{Name: "plain", Input: sample, Want: same},
		{Name: "one line", Input: edited("\n", ""), Want: same},
		{Name: "an attribute a line, CRLF", Input: edited(`" `, "\"\r\n  ", ">\n", ">\r\n"), Want: same},
		{Name: "padded numbers", Input: edited("DMC ", "  DMC    "), Want: same},
		{Name: "decimal commas", Input: edited(`x="2"`, `x="2,0"`, `"16"`, `"16,0"`), Want: same},
		{Name: "wrong palettecount", Input: edited(`palettecount="2"`, `palettecount="3"`), Want: same},
		{Name: "placeholders", Input: withElements("<partstitches><partstitch /></partstitches><backstitches><backstitch/></backstitches>"), Want: same},
		{Name: "no size", Input: edited(`chartwidth="3" chartheight="2"`, ""), Want: same},
		{Name: "no indexes", Input: edited(` index="0"`, "", ` index="1"`, ""), Want: same},
		{Name: "capitals and hashes", Input: edited("palindex", "PalIndex", `color="`, `color="#`), Want: same},
		{Name: "byte-order mark", Input: "\ufeff" + sample, Want: same},
		{Name: "UTF-16", Input: inUTF16(edited("UTF-8", "UTF-16")), Want: same},
		{Name: "Windows code page", Input: edited("UTF-8", "windows-1252", "ü", "\xfc"), Want: same},
		{Name: "in a code fence", Input: "```xml\n" + sample + "```\n", Want: same},
		{Name: "curly quotes", Input: edited("Black", "“Jet”"), Want: but(func(c *Chart) { c.Palette[0].Name = "“Jet”" })},
		{Name: "a motif's own stitches", Input: withElements(`<models><model><stitch x="1" y="1" palindex="1"/></model></models>`), Want: strings.Replace(same, "</chart>", `<models><model><stitch x="1" y="1" palindex="1"/></model></models>`+"\n</chart>", 1)},
		{Name: "the same cross twice", Input: edited("<fullstitches>", `<fullstitches><stitch x="0" y="0" palindex="1"/>`), Want: same},
		{Name: "two colours in a cell", Input: edited("<fullstitches>", `<fullstitches><stitch x="0" y="0" palindex="7"/>`), Want: same, Note: "1 cross lies on a cross of another colour"},
		{Name: "cloth colour", Input: edited("<fullstitches>", `<fullstitches><stitch x="1" y="0" palindex="0"/>`), Want: same, Note: "line 9 was skipped: it has the cloth's colour"},
		{Name: "outside the size", Input: edited(`chartwidth="3"`, `chartwidth="2"`), Want: same, Note: "enlarged to 2 × 3"},
		{Name: "nil colour", Input: edited("000000", "nil"), Want: but(func(c *Chart) { c.Palette[0].RGB = 0x808080 }), Note: "no colour for 1 floss"},
		{Name: "no count", Input: edited(`"16"`, `"0"`), Want: but(func(c *Chart) { c.Settings.Count = 14 }), Note: `"0", cannot be used`},
		{Name: "unknown colour", Input: edited(`palindex="7"`, `palindex="2"`), Want: oneCross, Note: "line 11 was skipped: its colour, 2, is not in the palette"},
		{Name: "negative", Input: edited(`x="2"`, `x="-2"`), Want: oneCross, Note: `line 11 was skipped: x must be a whole number from 0, not "-2"`},
		{Name: "fraction", Input: edited(`y="1"`, `y="0.5"`), Want: oneCross, Note: `line 11 was skipped: y must be a whole number from 0, not "0.5"`},
		{Name: "missing attribute", Input: edited(` y="1"`, ""), Want: oneCross, Note: "line 11 was skipped: y is missing here"},
		{
			Name: "other invalid stitches", Want: same,
			Input: withElements(`<backstitches><backstitch x1="0,5"/>` + "\n" + `<backstitch x1="1" y1="a" x2="0" y2="0" palindex="1"/></backstitches>` +
				`<partstitches><partstitch x="1" y="1" palindex1="1" direction="5"/></partstitches>` +
				`<ornaments_inc_knots_and_beads><object x1="1" y1="1" palindex="1"/><object x1="1" y1="1" palindex="4" objecttype="knot"/></ornaments_inc_knots_and_beads>`),
			Note: `line 13 was skipped: y1 is missing|line 14 was skipped: y1 must be a number from 0, not "a"|its direction must be from 1 to 4|2 more invalid stitches`,
		},
		{
			Name: "a line with decimal commas, outside the size", Input: withElements(`<backstitches><backstitch x1="0,5" y1="0" x2="3,25" y2="2" palindex="7"/></backstitches>`),
			Want: but(func(c *Chart) {
				c.Resize(image.Pt(4, 2))
				c.Stitches = []Stitch{{Colour: 2, From: SpotAt(0.5, 0), To: SpotAt(3.25, 2)}}
			}), Note: "enlarged to 2 × 4",
		},

		{Name: "cut short", Input: sample[:strings.Index(sample, "</full")], Error: "12:1: the chart is cut short"},
		{Name: "wrong closing tag", Input: edited("</palette>", "</pal>"), Error: "8:7: the chart's XML is damaged: element <palette> closed by </pal>"},
		{Name: "one index twice", Input: edited(` index="7"`, ` index="1"`), Error: "7:1: the palette has two colours with index 1"},
		{Name: "too wide", Input: edited(`"3" charth`, `"1001" charth`), Error: "3:1: the size is past the limit of 1000"},
		{Name: "a cross too far", Input: edited(`x="2"`, `x="1e30"`), Error: "11:1: the size is past the limit of 1000"},
		{Name: "too many colours", Input: manyColours(1001, 1001), Error: "the chart has 1001 colours, past the limit of 1000"},
		{Name: "too many stitches", Input: withElements(strings.Repeat(`<backstitch x1="0" y1="0" x2="1000" y2="0" palindex="1"/>`, 501)), Error: "the chart is past the limit of 500000 stitches"},
		{Name: "bad settings", Input: withElements(`<gridwalk carry="99" length="0"/>`), Error: "13:1: the carry must be"},
		{Name: "two charts", Input: sample + sample, Error: "13:9: a second chart follows"},
		{Name: "inside other XML", Input: "<svg><chart/></svg>", Error: "1:1: this XML is not an OXS chart"},
		{Name: "empty", Input: "<chart/>", Error: "1:9: there are no cells"},
		{Name: "a PDF", Input: "%PDF-1.7", Error: "this is a PDF"},
		{Name: "something else", Input: "roses", Error: "1:1: this is neither an OXS file nor a picture"},
	}
}

func TestReadOXS(t *testing.T) { readtest.Run(t, Kind, oxsCases()) }

// exported reads a file as it is exported, with its palette numbered from 1 to n.
type exported struct{ puzzle.Kind }

func (k exported) Read(input []byte) (puzzle.Reading, error) {
	reading, err := k.Kind.Read(input)
	if err == nil {
		c, _ := FromGrid(reading.Grid)
		for i := range c.Palette {
			c.Palette[i].Index = i + 1
		}
		reading.Grid = c.Grid()
	}
	return reading, err
}

func FuzzRead(f *testing.F) { readtest.Fuzz(f, exported{Kind}, oxsCases()) }

func mustRead(t *testing.T, input []byte) (Chart, puzzle.Reading) {
	t.Helper()
	reading, err := Kind.Read(input)
	if err != nil {
		t.Fatal(err)
	}
	c, err := FromGrid(reading.Grid)
	if err != nil {
		t.Fatal(err)
	}
	return c, reading
}

func TestALongPaletteKeepsTheIndexesOfItsUsedColours(t *testing.T) {
	c, reading := mustRead(t, []byte(manyColours(1400, 999)))
	if len(c.Palette) != MaxColours || c.Palette[0].Index != 1 || c.Floss(c.At(image.Pt(400, 1))).Index != 1400 || len(reading.Notes) != 1 {
		t.Errorf("%d colours: %v", len(c.Palette), reading.Notes)
	}
	if plan := mustPlan(t, c); len(plan.Colours) != 999 {
		t.Errorf("%d colours are planned", len(plan.Colours))
	}
	if l, err := link.Decode(link.Encode(link.Link{Kind: "chart", Grid: reading.Grid}), Kind); err != nil || !l.Grid.Equal(reading.Grid) {
		t.Error("its link differs:", err)
	}
}

// stitchesOf describes each stitch, whichever way round it lies.
func stitchesOf(c Chart) (all []string) {
	for i, marked := range c.MarkedStitches() {
		s := c.Stitches[i]
		switch {
		case s.Shape == SmallCross:
			s.From, s.To = Spot{X: min(s.From.X, s.To.X), Y: min(s.From.Y, s.To.Y)}, Spot{X: max(s.From.X, s.To.X), Y: max(s.From.Y, s.To.Y)}
		case s.Shape == Half && s.From.X > s.To.X:
			s.From, s.To = s.To, s.From
		}
		all = append(all, fmt.Sprint(s.Shape, s.Colour, s.Spots(), s.Kept, marked))
	}
	slices.Sort(all)
	return all
}

func TestChartsSurviveOXSAndSpoiltOnesAreRefusedCleanly(t *testing.T) {
	r := rand.New(rand.NewPCG(4, 4))
	for i := range 60 {
		c := randomChart(r)
		c.Author, c.Copyright, c.Palette[0].Name, c.Unplanned = `<a href="x">`, "© & ®", "Qırmızı", pattern.Unplanned{Backstitches: r.IntN(3), Ornaments: r.IntN(3)}
		if i%2 == 0 {
			c.TurnRight()
			c.Marked = patterntest.AllKeys(c.Pattern)
		}
		file := c.OXS("It's </chart>")
		back, reading := mustRead(t, file)
		if !back.Cells.Equal(c.Cells) || !slices.Equal(stitchesOf(back), stitchesOf(c)) || reading.Title != "It's </chart>" ||
			back.Settings != c.Settings || back.Author != c.Author || back.Copyright != c.Copyright || back.Unplanned != c.Unplanned ||
			back.Palette[0].Name != "Qırmızı" || back.Orientation != c.Orientation || len(back.Marked) != len(c.Marked) {
			t.Fatalf("%s\nread as\n%s", file, back.OXS(""))
		}
		for range 5 {
			const spoilers = "09-. <>/\"&\x00\xff"
			at := r.IntN(min(len(file), 900))
			if i%2 == 0 {
				at = len(file) - 1 - at
			}
			readtest.Survives(t, exported{Kind}, slices.Replace(slices.Clone(file), at, at+r.IntN(2), spoilers[r.IntN(len(spoilers))]))
		}
	}
}

// The sample is written as an export is, and has something of every sort in every place.
func TestAFileGoesBackOutAsItCame(t *testing.T) {
	file := readSample(t, "v2-export.oxs")
	c, reading := mustRead(t, file)
	if out := c.OXS(reading.Title); !bytes.Equal(out, file) || len(reading.Notes) > 0 {
		t.Errorf("%s%v", out, reading.Notes)
	}
	for range 2 {
		c.TurnRight()
	}
	c.FlipAcross()
	c.FlipDown()
	if !c.Grid().Equal(reading.Grid) {
		t.Errorf("turned and flipped back, it is %s", c.OXS(""))
	}
}

func TestAnExportNumbersItsPaletteWithoutGaps(t *testing.T) {
	c, _ := mustRead(t, sampleChart().OXS(""))
	if !c.Cells.Equal(sampleChart().Cells) || c.Palette[1].Index != 2 || c.Palette[1].Number != "DMC 321" {
		t.Errorf("%+v", c.Palette)
	}
}

func TestUnplannedStitchesAreToldWithEverySolution(t *testing.T) {
	c := sampleChart()
	c.Unplanned = pattern.Unplanned{Backstitches: 1105, Ornaments: 1}
	solution, err := Kind.Solve(t.Context(), c.Grid(), puzzle.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if notes := fmt.Sprint(solution.Notes()); !strings.Contains(notes, ": 1105 backstitches, 1 knot, bead or special stitch.") {
		t.Error(notes)
	}
}

func TestAPictureIsReadAsProposed(t *testing.T) {
	file, _ := os.ReadFile("picture/testdata/sprite.webp")
	if c, reading := mustRead(t, file); c.Size() != image.Pt(10, 9) || !strings.HasPrefix(c.Palette[0].Number, "DMC ") || len(reading.Notes) != 2 {
		t.Errorf("%+v, %v", c, reading.Notes)
	}
}

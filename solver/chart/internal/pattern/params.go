package chart

import (
	"encoding/binary"
	"math"
	"slices"

	"gridwalk/solver/grid"
	"gridwalk/solver/internal/text"
	"gridwalk/solver/puzzle"
)

// All of a chart but its cells is stored as its grid's parameters, in links and
// drafts. docs/formats.md describes them.
const (
	paramsVersion = 1
	maxParams     = 1 << 18
	// maxLabel is the most characters in a floss's number or name.
	maxLabel = 80
)

const (
	tidyFlag = 1 << iota
	risingOnTopFlag
	allFlags = 1<<iota - 1
)

// Grid returns the chart as shared code holds it. The grid shares c's cells.
func (c Chart) Grid() *grid.Grid {
	var out []byte
	numbers := func(values ...int) {
		for _, value := range values {
			out = binary.AppendUvarint(out, uint64(value))
		}
	}
	texts := func(values ...string) {
		for _, value := range values {
			numbers(len(value))
			out = append(out, value...)
		}
	}
	s, flags := c.Settings, 0
	if s.Tidy {
		flags |= tidyFlag
	}
	if s.RisingOnTop {
		flags |= risingOnTopFlag
	}
	numbers(paramsVersion, flags, s.Carry, int(math.Round(100*s.Count)), int(math.Round(100*s.Length)), int(c.Cloth))
	numbers(c.Unplanned.Backstitches, c.Unplanned.PartStitches, c.Unplanned.Ornaments)
	texts(c.Author, c.Copyright)
	numbers(len(c.Palette))
	for _, floss := range c.Palette {
		numbers(floss.Index, int(floss.RGB), floss.Strands)
		texts(floss.Number, floss.Name)
	}
	return c.Cells.WithParams(string(out))
}

// FromGrid is the inverse of Chart.Grid. It reads only the parameters, so it
// takes no longer for a large chart. Its errors are of type *puzzle.Error.
func FromGrid(g *grid.Grid) (Chart, error) {
	r := paramsReader{rest: []byte(g.Params())}
	version := r.number(math.MaxInt32)
	if version > paramsVersion {
		return Chart{}, refuse(puzzle.Msg("this chart was made by a newer version of Gridwalk"))
	}
	c := Chart{Cells: g.WithParams("")}
	flags := r.number(allFlags)
	c.Settings = Settings{
		Tidy:        flags&tidyFlag != 0,
		RisingOnTop: flags&risingOnTopFlag != 0,
		Carry:       r.number(maxCarry),
		Count:       float64(r.number(100*maxCount)) / 100,
		Length:      float64(r.number(100*maxLength)) / 100,
	}
	c.Cloth = uint32(r.number(white))
	c.Unplanned = Unplanned{r.number(math.MaxInt32), r.number(math.MaxInt32), r.number(math.MaxInt32)}
	c.Author, c.Copyright = r.text(text.MaxTitle), r.text(text.MaxTitle)
	for range r.number(MaxColours) {
		c.Palette = append(c.Palette, Floss{
			Index: r.number(math.MaxInt32), RGB: uint32(r.number(white)), Strands: r.number(maxStrands),
			Number: r.text(maxLabel), Name: r.text(maxLabel),
		})
	}
	if r.damaged || len(r.rest) > 0 || version != paramsVersion || c.Settings.Validate() != nil || !soundPalette(c.Palette) {
		return Chart{}, damagedChart()
	}
	return c, nil
}

const maxStrands = 12

// soundPalette reports whether the indexes rise from 1 and every floss has strands.
func soundPalette(palette []Floss) bool {
	before := 0
	for _, floss := range palette {
		if floss.Index <= before || floss.Strands < 1 {
			return false
		}
		before = floss.Index
	}
	return true
}

func damagedChart() error { return refuse(puzzle.Msg("this chart's palette or settings are damaged")) }

// validate checks all that planning relies on.
func (c Chart) validate() error {
	if size := c.Cells.Bounds().Size(); !c.Cells.Framed() || max(size.X, size.Y) > MaxSide {
		return refuse(text.PastSideLimit(MaxSide))
	}
	if cells := c.Cells.Cells(); len(cells) > 0 && int(slices.Max(cells)) > len(c.Palette) {
		return damagedChart()
	}
	return c.Settings.Validate()
}

// A paramsReader reads zeros once it has found damage.
type paramsReader struct {
	rest    []byte
	damaged bool
}

func (r *paramsReader) number(most int) int {
	value, n := binary.Uvarint(r.rest)
	if r.damaged || n <= 0 || value > uint64(most) {
		r.damaged = true
		return 0
	}
	r.rest = r.rest[n:]
	return int(value)
}

func (r *paramsReader) text(mostCharacters int) string {
	length := r.number(maxParams)
	if length > len(r.rest) {
		r.damaged = true
		return ""
	}
	value := string(r.rest[:length])
	r.rest = r.rest[length:]
	return text.Printable(value, mostCharacters)
}

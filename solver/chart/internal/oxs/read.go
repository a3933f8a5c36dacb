// Package oxs reads and writes OXS, the open format of cross-stitch charts. What it
// does not understand in a file, it keeps and writes back.
//
// These habits of other programs are allowed for:
//
//   - Ursa pads numbers with spaces, and writes "nil" for no colour.
//   - DP Software writes decimal commas, counts the cloth in palettecount, and lists one
//     floss under several indexes, which stay several colours.
//   - FlossCross writes an element with no attributes in place of an empty list.
//   - Embroiderly takes colours by position, so an export numbers them from 1 to n.
//
// Symbols are numbers into each program's own font, so they are kept and not shown.
package oxs

import (
	"bytes"
	"cmp"
	"errors"
	"math"
	"reflect"
	"strconv"
	"unicode/utf8"

	"gridwalk/solver/chart/internal/pattern"
	"gridwalk/solver/grid"
	"gridwalk/solver/internal/text"
	"gridwalk/solver/puzzle"
)

// The parts of a file. Their names are those of their elements, and the keys of Pattern.Kept.
const (
	chartPart      = "chart"
	propertiesPart = "properties"
	palettePart    = "palette"
	clothPart      = "cloth"
	crossesPart    = "fullstitches"
	partStitchPart = "partstitches"
	backstitchPart = "backstitches"
	ornamentsPart  = "ornaments_inc_knots_and_beads"
	ownPart        = "gridwalk" // the settings; other programs skip what they do not know
)

// Is reports whether input opens a chart element near its start.
func Is(input []byte) bool {
	// Without its zero bytes, the markup of UTF-16 and UTF-32 is ASCII.
	head := bytes.ToLower(bytes.ReplaceAll(input[:min(len(input), 4096)], []byte{0}, nil))
	_, after, found := bytes.Cut(head, []byte("<chart"))
	return found && (len(after) == 0 || !text.IsLetter(after[0]))
}

// File is a chart that has been read.
type File struct {
	Pattern pattern.Pattern
	Title   string
	Notes   []puzzle.Message
}

// A reader gathers a file's elements, which may come in any order.
type reader struct {
	*scanner
	File

	declared grid.Point
	palette  map[int]pattern.Floss
	// paletteItems counts those read, to number the ones without an index.
	paletteItems int
	colourless   int
	crosses      []cross
	// keptOfCrosses goes by the index in crosses.
	keptOfCrosses map[int]pattern.Kept
	stitches      []stitch
	skipped       skipped
}

// Read reads an OXS file. Its errors are of type *puzzle.Error.
func Read(input []byte) (File, error) {
	source, err := asUTF8(input)
	if err != nil {
		return File{}, err
	}
	r := &reader{scanner: newScanner(source), palette: map[int]pattern.Floss{}}
	r.Pattern = pattern.Pattern{Cloth: pattern.White, Settings: pattern.DefaultSettings()}
	r.keep(chartPart, r.finish(r.root(), r.readPart))
	if Is(source[r.offset():]) {
		r.refuse(r.offset(), puzzle.Msg("a second chart follows; open one at a time"))
	}
	if r.err != nil {
		return File{}, r.err
	}
	err = r.assemble()
	return r.File, err
}

// asUTF8 leaves UTF-8 as it is, since text.Decode would straighten curly quotes
// and so end the attribute that holds them.
func asUTF8(input []byte) ([]byte, error) {
	if utf8.Valid(input) && bytes.IndexByte(input, 0) < 0 {
		return input, nil
	}
	decoded, err := text.Decode(input)
	return decoded.Bytes(), err
}

// keep allows for a part that comes twice.
func (r *reader) keep(part string, kept pattern.Kept) {
	before := r.Pattern.Kept[part]
	kept = pattern.Kept{Attributes: cmp.Or(kept.Attributes, before.Attributes), Content: before.Content + kept.Content}
	r.Pattern.Kept = pattern.With(r.Pattern.Kept, part, kept)
}

func (r *reader) readPart(e *element) bool {
	switch e.name {
	case propertiesPart:
		r.readProperties(e)
	case ownPart:
		r.readSettings(e)
	case palettePart, crossesPart, partStitchPart, backstitchPart, ornamentsPart:
		r.keep(e.name, r.finish(e, r.readItem))
		return true
	default:
		return r.readItem(e)
	}
	r.requireSound(e)
	r.keep(e.name, r.finish(e, nil))
	return true
}

func (r *reader) readItem(e *element) bool {
	var read func(*element)
	switch e.name {
	case "palette_item":
		read = r.readPaletteItem
	case "stitch":
		read = r.readCross
	case "partstitch":
		read = r.readPartStitch
	case "backstitch":
		read = r.readLine
	case "object":
		read = r.readObject
	default:
		return false
	}
	if len(e.attributes) == 0 {
		r.finish(e, nil)
	} else {
		read(e)
	}
	return true
}

func (r *reader) requireSound(e *element) {
	if !e.problem.IsZero() {
		r.refuse(e.offset, e.problem)
	}
}

func (r *reader) readProperties(e *element) {
	p := &r.Pattern
	r.Title = e.label("charttitle", text.MaxTitle)
	p.Author, p.Copyright = e.label("author", pattern.MaxCredit), e.label("copyright", pattern.MaxCredit)
	p.Settings.Count = r.countOr(e.take("stitchesperinch"), p.Settings.Count)
	if down := r.countOr(e.take("stitchesperinch_y"), p.Settings.Count); down != p.Settings.Count {
		p.Settings.CountDown = down
	}
	r.declared = grid.Point{X: e.wholeOr("chartwidth", 0), Y: e.wholeOr("chartheight", 0)}
	if max(r.declared.X, r.declared.Y) > pattern.MaxSide {
		e.fail(text.PastSideLimit(pattern.MaxSide))
	}
	// These describe the file, and an export has its own.
	for _, name := range []string{"oxsversion", "software", "software_version", "palettecount"} {
		e.take(name)
	}
}

func (r *reader) countOr(written string, fallback float64) float64 {
	count, ok := parseDecimal(written)
	if ok && count >= pattern.MinCount && count <= pattern.MaxCount {
		return math.Round(100*count) / 100
	}
	note := puzzle.Msg("The cloth's count, {0}, cannot be used, so {1} was taken.", quote(written), pattern.Decimal(fallback))
	if told := len(r.Notes) > 0 && r.Notes[0].String() == note.String(); written != "" && !told {
		r.Notes = append(r.Notes, note)
	}
	return fallback
}

// readSettings reads what Write adds to the format.
func (r *reader) readSettings(e *element) {
	s, o := &r.Pattern.Settings, &r.Pattern.Orientation
	s.Tidy, s.RisingOnTop, s.Carry = e.take("method") == "tidy", e.take("top") == "rising", e.wholeOr("carry", 0)
	s.Length = e.number("length")
	r.Pattern.Unplanned = pattern.Unplanned{Backstitches: e.wholeOr("backstitches", 0), PartStitches: e.wholeOr("partstitches", 0), Ornaments: e.wholeOr("ornaments", 0)}
	o.MirrorX, o.MirrorY, o.Swapped = e.flag("mirror_x"), e.flag("mirror_y"), e.flag("swapped")
	shift := func(name string) int {
		cells, _ := strconv.ParseInt(e.take(name), 10, 16) // it is mostly missing, and then 0
		return int(cells)
	}
	o.Shift = grid.Point{X: shift("shift_x"), Y: shift("shift_y")}
	if refusal, ok := errors.AsType[*puzzle.Error](s.Validate()); ok {
		e.fail(refusal.Cause)
	}
}

func (r *reader) readPaletteItem(e *element) {
	index := e.wholeOr("index", r.paletteItems)
	r.requireSound(e)
	r.paletteItems++
	if index == 0 {
		r.readCloth(e)
		return
	}
	floss := r.readFloss(e, pattern.DefaultStrands)
	floss.Index, floss.BackStrands = index, e.strandsOr("bsstrands", 0)
	if rgb, ok := parseRGB(e.peek("blendcolor")); ok {
		floss.BlendRGB = &rgb
		e.take("blendcolor")
	}
	floss.Kept = r.finish(e, func(child *element) bool {
		if child.name != "blend" || len(floss.Blend) == pattern.MaxBlend {
			return false
		}
		part := r.readFloss(child, 1)
		part.Kept = r.finish(child, nil)
		floss.Blend = append(floss.Blend, part)
		return true
	})
	if earlier, taken := r.palette[index]; taken && !reflect.DeepEqual(earlier, floss) {
		r.refuse(e.offset, puzzle.Msg("the palette has two colours with index {0}", index))
	}
	r.palette[index] = floss
}

func (r *reader) readFloss(e *element, usualStrands int) pattern.Floss {
	rgb, hasColour := parseRGB(e.take("color"))
	if !hasColour {
		const grey = 0x808080
		rgb = grey
		r.colourless++
	}
	return pattern.Floss{Number: e.label("number", pattern.MaxLabel), Name: e.label("name", pattern.MaxLabel), RGB: rgb, Strands: e.strandsOr("strands", usualStrands)}
}

func (r *reader) readCloth(e *element) {
	if rgb, ok := parseRGB(e.take("color")); ok {
		r.Pattern.Cloth = rgb
	}
	for _, name := range clothLabels {
		if e.peek(name) == clothPart {
			e.take(name)
		}
	}
	r.keep(clothPart, r.finish(e, nil))
}

// clothLabels are the attributes that say "cloth", unless a file has its own.
var clothLabels = []string{"number", "name"}

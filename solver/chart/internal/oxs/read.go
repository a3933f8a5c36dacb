package chart

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"gridwalk/solver/grid"
	"gridwalk/solver/internal/text"
	"gridwalk/solver/puzzle"
)

// isOXS reports whether input opens a chart element near its start.
func isOXS(input []byte) bool {
	// Without its zero bytes, the markup of UTF-16 and UTF-32 is ASCII.
	head := bytes.ToLower(bytes.ReplaceAll(input[:min(len(input), 4096)], []byte{0}, nil))
	_, after, found := bytes.Cut(head, []byte("<chart"))
	return found && (len(after) == 0 || !text.IsLetter(after[0]))
}

// An oxsReader gathers a file's elements, which may come in any order.
type oxsReader struct {
	source []byte
	// offset is where the element being read starts.
	offset int

	chart    Chart
	title    string
	declared grid.Point
	palette  map[int]Floss
	crosses  []oxsCross
	// paletteItems counts those read, to number the ones without an index.
	paletteItems int
	notes        []puzzle.Message
	colourless   int
}

type oxsCross struct {
	x, y          int16
	index, offset int32
}

func readOXS(input []byte) (puzzle.Reading, error) {
	source, err := asUTF8(input)
	if err != nil {
		return puzzle.Reading{}, err
	}
	r := &oxsReader{source: source, chart: Chart{Cloth: white, Settings: DefaultSettings()}, palette: map[int]Floss{}}
	if err := r.readElements(); err != nil {
		return puzzle.Reading{}, err
	}
	if err := r.assemble(); err != nil {
		return puzzle.Reading{}, err
	}
	return puzzle.Reading{Grid: r.chart.Grid(), Form: puzzle.OwnForm(puzzle.Msg("OXS chart")), Title: r.title, Notes: r.notes, Distinct: true}, nil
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

func (r *oxsReader) refuse(cause puzzle.Message) error {
	before := r.source[:r.offset]
	line := before[bytes.LastIndexByte(before, '\n')+1:]
	return &puzzle.Error{Line: bytes.Count(before, []byte("\n")) + 1, Column: utf8.RuneCount(line) + 1, Cause: cause}
}

// maxDepth is several times what any charting program nests.
const maxDepth = 32

func (r *oxsReader) readElements() error {
	decoder := xml.NewDecoder(bytes.NewReader(r.source))
	// The text is UTF-8 by now, whatever its first line says.
	decoder.CharsetReader = func(_ string, in io.Reader) (io.Reader, error) { return in, nil }
	decoder.Entity = map[string]string{"nbsp": " "}
	var open []string
	for {
		r.offset = int(decoder.InputOffset())
		token, err := decoder.Token()
		if err != nil {
			return r.syntaxError(err, int(decoder.InputOffset()))
		}
		switch token := token.(type) {
		case xml.StartElement:
			open = append(open, strings.ToLower(token.Name.Local))
			if open[0] != "chart" || len(open) > maxDepth {
				return r.refuse(puzzle.Msg("this XML is not an OXS chart"))
			}
			if err := r.readElement(open[1:], token.Attr); err != nil {
				return err
			}
		case xml.EndElement:
			open = open[:len(open)-1]
			if len(open) == 0 {
				return r.refuseSecondChart(int(decoder.InputOffset()))
			}
		}
	}
}

func (r *oxsReader) refuseSecondChart(end int) error {
	if !isOXS(r.source[end:]) {
		return nil
	}
	r.offset = end
	return r.refuse(puzzle.Msg("a second chart follows; open one at a time"))
}

func (r *oxsReader) syntaxError(err error, offset int) error {
	r.offset = offset
	detail := err.Error()
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		detail = syntax.Msg
	}
	if strings.HasSuffix(detail, "EOF") {
		return r.refuse(puzzle.Msg("the chart is cut short: it ends before </chart>"))
	}
	return r.refuse(puzzle.Msg("the chart's XML is damaged: {0}", text.Printable(detail, maxLabel)))
}

// readElement reads the element at the end of a path from the chart element.
func (r *oxsReader) readElement(path []string, a attributes) error {
	// Some programs write an element without attributes in place of an empty list.
	if len(path) == 0 || len(path) > 2 || len(a) == 0 {
		return nil
	}
	switch path[len(path)-1] {
	case "properties":
		return r.readProperties(a)
	case "palette_item":
		return r.readPaletteItem(a)
	case "stitch":
		return r.readCross(a)
	case "backstitch":
		r.chart.Unplanned.Backstitches++
	case "partstitch":
		r.chart.Unplanned.PartStitches++
	case "object":
		r.countObject(a.get("objecttype"))
	case ownElement:
		return r.readOwnElement(a)
	}
	return nil
}

func (r *oxsReader) countObject(objectType string) {
	switch objectType {
	case "quarter", "tent", "verticalhalf", "horizontalhalf":
		r.chart.Unplanned.PartStitches++
	default:
		r.chart.Unplanned.Ornaments++
	}
}

func (r *oxsReader) readProperties(a attributes) (err error) {
	r.title = a.label("charttitle", text.MaxTitle)
	r.chart.Author, r.chart.Copyright = a.label("author", text.MaxTitle), a.label("copyright", text.MaxTitle)
	r.readCount(a.get("stitchesperinch"))
	r.declared.X, err = r.wholeOr(a, "chartwidth", 0)
	if err != nil {
		return err
	}
	r.declared.Y, err = r.wholeOr(a, "chartheight", 0)
	if err == nil && max(r.declared.X, r.declared.Y) > MaxSide {
		return r.refuse(text.PastSideLimit(MaxSide))
	}
	return err
}

func (r *oxsReader) readCount(written string) {
	count, ok := parseDecimal(written)
	switch {
	case ok && count >= minCount && count <= maxCount:
		r.chart.Settings.Count = count
	case written != "":
		r.notes = append(r.notes, puzzle.Msg("The cloth's count, {0}, cannot be used, so {1} was taken.", quote(written), decimal(r.chart.Settings.Count)))
	}
}

func (r *oxsReader) readPaletteItem(a attributes) error {
	index, err := r.wholeOr(a, "index", r.paletteItems)
	if err != nil {
		return err
	}
	r.paletteItems++
	rgb, hasColour := parseRGB(a.get("color"))
	floss := Floss{Index: index, Number: a.label("number", maxLabel), Name: a.label("name", maxLabel), RGB: rgb, Strands: defaultStrands}
	if strands, err := strconv.Atoi(a.get("strands")); err == nil && strands >= 1 && strands <= maxStrands {
		floss.Strands = strands
	}
	if index == 0 {
		if hasColour {
			r.chart.Cloth = rgb
		}
		return nil
	}
	if !hasColour {
		const grey = 0x808080
		floss.RGB = grey
		r.colourless++
	}
	if earlier, taken := r.palette[index]; taken && earlier != floss {
		return r.refuse(puzzle.Msg("the palette has two colours with index {0}", index))
	}
	r.palette[index] = floss
	return nil
}

func (r *oxsReader) readCross(a attributes) error {
	var values [3]int
	for i, name := range [...]string{"x", "y", "palindex"} {
		value, err := r.whole(a, name)
		if err != nil {
			return err
		}
		values[i] = value
	}
	if max(values[0], values[1]) >= MaxSide {
		return r.refuse(text.PastSideLimit(MaxSide))
	}
	r.crosses = append(r.crosses, oxsCross{int16(values[0]), int16(values[1]), int32(values[2]), int32(r.offset)})
	return nil
}

// readOwnElement reads what WriteOXS adds to the format.
func (r *oxsReader) readOwnElement(a attributes) error {
	s, unplanned := &r.chart.Settings, &r.chart.Unplanned
	s.Tidy, s.RisingOnTop = a.get("method") == "tidy", a.get("top") == "rising"
	var carry int
	for _, field := range []struct {
		name string
		sum  *int
	}{{"carry", &carry}, {"backstitches", &unplanned.Backstitches}, {"partstitches", &unplanned.PartStitches}, {"ornaments", &unplanned.Ornaments}} {
		value, err := r.wholeOr(a, field.name, 0)
		if err != nil {
			return err
		}
		*field.sum = min(*field.sum+value, largestWhole)
	}
	length, ok := parseDecimal(a.get("length"))
	if !ok {
		length = -1
	}
	s.Carry, s.Length = carry, length
	if refusal, ok := errors.AsType[*puzzle.Error](s.Validate()); ok {
		return r.refuse(refusal.Cause)
	}
	return nil
}

// Larger numbers are read as this one, which is past every limit.
const largestWhole = 1 << 30

func (r *oxsReader) whole(a attributes, name string) (int, error) {
	written := a.get(name)
	if written == "" {
		return 0, r.refuse(puzzle.Msg("{0} is missing here", name))
	}
	value, ok := parseDecimal(written)
	if !ok || value < 0 || value != math.Floor(value) {
		return 0, r.refuse(puzzle.Msg("{0} must be a whole number from 0, not {1}", name, quote(written)))
	}
	return int(min(value, largestWhole)), nil
}

func (r *oxsReader) wholeOr(a attributes, name string, fallback int) (int, error) {
	if a.get(name) == "" {
		return fallback, nil
	}
	return r.whole(a, name)
}

func quote(written string) string { return `"` + text.Printable(written, 24) + `"` }

func parseRGB(written string) (uint32, bool) {
	digits := strings.TrimPrefix(written, "#")
	value, err := strconv.ParseUint(digits, 16, 32)
	return uint32(value), err == nil && len(digits) == 6
}

type attributes []xml.Attr

func (a attributes) get(name string) string {
	for _, attribute := range a {
		if strings.EqualFold(attribute.Name.Local, name) {
			return strings.TrimSpace(attribute.Value)
		}
	}
	return ""
}

// label returns text for people, with single spaces: some programs pad with several.
func (a attributes) label(name string, mostCharacters int) string {
	return text.Printable(strings.Join(strings.Fields(a.get(name)), " "), mostCharacters)
}

package pattern

import (
	"cmp"
	"strconv"
	"strings"
)

// Floss is one colour of a chart.
type Floss struct {
	// Index is the colour's place in the file that it came from. Indexes rise from 1.
	Index        int
	Number, Name string // such as "DMC 310" and "Black"; either may be empty
	RGB          uint32 // as 0xRRGGBB
	Strands      int
	// BackStrands is for backstitch, or 0 if the chart does not say.
	BackStrands int
	// A blend lists its parts in Blend, or else has the colour of its second part in
	// BlendRGB and both numbers in Name. Parts gives either.
	Blend    []Floss
	BlendRGB *uint32
	Kept     Kept
}

// The limits of a floss, and its usual strands.
const (
	DefaultStrands = 2
	MaxStrands     = 12
	MaxBlend       = 12
	// MaxLabel is the most characters in a number or a name.
	MaxLabel = 80
)

// Label names the floss by its number and name, or else by its colour.
func (f Floss) Label() string {
	switch {
	case f.Number == "" && f.Name == "":
		return "#" + Hex(f.RGB)
	case strings.Contains(f.Name, f.Number):
		return f.Name
	}
	return strings.TrimSpace(f.Number + " " + f.Name)
}

// Hex writes a colour as RRGGBB.
func Hex(rgb uint32) string {
	return strings.ToUpper(strconv.FormatUint(uint64(rgb|1<<24), 16)[1:])
}

// Shade returns the colour to draw the floss in.
func (f Floss) Shade() uint32 {
	if f.BlendRGB == nil {
		return f.RGB
	}
	const highBits = 0xfefefe
	return (f.RGB&highBits + *f.BlendRGB&highBits) / 2
}

// StrandsFor returns the strands in the needle for one sort of stitch.
func (f Floss) StrandsFor(stage Stage) int {
	if stage == Backstitches {
		return max(f.BackStrands, 1)
	}
	return f.Strands
}

// Parts returns the flosses that go in the needle for one sort of stitch, each with
// its Strands: those of a blend, or else f alone.
func (f Floss) Parts(stage Stage) []Floss {
	parts, shares := f.blend(), 0
	for _, part := range parts {
		shares += part.Strands
	}
	for i, part := range parts {
		if len(f.Blend) == 0 || stage == Backstitches {
			parts[i].Strands = (f.StrandsFor(stage)*part.Strands + shares - 1) / shares
		}
	}
	return parts
}

func (f Floss) blend() []Floss {
	if len(f.Blend) > 0 {
		return append([]Floss(nil), f.Blend...)
	}
	const plus = "[+]"
	numbers := f.Number
	if strings.Contains(f.Name, plus) {
		numbers = f.Name
	}
	first, second, _ := strings.Cut(numbers, plus)
	first, second = strings.TrimSpace(first), strings.TrimSpace(second)
	secondRGB := *cmp.Or(f.BlendRGB, &f.RGB)
	if second == "" && secondRGB == f.RGB {
		return []Floss{{Number: f.Number, Name: f.Name, RGB: f.RGB, Strands: 1}}
	}
	return []Floss{{Number: first, RGB: f.RGB, Strands: 1}, {Number: second, RGB: secondRGB, Strands: 1}}
}

// symbols leaves out marks that look like each other, or like a stitch or a hole.
var symbols = []rune("▲■◆★○△□◇+=#%ABCDEFGHJKLMNPRSTUVWYZ23456789")

// Symbol returns the mark that stands for a colour, from 1. The first are one
// character, and the rest two.
func Symbol(colour int) string {
	const letters, digits = 26, 9
	i := colour - 1
	if i < len(symbols) {
		return string(symbols[i])
	}
	i -= len(symbols)
	for _, first := range []byte("aA") {
		if i < letters*digits {
			return string([]byte{first + byte(i/digits), '1' + byte(i%digits)})
		}
		i -= letters * digits
	}
	return string([]byte{'A' + byte(i/letters), 'a' + byte(i%letters)})
}

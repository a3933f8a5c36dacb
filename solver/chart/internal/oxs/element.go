package oxs

import (
	"encoding/xml"
	"math"
	"strconv"
	"strings"

	"gridwalk/solver/chart/internal/pattern"
	"gridwalk/solver/internal/text"
	"gridwalk/solver/puzzle"
)

// An element is a start tag. Its attributes are taken as they are understood, so
// that those left over can be kept.
type element struct {
	name       string // in lower case
	attributes []xml.Attr
	offset     int
	// problem is the first thing that was wrong with a number.
	problem puzzle.Message
}

func (e *element) find(name string) int {
	for i, a := range e.attributes {
		if a.Name.Space == "" && strings.EqualFold(a.Name.Local, name) {
			return i
		}
	}
	return -1
}

// peek returns an attribute, or "", and leaves it to be kept.
func (e *element) peek(name string) string {
	if i := e.find(name); i >= 0 {
		return strings.TrimSpace(e.attributes[i].Value)
	}
	return ""
}

func (e *element) take(name string) string {
	value := e.peek(name)
	for i := e.find(name); i >= 0; i = e.find(name) {
		e.attributes = append(e.attributes[:i], e.attributes[i+1:]...)
	}
	return value
}

// label takes text for people, with single spaces: some programs pad with several.
func (e *element) label(name string, mostCharacters int) string {
	return text.Printable(strings.Join(strings.Fields(e.take(name)), " "), mostCharacters)
}

func (e *element) fail(problem puzzle.Message) {
	if e.problem.IsZero() {
		e.problem = problem
	}
}

// Larger numbers are read as this one, which is past every limit.
const largest = 1 << 30

func (e *element) number(name string) float64 {
	written := e.take(name)
	value, ok := parseDecimal(written)
	switch {
	case written == "":
		e.fail(puzzle.Msg("{0} is missing here", name))
	case !ok || value < 0:
		e.fail(puzzle.Msg("{0} must be a number from 0, not {1}", name, quote(written)))
	default:
		return min(value, largest)
	}
	return 0
}

func (e *element) whole(name string) int {
	written := e.take(name)
	if value, err := strconv.Atoi(written); err == nil && value >= 0 {
		return min(value, largest)
	}
	value, ok := parseDecimal(written)
	switch {
	case written == "":
		e.fail(puzzle.Msg("{0} is missing here", name))
	case !ok || value < 0 || value != math.Floor(value):
		e.fail(puzzle.Msg("{0} must be a whole number from 0, not {1}", name, quote(written)))
	default:
		return int(min(value, largest))
	}
	return 0
}

func (e *element) wholeOr(name string, fallback int) int {
	if e.peek(name) == "" {
		e.take(name)
		return fallback
	}
	return e.whole(name)
}

func (e *element) strandsOr(name string, fallback int) int {
	if strands, err := strconv.Atoi(e.take(name)); err == nil && strands >= 1 && strands <= pattern.MaxStrands {
		return strands
	}
	return fallback
}

func (e *element) flag(name string) bool { return strings.EqualFold(e.take(name), "true") }

// rest returns the attributes that have not been taken.
func (e *element) rest() string {
	var out []byte
	for _, a := range e.attributes {
		out = appendAttribute(out, qualified(a.Name), a.Value)
	}
	return string(out)
}

func qualified(name xml.Name) string {
	if name.Space == "" {
		return name.Local
	}
	return name.Space + ":" + name.Local
}

func quote(written string) string { return `"` + text.Printable(written, 24) + `"` }

// parseDecimal also takes a decimal comma, which some charting programs write.
func parseDecimal(s string) (float64, bool) {
	value, err := strconv.ParseFloat(strings.Replace(s, ",", ".", 1), 64)
	return value, err == nil && !math.IsNaN(value)
}

func parseRGB(written string) (uint32, bool) {
	digits := strings.TrimPrefix(written, "#")
	value, err := strconv.ParseUint(digits, 16, 32)
	return uint32(value), err == nil && len(digits) == 6
}

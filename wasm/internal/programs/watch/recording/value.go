package recording

import (
	"math"
	"strconv"
	"strings"
)

// Value is an integer, or else stands for one of a recording's Texts.
type Value int64

// Absent is the value of an element that is not there, or has not been set.
const Absent Value = math.MinInt64

// MaxInteger is the largest magnitude that a Value holds as it is.
const MaxInteger = 1 << 62

// TextValue returns the value that stands for the i-th text.
func TextValue(i int) Value { return Absent + 1 + Value(i) }

// IsInteger reports whether the value is the number that it seems.
func (v Value) IsInteger() bool { return v >= -MaxInteger }

// Text returns a value as the program would print it.
func (r *Recording) Text(v Value) string {
	switch i := v - TextValue(0); {
	case v.IsInteger():
		return strconv.FormatInt(int64(v), 10)
	case v == Absent || i >= Value(len(r.Texts)):
		return ""
	default:
		return r.Texts[i]
	}
}

// Number returns the size of a value that has one. A flag is 0 or 1, and a digit is only a character.
func (r *Recording) Number(v Value) (float64, bool) {
	if v.IsInteger() {
		return float64(v), true
	}
	switch text := r.Text(v); {
	case text == "False":
		return 0, true
	case text == "True":
		return 1, true
	case len(text) < 2 || text[0] == '(':
		return 0, false
	default:
		number, err := strconv.ParseFloat(text, 64)
		return number, err == nil && !math.IsNaN(number)
	}
}

// Integers returns the numbers of an integer, or of a tuple of them.
func (r *Recording) Integers(v Value) (numbers []int) {
	for field := range strings.SplitSeq(strings.Trim(r.Text(v), "()"), ", ") {
		if number, err := strconv.Atoi(field); err == nil {
			numbers = append(numbers, number)
		}
	}
	return numbers
}

package pattern

import (
	"cmp"
	"math"
	"strconv"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
)

// Settings are the stitcher's choices.
type Settings struct {
	// Tidy asks for a nearly all-vertical back, rather than rows that are easy to follow.
	Tidy bool
	// Carry is the longest step on the back, in cells.
	Carry int
	// RisingOnTop puts the leg / over the leg \, rather than under it.
	RisingOnTop bool
	// Count is the cloth's crosses to the inch. It is stored to two decimals.
	Count float64
	// CountDown is the count from top to bottom where that differs, or else 0.
	CountDown float64
	// Length is what the floss is cut to, in centimetres, or 0 for uncut. It is
	// stored to two decimals.
	Length float64
}

// DefaultSettings returns the settings of a chart that names none.
func DefaultSettings() Settings { return Settings{Carry: 4, Count: 14, Length: 45} }

// The limits of the settings. The shortest length holds its tails and a cross on the coarsest cloth.
const (
	MaxCarry             = 20
	MinCount, MaxCount   = 4, 60
	MinLength, maxLength = 10, 1000
)

// Lengths.
const (
	CMPerInch = 2.54
	// TailsCM is the part of each thread that secures its two ends.
	TailsCM = 7
)

// Validate returns a *puzzle.Error for the first setting that is out of range.
func (s Settings) Validate() error {
	within := func(value, least, most float64) bool { return value >= least && value <= most }
	switch {
	case s.Carry < 1 || s.Carry > MaxCarry:
		return Refuse(puzzle.Msg("the carry must be a whole number from 1 to {0} cells", MaxCarry))
	case !within(s.Count, MinCount, MaxCount), s.CountDown != 0 && !within(s.CountDown, MinCount, MaxCount):
		return Refuse(puzzle.Msg("the cloth's count must be from {0} to {1} crosses to the inch", MinCount, MaxCount))
	case s.Length != 0 && !within(s.Length, MinLength, maxLength):
		return Refuse(puzzle.Msg("the length must be from {0} to {1} cm, or 0 for uncut", MinLength, maxLength))
	}
	return nil
}

// UsableCells returns how far one length of floss can sew.
func (s Settings) UsableCells() float64 {
	if s.Length == 0 {
		return math.Inf(1)
	}
	return (s.Length - TailsCM) / (CMPerInch / s.Count)
}

// SizeCM returns the width and height of so many cells on this cloth.
func (s Settings) SizeCM(cells grid.Point) (width, height float64) {
	return float64(cells.X) * CMPerInch / s.Count, float64(cells.Y) * CMPerInch / cmp.Or(s.CountDown, s.Count)
}

// MethodName is "rows" or "tidy".
func (s Settings) MethodName() string {
	if s.Tidy {
		return "tidy"
	}
	return "rows"
}

// TopName is "falling" or "rising".
func (s Settings) TopName() string {
	if s.RisingOnTop {
		return "rising"
	}
	return "falling"
}

// Describe returns the settings as a sentence.
func (s Settings) Describe() puzzle.Message {
	method, length, top := puzzle.Msg("Rows"), puzzle.Msg("uncut floss"), `\`
	if s.Tidy {
		method = puzzle.Msg("Tidy")
	}
	if s.Length > 0 {
		length = puzzle.Msg("lengths of {0} cm", Decimal(s.Length))
	}
	if s.RisingOnTop {
		top = "/"
	}
	return puzzle.Msg("{0}; carries of up to {1} {1|cell|cells}; {2} on top; {3}-count cloth; {4}.", method, s.Carry, top, Decimal(s.Count), length)
}

// Decimal writes a number with no more digits than it has.
func Decimal(value float64) string { return strconv.FormatFloat(value, 'f', -1, 64) }

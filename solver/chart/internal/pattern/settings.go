package chart

import (
	"math"
	"strconv"
	"strings"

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
	// Length is what the floss is cut to, in centimetres, or 0 for uncut. It is
	// stored to two decimals.
	Length float64
}

// DefaultSettings returns the settings of a chart that names none.
func DefaultSettings() Settings { return Settings{Carry: 4, Count: 14, Length: 45} }

// The shortest length holds its tails and a cross on the coarsest cloth.
const (
	maxCarry             = 20
	minCount, maxCount   = 4, 60
	minLength, maxLength = 10, 1000
)

const (
	cmPerInch = 2.54
	// tailsCM is the part of each thread that secures its two ends.
	tailsCM = 7
	skeinCM = 800
)

// Validate returns a *puzzle.Error for the first setting that is out of range.
func (s Settings) Validate() error {
	within := func(value, least, most float64) bool { return value >= least && value <= most }
	switch {
	case s.Carry < 1 || s.Carry > maxCarry:
		return refuse(puzzle.Msg("the carry must be a whole number from 1 to {0} cells", maxCarry))
	case !within(s.Count, minCount, maxCount):
		return refuse(puzzle.Msg("the cloth's count must be from {0} to {1} crosses to the inch", minCount, maxCount))
	case s.Length != 0 && !within(s.Length, minLength, maxLength):
		return refuse(puzzle.Msg("the length must be from {0} to {1} cm, or 0 for uncut", minLength, maxLength))
	}
	return nil
}

func refuse(cause puzzle.Message) error { return &puzzle.Error{Cause: cause} }

func (s Settings) cellCM() float64 { return cmPerInch / s.Count }

// usableCells returns how far one length of floss can sew.
func (s Settings) usableCells() float64 {
	if s.Length == 0 {
		return math.Inf(1)
	}
	return (s.Length - tailsCM) / s.cellCM()
}

func decimal(value float64) string { return strconv.FormatFloat(value, 'f', -1, 64) }

// parseDecimal also takes a decimal comma, which some charting programs write.
func parseDecimal(s string) (float64, bool) {
	value, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(s), ",", ".", 1), 64)
	return value, err == nil && !math.IsNaN(value)
}

package house

import (
	"strconv"

	"gridwalk/solver/grid"
)

// Route is the thief's whole run.
type Route struct {
	Start       grid.Point
	Legs        []Leg        // in visiting order
	Unreachable []grid.Point // the exits out of reach, in reading order
}

// Leg is the walk to one exit, from the exit before it or from the start.
type Leg struct {
	Exit  grid.Point
	Steps int
	// Path is one shortest way there, a letter of UDLR for each step.
	Path string
	// Rivals are the open exits that were just as near, in reading order. They
	// lost by having a larger row, or the same row and a larger column.
	Rivals []grid.Point
}

// Answer returns the route in the judge's format: the number of exits visited,
// then the row and column of each.
func (r Route) Answer() []byte {
	out := append(strconv.AppendInt(nil, int64(len(r.Legs)), 10), '\n')
	for _, leg := range r.Legs {
		out = append(AppendCell(out, leg.Exit, ' '), '\n')
	}
	return out
}

func AppendCell(out []byte, p grid.Point, between byte) []byte {
	out = append(strconv.AppendInt(out, int64(p.Y), 10), between)
	return strconv.AppendInt(out, int64(p.X), 10)
}

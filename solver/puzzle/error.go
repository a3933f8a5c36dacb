package puzzle

import (
	"fmt"

	"gridwalk/solver/grid"
)

// Error says why input was refused, and where.
type Error struct {
	// Line and Column count from 1, the column in characters. They are 0 when
	// the cause has no single place.
	Line, Column int
	Cause        Message
	// Offers are ways to go on that only the user can choose between.
	Offers []Offer
	// OtherKind names the puzzle that the input plainly belongs to, if any.
	OtherKind string
}

// Offer is one way to complete an input that cannot be read as it stands.
type Offer struct {
	Label Message
	Grid  *grid.Grid
}

// Error returns "LINE:COLUMN: cause", or the cause alone when it has no place.
func (e *Error) Error() string {
	if e.Line == 0 {
		return e.Cause.String()
	}
	return fmt.Sprintf("%d:%d: %s", e.Line, e.Column, e.Cause)
}

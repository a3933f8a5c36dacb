package puzzle

import "gridwalk/solver/grid"

// Verdict says whether an answer is right and, if not, where it first goes
// wrong. It survives JSON, and stays small however large the puzzle is: what it
// has to show is cut short, never what it says.
type Verdict struct {
	Correct bool `json:"correct"`
	// Summary is the first mistake, or the confirmation. Its cells are the ones
	// to highlight; on a cloth they are corners.
	Summary Message   `json:"summary"`
	Details []Message `json:"details,omitempty"`
	// Pick is the part of the solution that shows the mistake, if one does: the
	// index of a leg or a thread, or a leaper's m and n.
	Pick  []int  `json:"pick,omitempty"`
	Paths []Path `json:"paths,omitempty"`
}

// Path is a line to draw over the grid, given by its ends and turning points.
type Path struct {
	Role   Role         `json:"role"`
	Points []grid.Point `json:"points"`
}

// Role says what a Path stands for.
type Role string

// The roles of a path.
const (
	Earlier Role = "earlier" // a part of the answer that was accepted, before the mistake
	Wrong   Role = "wrong"   // what the answer claims
	Right   Role = "right"   // what refutes the claim
)

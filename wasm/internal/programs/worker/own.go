package worker

import (
	"gridwalk/solver/judge/custom"
	"gridwalk/solver/problem"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/programs/program"
)

// Role is what a program is to the user's own problem. It is part of a stored program's kind.
type Role string

// The roles.
const (
	Yours     Role = ""
	Trusted   Role = "trusted"
	Checker   Role = "checker"
	Validator Role = "validator"
)

// Title names a role at the start of a sentence.
func (r Role) Title() puzzle.Message {
	return map[Role]puzzle.Message{
		Yours: puzzle.Msg("Your program"), Trusted: puzzle.Msg("The trusted program"),
		Checker: puzzle.Msg("The checker"), Validator: puzzle.Msg("The validator"),
	}[r]
}

// Own is all that there is of the user's own problem. A marked class stores its JSON.
type Own struct {
	Statement problem.Statement `json:"statement"`
	// Programs has those that were given, apart from the one under test.
	Programs map[Role]program.Source `json:"programs,omitempty"`
	// Drawn says that the request's board is the user's own work, and the shape is to stay as it is.
	Drawn bool `json:",omitempty"`
}

// OwnOutcome is what an Outcome adds for the user's own problem.
type OwnOutcome struct {
	// Shape is the one that the inputs followed, which the trusted program may have corrected.
	Shape string
	// Offers are the ways to rule out a failure's input.
	Offers []custom.Offer
	// Obstacle says why the program under test was not judged, and Blamed whose fault that is.
	// The outcome's sample or compiler output is then of that program.
	Obstacle []puzzle.Message
	Blamed   Role
}

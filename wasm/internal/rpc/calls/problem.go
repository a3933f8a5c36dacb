package calls

import (
	"gridwalk/solver/judge/source"
	"gridwalk/solver/problem"
	"gridwalk/wasm/internal/rpc"
)

// The calls for the user's own problem.
const (
	Revise      rpc.Method[Revision, Revised]        = "revise"
	ReadProblem rpc.Method[ProblemFiles, OwnProblem] = "read problem"
)

// Revision is a problem's document, and what it is to have instead.
type Revision struct {
	Board
	Statement problem.Statement
	Input     *string // nil to keep the one on the board, if it still fits
}

// Revised answers a Revision. It has no grid if the document is to stay as it is.
type Revised struct {
	Board
	Review problem.Review
}

// ProblemFiles is samples, a zip or JSON.
type ProblemFiles struct {
	Names    []string
	Contents rpc.Parcel `json:"-"`
}

// Arrays implements rpc.HasArrays.
func (f *ProblemFiles) Arrays() rpc.Arrays { return rpc.Arrays{Rest: &f.Contents} }

// OwnProblem is a problem that has been read, with those programs of its package that the page can run.
type OwnProblem struct {
	Opened
	Accepted, Checker, Validator *source.File
}

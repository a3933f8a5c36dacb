// Package calls lists what the page asks of its workers. Package serve answers.
package calls

import (
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/render/scene"
	"gridwalk/wasm/internal/rpc"
)

// The calls.
const (
	Solve rpc.Method[Board, scene.Result]     = "solve"
	Trace rpc.Method[TraceRequest, Sections]  = "trace"
	Check rpc.Method[Attempt, puzzle.Verdict] = "check"
	// SolveShare helps a slow Solve, for a puzzle with that ability.
	SolveShare rpc.Method[ShareRequest, scene.Result] = "solve share"
	// PlanPart and ReadCounts are for a puzzle with a scene.Guide.
	PlanPart   rpc.Method[PartRequest, Sections]  = "plan part"
	ReadCounts rpc.Method[CountsRequest, Counted] = "read counts"
	// Read takes a puzzle or a link, and ReadLink only a link.
	Read     rpc.Method[Input, Opened]           = "read"
	ReadLink rpc.Method[Input, Opened]           = "read link"
	Generate rpc.Method[GenerateRequest, Opened] = "generate"
	// MakeLink gives a link's fragment.
	MakeLink rpc.Method[LinkRequest, File] = "make link"
	// TestPack and ProblemPackage give a zip file, for the seed of the recipe.
	TestPack       rpc.Method[GenerateRequest, File] = "test pack"
	ProblemPackage rpc.Method[GenerateRequest, File] = "problem package"
)

// Board is a packed grid of the named puzzle.
type Board struct {
	Kind string
	Grid []byte `json:"-"`
}

// Arrays implements rpc.HasArrays.
func (b *Board) Arrays() rpc.Arrays { return rpc.Arrays{Fields: []*[]byte{&b.Grid}} }

// ShareRequest asks for one of so many shares of the work on a board.
type ShareRequest struct {
	Board
	Share, Shares int
}

// TraceRequest asks for what scene.Solution.Needs named.
type TraceRequest struct {
	Board
	Query []int
}

// PartRequest asks for a plan of what is left of one part of a board.
type PartRequest struct {
	Board
	Part int
	From []float64
	Done []byte `json:"-"` // keys
}

// Arrays implements rpc.HasArrays.
func (r *PartRequest) Arrays() rpc.Arrays { return rpc.Arrays{Fields: []*[]byte{&r.Grid, &r.Done}} }

// CountsRequest asks what is done of a board, by a text that the first release stored.
type CountsRequest struct {
	Board
	Text string
}

// Counted answers a CountsRequest.
type Counted struct {
	Whole bool
	Done  []byte `json:"-"` // keys
}

// Arrays implements rpc.HasArrays.
func (c *Counted) Arrays() rpc.Arrays { return rpc.Arrays{Fields: []*[]byte{&c.Done}} }

// Sections is a trace, or a part's plan.
type Sections struct {
	Parcel rpc.Parcel `json:"-"`
}

// Arrays implements rpc.HasArrays.
func (s *Sections) Arrays() rpc.Arrays { return rpc.Arrays{Rest: &s.Parcel} }

// Attempt is someone's own answer for a board.
type Attempt struct {
	Board
	Answer []byte `json:"-"`
	// Guess says that the verdict must not give the solution away.
	Guess bool
}

// Arrays implements rpc.HasArrays.
func (a *Attempt) Arrays() rpc.Arrays { return rpc.Arrays{Fields: []*[]byte{&a.Grid, &a.Answer}} }

// Input is a file or a paste for the named puzzle.
type Input struct {
	Kind string
	Data []byte `json:"-"`
}

// Arrays implements rpc.HasArrays.
func (in *Input) Arrays() rpc.Arrays { return rpc.Arrays{Fields: []*[]byte{&in.Data}} }

// Opened is a board that has been read or generated.
type Opened struct {
	Board
	Reading Reading
	Extras  Extras
	// Fragment is the link in its plainest form, if the input was one.
	Fragment string
}

// Reading says how an input was understood.
type Reading struct {
	Form  puzzle.Message
	Notes []puzzle.Message
}

// Extras is what a link carries besides its board. Other input has at most a title.
type Extras struct {
	Title     string
	Pick      []int
	Challenge bool
	Answer    string
	Cause     string
}

// GenerateRequest is a recipe for the named puzzle.
type GenerateRequest struct {
	Kind   string
	Recipe puzzle.Recipe
}

// LinkRequest is what goes into a link.
type LinkRequest struct {
	Board
	Extras Extras
}

// File is something that a worker has written or, in a partial reply, how far it is.
type File struct {
	Done, Total int
	Data        []byte `json:"-"`
}

// Arrays implements rpc.HasArrays.
func (f *File) Arrays() rpc.Arrays { return rpc.Arrays{Fields: []*[]byte{&f.Data}} }

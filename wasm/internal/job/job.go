// Package job is the conversation between the page and its workers. A request
// carries all that it needs, so a worker can be stopped and replaced at any time.
package job

import (
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/scene"
	"gridwalk/wasm/internal/wire"
)

// Op is a kind of work.
type Op int

// The kinds of work, with what they take and give.
const (
	Solve    Op = iota // Grid → Result
	Trace              // Grid, Query → Sections
	Read               // Input → Grid, Reading, Extras, and in Data the fragment if it was a link
	ReadLink           // the same, where Input must be a link
	Generate           // Recipe → Grid
	Check              // Grid, Input → Verdict
	Link               // Grid, Extras → Data, the fragment
	TestPack           // Recipe.Seed → Data, a zip file
)

// Request is work to be done on one puzzle.
type Request struct {
	Op     Op
	Kind   string
	Query  []int
	Recipe puzzle.Recipe
	Extras Extras
	Grid   []byte `wire:"-"` // packed
	Input  []byte `wire:"-"`
}

// Extras is what a link carries besides its board.
type Extras struct {
	Kind      string
	Title     string
	Pick      []int
	Challenge bool
	Answer    string
}

// Reading says how an input was understood.
type Reading struct {
	Form   puzzle.Message
	Notes  []puzzle.Message
	IsLink bool
}

// Reply is the outcome of a request or, if Partial, news of its progress.
type Reply struct {
	Partial  bool
	Failure  *Failure
	Result   scene.Result
	Reading  Reading
	Extras   Extras
	Verdict  puzzle.Verdict
	Grid     []byte      `wire:"-"` // packed
	Data     []byte      `wire:"-"`
	Sections wire.Parcel `wire:"-"`
}

// Failure is a puzzle.Error on its way to the page. The grids of its offers are
// the reply's sections.
type Failure struct {
	Line, Column int
	Cause        puzzle.Message
	OtherKind    string
	Offers       []puzzle.Message
	Crashed      bool // the fault is the program's, not the input's
}

func (r Request) encode() []byte { return wire.Parcel{wire.Marshal(r), r.Grid, r.Input}.Join() }

// DecodeRequest reads a message from the page.
func DecodeRequest(message []byte) Request {
	p := wire.Split(message)
	r := wire.Unmarshal[Request](p[0])
	r.Grid, r.Input = p[1], p[2]
	return r
}

// Encode returns the message for the page.
func (r Reply) Encode() []byte {
	return append(wire.Parcel{wire.Marshal(r), r.Grid, r.Data}, r.Sections...).Join()
}

func decodeReply(message []byte) Reply {
	p := wire.Split(message)
	r := wire.Unmarshal[Reply](p[0])
	r.Grid, r.Data, r.Sections = p[1], p[2], p[3:]
	return r
}

// ResultReply moves a result's bulk out of the header.
func ResultReply(result scene.Result, partial bool) Reply {
	return Reply{Partial: partial, Result: result, Data: result.Answer, Sections: result.Story}
}

// Solution puts together the result of a Solve.
func (r Reply) Solution() scene.Result {
	result := r.Result
	if result.Story = r.Sections; !r.Partial {
		result.Answer = r.Data
	}
	return result
}

// Crashed is the reply when the fault is ours.
func Crashed(reason string) Reply {
	return Reply{Failure: &Failure{Crashed: true, Cause: puzzle.Msg("the solver stopped unexpectedly ({0}); your board is safe", reason)}}
}

// Package recording is a watched run of a program, in any language: the lines that
// ran, and the changes of its variables. Each element of a variable has its own list
// of changes, so any step is shown without playing those before it.
package recording

import (
	"iter"
	"slices"
	"sort"
	"strconv"

	"gridwalk/wasm/internal/rpc"
)

// MaxSteps is the length at which a recording is cut.
const MaxSteps = 1_000_000

// Recording is one run. A step is one line's turn, and its state is that after the line.
type Recording struct {
	Functions []string // the first stands for the top level
	Variables []*Variable
	Texts     []string // of the values that are no integers
	Faults    []Fault
	// CodeLines are the lines that could have run.
	CodeLines []int
	Output    []byte
	Prints    []Print
	Cut       bool

	Steps []Step `json:"-"`
}

// Step is one line's turn.
type Step struct {
	Line, Depth, Function int32
}

// Print says how long the output is after a step.
type Print struct{ Step, Length int }

// Fault is an index that points outside a variable.
type Fault struct {
	Step, Variable int
	Key            Key
	// Wrapped is where Python takes a negative index. If it equals Key, the index has crashed.
	Wrapped Key
}

// Crashed reports whether the index has ended the run.
func (f Fault) Crashed() bool { return f.Key == f.Wrapped }

// Key is the indexes of an element, or the numbers of a collection's member.
type Key [4]int32

// Kind is how a variable holds its values.
type Kind int

// The kinds.
const (
	Plain Kind = iota
	Array
	Dictionary
	// Collection is a queue, stack, heap or set. Its values count its members.
	Collection
)

// Variable is a named thing of the program's, with all its changes.
type Variable struct {
	Name     string
	Function int
	Kind     Kind
	// Rank is how many of a key's numbers are in use.
	Rank int

	Keys []Key `json:"-"`
	// Ends has, for each key, where its changes end in Changes.
	Ends    []int32  `json:"-"`
	Changes []Change `json:"-"`
}

// Change is an element's new value.
type Change struct {
	Step  int32
	Value Value
}

// History returns the changes of the element that has the i-th key.
func (v *Variable) History(i int) []Change {
	if i == 0 {
		return v.Changes[:v.Ends[0]]
	}
	return v.Changes[v.Ends[i-1]:v.Ends[i]]
}

// Before returns the value that the i-th element has until a step.
func (v *Variable) Before(i, step int) Value { return v.At(i, step-1).Value }

// Spell returns an element as the source might name it.
func (v *Variable) Spell(key Key) string {
	name := v.Name
	for _, index := range key[:v.Rank] {
		name += "[" + strconv.Itoa(int(index)) + "]"
	}
	return name
}

// At returns the change that gave the i-th element the value that it has at a step.
func (v *Variable) At(i, step int) Change {
	history := v.History(i)
	if n := sort.Search(len(history), func(n int) bool { return int(history[n].Step) > step }); n > 0 {
		return history[n-1]
	}
	return Change{Step: -1, Value: Absent}
}

// OutputAt returns what the program has printed up to a step.
func (r *Recording) OutputAt(step int) []byte {
	n := sort.Search(len(r.Prints), func(n int) bool { return r.Prints[n].Step > step })
	if n == 0 {
		return nil
	}
	return r.Output[:min(r.Prints[n-1].Length, len(r.Output))]
}

// OutputByLine returns what the program has printed in pieces, each with the line that printed it.
func (r *Recording) OutputByLine() iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		from := 0
		for _, p := range r.Prints {
			to := min(p.Length, len(r.Output))
			if to > from && !yield(int(r.Steps[p.Step].Line), r.Output[from:to]) {
				return
			}
			from = max(from, to)
		}
	}
}

// NextRun returns the next step of a line, going on from the start after the end.
func (r *Recording) NextRun(line, after int) (step int, ran bool) {
	for i := range r.Steps {
		if step = (after + 1 + i) % len(r.Steps); int(r.Steps[step].Line) == line {
			return step, true
		}
	}
	return 0, false
}

// IdleLines returns the lines that never ran.
func (r *Recording) IdleLines() []int {
	ran := make([]bool, slices.Max(append([]int{0}, r.CodeLines...))+1)
	for _, step := range r.Steps {
		if int(step.Line) < len(ran) {
			ran[step.Line] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(r.CodeLines), func(line int) bool { return ran[line] })
}

// Pack returns the fields that are too large for JSON.
func (r *Recording) Pack() rpc.Parcel {
	parcel := rpc.Parcel{rpc.Bytes(r.Steps)}
	for _, v := range r.Variables {
		parcel = append(parcel, rpc.Bytes(v.Keys), rpc.Bytes(v.Ends), rpc.Bytes(v.Changes))
	}
	return parcel
}

// Unpack is the inverse of Pack.
func (r *Recording) Unpack(parcel rpc.Parcel) {
	r.Steps = rpc.Slice[Step](parcel[0])
	for i, v := range r.Variables {
		arrays := parcel[1+3*i:]
		v.Keys, v.Ends, v.Changes = rpc.Slice[Key](arrays[0]), rpc.Slice[int32](arrays[1]), rpc.Slice[Change](arrays[2])
	}
}

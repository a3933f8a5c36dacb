package recording

import (
	"cmp"
	"slices"
	"strconv"
)

// With the steps, this many changes keep a recording under 100 MB.
const maxChanges = 3_000_000

// Builder makes a recording from the events of a run. It keeps only what a step has changed in the end.
type Builder struct {
	recording Recording
	tracks    []*Track
	named     map[name]*Track
	texts     map[string]Value
	calls     []call
	touched   []*Element
	changes   int
}

type name struct {
	text     string
	function int
	kind     Kind
}

// A call keeps the plain variables of the same function's call further out.
type call struct {
	function int
	hidden   []Value
	line     int // of the caller
}

// Track is a variable that is being recorded.
type Track struct {
	Variable
	index    int
	elements map[Key]*Element
	list     []*Element
}

// Element is one value of a Track.
type Element struct {
	key     Key
	value   Value
	history []Change
	touched bool
}

// NewBuilder returns a builder for a program with the named functions. The first is its top level.
func NewBuilder(functions []string, codeLines []int) *Builder {
	return &Builder{
		recording: Recording{Functions: functions, CodeLines: codeLines},
		named:     map[name]*Track{}, texts: map[string]Value{}, calls: []call{{}},
	}
}

// Track returns the same track for the same arguments.
func (b *Builder) Track(text string, function int, kind Kind) *Track {
	n := name{text, function, kind}
	if b.named[n] == nil {
		b.named[n] = &Track{Variable: Variable{Name: text, Function: function, Kind: kind}, index: len(b.tracks), elements: map[Key]*Element{}}
		b.tracks = append(b.tracks, b.named[n])
	}
	return b.named[n]
}

// Element returns the element whose key is the first rank numbers.
func (t *Track) Element(key Key, rank int) *Element {
	t.Rank = max(t.Rank, rank)
	e := t.elements[key]
	if e == nil {
		e = &Element{key: key, value: Absent}
		t.elements[key], t.list = e, append(t.list, e)
	}
	return e
}

// Set gives an element a value.
func (b *Builder) Set(e *Element, value Value) {
	if e.value != value && !e.touched {
		e.touched, b.touched = true, append(b.touched, e)
	}
	e.value = value
}

// Count adds a member to a collection, or with -1 takes it out.
func (b *Builder) Count(e *Element, change Value) {
	if count := max(e.value, 0) + change; count > 0 {
		b.Set(e, count)
	} else {
		b.Set(e, Absent)
	}
}

// Clear takes all of a variable's values away.
func (b *Builder) Clear(t *Track) {
	for _, e := range t.list {
		b.Set(e, Absent)
	}
}

// Text returns the value that stands for a text.
func (b *Builder) Text(text string) Value {
	value, known := b.texts[text]
	if !known {
		value = TextValue(len(b.texts))
		b.texts[text], b.recording.Texts = value, append(b.recording.Texts, text)
	}
	return value
}

// Integer returns the value of any integer.
func (b *Builder) Integer(n int64) Value {
	if Value(n).IsInteger() {
		return Value(n)
	}
	return b.Text(strconv.FormatInt(n, 10))
}

func (b *Builder) now() int { return max(len(b.recording.Steps)-1, 0) }

// Step ends a step, and begins that of a line. Before the first, changes count as the first's.
func (b *Builder) Step(line int) {
	if len(b.recording.Steps) > 0 {
		b.commit()
	}
	b.recording.Steps = append(b.recording.Steps, Step{int32(line), int32(len(b.calls) - 1), int32(b.calls[len(b.calls)-1].function)})
}

func (b *Builder) commit() {
	for _, e := range b.touched {
		e.touched = false
		if n := len(e.history); n == 0 && e.value != Absent || n > 0 && e.history[n-1].Value != e.value {
			e.history = append(e.history, Change{int32(b.now()), e.value})
			b.changes++
		}
	}
	b.touched = b.touched[:0]
}

// Line returns the line of the present step, or 0.
func (b *Builder) Line() int {
	if len(b.recording.Steps) == 0 {
		return 0
	}
	return int(b.recording.Steps[b.now()].Line)
}

// Enter begins the step of a function's first line. Its plain variables start with no values.
func (b *Builder) Enter(function, line int) {
	c := call{function: function, line: b.Line()}
	b.calls = append(b.calls, c)
	b.Step(line)
	for _, t := range b.tracks {
		if t.Function == function && t.Kind == Plain {
			e := t.Element(Key{}, 0)
			c.hidden = append(c.hidden, e.value)
			b.Set(e, Absent)
		}
	}
	b.calls[len(b.calls)-1] = c
}

// Leave ends a call. If the caller is the program's own, it begins a step back in its line.
func (b *Builder) Leave(toOwnCode bool) {
	if len(b.calls) == 1 {
		return
	}
	c := b.calls[len(b.calls)-1]
	b.calls = b.calls[:len(b.calls)-1]
	if !toOwnCode {
		return
	}
	b.Step(c.line)
	for _, t := range b.tracks {
		if t.Function == c.function && t.Kind == Plain && len(c.hidden) > 0 {
			if c.hidden[0] != Absent {
				b.Set(t.Element(Key{}, 0), c.hidden[0])
			}
			c.hidden = c.hidden[1:]
		}
	}
}

// Print notes that the output has grown.
func (b *Builder) Print(bytes int) {
	prints := b.recording.Prints
	if n := len(prints); n > 0 {
		if bytes += prints[n-1].Length; prints[n-1].Step == b.now() {
			prints = prints[:n-1]
		}
	}
	b.recording.Prints = append(prints, Print{b.now(), bytes})
}

// Fault notes an index that points outside a variable. See Fault for the keys.
func (b *Builder) Fault(t *Track, key, wrapped Key) {
	b.recording.Faults = append(b.recording.Faults, Fault{b.now(), t.index, key, wrapped})
}

// Ending is how a run has ended.
type Ending int

// The endings.
const (
	Finished Ending = iota
	Crashed
	WasCut
)

// Full reports whether the recording has to be cut here.
func (b *Builder) Full() bool { return len(b.recording.Steps) >= MaxSteps || b.changes >= maxChanges }

// Finish returns the recording, with each variable's keys in order.
func (b *Builder) Finish(cut bool) *Recording {
	if len(b.recording.Steps) == 0 {
		b.Step(0)
	}
	b.commit()
	r := b.recording
	r.Cut = cut
	for _, t := range b.tracks {
		v := t.Variable
		slices.SortFunc(t.list, func(a, b *Element) int {
			return cmp.Or(cmp.Compare(a.key[0], b.key[0]), slices.Compare(a.key[1:], b.key[1:]))
		})
		for _, e := range t.list {
			if len(e.history) > 0 {
				v.Keys, v.Changes = append(v.Keys, e.key), append(v.Changes, e.history...)
				v.Ends = append(v.Ends, int32(len(v.Changes)))
			}
		}
		r.Variables = append(r.Variables, &v)
	}
	return &r
}

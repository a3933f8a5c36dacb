// Package pytrace reads the log of a watched Python program, which
// web/runtimes/python/harness_log.py describes.
package pytrace

import (
	"bytes"
	"encoding/json"
	"math"
	"slices"

	"gridwalk/wasm/internal/programs/program"
	"gridwalk/wasm/internal/programs/watch/recording"
	"gridwalk/wasm/internal/rpc"
)

// The kinds of the log's entries.
const (
	lineEntry = iota
	turnEntry
	enterEntry
	leaveEntry
	setEntry
	countEntry
	clearEntry
	wrappedEntry
	outsideEntry
	printedEntry
)

type header struct {
	Functions []string
	Lines     []int
	Tracks    []struct {
		Name     string
		Function int
		Kind     recording.Kind
	}
	Texts []string
	Cut   bool
}

type reader struct {
	*recording.Builder
	functions int
	tracks    []*recording.Track
	texts     []recording.Value
	// leaves counts the returns that no line has followed yet. A recording ends where the program does.
	leaves int
	// loopBegun says that the step is a line's own, which the first turn of its loop would repeat.
	loopBegun bool
	// outside notes the bad index of the present step, which the program may yet catch.
	outside func()
}

// Read turns a log into a recording. One that a program has spoiled is read as far as it goes.
func Read(log []byte, ending recording.Ending) *recording.Recording {
	var h header
	first, rest, _ := bytes.Cut(log, []byte("\n"))
	if json.Unmarshal(first, &h) != nil || len(h.Functions) == 0 {
		return recording.NewBuilder([]string{""}, nil).Finish(true)
	}
	h.Lines = slices.DeleteFunc(h.Lines, func(line int) bool { return line < 1 || line > program.MaxSource })
	r := reader{Builder: recording.NewBuilder(h.Functions, h.Lines), functions: len(h.Functions)}
	for _, t := range h.Tracks {
		r.tracks = append(r.tracks, r.Track(t.Name, max(t.Function, 0)%r.functions, t.Kind))
	}
	for _, text := range h.Texts {
		r.texts = append(r.texts, r.Text(text))
	}
	words := rpc.Slice[int64](bytes.Clone(rest)) // which aligns them
	for len(words) > 0 && !r.Full() {
		words = r.apply(words[0]&15, int(words[0]>>4&15), int(words[0]>>8&math.MaxInt32), words[1:])
	}
	if r.outside != nil && ending == recording.Crashed && len(words) == 0 {
		r.outside()
	}
	return r.Finish(h.Cut || len(words) > 0)
}

// apply takes one entry, and returns the words after it.
func (r *reader) apply(kind int64, rank, number int, words []int64) []int64 {
	length := rank + [16]int{enterEntry: 1, setEntry: 1, countEntry: 1, wrappedEntry: rank}[kind]
	isOfTrack := setEntry <= kind && kind <= outsideEntry
	if length > len(words) || rank > len(recording.Key{}) || isOfTrack && number >= len(r.tracks) {
		return nil
	}
	for ; r.leaves > 0 && kind != leaveEntry; r.leaves-- {
		r.Leave(true)
		r.loopBegun = true
	}
	switch key := keyOf(words[:rank]); kind {
	case lineEntry, turnEntry:
		if kind == lineEntry || !r.loopBegun || number != r.Line() {
			r.Step(number)
		}
		r.loopBegun, r.outside = kind == lineEntry, nil
	case enterEntry:
		r.Enter(int(uint32(words[0]))%r.functions, number)
	case leaveEntry:
		r.leaves++
	case setEntry:
		r.Set(r.tracks[number].Element(key, rank), r.value(words[rank]))
	case countEntry:
		r.Count(r.tracks[number].Element(key, rank), recording.Value(words[rank]))
	case clearEntry:
		r.Clear(r.tracks[number])
	case wrappedEntry:
		r.Fault(r.tracks[number], key, keyOf(words[rank:length]))
	case outsideEntry:
		r.outside = func() { r.Fault(r.tracks[number], key, key) }
	case printedEntry:
		r.Print(number)
	}
	return words[length:]
}

func keyOf(words []int64) (key recording.Key) {
	for i, word := range words {
		key[i] = int32(word)
	}
	return key
}

func (r *reader) value(word int64) recording.Value {
	value := recording.Value(word)
	if i := value - recording.TextValue(0); !value.IsInteger() && i >= 0 && i < recording.Value(len(r.texts)) {
		return r.texts[i]
	}
	return value
}

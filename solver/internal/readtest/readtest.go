// Package readtest holds the checks that the tests of every reader share.
package readtest

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
)

// Case is an input and what should become of it.
type Case struct {
	Name, Input string
	// Want is the puzzle as Kind.Write gives it.
	Want string
	// Note is part of the one note expected, or of each with | between them. Without
	// it there must be none.
	Note string
	// Error is the start of the error expected, with its LINE:COLUMN if it has one.
	Error string
}

// Run reads each case.
func Run(t *testing.T, kind puzzle.Kind, cases []Case) {
	for _, c := range cases {
		t.Run(c.Name, func(t *testing.T) {
			reading, err := kind.Read([]byte(c.Input))
			if c.Error != "" || err != nil {
				if c.Error == "" || err == nil || !strings.HasPrefix(err.Error(), c.Error) {
					t.Fatalf("got error %v, want %q", err, c.Error)
				}
				return
			}
			if got := string(kind.Write(reading.Grid)); got != c.Want {
				t.Errorf("read %q, want %q", got, c.Want)
			}
			parts := strings.FieldsFunc(c.Note, func(r rune) bool { return r == '|' })
			if !slices.EqualFunc(reading.Notes, parts, func(note puzzle.Message, part string) bool { return strings.Contains(note.String(), part) }) {
				t.Errorf("got notes %q, want %q", reading.Notes, c.Note)
			}
		})
	}
}

// Fuzz runs Survives on variations of the cases.
func Fuzz(f *testing.F, kind puzzle.Kind, cases []Case) {
	for _, c := range cases {
		if len(c.Input) < 1000 {
			f.Add([]byte(c.Input))
		}
	}
	f.Fuzz(func(t *testing.T, input []byte) { Survives(t, kind, input) })
}

// Survives demands that input is either refused with a printable message, or
// read as a puzzle within the limits that can be written and read back.
func Survives(t *testing.T, kind puzzle.Kind, input []byte) {
	t.Helper()
	reading, err := kind.Read(input)
	if err != nil {
		var refusal *puzzle.Error
		if !errors.As(err, &refusal) || (refusal.Line == 0) != (refusal.Column == 0) || !isPrintable(refusal.Cause.String()) {
			t.Fatalf("%q was refused with %#v", input, err)
		}
		for _, offer := range refusal.Offers {
			requireRoundTrip(t, kind, offer.Grid)
		}
		return
	}
	for _, message := range append(reading.Notes, reading.Form.Message, puzzle.Message{Text: "title " + reading.Title}) {
		if !isPrintable(message.String()) {
			t.Fatalf("%q was read with the message %q", input, message)
		}
	}
	requireRoundTrip(t, kind, reading.Grid)
}

func isPrintable(s string) bool {
	return s != "" && utf8.ValidString(s) && utf8.RuneCountInString(s) < 250 && !strings.ContainsFunc(s, unicode.IsControl)
}

func requireRoundTrip(t *testing.T, kind puzzle.Kind, g *grid.Grid) {
	t.Helper()
	if _, err := grid.Unpack(g.Pack(nil), kind.Info().Limits); err != nil {
		t.Fatalf("a grid of %v was accepted: %v", g.Bounds(), err)
	}
	written := kind.Write(g)
	if again, err := kind.Read(written); err != nil || !again.Grid.Equal(g) {
		t.Fatalf("%q did not read back: %v", written, err)
	}
}

// Benchmark reads input, and reports the speed and the memory.
func Benchmark(b *testing.B, kind puzzle.Kind, input []byte) {
	b.SetBytes(int64(len(input)))
	b.ReportAllocs()
	for b.Loop() {
		if _, err := kind.Read(input); err != nil {
			b.Fatal(err)
		}
	}
}

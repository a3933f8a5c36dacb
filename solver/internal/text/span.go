package text

import (
	"bytes"
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"gridwalk/solver/puzzle"
)

// Span is a piece of decoded input that knows its position in it. The methods
// called Next take something off its front, so copy a Span to look ahead. Its methods
// cut text and read numbers; what a piece of text looks like is for functions to judge.
type Span struct {
	source   *source // a pointer keeps a Span small enough for registers
	from, to int
}

type source struct {
	text []byte
	// unedited is the text before some of its bytes were overwritten, if any were.
	unedited []byte
	// inInput maps a place in text to the input. It is nil unless text is a
	// rewritten copy, such as the value of a string literal.
	inInput func(line, column int) (int, int)
}

func whole(text []byte) Span { return Span{source: &source{text: text}, to: len(text)} }

// editableCopy returns s in a copy of its source, and that copy. Places are
// still counted in the original.
func (s Span) editableCopy() (Span, []byte) {
	edited := *s.source
	edited.text = bytes.Clone(edited.text)
	if edited.unedited == nil {
		edited.unedited = s.source.text
	}
	s.source = &edited
	return s, edited.text
}

// Rewritten returns other text in the place of s, to whose start its errors point.
func (s Span) Rewritten(text string) Span {
	rewritten := whole([]byte(text))
	rewritten.source.inInput = func(int, int) (int, int) { return s.Position() }
	return rewritten
}

// sourceUpToEnd returns all the input before the end of s.
func (s Span) sourceUpToEnd() []byte {
	if s.source == nil {
		return nil
	}
	return s.source.text[:s.to]
}

// Bytes returns the text, which must not be changed.
func (s Span) Bytes() []byte { return s.sourceUpToEnd()[s.from:] }

// Len returns the length in bytes.
func (s Span) Len() int { return s.to - s.from }

// First returns the first byte, or 0 if there is none.
func (s Span) First() byte {
	if s.from == s.to {
		return 0
	}
	return s.source.text[s.from]
}

// Head returns the first n bytes.
func (s Span) Head(n int) Span { return Span{s.source, s.from, s.from + n} }

// Skip returns all but the first n bytes.
func (s Span) Skip(n int) Span { return Span{s.source, s.from + n, s.to} }

// From returns s from where part starts.
func (s Span) From(part Span) Span { return Span{s.source, part.from, s.to} }

// Before returns s up to where part starts.
func (s Span) Before(part Span) Span { return Span{s.source, s.from, part.from} }

// After returns s from where part ends.
func (s Span) After(part Span) Span { return Span{s.source, part.to, s.to} }

// Cut returns s before and after the first sep, like bytes.Cut.
func (s Span) Cut(sep string) (before, after Span, found bool) {
	if i := bytes.Index(s.Bytes(), []byte(sep)); i >= 0 {
		return s.Head(i), s.Skip(i + len(sep)), true
	}
	return s, s.Skip(s.Len()), false
}

// Trim returns s without white space at either end.
func (s Span) Trim() Span {
	for source := s.sourceUpToEnd(); s.from < s.to && classes[source[s.from]] == space; {
		s.from++
	}
	return s.trimEnd()
}

func (s Span) trimEnd() Span {
	for source := s.sourceUpToEnd(); s.from < s.to && classes[source[s.to-1]] == space; {
		s.to--
	}
	return s
}

func (s Span) skipRun(b byte) Span {
	for s.First() == b {
		s.from++
	}
	return s
}

// Is reports whether s is one of the words, in any letter case.
func (s Span) Is(words ...string) bool {
	for _, word := range words {
		if len(word) == s.Len() && bytes.EqualFold(s.Bytes(), []byte(word)) {
			return true
		}
	}
	return false
}

// NextLine takes one line, and returns it without its line end.
func (s *Span) NextLine() (line Span, ok bool) {
	ok = s.Len() > 0
	line, *s, _ = s.Cut("\n")
	return line, ok
}

// NextFilledLine takes lines until one holds more than separators.
func (s *Span) NextFilledLine() (Span, bool) {
	start := s.skipSeparators()
	s.from += bytes.LastIndexByte(s.sourceUpToEnd()[s.from:start.from], '\n') + 1
	if start.Len() == 0 {
		*s = start
	}
	return s.NextLine()
}

// FirstLine returns the first line that holds more than separators.
//
//go:noinline
func (s Span) FirstLine() Span {
	line, _ := s.NextFilledLine()
	return line
}

// LastLine returns what follows the last line end.
//
//go:noinline
func (s Span) LastLine() Span { return s.Skip(bytes.LastIndexByte(s.Bytes(), '\n') + 1) }

// Lines yields every line, blank ones too.
func (s Span) Lines() iter.Seq[Span] {
	return func(yield func(Span) bool) {
		rest := s
		for line, ok := rest.NextLine(); ok && yield(line); line, ok = rest.NextLine() {
		}
	}
}

// Position returns where s starts in the input, counting lines and characters
// from 1. It takes time in proportion to all the text before s.
func (s Span) Position() (line, column int) { return s.inInput(s.positionInSource()) }

func (s Span) positionInSource() (line, column int) {
	before := s.sourceUpToEnd()[:s.from]
	if s.source != nil && s.source.unedited != nil {
		before = s.source.unedited[:s.from]
	}
	lineStart := bytes.LastIndexByte(before, '\n') + 1
	return bytes.Count(before, []byte("\n")) + 1, utf8.RuneCount(before[lineStart:]) + 1
}

func (s Span) inInput(line, column int) (int, int) {
	if s.source != nil && s.source.inInput != nil {
		return s.source.inInput(line, column)
	}
	return line, column
}

// Refuse returns an error that points at the start of s.
//
//go:noinline
func (s Span) Refuse(cause puzzle.Message) *puzzle.Error {
	line, column := s.Position()
	return &puzzle.Error{Line: line, Column: column, Cause: cause}
}

// RefuseBelow returns an error that points at the line after s, where something is missing.
func (s Span) RefuseBelow(cause puzzle.Message) *puzzle.Error {
	s = s.trimEnd()
	last, _ := s.After(s).positionInSource()
	line, column := s.inInput(last+1, 1)
	return &puzzle.Error{Line: line, Column: column, Cause: cause}
}

// Quote returns s as a message may show it: short, printable and in quotes.
func (s Span) Quote() string {
	const most = 24
	return `"` + Printable(string(s.Bytes()[:min(s.Len(), (most+1)*utf8.UTFMax)]), most) + `"`
}

// QuoteRune is Quote for the first character alone.
func (s Span) QuoteRune() string {
	_, size := utf8.DecodeRune(s.Bytes())
	return s.Head(size).Quote()
}

// Printable cuts text after limit characters, and replaces those that could
// control a terminal or change the writing direction.
func Printable(text string, limit int) string {
	var out strings.Builder
	for _, r := range text {
		limit--
		if limit < 0 {
			return out.String() + "…"
		}
		switch {
		case r == '\t' || r == '\n':
			r = ' '
		case unicode.IsControl(r), '\u2028' <= r && r <= '\u202e', '\u2066' <= r && r <= '\u2069':
			r = utf8.RuneError
		}
		out.WriteRune(r)
	}
	return out.String()
}

package text

import "gridwalk/solver/puzzle"

// MaxDepth is how deep brackets may nest.
const MaxDepth = 16

type class uint8

const (
	other class = iota
	space
	separator
	opener
	closer
)

var classes = [256]class{
	' ': space, '\t': space, '\n': space,
	',': separator, ';': separator, '|': separator, '"': separator, '\'': separator,
	'[': opener, '(': opener, '{': opener,
	']': closer, ')': closer, '}': closer,
}

// IsSeparator reports whether b only stands between values: white space, a
// comma, a semicolon, a bar or a quote.
func IsSeparator(b byte) bool { return classes[b] == space || classes[b] == separator }

// IsOpener reports whether b opens a bracket of any shape.
func IsOpener(b byte) bool { return classes[b] == opener }

// IsCloser reports whether b closes a bracket of any shape.
func IsCloser(b byte) bool { return classes[b] == closer }

// IsDigit reports whether b is an ASCII digit.
func IsDigit(b byte) bool { return b-'0' <= 9 }

// IsLetter reports whether b is an ASCII letter.
func IsLetter(b byte) bool { return b|0x20-'a' <= 'z'-'a' }

func (s Span) skipSeparators() Span {
	for source := s.sourceUpToEnd(); s.from < s.to && IsSeparator(source[s.from]); {
		s.from++
	}
	return s
}

// IsBlank reports whether s holds nothing but separators.
//
//go:noinline
func (s Span) IsBlank() bool { return s.skipSeparators().Len() == 0 }

// IsBracketed reports whether s starts with an opening bracket.
//
//go:noinline
func (s Span) IsBracketed() bool { return IsOpener(s.skipSeparators().First()) }

// NextToken takes one bracket, or one field: a run of anything but brackets
// and separators.
func (s *Span) NextToken() (Span, bool) {
	source, start := s.sourceUpToEnd(), s.from
	for start < len(source) && IsSeparator(source[start]) {
		start++
	}
	end := start
	for end < len(source) && classes[source[end]] == other {
		end++
	}
	if end == start && end < len(source) {
		end++
	}
	s.from = end
	return Span{s.source, start, end}, end > start
}

// NextField takes one field, passing over brackets.
func (s *Span) NextField() (Span, bool) {
	for {
		token, ok := s.NextToken()
		if classes[token.First()] == other {
			return token, ok
		}
	}
}

// FirstField returns the first field, which is empty if there is none.
//
//go:noinline
func (s Span) FirstField() Span {
	field, _ := s.NextField()
	return field
}

// CountFields returns the number of fields, but stops counting at limit.
func (s Span) CountFields(limit int) int {
	n := 0
	for _, ok := s.NextField(); ok && n < limit; _, ok = s.NextField() {
		n++
	}
	return n
}

// SecondList is the cause for refusing what is probably another puzzle, or an answer.
func SecondList() puzzle.Message {
	return puzzle.Msg("a second list starts here: give one puzzle at a time")
}

// CheckBrackets refuses brackets that do not pair up, which is how a list that
// was cut short shows, or that nest deeper than MaxDepth.
func CheckBrackets(s Span) error {
	var open [MaxDepth]int
	depth := 0
	for i, b := range s.Bytes() {
		switch classes[b] {
		case opener:
			if depth == MaxDepth {
				return s.Skip(i).Refuse(puzzle.Msg("brackets are nested past the limit of {0} deep", MaxDepth))
			}
			open[depth] = i
			depth++
		case closer:
			depth--
			if depth < 0 {
				return s.Skip(i).Refuse(puzzle.Msg("this bracket closes nothing: the start of the list may be missing"))
			}
		}
	}
	if depth > 0 {
		return s.Skip(open[depth-1]).Refuse(puzzle.Msg("this bracket is never closed: the list may be cut short"))
	}
	return nil
}

package text

import (
	"bytes"
	"iter"
	"unicode/utf8"
)

// Rows yields the rows of a grid, blank ones too. They are its lines, without
// quotes around a whole line; or, if s is bracketed, its innermost lists or the
// strings in them.
func (s Span) Rows() iter.Seq[Span] {
	if s.IsBracketed() {
		return s.listRows
	}
	return func(yield func(Span) bool) {
		for line := range s.Lines() {
			if !yield(unquoted(line)) {
				return
			}
		}
	}
}

// unquoted returns the inside of a line of source code such as `"#S#",`.
func unquoted(s Span) Span {
	if inside, rest, ok := cutString(s.Trim().skipRun('+').Trim()); ok && len(bytes.Trim(rest.Bytes(), ` ,+;\`)) == 0 {
		return withoutLineEnd(inside)
	}
	return s
}

// cutString splits off the quoted string that s starts with.
func cutString(s Span) (inside, rest Span, ok bool) {
	quote := s.First()
	if quote != '"' && quote != '\'' {
		return s, s, false
	}
	return s.Skip(1).Cut(string(rune(quote)))
}

func withoutLineEnd(s Span) Span { return s.Head(len(bytes.TrimSuffix(s.Bytes(), []byte(`\n`)))) }

// isQuoted reports whether s is the inside of a string, but for a \n at its end.
func isQuoted(s Span) bool {
	text := s.source.text
	if s.from == 0 || s.to == len(text) {
		return false
	}
	quote := text[s.from-1]
	return (quote == '"' || quote == '\'') && (text[s.to] == quote || text[s.to] == '\\')
}

func (s Span) listRows(yield func(Span) bool) {
	start, depth := 0, 0
	for i, b := range s.Bytes() {
		// A lone list is a matrix if it has rows of its own, as in [1 0; 0 1].
		ends := classes[b] >= opener || depth <= 1 && (b == ';' || b == '\n')
		if !ends {
			continue
		}
		if !yieldListed(s.Head(i).Skip(start), yield) {
			return
		}
		start = i + 1
		if IsOpener(b) {
			depth++
		} else if IsCloser(b) {
			depth--
		}
	}
	yieldListed(s.Skip(start), yield)
}

// yieldListed yields what stands between two brackets: each string of it if
// they hold more than one cell, and otherwise all of it.
func yieldListed(list Span, yield func(Span) bool) bool {
	list = skipCommas(list).trimEnd()
	if list.Len() == 0 {
		return true
	}
	if !hasRowStrings(list) {
		return yield(list)
	}
	for list.Len() > 0 {
		inside, rest, ok := cutString(list)
		if !ok {
			return yield(list)
		}
		if !yield(withoutLineEnd(inside)) {
			return false
		}
		list = skipCommas(rest.Trim().skipRun('+'))
	}
	return true
}

func skipCommas(s Span) Span {
	for b := s.First(); classes[b] == space || b == ',' || b == ';'; b = s.First() {
		s.from++
	}
	return s
}

// hasRowStrings reports whether s is a single string, or starts with strings of
// which one is longer than a cell.
func hasRowStrings(s Span) bool {
	if _, rest, ok := cutString(s); ok && skipCommas(rest).Len() == 0 {
		return true
	}
	for inside, rest, ok := cutString(s); ok; inside, rest, ok = cutString(skipCommas(rest)) {
		if inside.Len() > 1 && utf8.RuneCount(inside.Bytes()) > 1 && !inside.Is(`\\`) {
			return true
		}
	}
	return false
}

// CutList splits s after its first bracket is closed.
func CutList(s Span) (list, rest Span) {
	depth := 0
	for i, b := range s.Bytes() {
		if IsOpener(b) {
			depth++
		} else if IsCloser(b) {
			depth--
			if depth == 0 {
				return s.Head(i + 1), s.Skip(i + 1)
			}
		}
	}
	return s, s.After(s)
}

package text

import (
	"bytes"
	"iter"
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
			if !yield(line.unquoted()) {
				return
			}
		}
	}
}

// unquoted returns the inside of a line of source code such as `"#S#",`.
func (s Span) unquoted() Span {
	if inside, rest, ok := s.Trim().cutString(); ok && len(bytes.Trim(rest.Bytes(), " ,+;")) == 0 {
		return inside
	}
	return s
}

// cutString splits off the quoted string that s starts with.
func (s Span) cutString() (inside, rest Span, ok bool) {
	quote := s.First()
	if quote != '"' && quote != '\'' {
		return s, s, false
	}
	return s.Skip(1).Cut(string(rune(quote)))
}

func (s Span) listRows(yield func(Span) bool) {
	start, depth := 0, 0
	for i, b := range s.Bytes() {
		// A lone list is a matrix if it has rows of its own, as in [1 0; 0 1].
		ends := classes[b] >= opener || depth <= 1 && (b == ';' || b == '\n')
		if !ends {
			continue
		}
		if piece := s.Head(i).Skip(start); !piece.IsBlank() && !yieldListed(piece.Trim(), yield) {
			return
		}
		start = i + 1
		if IsOpener(b) {
			depth++
		} else if IsCloser(b) {
			depth--
		}
	}
	if rest := s.Skip(start); !rest.IsBlank() {
		yield(rest)
	}
}

// yieldListed yields the content of a list: each string of it if they hold
// more than one cell, and otherwise all of it.
func yieldListed(list Span, yield func(Span) bool) bool {
	if first, _, ok := list.cutString(); !ok || first.Len() < 2 {
		return yield(list)
	}
	for list.Len() > 0 {
		inside, rest, ok := list.cutString()
		if !ok {
			return yield(list)
		}
		if !yield(inside) {
			return false
		}
		list = rest.Trim().skipRun(',').Trim()
	}
	return true
}

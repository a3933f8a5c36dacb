// Package ctext reads the tokens of C and C++, and rewrites a program so that it means
// with 32-bit Clang what it means with GCC on 64-bit Linux. Every line keeps its number.
package ctext

import (
	"slices"
	"strings"
)

// Token is a name, a number, a literal in quotes, or one other character.
type Token struct {
	Text string
	At   int
}

// End returns the offset after the token.
func (t Token) End() int { return t.At + len(t.Text) }

// IsName is true of keywords too.
func (t Token) IsName() bool { return t.Text != "" && IsNameByte(t.Text[0]) && !t.IsNumber() }

// IsNumber reports whether the token starts with a digit.
func (t Token) IsNumber() bool { return t.Text != "" && isDigit(t.Text[0]) }

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

// IsNameByte reports whether a byte can be part of a name.
func IsNameByte(b byte) bool {
	return b == '_' || isDigit(b) || 'a' <= b|0x20 && b|0x20 <= 'z' || b >= 0x80
}

// Tokens is a text without its spaces and comments.
type Tokens []Token

// Scan takes any text.
func Scan(text string) Tokens {
	var tokens Tokens
	for at := 0; at < len(text); {
		length, kept := first(text[at:])
		if kept {
			tokens = append(tokens, Token{text[at : at+length], at})
		}
		at += length
	}
	return tokens
}

// first measures the token, space or comment that a text starts with.
func first(text string) (length int, isToken bool) {
	through := func(from int, end string) int {
		if i := strings.Index(text[from:], end); i >= 0 {
			return from + i + len(end)
		}
		return len(text)
	}
	length = 1
	switch b := text[0]; {
	case b <= ' ' || b == '\\':
		return 1, false
	case strings.HasPrefix(text, "//"):
		return through(2, "\n"), false
	case strings.HasPrefix(text, "/*"):
		return through(2, "*/"), false
	case strings.HasPrefix(text, `R"`):
		delimiter, _, _ := strings.Cut(text[2:], "(")
		return through(2, ")"+delimiter+`"`), true
	case b == '"' || b == '\'':
		for ; length < len(text) && text[length] != b && text[length] != '\n'; length++ {
			if text[length] == '\\' {
				length++
			}
		}
		return min(length+1, len(text)), true
	case IsNameByte(b):
		for length < len(text) && (IsNameByte(text[length]) || isDigit(b) && (text[length] == '.' || text[length] == '\'')) {
			length++
		}
	}
	return length, true
}

// At returns the zero Token outside the list.
func (ts Tokens) At(i int) Token {
	if i < 0 || i >= len(ts) {
		return Token{}
	}
	return ts[i]
}

// Match reports whether the tokens from i on have the given texts.
func (ts Tokens) Match(i int, texts ...string) bool {
	for j, text := range texts {
		if ts.At(i+j).Text != text {
			return false
		}
	}
	return true
}

// Contain reports whether the given texts follow one another anywhere.
func (ts Tokens) Contain(texts ...string) bool {
	for i := range ts {
		if ts.Match(i, texts...) {
			return true
		}
	}
	return false
}

// Closing returns the index of the ] that closes the [ at i, or -1.
func (ts Tokens) Closing(i int) int {
	for depth := 0; i < len(ts); i++ {
		switch ts[i].Text {
		case "[":
			depth++
		case "]":
			if depth--; depth == 0 {
				return i
			}
		}
	}
	return -1
}

// Includes returns the headers that a text names in angle brackets or quotes.
func Includes(text string) []string {
	var headers []string
	tokens := Scan(text)
	for i := range tokens {
		if tokens.Match(i, "#", "include") && i+2 < len(tokens) {
			name := text[tokens[i+2].At+1:]
			headers = append(headers, name[:max(strings.IndexAny(name, ">\"\n"), 0)])
		}
	}
	return headers
}

// Edit replaces the text between two offsets.
type Edit struct {
	From, To int
	Text     string
}

// Apply makes the edits, less any that overlaps an earlier one.
func Apply(text string, edits []Edit) string {
	slices.SortStableFunc(edits, func(a, b Edit) int { return a.From - b.From })
	var edited strings.Builder
	done := 0
	for _, e := range edits {
		if e.From >= done && e.From <= e.To && e.To <= len(text) {
			edited.WriteString(text[done:e.From] + e.Text)
			done = e.To
		}
	}
	return edited.String() + text[done:]
}

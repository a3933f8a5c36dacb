package text

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"
)

// markLetters are the letters that pictures are drawn with.
const markLetters = "xosXOSхХ"

// sampleLength is how much of a line decides what kind of line it is.
const sampleLength = 512

//go:noinline
func (s Span) sample() Span { return s.Head(min(s.Len(), sampleLength)) }

// IsProse reports whether a line is made of words. In doubt it says no: a title
// taken for data ends in an error, but a mistyped row taken for a title would
// silently change the puzzle.
func IsProse(s Span) bool {
	s = s.sample()
	return hasWords(s.Bytes()) && !isDrawnInTwoLetters(s) && !startsLikeData(s) && !isRowWithStrayWord(s)
}

// hasWords looks for two different letters in a row, not both markLetters, in a
// line with at least as many letters as drawing characters.
func hasWords(line []byte) bool {
	letters, marks, word := 0, 0, false
	var last rune
	for len(line) > 0 {
		r, size := utf8.DecodeRune(line)
		line = line[size:]
		if !unicode.IsLetter(r) {
			if r == '#' || r == '.' || r == '/' || r == '\\' || '─' <= r && r <= '◿' {
				marks++
			}
			if r < utf8.RuneSelf { // accents and vowel signs do not end a word
				last = 0
			}
			continue
		}
		letters++
		r = unicode.ToLower(r)
		const firstIdeograph = 0x2e80
		if !word {
			word = r >= firstIdeograph || last != 0 && last != r && (!isMarkLetter(r) || !isMarkLetter(last))
		}
		last = r
	}
	return word && letters >= marks
}

// isDrawnInTwoLetters spots a row such as wccwcw, which is too long for a word
// of so few letters.
func isDrawnInTwoLetters(s Span) bool {
	const shortest = 5
	var letters []byte
	for _, b := range s.Trim().Bytes() {
		if !IsLetter(b) {
			return false
		}
		if b != 'S' && b != 'E' && b != 'G' && bytes.IndexByte(letters, b) < 0 {
			letters = append(letters, b)
		}
	}
	return len(letters) == 2 && s.Trim().Len() >= shortest
}

func isMarkLetter(r rune) bool { return strings.ContainsRune(markLetters, r) }

// startsLikeData spots two numbers or booleans, a list of lists, an object, or a call such as Point(1, 2).
func startsLikeData(s Span) bool {
	token, _ := s.NextToken()
	for depth := 0; IsOpener(token.First()); token, _ = s.NextToken() {
		depth++
		if depth > 1 || token.First() == '{' {
			return true
		}
	}
	if token.Is("new") {
		s.NextToken()
	}
	if IsOpener(s.First()) {
		return s.CountFields(2) == 0 || !IsProse(s.FirstField())
	}
	return token.IsNumber() && s.FirstField().IsNumber() || token.Is(booleans...) && s.FirstField().Is(booleans...)
}

// isRowWithStrayWord spots a row with a word in it: one that is closed in by a
// picture's marks, starts with a missing value, or is otherwise all numbers.
func isRowWithStrayWord(s Span) bool {
	line := s.Trim().Bytes()
	isMark := func(b byte) bool { return b == '#' || b == '.' }
	if isMark(line[0]) && isMark(line[len(line)-1]) && bytes.IndexByte(line, ' ') < 0 {
		return true
	}
	first := s.FirstField()
	if first.Is(missingValues...) {
		return true
	}
	numbers, fields := 0, s
	for field, ok := fields.NextField(); ok; field, ok = fields.NextField() {
		if field.IsNumber() {
			numbers++
		}
	}
	return numbers >= 3 && s.CountFields(numbers+2) <= numbers+1 && bytes.IndexByte(line, ':') < 0
}

// IsRule reports whether a line is a horizontal rule, such as --- or ===.
func IsRule(s Span) bool {
	s = s.Trim()
	return s.Len() >= 3 && len(bytes.Trim(s.Bytes(), "-=~")) == 0
}

// isSetting spots a line of code such as "n = 5".
func isSetting(s Span) bool {
	name, value, _ := s.sample().Trim().Cut("=")
	return IsLetter(name.First()) && name.CountFields(2) == 1 && value.CountFields(2) == 1 &&
		!value.IsBracketed() && value.FirstField().IsNumber()
}

// cutLabel splits a line such as "Squares: a1 b3".
func cutLabel(line Span) (label, data Span, ok bool) {
	label, data, ok = line.Cut(":")
	return label.Trim(), data.Trim(), ok && bytes.IndexByte(label.Bytes(), '/') < 0 && data.CountFields(2) == 2 && !IsProse(data)
}

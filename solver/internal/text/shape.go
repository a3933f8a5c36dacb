package text

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
)

// A mistyped row can spell a word, and a title can be all digits. What tells
// them apart is the shape of the lines around them.

// IsWords reports whether a line is words, and not a picture's row with one kind
// of wrong mark in it, such as XCX.
func (d *Document) IsWords(line Span) bool {
	if !IsProse(line) {
		return isSetting(line)
	}
	usual := d.usualMarks()
	known, wrong, wrongMark := 0, 0, rune(0)
	for _, r := range string(line.Trim().sample().Bytes()) {
		switch {
		case r < unicode.MaxASCII && IsSeparator(byte(r)):
		case usual[r]:
			known++
		case wrong > 0 && r != wrongMark:
			return true
		default:
			wrong, wrongMark = wrong+1, r
		}
	}
	return known == 0
}

// usualMarks returns the characters that the input's picture is drawn with, if it has one.
func (d *Document) usualMarks() map[rune]bool {
	const enough = 8 * sampleLength
	if d.marks != nil {
		return d.marks
	}
	d.marks = map[rune]bool{}
	for line := range d.whole.Head(min(d.whole.Len(), enough)).Lines() {
		if !line.IsBlank() && !hasDigit(line) && !hasWords(line.Bytes()) && !IsRule(line) && !bytes.ContainsAny(line.Bytes(), "[](){}=") {
			for _, r := range string(line.Bytes()) + `XS#./\` {
				d.marks[r] = true
			}
		}
	}
	return d.marks
}

func hasDigit(s Span) bool { return slices.ContainsFunc(s.sample().Bytes(), IsDigit) }

// hasShapeOf reports whether s is like a line of values, such as "2 3" or
// "a1, b2", but for one of them: it has as many fields, and the same punctuation.
func hasShapeOf(s, values Span) bool {
	s, values = s.sample(), values.sample()
	fields, withDigits := countValues(values)
	ownFields, ownWithDigits := countValues(s)
	return fields >= 2 && withDigits == fields && ownFields == fields && ownWithDigits >= fields-1 &&
		!IsProse(values) && punctuation(s) == punctuation(values)
}

func countValues(s Span) (fields, withDigits int) {
	for field, ok := s.NextField(); ok; field, ok = s.NextField() {
		fields++
		if hasDigit(field) {
			withDigits++
		}
	}
	return fields, withDigits
}

// punctuation returns what stands between a line's values, without spaces.
func punctuation(s Span) string {
	var marks []byte
	line := bytes.TrimRight(s.Bytes(), " \t,;")
	for i, b := range line {
		inNumber := strings.IndexByte("+-.", b) >= 0 && i+1 < len(line) && IsDigit(line[i+1])
		if b > ' ' && b < unicode.MaxASCII && !IsDigit(b) && !IsLetter(b) && !inNumber {
			marks = append(marks, b)
		}
	}
	return string(marks)
}

// NoteTitleLikeFirstRow is for data that has no size to be checked against. It
// notes a title, such as "two 3", that has the shape of the line below it.
func (d *Document) NoteTitleLikeFirstRow() {
	title, row := d.Above.trimEnd().LastLine().Trim(), d.Body.FirstLine().Trim()
	oneWord := title.CountFields(2) == 1 && row.CountFields(2) == 1 && title.Len() == row.Len() && title.Len() <= 3
	if oneWord || hasShapeOf(title, row) {
		d.NoteDoubtfulTitle(title)
	}
}

// mayBeNumberTitle spots a date, a lone number such as 1035, #7 or 2.1, and words
// that only their shape made data of, such as "3 rooms".
func mayBeNumberTitle(s Span) bool {
	const longest = 40
	s = s.Trim().skipRun('#')
	if s.Len() > longest || !IsDigit(s.First()) {
		return false
	}
	onlyDigits := len(bytes.Trim(s.Bytes(), "0123456789.-/:)")) == 0 && !bytes.Contains(s.Bytes(), []byte(".."))
	return onlyDigits || isDate(s) || IsProse(s)
}

// isDate spots 2024-05-17, 17.5.24, 17 05 2024, 17 May 2024 and 20240517, with or without a time.
func isDate(s Span) bool {
	s = s.Trim()
	isYear := func(digits []byte) bool {
		return len(digits) == 4 && (bytes.HasPrefix(digits, []byte("19")) || bytes.HasPrefix(digits, []byte("20")))
	}
	if s.Len() == len("20240517") && s.LeadingDigits() == s {
		return isYear(s.Bytes()[:4])
	}
	if words := bytes.Fields(s.sample().Bytes()); len(words) == 3 && isYear(words[2]) && IsProse(s) {
		return true
	}
	first, rest := cutDigits(s.Bytes())
	if len(first) == 0 || len(rest) == 0 {
		return false
	}
	joiner := rest[0]
	second, rest := cutDigits(rest[1:])
	third, rest := cutDigits(bytes.TrimPrefix(rest, []byte{joiner}))
	if len(second) == 0 || len(second) > 2 || len(third) == 0 {
		return false
	}
	if joiner == ' ' {
		return len(rest) == 0 && (isYear(first) || isYear(third))
	}
	return strings.IndexByte("-./", joiner) >= 0 && (len(rest) == 0 || rest[0] == ' ' || rest[0] == 'T')
}

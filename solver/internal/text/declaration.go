package text

import (
	"text/scanner"
)

// findList returns rest from where a list starts in its first line, with the
// list's type or constructor: after "maze =", "return" or "Board:", or at once.
func findList(rest Span) (list Span, ok bool) {
	line := rest.FirstLine()
	if line.IsBracketed() && !IsProse(line) {
		return rest.From(line), true
	}
	if !line.IsBracketed() && !IsLetter(line.Trim().skipRun('$').First()) {
		return rest, false
	}
	rest = rest.From(line)
	l := newLexer(rest.Head(min(rest.Len(), 2*sampleLength)))
	for i := 0; l.peek(i).from < line.to && l.peek(i).kind != scanner.EOF && l.peek(i).kind != '('; i++ {
		assigns := l.peek(i).kind == '=' || l.peek(i).Is("return") || i > 0 && l.peek(i-1).kind == '<' && l.peek(i).kind == '-'
		if _, opens := l.openerFrom(i + 1); assigns && opens {
			return rest.From(l.peek(i + 1).Span), true
		}
	}
	if i, opens := l.openerFrom(0); opens && l.peek(i).from < line.to {
		_, nested := l.openerFrom(i + 1)
		if nested || !IsProse(line) || i == 0 && l.peek(1).kind == scanner.Comment {
			return rest, true
		}
	}
	_, value, _ := line.sample().Cut(":")
	value = value.Trim()
	// "Size: (8, 8)" is a remark, not the first square.
	isPair := value.CountFields(3) == 2 && IsCloser(value.Bytes()[value.Len()-1])
	return rest.From(value), IsOpener(value.First()) && !isPair && !hasWords(value.Bytes())
}

// findStrings returns rest from the first of several strings, one a line, that
// are assigned together.
func findStrings(rest Span) (rows Span, ok bool) {
	line := rest.FirstLine()
	_, value, _ := line.sample().Cut("=")
	row, next := unquoted(value), rest.After(line).FirstLine()
	return rest.From(value.Trim()), IsLetter(line.Trim().First()) && row != value && !IsProse(row) && unquoted(next) != next
}

// endsInComment spots numbers or a string, followed by words after // or #.
func endsInComment(s Span) bool {
	_, rest, isString := cutString(s.sample().Trim())
	if !isString && !s.FirstField().IsNumber() {
		return false
	}
	_, afterSlashes, _ := rest.Cut(" //")
	_, afterHash, _ := rest.Cut(" #")
	return IsProse(afterSlashes) || IsProse(afterHash)
}

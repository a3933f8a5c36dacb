package text

import (
	"bytes"
	"slices"
	"strings"
	"text/scanner"

	"gridwalk/solver/puzzle"
)

// isDrawnList spots [[#, .], [#, S]], whose marks start no comments.
func isDrawnList(list Span) bool {
	head := list.sample().Bytes()
	return !bytes.ContainsAny(head, `0123456789"'`) && !hasWords(bytes.ReplaceAll(head, []byte("#"), nil))
}

// A codeStripper turns a list in source code into a plain one. It overwrites
// what is not data with spaces, in a copy, so that every value keeps its place.
type codeStripper struct {
	*lexer
	doc   *Document
	plain []byte // the copy, made at the first change

	depth        int
	previous     rune // the kind of the last token that was kept
	firstWrapper Span
	isWhole      bool // lists or strings have stood inside a list, so the data ends with it
	notedComment bool
	codeAt       int // skipData has found code just before this offset
}

// stripCode takes comments, types and constructors out of the body, and moves
// the statements after its list to Below.
func (d *Document) stripCode() {
	if isDrawnList(d.Body) {
		return
	}
	code := d.Body
	s := codeStripper{lexer: newLexer(code), doc: d}
	for s.peek(0).kind != scanner.EOF && s.peek(0).kind != brokenLiteral {
		if s.atNextStatement() {
			d.Below = code.From(s.peek(0).Span)
			d.Body.to = d.Below.from
			break
		}
		if !s.skipData() {
			s.stripNext()
		}
	}
	if d.HasBooleans {
		d.Note(puzzle.Msg("True was read as 1, and false as 0."))
	}
}

func (s *codeStripper) atNextStatement() bool {
	t := s.peek(0)
	if s.depth != 0 || !s.isWhole || t.kind == scanner.Comment {
		return false
	}
	if n := s.wrapperAt(0); n > 0 && s.firstWrapper.Is(string(s.code.From(t.Span).Head(s.peek(n-1).to-t.from).Bytes())) {
		return false // one more row or square, in the same constructor
	}
	return t.isName() || !t.isOpener() && (s.previous == ';' || t.isNumber() && IsProse(s.code.From(t.Span).FirstLine()))
}

// skipData passes over the items of a long list up to the first that may hold code. The
// lexer would take three times as long. The letters of x, y, 2i and 1e3 are no code.
func (s *codeStripper) skipData() bool {
	rest := s.code.From(s.peek(0).Span)
	if !s.isWhole || s.depth == 0 || rest.from < s.codeAt {
		return false
	}
	length, depth, quote := 0, s.depth, byte(0)
	for i, b := range rest.Bytes() {
		s.codeAt = rest.from + i + 1
		if quote != 0 {
			if b == quote {
				quote = 0
			} else if b == '\\' || b == '\n' {
				break
			}
		} else if b == '"' || b == '\'' {
			quote = b
		} else if IsOpener(b) {
			depth++
		} else if IsCloser(b) && depth > 1 {
			depth--
			length, s.depth, s.previous = i+1, depth, rune(b)
		} else if !IsDigit(b) && !IsSeparator(b) && strings.IndexByte("+-.:xyije", b) < 0 {
			break
		}
	}
	if length > 0 {
		s.lexer = newLexer(rest.Skip(length))
	}
	return length > 0
}

// stripNext deals with one token, or with a few that belong together.
func (s *codeStripper) stripNext() {
	t := s.peek(0)
	switch n := s.wrapperAt(0); {
	case t.kind == scanner.Comment:
		s.stripComment()
	case n > 0:
		s.stripWrapper(n)
	case t.Is("np") && s.peek(2).Is("true_", "false_"):
		s.erase(2)
		s.replaceBoolean()
	case t.Is(booleans...) && s.previous != ':' && s.previous != '=':
		s.replaceBoolean()
	case t.isNumber() && s.peek(1).from == t.to && s.peek(1).Is(numberSuffixes...):
		s.keep()
		s.erase(1)
	case t.kind == '(' && isNumberType(s.peek(1).Span) && s.peek(2).kind == ')': // a cast
		s.erase(3)
	case t.kind == '.' && s.depth > 0 && s.peek(1).Is(stringMethods...) && s.peek(3).kind == ')':
		s.erase(4)
	case t.kind == ',' && s.depth == 1 && s.peek(1).Is("dtype", "np") && s.wrapperAt(1) == 0:
		for s.peek(0).kind != ')' && s.peek(0).kind != scanner.EOF {
			s.erase(1)
		}
	default:
		s.keep()
	}
}

func (s *codeStripper) keep() {
	t := s.peek(0)
	s.isWhole = s.isWhole || s.depth > 0 && (t.isOpener() || t.isString() && s.peek(1).kind != ':')
	if t.isOpener() {
		s.depth++
	} else if t.isCloser() {
		s.depth--
	}
	s.previous = t.kind
	s.take(1)
}

func (s *codeStripper) erase(tokens int) Span {
	if s.plain == nil {
		s.doc.Body, s.plain = s.doc.Body.editableCopy()
	}
	erased := s.take(tokens)
	for i := erased.from; i < erased.to; i++ {
		if s.plain[i] != '\n' {
			s.plain[i] = ' '
		}
	}
	return erased
}

// stripComment notes the first comment that may be a row or a square.
func (s *codeStripper) stripComment() {
	comment := s.erase(1)
	content := comment.Head(len(bytes.TrimSuffix(comment.Bytes(), []byte("*/")))).skipRun('#').skipRun('%').skipRun('/').skipRun('*').Trim()
	isRowNumber := content.IsNumber()
	if !s.notedComment && content.Len() > 0 && !IsProse(content) && !isRowNumber {
		line, _ := comment.Position()
		s.doc.Note(puzzle.Msg("The comment {0} in line {1} was left out, as were any others.", comment.Quote(), line))
		s.notedComment = true
	}
}

// stripWrapper leaves the parentheses of Point(1, 2), but not those of
// np.int64(1) or of array([1, 2]) among other squares.
func (s *codeStripper) stripWrapper(tokens int) {
	wrapper := s.erase(tokens)
	if s.depth == 0 && s.firstWrapper.Len() == 0 {
		s.firstWrapper = wrapper
	}
	end := 0
	switch {
	case s.peek(0).kind != '(':
	case isNumberType(wrapper):
		end = s.afterNumber(1)
	case s.peek(1).kind == '[' && s.depth > 0:
		if comma := s.afterNumber(2); s.peek(comma).kind == ',' && s.peek(s.afterNumber(comma+1)).kind == ']' {
			end = s.afterNumber(comma+1) + 1
		}
	}
	if end < 2 || s.peek(end).kind != ')' {
		s.keep()
		return
	}
	s.erase(1)
	for range end - 1 {
		s.keep()
	}
	s.erase(1)
}

func (s *codeStripper) replaceBoolean() {
	word := s.erase(1)
	s.plain[word.from] = '0'
	if word.Is("true", "true_") {
		s.plain[word.from] = '1'
	}
	s.doc.HasBooleans = true
}

// isNumberType tells a conversion from a function, such as abs, that changes its value.
func isNumberType(name Span) bool {
	for part := range strings.SplitSeq(string(name.sample().Bytes()), ".") {
		if slices.Contains(numberTypes, strings.TrimRight(strings.ToLower(part), "0123456789_")) {
			return true
		}
	}
	return false
}

package oxs

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"gridwalk/solver/chart/internal/pattern"
	"gridwalk/solver/internal/text"
	"gridwalk/solver/puzzle"
)

// A scanner walks through a file's elements. After its first error it finds no more.
type scanner struct {
	source  []byte
	unread  *bytes.Reader
	decoder *xml.Decoder
	// passed counts the bytes that the decoder has not seen.
	passed int
	// open names the elements that are not closed yet. The decoder's own check of that
	// would also replace the prefixes of names, which have to go back out.
	open []xml.Name
	err  error
}

func newScanner(source []byte) *scanner {
	unread := bytes.NewReader(source)
	decoder := xml.NewDecoder(unread)
	// The text is UTF-8 by now, whatever its first line says.
	decoder.CharsetReader = func(_ string, in io.Reader) (io.Reader, error) { return in, nil }
	decoder.Entity = map[string]string{"nbsp": " "}
	return &scanner{source: source, unread: unread, decoder: decoder}
}

func (s *scanner) offset() int { return int(s.decoder.InputOffset()) + s.passed }

// bypass lets read go on in the decoder's place, between two elements, for as many bytes as it returns.
func (s *scanner) bypass(read func(offset int) (length int)) {
	if hasReadAhead := s.offset()+s.unread.Len() != len(s.source); s.err == nil && !hasReadAhead {
		s.passed += read(s.offset())
		s.unread.Reset(s.source[s.offset():])
	}
}

func (s *scanner) lineAt(offset int) int { return bytes.Count(s.source[:offset], []byte("\n")) + 1 }

func (s *scanner) refuse(offset int, cause puzzle.Message) {
	if s.err == nil {
		line := s.source[bytes.LastIndexByte(s.source[:offset], '\n')+1 : offset]
		s.err = &puzzle.Error{Line: s.lineAt(offset), Column: utf8.RuneCount(line) + 1, Cause: cause}
	}
}

func (s *scanner) refuseSyntax(detail string) {
	if strings.HasSuffix(detail, "EOF") {
		s.refuse(s.offset(), puzzle.Msg("the chart is cut short: it ends before </chart>"))
	}
	s.refuse(s.offset(), puzzle.Msg("the chart's XML is damaged: {0}", text.Printable(detail, pattern.MaxLabel)))
}

// maxDepth is several times what any charting program nests.
const maxDepth = 32

// token returns the next token, or nil after an error.
func (s *scanner) token() xml.Token {
	if s.err != nil {
		return nil
	}
	start := s.offset()
	token, err := s.decoder.RawToken()
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		s.refuseSyntax(syntax.Msg)
	} else if err != nil {
		s.refuseSyntax(err.Error())
	}
	switch token := token.(type) {
	case xml.StartElement:
		s.open = append(s.open, token.Name)
		if len(s.open) > maxDepth || !strings.EqualFold(s.open[0].Local, "chart") {
			s.refuse(start, puzzle.Msg("this XML is not an OXS chart"))
		}
	case xml.EndElement:
		s.close(token.Name)
	}
	if s.err != nil {
		return nil
	}
	return token
}

func (s *scanner) close(name xml.Name) {
	last := len(s.open) - 1
	switch {
	case last < 0:
		s.refuseSyntax("unexpected end element </" + name.Local + ">")
	case s.open[last] != name:
		s.refuseSyntax("element <" + s.open[last].Local + "> closed by </" + name.Local + ">")
	default:
		s.open = s.open[:last]
	}
}

// root returns the chart element. Whatever stands before it is passed over.
func (s *scanner) root() *element {
	for s.err == nil {
		start := s.offset()
		if tag, ok := s.token().(xml.StartElement); ok {
			return newElement(tag, start)
		}
	}
	return new(element)
}

func newElement(tag xml.StartElement, offset int) *element {
	return &element{name: strings.ToLower(qualified(tag.Name)), attributes: tag.Attr, offset: offset}
}

// finish reads to the end of the element that was opened last. It offers each child to
// read, if that is set, which either finishes the child or declines it. It returns what is
// left of the element: its attributes that were not taken, and all that was declined.
func (s *scanner) finish(e *element, read func(child *element) bool) pattern.Kept {
	var content []byte
	for depth := len(s.open); s.err == nil; {
		start := s.offset()
		switch token := s.token().(type) {
		case xml.EndElement:
			// Other programs know no such entity.
			return pattern.Kept{Attributes: e.rest(), Content: strings.ReplaceAll(string(content), "&nbsp;", "&#160;")}
		case xml.StartElement:
			if read != nil && read(newElement(token, start)) {
				continue
			}
			for len(s.open) > depth && s.token() != nil {
			}
		}
		content = append(content, bytes.TrimSpace(s.source[start:s.offset()])...)
	}
	return pattern.Kept{}
}

// wellFormed reports whether what is kept can be written into an element, and stays inside it.
func wellFormed(k pattern.Kept) bool {
	if k == (pattern.Kept{}) {
		return true
	}
	start := "<chart" + k.Attributes + ">"
	s := newScanner([]byte(start + k.Content + "</chart>"))
	s.decoder.Entity = nil
	e := s.root()
	if s.offset() != len(start) {
		return false
	}
	s.finish(e, nil)
	return s.err == nil && s.offset() == len(s.source)
}

// Validate refuses a chart that came by another way than Read, if what it keeps is not XML.
func Validate(p pattern.Pattern) error {
	all := map[pattern.Kept]bool{}
	for _, f := range p.Palette {
		all[f.Kept] = true
		for _, part := range f.Blend {
			all[part.Kept] = true
		}
	}
	for _, s := range p.Stitches {
		all[s.Kept] = true
	}
	for _, kept := range p.Kept {
		all[kept] = true
	}
	for _, kept := range p.KeptOfCrosses {
		all[kept] = true
	}
	for kept := range all {
		if !wellFormed(kept) {
			return pattern.Damaged()
		}
	}
	return nil
}

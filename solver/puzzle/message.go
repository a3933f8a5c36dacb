package puzzle

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gridwalk/solver/grid"
)

// Message is a sentence that can be translated: an English format, its
// arguments, and the cells it is about. It survives JSON.
//
// In a format, {0} stands for the first argument, and {0|step|steps} for one of
// two words, by whether that argument is 1.
type Message struct {
	Format string       `json:"format,omitempty"`
	Args   []Message    `json:"args,omitempty"`
	Text   string       `json:"text,omitempty"` // stands untranslated, in place of a format
	Cells  []grid.Point `json:"cells,omitempty"`
}

// Msg makes a Message. The format must be a string literal, so that a test can
// find it and demand its translations. An argument that is itself a Message is
// translated too; any other is printed as it is.
func Msg(format string, args ...any) Message {
	m := Message{Format: format}
	for _, arg := range args {
		nested, ok := arg.(Message)
		if !ok {
			nested.Text = fmt.Sprint(arg)
		}
		m.Args = append(m.Args, nested)
	}
	return m
}

// About returns m with the cells that it speaks of.
func (m Message) About(cells ...grid.Point) Message {
	m.Cells = cells
	return m
}

// IsZero reports whether m says nothing.
func (m Message) IsZero() bool { return m.Format == "" && m.Text == "" }

// Equal reports whether two messages say the same, in any language.
func (m Message) Equal(other Message) bool {
	return m.Format == other.Format && m.Text == other.Text && slices.EqualFunc(m.Args, other.Args, Message.Equal)
}

// String returns the message in English.
func (m Message) String() string { return m.Translate(nil) }

// Translate returns the message with each format replaced by its entry in the
// catalog, where it has one.
func (m Message) Translate(catalog map[string]string) string {
	if m.Format == "" {
		return m.Text
	}
	rest, ok := catalog[m.Format]
	if !ok {
		rest = m.Format
	}
	var out strings.Builder
	for {
		before, after, found := strings.Cut(rest, "{")
		out.WriteString(before)
		if !found {
			return out.String()
		}
		field, tail, _ := strings.Cut(after, "}")
		if value, ok := m.expand(field, catalog); ok {
			out.WriteString(value)
			rest = tail
		} else {
			out.WriteByte('{')
			rest = after
		}
	}
}

func (m Message) expand(field string, catalog map[string]string) (string, bool) {
	number, words, counted := strings.Cut(field, "|")
	i, err := strconv.Atoi(number)
	if err != nil || i < 0 || i >= len(m.Args) {
		return "", false
	}
	value := m.Args[i].Translate(catalog)
	if !counted {
		return value, true
	}
	one, many, _ := strings.Cut(words, "|")
	if value == "1" {
		return one, true
	}
	return many, true
}

// Package markup writes HTML and SVG. It stands in for html/template, which would add
// megabytes to a wasm program.
package markup

import (
	"fmt"
	"html"
	"strings"
)

// HTML is markup. Only this package and constants make it, so that a user's text is never taken for any.
type HTML string

// Text escapes a text or a number.
func Text(value any) HTML { return HTML(html.EscapeString(fmt.Sprint(value))) }

// Attributes are pairs of a name and a value.
type Attributes []any

// Element takes a tag, with any classes after dots.
func Element(tag string, body ...HTML) HTML { return ElementWith(tag, nil, body...) }

// ElementWith is Element with attributes.
func ElementWith(tag string, attributes Attributes, body ...HTML) HTML {
	tag, classes, _ := strings.Cut(tag, ".")
	if classes != "" {
		attributes = append(Attributes{"class", strings.ReplaceAll(classes, ".", " ")}, attributes...)
	}
	parts := []HTML{"<", Text(tag)}
	for i := 0; i < len(attributes); i += 2 {
		parts = append(parts, " ", Text(attributes[i]), `="`, Text(attributes[i+1]), `"`)
	}
	parts = append(append(parts, ">"), body...)
	if tag != "img" {
		parts = append(parts, "</", Text(tag), ">")
	}
	return Join(parts)
}

// Join puts parts one after another.
func Join(parts []HTML) HTML {
	var out strings.Builder
	for _, part := range parts {
		out.WriteString(string(part))
	}
	return HTML(out.String())
}

// Document is a page that stands alone: it can neither run nor fetch anything.
type Document struct {
	Language, Title, Style string
	Head, Body             HTML
}

const head = `<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
`

// Bytes returns the page as a file.
func (d Document) Bytes() []byte {
	return []byte("<!doctype html>\n" + ElementWith("html", Attributes{"lang", d.Language},
		Element("head", head, d.Head, Element("title", Text(d.Title)), Element("style", HTML(d.Style))), Element("body", d.Body)) + "\n")
}

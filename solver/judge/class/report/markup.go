package report

import (
	_ "embed"
	"html"
	"strings"

	"gridwalk/solver/puzzle"
)

// markup is HTML. Only text and element make it, so that what pupils wrote is never taken for any.
type markup string

func text(s string) markup { return markup(html.EscapeString(s)) }

// element takes a tag, with any classes after dots.
func element(tag string, body ...markup) markup { return elementWith(tag, nil, body...) }

// elementWith takes attributes as pairs of a name and a value.
func elementWith(tag string, attributes []string, body ...markup) markup {
	tag, classes, _ := strings.Cut(tag, ".")
	if classes != "" {
		attributes = append(attributes, "class", strings.ReplaceAll(classes, ".", " "))
	}
	var out strings.Builder
	out.WriteString("<" + tag)
	for i := 0; i < len(attributes); i += 2 {
		out.WriteString(" " + attributes[i] + `="` + html.EscapeString(attributes[i+1]) + `"`)
	}
	out.WriteString(">")
	for _, part := range body {
		out.WriteString(string(part))
	}
	if tag != "img" {
		out.WriteString("</" + tag + ">")
	}
	return markup(out.String())
}

//go:embed style.css
var style string

// Signature is in every file that this package writes.
const Signature = `<meta name="generator" content="Gridwalk report">`

const head = `<meta charset="utf-8">` + Signature + `
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
`

func (o Options) document(title string, body ...markup) []byte {
	page := elementWith("html", []string{"lang", o.Language},
		element("head", head, element("title", text(title)), element("style", markup(style))), element("body", element("main", body...)))
	return []byte("<!doctype html>\n" + page + "\n")
}

func (o Options) say(m puzzle.Message) markup { return text(m.Translate(o.Catalog)) }

// paragraphs leaves out the messages that say nothing.
func (o Options) paragraphs(tag string, messages ...puzzle.Message) (all markup) {
	for _, m := range messages {
		if !m.IsZero() {
			all += element(tag, o.say(m))
		}
	}
	return all
}

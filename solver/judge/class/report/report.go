// Package report writes a page for each pupil of a class, and an index for the coach. A
// page is one file, with no script and nothing to fetch.
package report

import (
	"cmp"
	"encoding/base64"
	"net/url"
	"slices"
	"strings"

	plain "gridwalk/solver/internal/text"
	"gridwalk/solver/judge"
	"gridwalk/solver/judge/class"
	"gridwalk/solver/judge/source"
	"gridwalk/solver/puzzle"
)

// Options says what the reports are about, and in which language.
type Options struct {
	Title puzzle.Message // of the problem
	// Address is the app's. Links to it are left out if only this machine could follow them.
	Address  string
	Language string // its code
	Catalog  map[string]string
}

// Page returns a pupil's report.
func (o Options) Page(p *class.Pupil) []byte {
	r := cmp.Or(p.Result, &class.Result{Verdict: judge.Error})
	body := []markup{element("header", element("p.muted", o.say(o.Title)), element("h1", text(p.Name))), o.verdict(p, r)}
	if r.Mistake != nil {
		body = append(body, o.mistake(r.Mistake))
	}
	if r.Compiler != "" {
		body = append(body, element("section", element("h2", o.say(puzzle.Msg("The compiler says"))), preformatted(r.Compiler)))
	}
	for _, file := range p.Source.Files {
		body = append(body, listing(file, r.Remarks))
	}
	return o.document(p.Name+" · "+o.Title.Translate(o.Catalog), body...)
}

func (o Options) verdict(p *class.Pupil, r *class.Result) markup {
	body := []markup{element("h2", o.say(r.Verdict.Name()))}
	if m := r.Mistake; m != nil {
		body = append(body, o.paragraphs("p", m.Summary), o.paragraphs("p", m.Details...), o.paragraphs("p.cause", m.Cause))
	}
	if r.Total > 0 && r.Verdict != judge.Error {
		body = append(body, element("p", o.say(puzzle.Msg("{0} of {1} tests passed.", r.Passed, r.Total))))
	}
	return element("section.verdict."+r.Verdict.Tone(), append(body, o.paragraphs("p.muted", p.AllNotes()...))...)
}

func (o Options) mistake(m *class.Mistake) markup {
	title := puzzle.Msg("A failing board, {0} × {1}", m.Size.Y, m.Size.X)
	if m.Minimal {
		title = puzzle.Msg("The smallest failing board, {0} × {1}", m.Size.Y, m.Size.X)
	}
	box := func(label puzzle.Message, content string) markup {
		if content == "" {
			return element("div", element("h3", o.say(label)), element("pre.muted", o.say(puzzle.Msg("nothing"))))
		}
		return element("div", element("h3", o.say(label)), preformatted(content))
	}
	texts := []markup{box(puzzle.Msg("Input"), m.Input), box(puzzle.Msg("Your output"), m.Output)}
	if m.Answer != "" {
		texts = append(texts, box(puzzle.Msg("A right answer"), m.Answer))
	}
	body := []markup{element("h2", o.say(title)), o.pictures(m.Pictures, title), element("div.texts", texts...)}
	if m.Stderr != "" {
		body = append(body, box(puzzle.Msg("Standard error"), m.Stderr))
	}
	if link := m.Link(o.Address); link != "" && isPublic(o.Address) {
		body = append(body, element("p.online", elementWith("a", []string{"href", link}, o.say(puzzle.Msg("See it move on the board")))))
	}
	return element("section", body...)
}

func isPublic(address string) bool {
	parsed, err := url.Parse(address)
	if err != nil || parsed.Scheme != "http" && parsed.Scheme != "https" {
		return false
	}
	host := parsed.Hostname()
	return host != "localhost" && host != "::1" && host != "0.0.0.0" && !strings.HasPrefix(host, "127.") && !strings.HasSuffix(host, ".localhost")
}

// pictures are images, in which nothing can run, since a stored class may have come from anywhere.
func (o Options) pictures(pictures []class.Picture, title puzzle.Message) markup {
	var figures []markup
	var partial bool
	var roles []puzzle.Role
	for _, picture := range pictures {
		image := "data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString([]byte(picture.SVG))
		figures = append(figures, element("figure", elementWith("img", []string{"src", image, "alt", title.Translate(o.Catalog)}), o.paragraphs("figcaption", picture.Title)))
		partial, roles = partial || picture.Partial, append(roles, picture.Roles...)
	}
	var legend []puzzle.Message
	if partial {
		legend = append(legend, puzzle.Msg("The picture shows only a part of the board."))
	}
	if slices.Contains(roles, puzzle.Wrong) {
		legend = append(legend, puzzle.Msg("The dashed red line follows your output."))
	}
	if slices.Contains(roles, puzzle.Right) {
		legend = append(legend, puzzle.Msg("The solid green line shows what is right."))
	}
	return element("div.pictures", figures...) + o.paragraphs("p.muted", legend...)
}

// preformatted keeps a long text from filling pages. HTML drops the first line end in a pre.
func preformatted(content string) markup {
	const mostLines, longestLine = 40, 400
	var lines []string
	for line := range strings.Lines(content) {
		if len(lines) == mostLines {
			lines = append(lines, "…")
			break
		}
		lines = append(lines, visible(line, longestLine))
	}
	return element("pre", "\n", text(strings.Join(lines, "\n")))
}

// visible is a line without its end, and with nothing in it that reorders or hides text.
func visible(line string, longest int) string {
	parts := strings.Split(strings.TrimRight(line, "\r\n"), "\t")
	for i, part := range parts {
		parts[i] = plain.Printable(part, longest)
	}
	return strings.Join(parts, "\t")
}

func listing(file source.File, remarks []class.Remark) markup {
	const longestLine = 2000
	var lines []markup
	for line := range strings.Lines(string(file.Data)) {
		i := slices.IndexFunc(remarks, func(r class.Remark) bool { return r.File == file.Name && r.Line == len(lines)+1 })
		if i < 0 {
			lines = append(lines, element("li", text(visible(line, longestLine))))
		} else {
			lines = append(lines, element("li.marked", text(visible(line, longestLine)), element("span.remark", text(remarks[i].Text))))
		}
	}
	return element("section", element("h2", text(visible(file.Name, longestLine))), element("ol.source", lines...))
}

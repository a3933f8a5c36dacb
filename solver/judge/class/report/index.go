package report

import (
	"cmp"
	"fmt"
	"iter"
	"net/url"
	"slices"
	"strings"
	"unicode"

	"gridwalk/solver/judge"
	"gridwalk/solver/judge/class"
	"gridwalk/solver/puzzle"
)

// IndexName is the name of the coach's page.
const IndexName = "index.html"

// Files yields the index and each pupil's report, with the names of their files.
func (o Options) Files(pupils []*class.Pupil) iter.Seq2[string, []byte] {
	return func(yield func(string, []byte) bool) {
		names := fileNames(pupils)
		if !yield(IndexName, o.index(pupils, names)) {
			return
		}
		for _, p := range pupils {
			if !yield(names[p], o.Page(p)) {
				return
			}
		}
	}
}

// Windows keeps these for devices, whatever follows the dot.
var reservedNames = strings.Fields("index con prn aux nul com1 com2 com3 com4 com5 com6 com7 com8 com9 lpt1 lpt2 lpt3 lpt4 lpt5 lpt6 lpt7 lpt8 lpt9")

// fileNames are plain on every system and in every shell's options, and differ in more than their case.
func fileNames(pupils []*class.Pupil) map[*class.Pupil]string {
	const longest = 50 // letters, of up to four bytes
	names, taken := map[*class.Pupil]string{}, map[string]bool{}
	for _, name := range reservedNames {
		taken[name] = true
	}
	for _, p := range pupils {
		letters := []rune(strings.Map(func(r rune) rune {
			if unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) || strings.ContainsRune(" -()", r) {
				return r
			}
			return '_'
		}, p.Name))
		stem := cmp.Or(strings.Trim(string(letters[:min(len(letters), longest)]), " -"), "_")
		name := stem
		for n := 2; taken[strings.ToLower(name)]; n++ {
			name = fmt.Sprintf("%s (%d)", stem, n)
		}
		taken[strings.ToLower(name)], names[p] = true, name+".html"
	}
	return names
}

// A group is the pupils with one likely cause or, where none is known, with one verdict.
type group struct {
	verdict judge.Verdict
	cause   puzzle.Message
	pupils  []*class.Pupil
}

// groupsOf puts the commonest mistake first, and those who made none last.
func groupsOf(pupils []*class.Pupil) []*group {
	var groups []*group
	for _, p := range pupils {
		own := &group{verdict: p.Verdict()}
		if p.Result != nil && p.Result.Mistake != nil {
			own.cause = p.Result.Mistake.Cause
		}
		i := slices.IndexFunc(groups, func(g *group) bool {
			return g.cause.Equal(own.cause) && (g.verdict == own.verdict || !g.cause.IsZero())
		})
		if i < 0 {
			i, groups = len(groups), append(groups, own)
		}
		groups[i].pupils = append(groups[i].pupils, p)
	}
	rank := func(g *group) int { return slices.Index([]string{"wrong", "open", "right"}, g.verdict.Tone()) }
	slices.SortStableFunc(groups, func(a, b *group) int { return cmp.Or(rank(a)-rank(b), len(b.pupils)-len(a.pupils)) })
	return groups
}

func (o Options) index(pupils []*class.Pupil, names map[*class.Pupil]string) []byte {
	link := func(p *class.Pupil) markup {
		return elementWith("a", []string{"href", url.PathEscape(names[p])}, text(p.Name))
	}
	var sections, rows []markup
	passed := 0
	for _, g := range groupsOf(pupils) {
		var items []markup
		for _, p := range g.pupils {
			items = append(items, element("li", link(p)))
		}
		if g.verdict == judge.Passed {
			passed = len(g.pupils)
		}
		heading := puzzle.Msg("{0}: {1} {1|pupil|pupils}", g.verdict.Name(), len(g.pupils))
		sections = append(sections, element("section.verdict."+g.verdict.Tone(), element("h2", o.say(heading)), o.paragraphs("p.cause", g.cause), element("ul.pupils", items...)))
	}
	for _, p := range pupils {
		row, score := p.Row("", o.Catalog), ""
		if row.Total > 0 && row.Verdict != judge.Error {
			score = fmt.Sprintf("%d\u00a0/\u00a0%d", row.Passed, row.Total)
		}
		if p.Result != nil && p.Result.Mistake != nil {
			row.Summary = p.Result.Mistake.Summary.Translate(o.Catalog) // the verdict stands beside it
		}
		rows = append(rows, element("tr", element("td", link(p)), element("td."+row.Verdict.Tone(), o.say(row.Verdict.Name())),
			element("td", text(score)), element("td.muted", text(strings.TrimSpace(row.Summary+" "+row.Notes)))))
	}
	headings := o.paragraphs("th", puzzle.Msg("Pupil"), puzzle.Msg("Verdict"), puzzle.Msg("Tests"), puzzle.Msg("Notes"))
	title := puzzle.Msg("What to teach next")
	header := element("header", element("p.muted", o.say(o.Title)), element("h1", o.say(title)),
		element("p", o.say(puzzle.Msg("{0} of {1} passed. This page is for the coach; each name leads to that pupil's own report.", passed, len(pupils)))))
	table := element("section", element("table", element("thead", element("tr", headings)), element("tbody", rows...)))
	return o.document(title.Translate(o.Catalog), slices.Concat([]markup{header}, sections, []markup{table})...)
}

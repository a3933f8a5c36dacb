package infer

import (
	"slices"
	"strconv"
	"strings"

	"gridwalk/solver/judge/shape"
)

// proposals returns the layouts that go one step further than an attempt. Each
// sample makes its own; only those that read all the samples will be kept.
func (s *search) proposals(a attempt) []*shape.Shape {
	var all []*shape.Shape
	for i, lines := range s.samples {
		p := proposer{search: s, attempt: a, rest: lines[a.used[i]:], sizes: sizesIn(a, i)}
		if len(p.rest) == 0 {
			continue
		}
		for len(a.Parts) == 0 && p.rest[0] == "" {
			p.rest = p.rest[1:]
		}
		if p.rest[0] == "" {
			all = append(all, a.then(&shape.Part{Kind: shape.Blank}))
			continue
		}
		all = slices.Concat(all, p.line(), p.tables(), p.lists())
	}
	return all
}

// then returns the layout with more parts.
func (a attempt) then(parts ...*shape.Part) *shape.Shape {
	longer := a.Clone()
	longer.Parts = slices.Concat(a.Parts, parts)
	return longer
}

// A size is a way to say how long something is, and what that comes to in one sample.
type size struct {
	shape.Expr
	value int
}

// sizesIn lists what can be made of the numbers that a sample has given so far.
func sizesIn(a attempt, sample int) []size {
	if a.inputs == nil {
		return nil
	}
	var sizes []size
	for _, it := range a.inputs[sample].Items {
		for i, name := range it.Fields() {
			if a.Values[name].Words != nil {
				continue
			}
			for _, text := range []string{name, name + "-1", name + "+1", name + "+2", "2*" + name, "2*" + name + "-1", "2*" + name + "+1"} {
				e := expr(text)
				sizes = append(sizes, size{e, e.Eval(shape.Env{name: it.Values[i]})})
			}
		}
	}
	return sizes
}

// A proposer looks at what comes next in one sample.
type proposer struct {
	*search
	attempt attempt
	rest    []string
	sizes   []size
}

func (p proposer) line() []*shape.Shape {
	words := strings.Fields(p.rest[0])
	if len(words) > mostFields {
		return nil
	}
	longer := p.attempt.then()
	longer.Parts = append(longer.Parts, &shape.Part{Kind: shape.Line, Forms: [][]string{p.newFields(longer, [][]string{words})}})
	return []*shape.Shape{longer}
}

// newFields names the fields of lines that are equally long.
func (s *search) newFields(layout *shape.Shape, lines [][]string) []string {
	fields := make([]string, len(lines[0]))
	for i := range fields {
		fields[i] = nameAt(len(layout.Values))
		layout.Values[fields[i]] = anyNumber
		if slices.ContainsFunc(lines, func(words []string) bool { return !isNumber(words[i]) }) {
			layout.Values[fields[i]] = shape.Values{Words: s.words}
		}
	}
	return fields
}

func isNumber(word string) bool {
	_, ok := shape.Number(word)
	return ok
}

// tables proposes the next lines as cells, in each way that they can be split.
func (p proposer) tables() []*shape.Shape {
	spaced := func(line string) int { return len(strings.Fields(line)) }
	packed := func(line string) int { return len([]rune(strings.TrimSpace(line))) }
	all := p.tablesOf(shape.Part{Spaced: true, Cells: anyNumber}, spaced)
	if spaced(p.rest[0]) > 1 && slices.ContainsFunc(p.words[:len(p.words)-1], func(word string) bool { return !isNumber(word) }) {
		all = append(all, p.tablesOf(shape.Part{Spaced: true, Cells: shape.Values{Words: p.words}}, spaced)...)
	}
	if spaced(p.rest[0]) == 1 {
		all = append(all, p.tablesOf(shape.Part{Cells: shape.Values{Words: p.characters}}, packed)...)
	}
	// A space can be a cell too, as in some mazes. Rows may then have lost their ends.
	if width := len([]rune(p.rest[0])); slices.ContainsFunc(p.rest, hasGap) && !slices.ContainsFunc(strings.Fields(p.rest[0]), isNumber) {
		withSpace := shape.Part{Cells: shape.Values{Words: append(slices.Clone(p.characters), " ")}}
		all = append(all, p.tablesOf(withSpace, func(line string) int { return max(width, len([]rune(line))) })...)
	}
	return all
}

// hasGap reports whether a line that is no line of numbers has a space.
func hasGap(line string) bool {
	return strings.Contains(line, " ") && !slices.ContainsFunc(strings.Fields(line), isNumber)
}

func (p proposer) tablesOf(table shape.Part, widthOf func(line string) int) (all []*shape.Shape) {
	width, run := widthOf(p.rest[0]), 1
	for run < len(p.rest) && p.rest[run] != "" && widthOf(p.rest[run]) == width {
		run++
	}
	add := func(kind shape.Kind, rows, cols shape.Expr, unwritten ...string) {
		part := table
		part.Kind, part.Rows, part.Cols = kind, rows, cols
		longer := p.attempt.then(&part)
		if unwritten != nil {
			longer = p.attempt.then(&shape.Part{Kind: shape.Unwritten, Forms: [][]string{unwritten}}, &part)
		}
		for _, name := range unwritten {
			longer.Values[name] = anyNumber
		}
		all = append(all, longer)
	}
	one, fixed := shape.Constant(1), shape.Constant(width)
	written := slices.DeleteFunc(slices.Clone(p.sizes), func(s size) bool { return s.value != width })
	for _, cols := range append(written, size{fixed, width}) {
		add(shape.Row, one, cols.Expr)
		for _, rows := range append(p.sizes, size{shape.Constant(run), run}, size{fixed, width}) {
			// A plain size is tried even if it runs past the rows, to report the odd one.
			if rows.value >= 1 && (rows.value <= run || isName(rows.Expr)) {
				add(shape.Grid, rows.Expr, cols.Expr)
			}
		}
	}
	first, second := nameAt(len(p.attempt.Values)), nameAt(len(p.attempt.Values)+1)
	add(shape.Row, one, expr(first), first)
	if run > 1 {
		add(shape.Grid, expr(first), expr(first), first)
		add(shape.Grid, expr(first), fixed, first)
		add(shape.Grid, expr(first), expr(second), first, second)
	}
	return all
}

// lists proposes as many lines as an earlier number says.
func (p proposer) lists() (all []*shape.Shape) {
	for i, count := range p.sizes {
		if count.value < 1 {
			continue
		}
		var lines [][]string
		for sample, text := range p.samples {
			rest := text[p.attempt.used[sample]:]
			for _, line := range rest[:max(0, min(sizesIn(p.attempt, sample)[i].value, len(rest)))] {
				lines = append(lines, strings.Fields(line))
			}
		}
		longer := p.attempt.then()
		if forms := p.formsOf(longer, lines); forms != nil {
			longer.Parts = append(longer.Parts, &shape.Part{Kind: shape.Repeat, Count: count.Expr, Body: []*shape.Part{{Kind: shape.Line, Forms: forms}}})
			all = append(all, longer)
		}
	}
	return all
}

// formsOf returns one form for lines of one length, and else one for each first
// word, as with queries of several types.
func (s *search) formsOf(layout *shape.Shape, lines [][]string) [][]string {
	const mostForms = 5
	if slices.ContainsFunc(lines, func(words []string) bool { return len(words) == 0 || len(words) > mostFields }) {
		return nil
	}
	if equallyLong(lines) {
		return [][]string{s.newFields(layout, lines)}
	}
	byType := map[string][][]string{}
	var types []string
	for _, words := range lines {
		if byType[words[0]] == nil {
			types = append(types, words[0])
		}
		byType[words[0]] = append(byType[words[0]], words[1:])
	}
	slices.Sort(types)
	var forms [][]string
	for _, first := range types {
		n, isNumber := shape.Number(first)
		if len(types) > mostForms || !equallyLong(byType[first]) || isNumber && n > mostForms {
			return nil
		}
		fields := s.newFields(layout, byType[first])
		if !isNumber {
			first = `"` + first + `"`
		}
		forms = append(forms, append([]string{first}, fields...))
	}
	return forms
}

func equallyLong(lines [][]string) bool {
	return !slices.ContainsFunc(lines, func(words []string) bool { return len(words) != len(lines[0]) })
}

// repeats proposes that the last parts are only the first round of several.
func (s *search) repeats(a attempt) (all []*shape.Shape) {
	for i := range a.Parts {
		add := func(repeat shape.Part) {
			repeat.Kind, repeat.Body = shape.Repeat, a.Parts[i:]
			wrapped := a.Clone()
			wrapped.Parts = append(slices.Clone(a.Parts[:i]), &repeat)
			all = append(all, wrapped)
		}
		if i > 0 && a.Parts[i-1].Kind == shape.Unwritten || a.Parts[i].Kind == shape.Blank {
			continue
		}
		add(shape.Part{})
		if last := s.samples[0][len(s.samples[0])-1]; isEndMark(last) {
			add(shape.Part{Until: strings.Join(strings.Fields(last), " ")})
		}
		for _, before := range a.Parts[:i] {
			for _, name := range slices.Concat(before.Forms...) {
				if a.Values[name].Words == nil {
					add(shape.Part{Count: expr(name)})
				}
			}
		}
	}
	return all
}

// isEndMark reports whether a line is all zeros, all -1, or a word such as END.
func isEndMark(line string) bool {
	words := slices.Compact(strings.Fields(line))
	n, err := strconv.Atoi(words[0])
	return len(words) == 1 && (err == nil && n <= 0 && isNumber(words[0]) || strings.EqualFold(words[0], "end"))
}

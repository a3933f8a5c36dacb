package shape

import (
	"slices"
	"strconv"
	"strings"

	"gridwalk/solver/internal/text"
	"gridwalk/solver/puzzle"
)

// MaxText is the length in bytes of the longest shape.
const MaxText = 8 << 10

var keywords = strings.Fields("shape line or unwritten grid row board blank until cell once times from to of")

// Parse reads a shape. Its error is a *puzzle.Error.
func Parse(source string) (*Shape, error) {
	if len(source) > MaxText {
		return nil, &puzzle.Error{Cause: puzzle.Msg("a shape may be {0} kB at most", MaxText>>10)}
	}
	p := parser{shape: &Shape{Values: map[string]Values{}}}
	p.open = []block{{-1, &p.shape.Parts}}
	for i, line := range Lines(source) {
		words := strings.Fields(line)
		if len(words) == 0 {
			continue
		}
		p.closeBlocks(len(line) - len(strings.TrimLeft(line, " \t")))
		if p.statement(words); !p.fault.IsZero() {
			return nil, &puzzle.Error{Line: i + 1, Column: p.margin + 1, Cause: p.fault}
		}
	}
	if p.finish(); !p.fault.IsZero() {
		return nil, &puzzle.Error{Cause: p.fault}
	}
	return p.shape, nil
}

// A parser notes its first fault and goes on to the end of the line.
type parser struct {
	shape  *Shape
	open   []block
	margin int // of the line at hand
	fault  puzzle.Message
}

// A block is the parts that are indented under a line with some margin.
type block struct {
	margin int
	parts  *[]*Part
}

func (p *parser) fail(fault puzzle.Message) {
	if p.fault.IsZero() {
		p.fault = fault
	}
}

// expect shows how a line should look, unless it is as it should be.
func (p *parser) expect(ok bool, example string) bool {
	if !ok {
		p.fail(puzzle.Msg("write this like “{0}”", example))
	}
	return ok
}

func (p *parser) closeBlocks(margin int) {
	p.margin = margin
	p.open = slices.DeleteFunc(p.open, func(b block) bool { return b.margin >= margin })
}

func (p *parser) siblings() *[]*Part { return p.open[len(p.open)-1].parts }

func (p *parser) add(part *Part) {
	*p.siblings() = append(*p.siblings(), part)
	if part.Kind == Repeat {
		p.open = append(p.open, block{p.margin, &part.Body})
	}
}

func (p *parser) statement(words []string) {
	rest := words[1:]
	switch words[0] {
	case "shape":
		if !slices.Equal(rest, []string{strconv.Itoa(Version)}) {
			p.fail(puzzle.Msg("this shape was made by a newer version of Gridwalk"))
		}
	case "line":
		p.add(&Part{Kind: Line, Forms: [][]string{p.fields(rest)}})
	case "or":
		parts := *p.siblings()
		if p.expect(len(parts) > 0 && parts[len(parts)-1].Kind == Line, "line 1 r c ⏎ or 2 k") {
			parts[len(parts)-1].Forms = append(parts[len(parts)-1].Forms, p.fields(rest))
		}
	case "unwritten":
		p.add(&Part{Kind: Unwritten, Forms: [][]string{p.fields(rest)}})
	case "grid":
		if p.expect(len(rest) >= 4, "grid n m of . #") {
			p.add(p.table(Grid, p.expr(rest[0]), p.expr(rest[1]), rest[2:]))
		}
	case "row":
		if p.expect(len(rest) >= 3, "row k from 1 to 9") {
			p.add(p.table(Row, Constant(1), p.expr(rest[0]), rest[1:]))
		}
	case "board":
		if p.expect(len(rest) == 2, "board n m") {
			p.add(&Part{Kind: Board, Rows: p.expr(rest[0]), Cols: p.expr(rest[1])})
		}
	case "blank":
		p.add(&Part{Kind: Blank})
	case "until":
		if p.expect(len(rest) > 0, "until 0 0") {
			p.add(&Part{Kind: Repeat, Until: strings.TrimPrefix(strings.Join(rest, " "), "the end")})
		}
	case "cell":
		p.position(rest)
	default:
		p.other(words)
	}
}

func (p *parser) other(words []string) {
	verb := slices.IndexFunc(words, func(word string) bool { return word == "from" || word == "of" || word == "on" })
	switch {
	case words[0] == "once" || slices.Contains(ruleWords, words[0]) && words[0] != "on":
		p.promise(words[0], words[1:])
	case len(words) == 2 && words[1] == "times":
		p.add(&Part{Kind: Repeat, Count: p.expr(words[0])})
	case verb > 0 && words[verb] == "on":
		p.promiseOn(p.names(words[:verb]), readCells(words[verb+1:]))
	case verb > 0:
		for _, name := range p.names(words[:verb]) {
			p.shape.Values[name] = p.valuesOf(name, words[verb:])
		}
	default:
		p.fail(puzzle.Msg("no line of a shape starts with “{0}”; the usual ones are like “line n m”, “grid n m of . #” and “n m from 1 to 1000”", text.Printable(words[0], 20)))
	}
}

func (p *parser) fields(words []string) []string {
	p.expect(len(words) > 0, "line n m")
	for i, word := range words {
		_, isNumber := Number(word)
		quoted := len(word) > 2 && word[0] == '"' && word[len(word)-1] == '"'
		p.expect(isWholeName(word) || isNumber || quoted, `line n m 0 "word"`)
		if IsName(word) && slices.Contains(slices.Concat(keywords, ruleWords, p.shape.Names(), words[:i]), word) {
			p.fail(puzzle.Msg("the name {0} is taken", word))
		}
	}
	return words
}

// names reads names that earlier lines have given.
func (p *parser) names(words []string) []string {
	names := strings.Fields(strings.ReplaceAll(strings.Join(words, " "), ",", " "))
	for _, name := range names {
		if !slices.Contains(p.shape.Names(), name) {
			p.fail(puzzle.Msg("no line above has the name {0}", text.Printable(name, 20)))
		}
	}
	return names
}

func (p *parser) expr(source string) Expr {
	e, ok := ParseExpr(source)
	if !ok {
		p.fail(puzzle.Msg("“{0}” is no size or limit; write it like 8, 10^9, n, 2*n+1 or min(n,m)", text.Printable(source, 20)))
	}
	p.names(e.Names())
	return e
}

func (p *parser) table(kind Kind, rows, cols Expr, words []string) *Part {
	part := &Part{Kind: kind, Rows: rows, Cols: cols, Spaced: words[0] != "of"}
	if words[0] == "spaced" {
		words[0] = "of"
	}
	part.Cells = p.values(words)
	for _, cell := range part.Cells.Words {
		p.expect(part.Spaced || len([]rune(cell)) == 1, "of . # a-z")
	}
	return part
}

func (p *parser) values(words []string) Values {
	if words[0] == "of" {
		cells := readCells(words[1:])
		p.expect(len(cells) > 0 && len(slices.Compact(slices.Sorted(slices.Values(cells)))) == len(cells), "of . # a-z")
		return Values{Words: cells}
	}
	if !p.expect(words[0] == "from" && len(words) > 1, "from 1 to 9") {
		return Values{}
	}
	to := slices.Index(words, "to")
	if to < 0 {
		return Values{Low: p.expr(strings.Join(words[1:], ""))}
	}
	v := Values{Low: p.expr(strings.Join(words[1:to], "")), High: p.expr(strings.Join(words[to+1:], ""))}
	p.expect(v.Low.Names() != nil || v.High.Names() != nil || v.Low.Eval(nil) <= v.High.Eval(nil), "from 1 to 9")
	return v
}

// valuesOf reads the values of a name, which may depend only on what comes before it.
func (p *parser) valuesOf(name string, words []string) Values {
	v, all := p.values(words), p.shape.Names()
	for _, used := range append(v.Low.Names(), v.High.Names()...) {
		if slices.Index(all, used) >= slices.Index(all, name) {
			p.fail(puzzle.Msg("the range of {0} cannot depend on {1}, which does not come before it", name, used))
		}
	}
	p.expect(v.Words == nil || !p.shape.IsSize(name), name+" from 1 to 9")
	return v
}

func (p *parser) position(words []string) {
	if !p.expect(len(words) == 4 && words[2] == "from" && (words[3] == "0" || words[3] == "1"), "cell r c from 1") {
		return
	}
	if p.shape.Board() == nil {
		p.fail(puzzle.Msg("this needs a grid or a board above it"))
	}
	names, first := p.names(words[:2]), int(words[3][0]-'0')
	if p.expect(len(names) == 2, "cell r c from 1") {
		p.shape.Positions = append(p.shape.Positions, Position{names[0], names[1], first})
	}
}

// finish gives every name that has no values yet the usual ones.
func (p *parser) finish() {
	if len(p.shape.Parts) == 0 {
		p.fail(puzzle.Msg("the shape has no line that says what an input holds, such as “line n m”"))
	}
	for _, part := range p.shape.AllParts() {
		if part.Kind == Repeat && len(part.Body) == 0 {
			p.fail(puzzle.Msg("the lines that “{0}” repeats must be indented under it", part.heading()[0]))
		}
	}
	for _, at := range p.shape.Positions {
		delete(p.shape.Values, at.Row)
		delete(p.shape.Values, at.Col)
	}
	for _, name := range p.shape.Names() {
		if v := p.shape.ValuesOf(name); v.Words == nil && v.Low.IsZero() {
			p.shape.Values[name] = Values{Low: Constant(1)}
		}
	}
}

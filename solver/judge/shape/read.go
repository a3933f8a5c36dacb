package shape

import (
	"slices"
	"strings"

	"gridwalk/solver/internal/text"
	"gridwalk/solver/puzzle"
)

// Lines returns the lines of a text, with no spaces at their ends and no empty
// lines at the end of all.
func Lines(input string) []string {
	input = strings.TrimRight(input, " \t\n")
	if input == "" {
		return nil
	}
	lines := strings.Split(input, "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " \t")
	}
	return lines
}

// Read takes a text apart. It looks at the layout alone: Check does the rest. Its
// error is a *puzzle.Error.
func (s *Shape) Read(input string) (*Input, error) { return s.ReadLines(Lines(input)) }

// ReadLines is Read for a text that has been through Lines.
func (s *Shape) ReadLines(lines []string) (*Input, error) {
	in, used, err := s.ReadStart(lines)
	if err == nil && used < len(lines) {
		return nil, &puzzle.Error{Line: used + 1, Column: 1, Cause: puzzle.Msg("the input should have ended before this line")}
	}
	return in, err
}

// ReadStart is ReadLines for a text that may go on. It says how many lines it has used.
func (s *Shape) ReadStart(lines []string) (in *Input, used int, err error) {
	r := reader{shape: s, lines: lines, env: Env{}, unknown: map[string]*int{}}
	for r.next < len(lines) && lines[r.next] == "" {
		r.next++
	}
	items, err := r.parts(s.Parts)
	if err != nil {
		return nil, r.next, err
	}
	return &Input{s, items}, min(r.next, len(lines)), nil
}

type reader struct {
	shape *Shape
	lines []string
	next  int
	env   Env
	// unknown has the unwritten sizes that no table has shown yet.
	unknown map[string]*int
}

// line returns the next line, which is empty past the end.
func (r *reader) line() string {
	if r.next >= len(r.lines) {
		return ""
	}
	return r.lines[r.next]
}

func (r *reader) refuse(cause puzzle.Message) error {
	if r.next >= len(r.lines) {
		return &puzzle.Error{Line: len(r.lines) + 1, Column: 1, Cause: puzzle.Msg("the input ends too soon")}
	}
	return &puzzle.Error{Line: r.next + 1, Column: 1, Cause: cause}
}

func (r *reader) parts(parts []*Part) ([]*Item, error) {
	items := make([]*Item, len(parts))
	for i, part := range parts {
		it := &Item{Part: part, Line: r.next + 1}
		var err error
		switch part.Kind {
		case Line:
			err = r.fields(it)
		case Unwritten:
			it.Values = make([]int, len(it.Fields()))
			for j, name := range it.Fields() {
				r.unknown[name] = &it.Values[j]
			}
		case Grid, Row:
			err = r.table(it)
		case Board:
			it.Rows, it.Cols = part.Rows.Eval(r.env), part.Cols.Eval(r.env)
		case Blank:
			if r.line() == "" {
				r.next++
			}
		case Repeat:
			err = r.repeat(it)
		}
		if err != nil {
			return nil, err
		}
		items[i] = it
	}
	return items, nil
}

func (r *reader) fields(it *Item) error {
	words := strings.Fields(r.line())
	for form, fields := range it.Part.Forms {
		if values, fits := r.valuesOf(words, fields); fits {
			it.Form, it.Values = form, values
			for i, field := range fields {
				r.env[field] = values[i]
			}
			r.next++
			return nil
		}
	}
	return r.refuse(puzzle.Msg("this line should be “{0}”, and is “{1}”", strings.Join(it.Part.Forms[0], " "), text.Printable(r.line(), 30)))
}

func (r *reader) valuesOf(words, fields []string) (values []int, fits bool) {
	if len(words) != len(fields) {
		return nil, false
	}
	values = make([]int, len(fields))
	for i, field := range fields {
		if IsName(field) {
			values[i], fits = r.shape.Values[field].Value(words[i])
		} else {
			fits = words[i] == literal(field)
		}
		if !fits {
			return nil, false
		}
	}
	return values, true
}

func (r *reader) table(it *Item) error {
	part := it.Part
	it.Cols = r.size(part.Cols, func() int { return len(cellsOf(part, r.line(), 0)) })
	it.Rows = r.size(part.Rows, func() int {
		rows := 0
		for rows < len(r.lines)-r.next && r.lines[r.next+rows] != "" && len(cellsOf(part, r.lines[r.next+rows], it.Cols)) == it.Cols {
			rows++
		}
		return rows
	})
	if it.Cols < 0 || it.Rows < 0 || it.Rows > len(r.lines) {
		r.next = len(r.lines)
		return r.refuse(puzzle.Message{})
	}
	for range it.Rows {
		cells := cellsOf(part, r.line(), it.Cols)
		if len(cells) != it.Cols {
			return r.refuse(text.WrongWidth(len(cells), it.Cols))
		}
		for _, cell := range cells {
			value, known := part.Cells.Value(cell)
			if !known {
				return r.refuse(puzzle.Msg("“{0}” is none of the shape's cells", text.Printable(cell, 20)))
			}
			it.Values = append(it.Values, value)
		}
		r.next++
	}
	return nil
}

// size measures an unwritten size the first time that it is needed.
func (r *reader) size(e Expr, measure func() int) int {
	if value := r.unknown[e.text]; value != nil {
		*value = measure()
		r.env[e.text] = *value
		delete(r.unknown, e.text)
	}
	return e.Eval(r.env)
}

// cellsOf splits a row. Where a space is a cell, the row is filled up to its width,
// since editors drop spaces at the end.
func cellsOf(part *Part, line string, width int) []string {
	switch {
	case part.Spaced:
		return strings.Fields(line)
	case !slices.Contains(part.Cells.Words, " "):
		return strings.Split(strings.TrimSpace(line), "")
	}
	cells := strings.Split(line, "")
	for len(cells) < min(width, MaxCells) {
		cells = append(cells, " ")
	}
	return cells
}

func (r *reader) repeat(it *Item) error {
	part := it.Part
	count := part.Count.Eval(r.env)
	for {
		switch {
		case !part.Count.IsZero():
			if len(it.Rounds) >= count {
				return nil
			}
		case part.Until == "":
			if r.next >= len(r.lines) {
				return nil
			}
		case slices.Equal(strings.Fields(r.line()), strings.Fields(part.Until)):
			r.next++
			return nil
		}
		before := r.next
		round, err := r.parts(part.Body)
		if err != nil {
			return err
		}
		if r.next == before || before > len(r.lines) { // it would never end
			return r.refuse(puzzle.Msg("the input should have ended before this line"))
		}
		it.Rounds = append(it.Rounds, round)
	}
}

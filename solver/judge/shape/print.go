package shape

import (
	"slices"
	"strconv"
	"strings"
)

const indent = "  "

// String returns the text that Parse reads.
func (s *Shape) String() string {
	lines := s.partLines([]string{"shape " + strconv.Itoa(Version)}, s.Parts, "")
	lines = append(lines, s.valueLines()...)
	for _, at := range s.Positions {
		lines = append(lines, "cell "+at.Row+" "+at.Col+" from "+strconv.Itoa(at.First))
	}
	for _, p := range s.Promises {
		if p.Names != nil {
			lines = append(lines, p.String())
		}
	}
	return strings.Join(lines, "\n") + "\n"
}

func (s *Shape) partLines(lines []string, parts []*Part, margin string) []string {
	for _, part := range parts {
		for _, line := range part.heading() {
			lines = append(lines, margin+line)
		}
		table := slices.Index(s.Tables(), part)
		for _, p := range s.Promises {
			if p.Names == nil && p.Table == table {
				lines = append(lines, margin+indent+p.String())
			}
		}
		lines = s.partLines(lines, part.Body, margin+indent)
	}
	return lines
}

func (p *Part) heading() []string {
	var words []string
	switch p.Kind {
	case Line:
		lines := []string{"line " + strings.Join(p.Forms[0], " ")}
		for _, form := range p.Forms[1:] {
			lines = append(lines, "or "+strings.Join(form, " "))
		}
		return lines
	case Unwritten:
		words = append([]string{"unwritten"}, p.Forms[0]...)
	case Grid:
		words = []string{"grid", p.Rows.text, p.Cols.text, p.spellCells()}
	case Row:
		words = []string{"row", p.Cols.text, p.spellCells()}
	case Board:
		words = []string{"board", p.Rows.text, p.Cols.text}
	case Blank:
		words = []string{"blank"}
	case Repeat:
		switch {
		case !p.Count.IsZero():
			words = []string{p.Count.text, "times"}
		case p.Until != "":
			words = []string{"until", p.Until}
		default:
			words = []string{"until the end"}
		}
	}
	return []string{strings.Join(words, " ")}
}

func (p *Part) spellCells() string {
	switch {
	case p.Cells.Words == nil:
		return p.Cells.String()
	case p.Spaced:
		return "spaced " + spellCells(p.Cells.Words)
	}
	return "of " + spellCells(p.Cells.Words)
}

// String returns the values as they follow a name in a shape.
func (v Values) String() string {
	switch {
	case v.Words != nil:
		return "of " + spellCells(v.Words)
	case v.High.IsZero():
		return "from " + v.Low.text
	}
	return "from " + v.Low.text + " to " + v.High.text
}

// valueLines gives neighbours with the same values one line.
func (s *Shape) valueLines() []string {
	var lines, names []string
	all := slices.DeleteFunc(s.Names(), func(name string) bool { _, has := s.Values[name]; return !has })
	for i, name := range all {
		names = append(names, name)
		spelt := s.Values[name].String()
		if i+1 == len(all) || s.Values[all[i+1]].String() != spelt || s.IsSide(name) != s.IsSide(all[i+1]) {
			lines, names = append(lines, strings.Join(names, " ")+" "+spelt), nil
		}
	}
	return lines
}

const spaceWord = "space"

// spellCells writes a run of four or more letters or digits as a-z.
func spellCells(cells []string) string {
	var words []string
	for i := 0; i < len(cells); i++ {
		end := i
		for end+1 < len(cells) && isRun(cells[end]+"-"+cells[end+1]) && cells[end+1][0] == cells[end][0]+1 {
			end++
		}
		switch {
		case end-i >= 3:
			words, i = append(words, cells[i]+"-"+cells[end]), end
		case cells[i] == " ":
			words = append(words, spaceWord)
		default:
			words = append(words, cells[i])
		}
	}
	return strings.Join(words, " ")
}

func isRun(word string) bool {
	return len(word) == 3 && word[1] == '-' && slices.ContainsFunc([]string{"09", "az", "AZ"}, func(class string) bool {
		return class[0] <= word[0] && word[0] < word[2] && word[2] <= class[1]
	})
}

// readCells is the reverse of spellCells.
func readCells(words []string) []string {
	cells := []string{}
	for _, word := range words {
		switch {
		case isRun(word):
			for c := word[0]; c <= word[2]; c++ {
				cells = append(cells, string(c))
			}
		case word == spaceWord:
			cells = append(cells, " ")
		default:
			cells = append(cells, word)
		}
	}
	return cells
}

// CanSpell reports whether a shape can list a word among others.
func CanSpell(word string) bool { return word != spaceWord && !isRun(word) }

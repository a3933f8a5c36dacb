package read

import (
	"slices"
	"strings"
	"unicode"

	"gridwalk/solver/internal/text"
	"gridwalk/solver/puzzle"
	"gridwalk/solver/thief/internal/house"
)

// Marks that mean the same in every picture. What any other means is worked out.
const (
	floorMarks = " .□⬜░"
	solidMarks = "#X*█■⬛"
	lines      = '+' // stands for every mark that draws a line
)

func isGoal(r rune) bool { return r == 'E' || r == 'G' }

// plainMark folds together the marks that draw the same thing.
func plainMark(r rune) rune {
	switch {
	case r == 'x', r == 's', r == 'e', r == 'g':
		return unicode.ToUpper(r)
	case r == '-', r == '|', r == ':', r == '=', '─' <= r && r <= '╿':
		return lines
	}
	return r
}

// A legend lists the different marks of a picture, in the order of their first use.
// Until translate is called, a cell holds the index of its mark.
type legend struct {
	marks       []*usedMark
	indexOf     [256]byte // of each ASCII mark that has been used
	hasOwnFloor bool      // the floor has a mark that is neither dot nor space
}

type usedMark struct {
	plain         rune
	first, second text.Span
	count, onEdge int
	cell          byte
	known         bool // cell has been worked out
}

const blankIndex = 0

func newLegend() *legend { return &legend{marks: []*usedMark{{plain: ' '}}} }

func (l *legend) find(plain rune) int {
	return slices.IndexFunc(l.marks, func(m *usedMark) bool { return m.plain == plain })
}

func (l *legend) has(plain rune) bool {
	i := l.find(plain)
	return i >= 0 && l.marks[i].count > 0
}

func (l *legend) isFloor(plain rune) bool {
	return l.has(plain) && l.marks[l.find(plain)].cell == house.Floor
}

func (l *legend) addRow(picture text.Picture, row text.Span, likelyLength int) ([]byte, error) {
	cells := make([]byte, 0, likelyLength)
	for x, mark := range picture.Marks(row) {
		if x >= house.MaxSide {
			return nil, mark.At.Refuse(text.PastSideLimit(house.MaxSide))
		}
		index := l.indexOf[byte(mark.Rune)]
		if mark.Rune > unicode.MaxASCII || index == blankIndex && mark.Rune != ' ' {
			var err error
			index, err = l.add(mark)
			if err != nil {
				return nil, err
			}
		}
		used := l.marks[index]
		used.count++
		if used.count == 2 {
			used.second = mark.At
		}
		for len(cells) < x {
			cells = append(cells, blankIndex)
			l.marks[blankIndex].count++
		}
		cells = append(cells, index)
	}
	return cells, nil
}

// add returns the index of a mark that may be new.
func (l *legend) add(mark text.Mark) (byte, error) {
	const mostMarks = 32
	index := l.find(plainMark(mark.Rune))
	if index < 0 {
		// Accented letters are what a wrong encoding makes of other marks.
		isForeign := mark.Rune > unicode.MaxASCII && unicode.In(mark.Rune, unicode.Latin, unicode.Cyrillic)
		if isForeign || !unicode.IsGraphic(mark.Rune) || mark.Rune == unicode.ReplacementChar || len(l.marks) == mostMarks {
			return 0, unknownMark(mark.At, "#")
		}
		index = len(l.marks)
		l.marks = append(l.marks, &usedMark{plain: plainMark(mark.Rune), first: mark.At})
	}
	if mark.Rune <= unicode.MaxASCII {
		l.indexOf[mark.Rune] = byte(index)
	}
	return byte(index), nil
}

// countEdge counts the marks of the first and last rows, and at the ends of the others.
func (l *legend) countEdge(rows [][]byte) {
	for y, row := range rows {
		for x, index := range row {
			if y == 0 || y == len(rows)-1 || x == 0 || x == len(row)-1 {
				l.marks[index].onEdge++
			}
		}
	}
}

func (l *legend) translate(rows [][]byte) {
	var cellOf [256]byte
	for i, m := range l.marks {
		cellOf[i] = m.cell
	}
	for _, row := range rows {
		for x, index := range row {
			row[x] = cellOf[index]
		}
	}
}

// workOut gives each mark its cell, and notes those that had to be guessed.
func (l *legend) workOut(doc *text.Document, hasThief bool) error {
	hasFloor := false
	for _, m := range l.marks {
		switch {
		case m.plain == 'S' && hasThief:
			return m.first.Refuse(secondThief())
		case m.plain == 'S' && m.count > 1:
			return m.second.Refuse(secondThief())
		case m.plain == 'S':
			m.means(house.Thief)
		case isGoal(m.plain):
			m.means(house.Floor)
			doc.Note(readAsFloor(m.first))
		case strings.ContainsRune(floorMarks, m.plain):
			m.means(house.Floor)
			hasFloor = hasFloor || m.count > 0
		}
	}
	wall := l.findWall(doc, hasFloor)
	hasThief = hasThief || l.has('S')
	for _, m := range l.unknown() {
		switch {
		case !hasThief && m.count == 1 && strings.ContainsRune("PA@", m.plain):
			m.means(house.Thief)
			hasThief = true
			doc.Note(puzzle.Msg("{0} was read as the thief.", m.first.QuoteRune()))
		case m.count == 1 && strings.ContainsRune("BF", m.plain): // other goals
			m.means(house.Floor)
			doc.Note(readAsFloor(m.first))
		}
	}
	if others := l.unknown(); len(others) > 0 && !hasFloor && wall != nil {
		floor := slices.MaxFunc(others, func(a, b *usedMark) int { return a.count - b.count })
		floor.means(house.Floor)
		l.hasOwnFloor = true
		doc.Note(readAsFloor(floor.first))
	}
	return l.refuseUnknown(wall)
}

func (m *usedMark) means(cell byte) { m.cell, m.known = cell, true }

func (m *usedMark) isSolid() bool { return strings.ContainsRune(solidMarks, m.plain) }

func (l *legend) unknown() []*usedMark {
	return slices.DeleteFunc(slices.Clone(l.marks), func(m *usedMark) bool { return m.known })
}

// findWall takes the mark that most of the edge is drawn with for the wall. Where
// floor has a mark of its own too, a solid one such as # is the wall wherever it is.
func (l *legend) findWall(doc *text.Document, hasFloor bool) *usedMark {
	if wall := l.findLinesAndPosts(doc); wall != nil {
		return wall
	}
	candidates := l.unknown()
	if len(candidates) > 1 { // then 0 is the floor
		candidates = slices.DeleteFunc(candidates, func(m *usedMark) bool { return m.plain == '0' })
	}
	if len(candidates) == 0 {
		return l.findShadedWall(doc)
	}
	edge := 0
	for _, m := range candidates {
		edge += m.onEdge
	}
	wall := slices.MaxFunc(candidates, func(a, b *usedMark) int { return a.onEdge - b.onEdge })
	if solid := slices.IndexFunc(candidates, (*usedMark).isSolid); solid >= 0 && !wall.isSolid() && (!hasFloor || 2*wall.onEdge <= edge) {
		wall = candidates[solid]
	}
	if !wall.isSolid() && wall.plain != lines {
		if len(candidates) > 1 && 2*wall.onEdge <= edge {
			return nil
		}
		doc.Note(readAsWall(wall.first))
	}
	wall.means(house.Wall)
	return wall
}

// findLinesAndPosts deals with o---o and .--., where the mark in the first corner
// stands wherever lines meet.
func (l *legend) findLinesAndPosts(doc *text.Document) *usedMark {
	_, _, hasBar := doc.Body.Cut("|")
	if !hasBar || !l.has(lines) {
		return nil
	}
	corner, wall := l.marks[1], l.marks[l.find(lines)]
	isDottedCorner := corner.plain == '.' && l.has(' ') && corner.first.Skip(1).First() == '-'
	if corner == wall || corner.known && !isDottedCorner || wall.onEdge < corner.onEdge/2 {
		return nil
	}
	doc.Note(readAsWall(corner.first))
	corner.means(house.Wall)
	wall.means(house.Wall)
	return wall
}

// findShadedWall takes ░ or ⬜ for wall if nothing else is, and the floor is blank.
func (l *legend) findShadedWall(doc *text.Document) *usedMark {
	for _, m := range l.marks {
		if m.plain > unicode.MaxASCII && l.has(' ') && !l.has('.') {
			doc.Note(readAsWall(m.first))
			m.means(house.Wall)
			return m
		}
	}
	return nil
}

func (l *legend) refuseUnknown(wall *usedMark) error {
	others := l.unknown()
	switch {
	case len(others) == 0:
		return nil
	case wall == nil:
		return unknownMark(others[0].first, "#")
	case others[0].isSolid() || others[0].plain == lines:
		return text.TwoFills(wall.first, others[0].first)
	}
	return unknownMark(others[0].first, string(wall.plain))
}

func unknownMark(at text.Span, wall string) error {
	return at.Refuse(puzzle.Msg("{0} is not one of {1} (wall), . (floor) and S (thief)", at.QuoteRune(), wall))
}

func readAsWall(mark text.Span) puzzle.Message {
	return puzzle.Msg("{0} was read as wall.", mark.QuoteRune())
}

func readAsFloor(mark text.Span) puzzle.Message {
	return puzzle.Msg("{0} was read as floor.", mark.QuoteRune())
}

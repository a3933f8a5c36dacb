package read

import (
	"bytes"
	"encoding/binary"

	"gridwalk/solver/internal/text"
	"gridwalk/solver/puzzle"
	"gridwalk/solver/thief/internal/house"
)

// A cellList collects cells written as 0, 1, S and a goal's mark.
type cellList struct {
	cells    []byte
	hasThief bool
	goal     text.Span // the first E or G
}

// addRow adds the cells of a row and returns their number. To bound its work
// it may stop early, once that is past limit.
func (l *cellList) addRow(row text.Span, limit int) (int, error) {
	start := len(l.cells)
	for len(l.cells)-start <= limit {
		field, ok := row.NextField()
		if !ok {
			break
		}
		room := limit + 1 - (len(l.cells) - start)
		if err := l.addField(field, room); err != nil {
			return 0, err
		}
		if rest := row.Bytes(); len(rest) >= 8 && text.IsSeparator(rest[0]) {
			appendCells, cellLength := appendSpaced, 2
			if rest[0] == ',' && rest[1] == ' ' {
				appendCells, cellLength = appendListed, 3
			}
			before := len(l.cells)
			l.cells = appendCells(l.cells, rest[:min(len(rest), cellLength*room)])
			row = row.Skip(cellLength * (len(l.cells) - before))
		}
	}
	return len(l.cells) - start, nil
}

// appendSpaced is the fast path for a contest file: it takes " 0 1 1 0", with
// any one separator, four cells at a time. What it leaves starts with a separator.
func appendSpaced(cells, row []byte) []byte {
	const digitBits = 0x0100010001000100
	separator := row[0]
	zeros := (uint64(separator) | '0'<<8) * 0x0001000100010001
	for len(row) > 8 && row[8] == separator {
		w := binary.LittleEndian.Uint64(row) ^ zeros
		if w&^digitBits != 0 {
			break
		}
		cells = append(cells, byte(w>>8), byte(w>>24), byte(w>>40), byte(w>>56))
		row = row[8:]
	}
	return cells
}

// appendListed is the fast path for source code: it takes ", 0, 1".
func appendListed(cells, row []byte) []byte {
	for len(row) > 3 && row[0] == ',' && row[1] == ' ' && row[2]|1 == '1' && row[3] == ',' {
		cells, row = append(cells, row[2]-'0'), row[3:]
	}
	return cells
}

func (l *cellList) addField(field text.Span, room int) error {
	marks := field.Bytes()[:min(field.Len(), room)]
	for i, mark := range marks {
		switch {
		case mark == '0' || mark == '1':
			l.cells = append(l.cells, mark-'0')
		case isGoal(rune(mark)) && isUnspacedRow(field) && !field.Is("1e0", "0e0", "1e00", "0e00"):
			l.cells = append(l.cells, house.Floor)
			if l.goal.Len() == 0 {
				l.goal = field.Skip(i)
			}
		case mark|0x20 != 's':
			l.cells = l.cells[:len(l.cells)-i]
			return l.addDecimal(field, i)
		case l.hasThief:
			return field.Skip(i).Refuse(secondThief())
		default:
			l.cells, l.hasThief = append(l.cells, house.Thief), true
		}
	}
	return nil
}

func (l *cellList) noteGoal(doc *text.Document) {
	if l.goal.Len() > 0 {
		doc.Note(readAsFloor(l.goal))
	}
}

// addDecimal adds a field such as 1.0, whose byte at badIndex is not 0, 1 or S.
func (l *cellList) addDecimal(field text.Span, badIndex int) error {
	if cell, ok := decimalCell(field); ok {
		l.cells = append(l.cells, cell)
		return nil
	}
	quoted := field.Quote()
	if badIndex > 1 {
		field = field.Skip(badIndex)
		quoted = field.QuoteRune()
	}
	return field.Refuse(puzzle.Msg("{0} is neither 0 (floor) nor 1 (wall)", quoted))
}

func decimalCell(field text.Span) (byte, bool) {
	if field.Is("1.000") { // a cell is never a thousand
		return house.Wall, true
	}
	if field.Len() < 2 || text.IsDigit(field.Bytes()[1]) { // 01 is two cells
		return 0, false
	}
	n, err := field.Int()
	return byte(n), err == nil && (n == 0 || n == 1)
}

func isUnspacedRow(field text.Span) bool { return len(bytes.Trim(field.Bytes(), "01SsEG")) == 0 }

func isOneCell(field text.Span) bool {
	_, decimal := decimalCell(field)
	return decimal || field.Is("0", "1", "s", "e", "g")
}

func secondThief() puzzle.Message {
	return puzzle.Msg("this is a second thief, and a house has only one")
}

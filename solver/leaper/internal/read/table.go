package read

import (
	"bytes"
	"slices"

	"gridwalk/solver/internal/text"
	"gridwalk/solver/puzzle"
)

// A table's header names its x and y columns among any others.
type tableHeader struct {
	delimiter byte // 0 for white space
	columns   int
	xy        [2]int // the column of each axis
	named     [2]int // how many columns have each axis's name
}

func isTableHeader(line text.Span) bool {
	_, ok := parseTableHeader(line)
	return ok
}

func parseTableHeader(line text.Span) (h tableHeader, ok bool) {
	const longest = 1024
	if line.Len() > longest || bytes.ContainsAny(line.Bytes(), ":=[{") {
		return h, false
	}
	if line.First() == '#' { // NumPy and gnuplot write the header as a comment
		line = line.Skip(1)
	}
	if i := bytes.IndexAny(line.Bytes(), "\t;,|"); i >= 0 {
		h.delimiter = line.Bytes()[i]
	}
	for rest := line; rest.Len() > 0; h.columns++ {
		name := h.nextCell(&rest)
		if axis := axisOf(name); axis >= 0 {
			h.xy[axis] = h.columns
			h.named[axis]++
		}
	}
	// Words between spaces are more likely a title than the names of columns.
	return h, h.named == [2]int{1, 1} && (h.delimiter != 0 || line.CountFields(4) < 4 && !text.IsProse(line) || line.CountFields(3) == 2)
}

// nextCell takes one cell, and returns it without quotes and spaces.
func (h tableHeader) nextCell(line *text.Span) text.Span {
	if h.delimiter == 0 {
		cell, _ := line.NextField()
		return cell
	}
	end, quoted := 0, false
	for _, b := range line.Bytes() {
		if b == h.delimiter && !quoted {
			break
		}
		quoted = quoted != (b == '"')
		end++
	}
	cell := line.Head(end).Trim()
	*line = line.Skip(min(end+1, line.Len()))
	if quote := cell.First(); cell.Len() >= 2 && (quote == '"' || quote == '\'') {
		cell = cell.Head(cell.Len() - 1).Skip(1).Trim()
	}
	return cell
}

// splitRow returns a row's x and y, and whatever follows the header's last column.
func (h tableHeader) splitRow(row text.Span) (xy [2]text.Span, rest text.Span) {
	for column := 0; column < h.columns && row.Len() > 0; column++ {
		cell := h.nextCell(&row)
		switch column {
		case h.xy[0]:
			xy[0] = withoutZeroDecimals(cell)
		case h.xy[1]:
			xy[1] = withoutZeroDecimals(cell)
		}
	}
	return xy, row
}

// tableLines recognises a header and, once it has seen one, the rows that fit
// it. Rows with words in their other columns would otherwise pass for closing
// words.
type tableLines struct{ header tableHeader }

func (t *tableLines) includes(line text.Span) bool {
	if header, ok := parseTableHeader(line); ok {
		t.header = header
		return true
	}
	if line.FirstField().Is(namesOfSums...) { // a spreadsheet's sums are no square
		return false
	}
	xy, rest := t.header.splitRow(line)
	// One of the two may be mistyped, but "Page 1" is no row between spaces.
	return (xy[0].IsNumber() || xy[1].IsNumber() && t.header.delimiter != 0) && xy[0].Len() > 0 && xy[1].Len() > 0 && rest.IsBlank()
}

// withJoinedCells puts each row of a table on one line, though its quoted cells have several.
func withJoinedCells(all text.Span) text.Span {
	const headLength = 4096
	if all.IsBracketed() {
		return all
	}
	joined, changed := text.JoinQuotedLines(all)
	for line := range joined.Head(min(joined.Len(), headLength)).Lines() {
		if changed && isTableHeader(line) {
			return joined
		}
	}
	return all
}

// checkNoLoneAxis refuses a table whose header names x or y, but not both.
func checkNoLoneAxis(doc *text.Document) error {
	rest := doc.Body
	first, _ := rest.NextFilledLine()
	second, _ := rest.NextFilledLine()
	if isMarkdownRule(first) {
		first = second
	}
	if isMarkdownRule(second) {
		second = rest.FirstLine()
	}
	for _, lines := range [][2]text.Span{{doc.Above.Trim().LastLine(), first}, {first, second}} {
		header, row := lines[0], lines[1]
		h, _ := parseTableHeader(header)
		axis := slices.Index(h.named[:], 1)
		if h.named[0]+h.named[1] != 1 || !h.isAbove(header, row, axis) {
			continue
		}
		names := [2]string{"x", "y"}
		return header.Trim().Refuse(puzzle.Msg("this table has a column for {0}, but none named {1}", names[axis], names[1-axis]))
	}
	return nil
}

// isAbove reports whether line is only names, over a row of as many cells that
// has a number for the axis.
func (h tableHeader) isAbove(line, row text.Span, axis int) bool {
	for column := range h.columns {
		name, cell := h.nextCell(&line), h.nextCell(&row)
		if name.IsNumber() || column == h.xy[axis] && (!cell.IsNumber() || !name.Is("x", "y")) || cell.Len() == 0 && name.Len() > 0 {
			return false
		}
	}
	return h.columns > 1 && row.IsBlank() && (h.delimiter != 0 || h.columns <= 3)
}

func isMarkdownRule(line text.Span) bool { return len(bytes.Trim(line.Bytes(), "|-: ")) == 0 }

func (r *boardReader) readTable(body text.Span) error {
	r.distinct = true
	line, _ := body.NextFilledLine()
	header, _ := parseTableHeader(line)
	for line, ok := body.NextFilledLine(); ok; line, ok = body.NextFilledLine() {
		if isMarkdownRule(line) {
			continue
		}
		xy, rest := header.splitRow(line)
		switch {
		case (xy[0].Len() == 0 || xy[1].Len() == 0) && bytes.Count(line.Bytes(), []byte(`"`))%2 == 1:
			return line.Skip(bytes.LastIndexByte(line.Bytes(), '"')).Refuse(puzzle.Msg("this quote is not closed at the end of its cell"))
		case !rest.IsBlank():
			return rest.Trim().Refuse(puzzle.Msg("this row has more columns than the header"))
		case xy[0].Len() == 0 || xy[1].Len() == 0:
			return line.Refuse(needsXAndY())
		}
		if err := r.addPair(xy[0], xy[1]); err != nil {
			return err
		}
	}
	return nil
}

// withoutZeroDecimals turns 3,0 and 3,00 into 3. Spreadsheets write them where
// the decimal mark is a comma.
func withoutZeroDecimals(cell text.Span) text.Span {
	if whole, decimals, found := cell.Cut(","); found && decimals.Is("0", "00") {
		return whole
	}
	return cell
}

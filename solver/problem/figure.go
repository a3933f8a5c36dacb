package problem

import (
	"slices"
	"strings"

	"gridwalk/solver/grid"
	"gridwalk/solver/judge/shape"
)

// Figure is what an output says about the first table of a board. At most one of its fields is set.
type Figure struct {
	// Cells has a text for each cell, row by row.
	Cells []string
	// Points are cells that the output lists. Path is the cells that its moves lead
	// through, which may leave the board.
	Points, Path []grid.Point
}

// IsZero reports whether the output has nothing to draw.
func (f Figure) IsZero() bool { return f.Cells == nil && f.Points == nil && f.Path == nil }

// FigureOf finds a grid, a string of moves or a list of cells in an output. It may
// follow other lines, such as YES and a length.
func (b *Board) FigureOf(output string) Figure {
	if len(b.Tables) == 0 {
		return Figure{}
	}
	lines := shape.Lines(strings.ReplaceAll(output, "\r", ""))
	path := b.pathIn(lines)
	if cells := b.gridIn(lines); cells != nil && (path == nil || b.Tables[0].Rows > 1) {
		return Figure{Cells: cells}
	}
	if path != nil {
		return Figure{Path: path}
	}
	return Figure{Points: b.pointsIn(lines)}
}

func (b *Board) gridIn(lines []string) []string {
	t := b.Tables[0]
	// An answer in one line is rather a number or a word than a row, unless the samples' answers are grids.
	if t.Rows == 1 && !slices.ContainsFunc(b.Samples, b.answersWithGrid) {
		return nil
	}
	return cellsIn(lines, t.Rows, t.Cols)
}

func (b *Board) answersWithGrid(sample Sample) bool {
	in, err := b.Shape.Read(sample.Input)
	if err != nil {
		return false
	}
	tables := tablesOf(in)
	return len(tables) > 0 && tables[0].Rows > 1 && cellsIn(shape.Lines(sample.Output), tables[0].Rows, tables[0].Cols) != nil
}

func cellsIn(lines []string, rows, cols int) []string {
	const mostHeadings = 2
	packed := func(line string) []string { return strings.Split(line, "") }
	for start := range min(mostHeadings, len(lines)-rows) + 1 {
		for _, split := range []func(string) []string{strings.Fields, packed} {
			var cells []string
			for _, line := range lines[start : start+rows] {
				if row := split(line); len(row) == cols && !slices.Contains(row, " ") {
					cells = append(cells, row...)
				}
			}
			isSame := start+rows == len(lines) || lines[start+rows] == "" || len(split(lines[start+rows])) != cols
			if len(cells) == rows*cols && isSame {
				return cells
			}
		}
	}
	return nil
}

var directions = []map[rune]grid.Point{
	{'U': {Y: -1}, 'D': {Y: 1}, 'L': {X: -1}, 'R': {X: 1}},
	{'N': {Y: -1}, 'S': {Y: 1}, 'W': {X: -1}, 'E': {X: 1}},
	{'^': {Y: -1}, 'V': {Y: 1}, '<': {X: -1}, '>': {X: 1}},
}

func (b *Board) pathIn(lines []string) []grid.Point {
	for _, line := range slices.Backward(lines) {
		moves := strings.ToUpper(strings.ReplaceAll(line, " ", ""))
		for _, steps := range directions {
			if moves == "" || strings.ContainsFunc(moves, func(move rune) bool { return steps[move] == grid.Point{} }) {
				continue
			}
			path := []grid.Point{{}}
			for _, move := range moves {
				path = append(path, path[len(path)-1].Add(steps[move]))
			}
			start := b.startOf(path)
			for i := range path {
				path[i] = path[i].Add(start)
			}
			return path
		}
	}
	return nil
}

// startOf picks where moves begin: at the piece from which they reach another or,
// failing that, at one called like a start, at the first piece, or in the corner.
func (b *Board) startOf(offsets []grid.Point) grid.Point {
	best, bestScore := grid.Point{}, 0
	for _, piece := range b.Pieces {
		score := 1
		if strings.Contains("SAs@", piece.Label) {
			score += 2
		}
		if _, reaches := b.PieceAt(piece.At.Add(offsets[len(offsets)-1])); reaches {
			score++
		}
		if piece.Table == 0 && score > bestScore {
			best, bestScore = piece.At, score
		}
	}
	return best
}

// FirstNumber returns what the first row and column are called.
func (b *Board) FirstNumber() int {
	if b.Shape != nil && len(b.Shape.Positions) > 0 {
		return b.Shape.Positions[0].First
	}
	if slices.ContainsFunc(b.Samples, func(s Sample) bool {
		return slices.ContainsFunc(pairsIn(shape.Lines(s.Output)), func(p grid.Point) bool { return p.X == 0 || p.Y == 0 })
	}) {
		return 0
	}
	return 1
}

// pairsIn returns the lines of two numbers at the end of an output, the first of each as Y.
func pairsIn(lines []string) []grid.Point {
	var pairs []grid.Point
	for _, line := range slices.Backward(lines) {
		words := strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(" \t,()", r) })
		if len(words) != 2 {
			break
		}
		y, yOK := shape.Number(words[0])
		x, xOK := shape.Number(words[1])
		if !xOK || !yOK {
			break
		}
		pairs = append(pairs, grid.Point{X: x, Y: y})
	}
	slices.Reverse(pairs)
	return pairs
}

// pointsIn takes pairs for cells only if those of the samples' answers all are.
func (b *Board) pointsIn(lines []string) []grid.Point {
	first := grid.Point{X: b.FirstNumber(), Y: b.FirstNumber()}
	for _, columnFirst := range []bool{false, true} {
		cellOf := func(pair grid.Point) grid.Point {
			if columnFirst {
				pair.X, pair.Y = pair.Y, pair.X
			}
			return pair.Sub(first)
		}
		if slices.ContainsFunc(b.Samples, func(s Sample) bool {
			in, err := b.Shape.Read(s.Input)
			return err == nil && slices.ContainsFunc(pairsIn(shape.Lines(s.Output)), func(p grid.Point) bool { return !cellOf(p).In(grid.Rect{Max: in.Size()}) })
		}) {
			continue
		}
		points := pairsIn(lines)
		for i := range points {
			points[i] = cellOf(points[i])
		}
		return points
	}
	return nil
}

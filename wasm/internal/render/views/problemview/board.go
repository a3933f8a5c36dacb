package problemview

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"gridwalk/solver/grid"
	"gridwalk/solver/problem"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/render/paint"
	"gridwalk/wasm/internal/render/scene"
)

var noInput = puzzle.Msg("A sample appears here as a board.")

// Cells smaller than this many pixels are drawn as a bitmap, without their texts.
const leastTextScale = 13

// A board is a document's parameters, with what drawing needs of them.
type board struct {
	*problem.Board
	params      string
	firstNumber int
	// labels has those of the pieces in an order that moving them does not change.
	labels []string
	// low and high bound the cells that are numbers.
	low, high int
}

// Every frame needs the board, so the last one is kept.
var last *board

func boardOf(g *grid.Grid) *board {
	if last != nil && last.params == g.Params() {
		return last
	}
	b := &board{Board: problem.Open(g), params: g.Params()}
	b.firstNumber = b.FirstNumber()
	for _, piece := range b.Pieces {
		b.labels = append(b.labels, piece.Label)
	}
	b.labels = slices.Compact(slices.Sorted(slices.Values(b.labels)))
	var numbers []int
	for _, text := range b.Legend {
		if n, err := strconv.Atoi(text); err == nil {
			numbers = append(numbers, n)
		}
	}
	for _, t := range b.Tables {
		if t.Part.Cells.Words == nil && len(t.Values) > 0 {
			numbers = append(numbers, slices.Min(t.Values), slices.Max(t.Values))
		}
	}
	if numbers != nil {
		b.low, b.high = slices.Min(numbers), slices.Max(numbers)
	}
	last = b
	return b
}

// isWall takes for a wall what is usually one, and the second of only two values.
func (b *board) isWall(text string) bool {
	return text == "#" || len(b.Legend) == 2 && text == b.Legend[1] && b.Legend[0] != "#"
}

// shade gives numbers a heat scale, and other values a hue each.
func (b *board) shade(theme *paint.Theme, text string) paint.Color {
	n, err := strconv.Atoi(text)
	switch place := slices.Index(b.Legend, text); {
	case b.isWall(text):
		return theme.Wall
	case err == nil && b.high > b.low:
		return theme.Floor.Mix(theme.Accent, 0.42*(float64(n)-float64(b.low))/(float64(b.high)-float64(b.low)))
	case place > 0:
		return theme.Floor.Mix(theme.Hue(place-1), 0.26)
	}
	return theme.Floor
}

func (b *board) drawCells(f *scene.Frame) {
	switch {
	case len(b.Tables) == 0:
		b.drawText(f)
	case f.Scale < leastTextScale:
		b.drawSmallCells(f)
	default:
		for _, t := range b.Tables {
			b.drawTable(f, t)
		}
	}
	for _, t := range b.Tables {
		f.GridLines(t.Area.Intersect(f.Visible()), f.Theme.FloorLine)
		f.Stroke(new(paint.Path).Rect(f.Rect(t.Area.Intersect(f.Visible().Inset(-1)))), paint.Pen{Color: f.Theme.Wall.Alpha(0.6), Width: 1})
	}
}

func (b *board) drawSmallCells(f *scene.Frame) {
	r := f.Raster(1)
	clear(r.Pixels)
	for _, t := range b.Tables {
		var known [problem.AsWritten + 1]paint.Color
		cells := t.Area.Intersect(f.BoardInView())
		for y := cells.Min.Y; y < cells.Max.Y; y += r.Step {
			for x := cells.Min.X; x < cells.Max.X; x += r.Step {
				cell := grid.Point{X: x, Y: y}
				place := f.Grid.At(cell)
				if known[place] == 0 || place == problem.AsWritten {
					known[place] = b.shade(f.Theme, b.Cell(f.Grid, t, cell))
				}
				r.Plot(cell, known[place])
			}
		}
	}
	r.Paint()
}

func (b *board) drawTable(f *scene.Frame, t problem.Table) {
	cells := t.Area.Intersect(f.Visible())
	var fills paint.Batch
	fills.In(f.Theme.Floor).Rect(f.Rect(cells))
	var texts []paint.Label
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			cell := grid.Point{X: x, Y: y}
			text := b.Cell(f.Grid, t, cell)
			if color := b.shade(f.Theme, text); color != f.Theme.Floor {
				fills.In(color).Rect(cellBox(f, cell))
			}
			ink := f.Theme.Ink
			if b.isWall(text) {
				ink = paint.RGB(0xffffff).Alpha(0.7)
			}
			if text != "." && text != "#" {
				texts = append(texts, cellLabel(f, text, f.Cell(cell), 1, ink))
			}
		}
	}
	fills.Fill(f)
	write(f, texts...)
}

func cellBox(f *scene.Frame, cell grid.Point) paint.Box { return paint.Around(f.Cell(cell), f.Scale/2) }

// cellLabel fits a text into a share of a cell.
func cellLabel(f *scene.Frame, text string, at paint.Vec, share float64, color paint.Color) paint.Label {
	size := f.Scale * share * min(0.5, 1.4/float64(utf8.RuneCountInString(text)))
	return paint.Label{Text: text, At: at, Size: min(size, 24), Align: paint.Center, Color: color}
}

// write leaves out what would be too small to read.
func write(f *scene.Frame, labels ...paint.Label) {
	for _, label := range labels {
		if label.Size >= 6 && label.Text != "" {
			f.Text(label)
		}
	}
}

// drawPieces draws markers as discs, and the cells that the input names as tags, which leave the cell's own text in view.
func (b *board) drawPieces(f *scene.Frame) {
	for _, piece := range b.Pieces {
		place := slices.Index(b.labels, piece.Label)
		hue, at := pieceHues[place%len(pieceHues)], f.Cell(piece.At)
		if !f.MayShow(at) {
			continue
		}
		if piece.Position.Row == "" {
			radius := max(f.Scale*0.36, 7)
			f.Fill(new(paint.Path).Circle(at, radius+1.5), f.Theme.Floor)
			f.Fill(new(paint.Path).Circle(at, radius), f.Theme.Hue(hue))
			f.Number(piece.Label, at, radius, f.Theme.OnHue)
			continue
		}
		// Every other sort is smaller and has its tag below, so that both corners of a box show on one cell.
		second := float64(place % 2)
		box := paint.Around(at, max(f.Scale*(0.45-0.07*second), 4))
		f.Stroke(new(paint.Path).RoundRect(box, f.Scale*0.14), paint.Pen{Color: f.Theme.Hue(hue), Width: min(max(f.Scale*0.06, 1.5), 3)})
		if f.Scale >= 34 {
			size := paint.XY(min(6+5.4*float64(len(piece.Label)), box.Size().X), 13)
			corner := box.Min.Toward(box.Max.Sub(size), second)
			tag := paint.Box{Min: corner, Max: corner.Add(size)}
			f.Fill(new(paint.Path).RoundRect(tag, 4), f.Theme.Hue(hue))
			f.Text(paint.Label{Text: piece.Label, At: tag.Center(), Size: 9, Bold: true, Align: paint.Center, Color: f.Theme.OnHue})
		}
	}
}

// pieceHues has neither the green nor the red of outputs.
var pieceHues = []int{3, 0, 5, 4, 6, 1}

// drawText shows the start of an input that has no grid. It stays put, since there is nothing to zoom in on.
func (b *board) drawText(f *scene.Frame) {
	const size, pitch, padding, letter = 15, 22, 18, 9
	room := f.Box.Inset(padding).Size().Sub(paint.XY(2*padding, 2*padding+f.Layout.Footer))
	mostLines, mostLetters := max(int(room.Y/pitch), 1), max(int(room.X/letter), 4)
	var lines []string
	widest := 0
	for line := range strings.Lines(b.Text(f.Grid)) {
		if len(lines) == mostLines {
			lines[mostLines-1] = "…"
			break
		}
		letters := []rune(strings.TrimRight(line[:min(len(line), 4*mostLetters+4)], "\n"))
		if len(letters) > mostLetters {
			letters = append(letters[:mostLetters-1], '…')
		}
		lines, widest = append(lines, string(letters)), max(widest, len(letters))
	}
	center := f.Box.Center().Sub(paint.XY(0, f.Layout.Footer/2))
	if lines == nil {
		f.Text(paint.Label{Text: f.Say(noInput), At: center, Size: size, Align: paint.Center, Color: f.Theme.Muted})
		return
	}
	half := paint.XY(float64(widest)*letter/2+padding, float64(len(lines))*pitch/2+padding)
	card := paint.Box{Min: center.Sub(half), Max: center.Add(half)}
	f.Fill(new(paint.Path).RoundRect(card, 12), f.Theme.Floor)
	for i, line := range lines {
		f.Text(paint.Label{Text: line, At: card.Min.Add(paint.XY(padding, padding+pitch*(float64(i)+0.5))), Size: size, Align: paint.Left, Color: f.Theme.Ink})
	}
}

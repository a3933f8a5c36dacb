package stitchview

import (
	"slices"
	"strconv"
	"unicode/utf8"

	"gridwalk/solver/grid"
	"gridwalk/solver/stitch"
	"gridwalk/wasm/internal/render/paint"
	"gridwalk/wasm/internal/render/scene"
)

// More tags or rings than this would hide the stitches.
const (
	maxSums          = 24  // in view
	maxRingedThreads = 100 // whose ends are ringed even when zoomed out
	minTagScale      = 16  // pixels a cell, below which no tag fits in one
)

func ringRadius(f *scene.Frame) float64 { return min(max(f.Scale*0.19, 2.5), 12) }

// threadEnds returns the corners where threads start and stop, if they are few.
func threadEnds(sewing stitch.Sewing) (ends []grid.Point) {
	if sewing.Len() > maxRingedThreads {
		return nil
	}
	for i := range sewing.Len() {
		thread := sewing.Thread(i)
		last := thread.Start
		for _, move := range thread.Moves {
			last = cornerAfter(last, move)
		}
		ends = append(ends, thread.Start, last)
	}
	return ends
}

// drawRings rings the corners where threads must end, and says how many must.
func (s *solution) drawRings(f *scene.Frame) {
	cloth, radius := stitch.Cloth{Grid: f.Grid}, ringRadius(f)
	corners := slices.Clone(s.fewEnds)
	if f.Scale >= 14 {
		corners = nil
		eachCorner(f, func(corner grid.Point, _ paint.Vec) { corners = append(corners, corner) })
	}
	corners = slices.DeleteFunc(corners, func(corner grid.Point) bool { return cloth.Imbalance(corner) == 0 })
	var rings paint.Path
	for _, corner := range corners {
		rings.Circle(f.Screen(paint.Corner(corner)), radius)
	}
	f.Fill(&rings, f.Theme.Cloth)
	f.Stroke(&rings, paint.Pen{Color: f.Theme.Ink, Width: min(radius/3, 1.5)})
	for _, corner := range corners {
		imbalance := cloth.Imbalance(corner)
		f.Number(strconv.Itoa(max(imbalance, -imbalance)), f.Screen(paint.Corner(corner)), radius, f.Theme.Ink)
	}
}

// drawSums tags each piece in view with the sum of its imbalances. A tag sits in an
// empty cell beside its piece, or is left out, so that it never hides anything.
func (s *solution) drawSums(f *scene.Frame) {
	if f.Scale < minTagScale {
		return
	}
	taken := map[grid.Point]bool{}
	for _, piece := range s.piecesInView(f) {
		cell, corner, found := freeCellBeside(f, s.sewing.Thread(int(s.firstThreads[piece])), taken)
		if found {
			taken[cell] = true
			drawTag(f, "Σ"+strconv.Itoa(s.pieces[piece].Imbalance), cell, corner)
		}
	}
}

// piecesInView returns the indexes of the pieces that get a tag.
func (s *solution) piecesInView(f *scene.Frame) (inView []int) {
	if thread := f.Moment.PickedChapter(s.Rows()); thread >= 0 {
		return []int{int(s.threadPieces[thread])}
	}
	view := f.BoardInView().Inset(-1)
	for i, piece := range s.pieces {
		if piece.Corner.In(view) {
			inView = append(inView, i)
		}
		if len(inView) > maxSums {
			return nil
		}
	}
	return inView
}

// freeCellBeside finds an empty cell of the cloth at one of a thread's first corners.
func freeCellBeside(f *scene.Frame, thread stitch.Thread, taken map[grid.Point]bool) (cell, corner grid.Point, found bool) {
	const cornersTried = 40
	thread.Moves = thread.Moves[:min(len(thread.Moves), cornersTried)]
	for corner := range thread.Corners() {
		for _, offset := range []grid.Point{{X: -1, Y: -1}, {Y: -1}, {X: -1}, {}} {
			if cell := corner.Add(offset); cell.In(f.Grid.Bounds()) && f.Grid.At(cell) == 0 && !taken[cell] {
				return cell, corner, true
			}
		}
	}
	return grid.Point{}, grid.Point{}, false
}

func drawTag(f *scene.Frame, text string, cell, corner grid.Point) {
	const letterWidth = 0.7 // of the font's size
	letters := float64(utf8.RuneCountInString(text))
	size := min(11, (f.Scale-6)/(letterWidth*letters))
	if size < 8 {
		return
	}
	at, pin := f.Cell(cell), f.Screen(paint.Corner(corner))
	half := paint.XY(2.5+size*letterWidth*letters/2, size*0.68)
	f.Stroke(new(paint.Path).Line(at, pin.Toward(at, ringRadius(f)/pin.Sub(at).Len())), paint.Pen{Color: f.Theme.Ink, Width: 1})
	f.Fill(new(paint.Path).RoundRect(paint.Box{Min: at.Sub(half), Max: at.Add(half)}, half.Y*0.8), f.Theme.Ink)
	f.Text(paint.Label{Text: text, At: at, Size: size, Bold: true, Align: paint.Center, Color: f.Theme.Page})
}

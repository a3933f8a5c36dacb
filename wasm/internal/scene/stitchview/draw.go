package stitchview

import (
	"strconv"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
	"gridwalk/solver/stitch"
	"gridwalk/wasm/internal/paint"
	"gridwalk/wasm/internal/scene"
)

// More sums than this in view would hide the stitches.
const maxSums = 40

func (s *story) Draw(f *scene.Frame) {
	if s.Rows() == 0 {
		View{}.Draw(f)
		return
	}
	current, passed := f.Moment.Chapter(s.Rows())
	progress := passed*float64(s.stitches(current)) + 1e-6
	first, last := 0, int(s.sewing.Offsets[current])+int(progress)
	picked := f.Moment.Only(s.Rows()) >= 0
	if picked {
		first = int(s.sewing.Offsets[current])
	}
	drawCloth(f, func(slot int) yarn {
		if stamp := s.stamps[slot]; stamp.order() >= first && stamp.order() < last {
			return yarn(stamp.hue())
		}
		return unsewn
	})
	if f.Verdict != nil {
		drawLoops(f, f.Verdict.Paths)
	}
	if f.Scale >= 18 {
		drawRings(f)
	}
	if f.Scale >= 24 && f.Pane == 0 {
		s.drawSums(f)
	}
	if passed < 1 {
		drawNeedle(f, s.sewing.Thread(current), progress, f.Theme.Hue(current))
	}
	if at := f.Screen(paint.Corner(s.sewing.Thread(current).Start)); picked && f.Near(at) {
		f.Stroke(new(paint.Path).Circle(at, ringRadius(f)+5), paint.Pen{Color: f.Theme.Hue(current), Width: 3})
	}
}

func ringRadius(f *scene.Frame) float64 { return min(max(f.Scale*0.19, 4), 12) }

// drawRings rings the corners where threads must end, and says how many must.
func drawRings(f *scene.Frame) {
	cloth, radius := stitch.Cloth{Grid: f.Grid}, ringRadius(f)
	var rings paint.Path
	ringed := func(visit func(at paint.Vec, ends int)) {
		eachCorner(f, func(corner grid.Point, at paint.Vec) {
			if imbalance := cloth.Imbalance(corner); imbalance != 0 {
				visit(at, max(imbalance, -imbalance))
			}
		})
	}
	ringed(func(at paint.Vec, _ int) { rings.Circle(at, radius) })
	f.Fill(&rings, f.Theme.Cloth)
	f.Stroke(&rings, paint.Pen{Color: f.Theme.Ink, Width: 1.5})
	ringed(func(at paint.Vec, ends int) { f.Number(strconv.Itoa(ends), at, radius, f.Theme.Ink) })
}

// drawSums tags each piece, at its first corner, with its ends and its threads.
func (s *story) drawSums(f *scene.Frame) {
	var inView []stitch.Piece
	shown := f.Shown()
	for _, piece := range s.pieces {
		if piece.Corner.In(shown.Inset(-1)) {
			if inView = append(inView, piece); len(inView) > maxSums {
				return
			}
		}
	}
	for _, piece := range inView {
		text := "Σ" + strconv.Itoa(piece.Imbalance) + " → " + strconv.Itoa(piece.Threads())
		half := paint.XY(4+3*float64(len([]rune(text))), 8)
		at := f.Box.Inset(half.Y + 1).Clamp(f.Screen(paint.Corner(piece.Corner)).Sub(paint.XY(0, ringRadius(f)+11)))
		at.X = max(at.X, f.Box.Min.X+half.X)
		f.Fill(new(paint.Path).RoundRect(paint.Box{Min: at.Sub(half), Max: at.Add(half)}, 7), f.Theme.Ink.Alpha(0.85))
		f.Text(paint.Label{Text: text, At: at, Size: 10, Bold: true, Align: paint.Center, Color: f.Theme.Page})
	}
}

// drawNeedle draws the stitch being made. The needle shows on the side where it
// is, and the other side shows only where it will come through.
func drawNeedle(f *scene.Frame, thread stitch.Thread, progress float64, color paint.Color) {
	done, corner := min(int(progress), len(thread.Moves)-1), thread.Start
	for _, move := range thread.Moves[:done] {
		corner = follow(corner, move)
	}
	move := thread.Moves[done]
	from, to := f.Screen(paint.Corner(corner)), f.Screen(paint.Corner(follow(corner, move)))
	eye := from.Toward(to, progress-float64(done))
	if !f.Near(eye) {
		return
	}
	if onBack := move&stitch.MoveBack != 0; onBack != (f.Pane == 1) {
		f.Stroke(new(paint.Path).Line(from, eye), farPen(color))
		f.Fill(new(paint.Path).Circle(eye, 3.5), f.Theme.Ink.Alpha(0.55))
		return
	}
	strokeThread(f, new(paint.Path).Line(from, eye), color)
	along := to.Sub(from).Mul(max(f.Scale*0.7, 18) / to.Sub(from).Len())
	across := paint.XY(-along.Y, along.X).Mul(0.075)
	needle := new(paint.Path).Polygon(eye, 1, []paint.Vec{along.Mul(-0.12), across, along, across.Mul(-1)})
	f.Stroke(needle, paint.Pen{Color: f.Theme.Cloth, Width: 3})
	f.Fill(needle, f.Theme.Ink)
	f.Fill(new(paint.Path).Circle(eye.Add(along.Mul(0.05)), across.Len()/2), color)
}

// drawLoops outlines the closed loops that a verdict blames.
func drawLoops(f *scene.Frame, loops []puzzle.Path) {
	var outline paint.Path
	for _, loop := range loops {
		for i := 1; i < len(loop.Points); i++ {
			from, to := f.Screen(paint.Corner(loop.Points[i-1])), f.Screen(paint.Corner(loop.Points[i]))
			if from, to, ok := f.Box.Inset(-20).Cut(from, to); ok {
				outline.Line(from, to)
			}
		}
	}
	f.Stroke(&outline, paint.Pen{Color: f.Theme.Notice.Alpha(0.45), Width: threadWidth(f) * 2.6})
}

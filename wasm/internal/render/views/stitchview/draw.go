package stitchview

import (
	"gridwalk/solver/puzzle"
	"gridwalk/solver/stitch"
	"gridwalk/wasm/internal/render/paint"
	"gridwalk/wasm/internal/render/scene"
)

func (s *solution) Draw(f *scene.Frame) {
	if s.Rows() == 0 {
		View{}.Draw(f)
		return
	}
	current, passed := f.Moment.Chapter(s.Rows())
	progress := passed*float64(s.stitches(current)) + 1e-6
	first, last := 0, int(s.sewing.Offsets[current])+int(progress)
	picked := f.Moment.PickedChapter(s.Rows()) >= 0
	if picked {
		first = int(s.sewing.Offsets[current])
	}
	drawCloth(f, func(slot int) colorIndex {
		if when := s.times[slot]; when.order() >= first && when.order() < last {
			return colorIndex(when.hue())
		}
		return unsewn
	})
	if f.Verdict != nil {
		drawLoops(f, f.Verdict.Paths)
	}
	s.drawRings(f)
	if f.Pane == 0 {
		s.drawSums(f)
	}
	if passed < 1 {
		drawNeedle(f, s.sewing.Thread(current), progress, f.Theme.Hue(current))
	}
	if at := f.Screen(paint.Corner(s.sewing.Thread(current).Start)); picked && f.MayShow(at) {
		f.Stroke(new(paint.Path).Circle(at, ringRadius(f)+5), paint.Pen{Color: f.Theme.Hue(current), Width: 3})
	}
}

// drawNeedle draws the stitch being made. The needle shows on the side where it
// is, and the other side shows only where it will come through.
func drawNeedle(f *scene.Frame, thread stitch.Thread, progress float64, color paint.Color) {
	done, corner := min(int(progress), len(thread.Moves)-1), thread.Start
	for _, move := range thread.Moves[:done] {
		corner = cornerAfter(corner, move)
	}
	move := thread.Moves[done]
	from, to := f.Screen(paint.Corner(corner)), f.Screen(paint.Corner(cornerAfter(corner, move)))
	eye := from.Toward(to, progress-float64(done))
	if !f.MayShow(eye) {
		return
	}
	if onBack := move&stitch.MoveBack != 0; onBack != (f.Pane == 1) {
		f.Stroke(new(paint.Path).Line(from, eye), otherSidePen(color))
		f.Fill(new(paint.Path).Circle(eye, 3.5), f.Theme.Ink.Alpha(0.55))
		return
	}
	strokeThread(f, new(paint.Path).Line(from, eye), color)
	f.Needle(eye, to.Sub(from), f.Theme.Ink, f.Theme.Cloth, color)
}

// drawLoops outlines the closed loops that a verdict points out.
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

package thiefview

import (
	"strconv"

	"gridwalk/solver/grid"
	"gridwalk/solver/thief"
	"gridwalk/wasm/internal/render/paint"
	"gridwalk/wasm/internal/render/scene"
)

// Past these a route seen from far away is cheaper, and clearer, as pixels.
const (
	maxLineTurns = 1200
	maxLineLegs  = 200
	closeScale   = 7
)

// A snapshot is the state of the solution at one moment.
type snapshot struct {
	*solution
	current        int
	picked, atEnd  bool
	walked, closed float64
	wave           wave // without distances if there is none
}

func (s *solution) Draw(f *scene.Frame) {
	if showsMistake(f.Picture) {
		_, passed := f.Moment.Chapter(len(s.legs))
		if f.Moment.PickedChapter(len(s.legs)) < 0 {
			passed = 1
		}
		drawMistake(f, passed)
		return
	}
	if len(s.legs) == 0 {
		drawFloor(f, nil)
		drawDoors(f, s.unreachableDoors(f))
		drawThief(f, f.Screen(s.markerAt(f.Picture)))
		return
	}
	s.snapshotAt(f).draw(f)
}

func (s snapshot) draw(f *scene.Frame) {
	asPixels := f.Scale < closeScale && (s.turns > maxLineTurns || len(s.legs) > maxLineLegs)
	s.drawFloor(f, asPixels)
	if !asPixels {
		s.drawLines(f)
	}
	drawDoors(f, s.doors(f))
	s.drawThief(f)
}

func (s *solution) snapshotAt(f *scene.Frame) snapshot {
	current, passed := f.Moment.Chapter(len(s.legs))
	l := s.legs[current]
	spread, walk, closed := l.phases(passed)
	now := snapshot{
		solution: s, current: current, picked: f.Moment.PickedChapter(len(s.legs)) >= 0, atEnd: s.finished(f.Moment),
		walked: walk * float64(l.Steps), closed: closed,
		wave: wave{
			distances: distances(f.Moment), radius: int(spread*float64(l.Steps) + 1e-6), steps: l.Steps,
			color: f.Theme.Hue(current), strength: 1, spreading: walk == 0,
		},
	}
	if !now.picked {
		now.wave.strength = 1 - closed
	}
	return now
}

// backgroundLegs returns how many legs show behind the current one, and how strongly.
func (s snapshot) backgroundLegs() (count int, opacity float64) {
	switch {
	case s.picked:
		return len(s.legs), 0.16
	case s.atEnd:
		return len(s.legs), 0.9
	}
	return s.current, 0.55
}

func (s snapshot) drawFloor(f *scene.Frame, withRoute bool) {
	drawFloor(f, func(raster scene.Raster) {
		if w := s.wave; w.distances != nil {
			s.waveLayer.paint(table[uint32]{w.distances, s.size}, raster, uint32(w.radius+1), w.tint(f))
		}
		if withRoute {
			s.plotLegs(f, raster)
		}
	})
	if s.wave.distances != nil && f.Scale >= 24 {
		s.wave.drawNumbers(f)
	}
}

func (s snapshot) plotLegs(f *scene.Frame, raster scene.Raster) {
	count, opacity := s.backgroundLegs()
	var colors [paint.Hues]paint.Color
	for i := range colors {
		colors[i] = f.Theme.Floor.Mix(f.Theme.Hue(i), min(opacity*1.3, 1))
	}
	shown := uint16(count)
	s.legLayer.paint(table[uint16]{s.firstLegAt(), s.size}, raster, shown, func(pixels []paint.Color, legs []uint16) {
		for i, leg := range legs[:len(pixels)] {
			if leg < shown {
				pixels[i] = colors[leg%paint.Hues]
			}
		}
	})
	if !s.atEnd {
		s.plotWalk(raster, f.Visible(), f.Theme.Hue(s.current))
	}
}

func (s snapshot) plotWalk(raster scene.Raster, view grid.Rect, color paint.Color) {
	first := s.legs[s.current].First
	s.visibleRuns(first, first+int(s.walked), view, func(from, to int) {
		at := s.cellAfter(from)
		for i, move := range s.moves[from:to] {
			// Crossing a block takes at least two steps.
			at = at.Add(headings[move])
			if raster.Step == 1 || (from+i)&1 == 0 {
				raster.Plot(at, color)
			}
		}
	})
}

// legOffset shifts each leg a little, so that legs in one corridor lie side by side.
func legOffset(f *scene.Frame, leg int) paint.Vec {
	if f.Scale < 14 {
		return paint.Vec{}
	}
	shift := [3]float64{-0.03, 0.23, 0.1}[leg%3] * f.Scale
	return paint.XY(shift, shift)
}

func lineWidth(f *scene.Frame) float64 { return min(max(f.Scale*0.16, 2), 10) }

func (s snapshot) drawLines(f *scene.Frame) {
	count, opacity := s.backgroundLegs()
	for i, l := range s.legs[:count] {
		if i != s.current || s.atEnd {
			pen := paint.Pen{Color: f.Theme.Hue(i).Alpha(opacity), Width: max(lineWidth(f)*0.7, 1.75)}
			f.Stroke(s.line(f.Lens, l, float64(l.Steps), legOffset(f, i)), pen)
		}
	}
	if !s.atEnd {
		f.Stroke(s.line(f.Lens, s.legs[s.current], s.walked, legOffset(f, s.current)), paint.Pen{Color: f.Theme.Hue(s.current), Width: lineWidth(f)})
	}
}

func (s *solution) unreachableDoors(f *scene.Frame) (doors []door) {
	if len(s.unreachable) <= maxLineLegs || f.Scale >= closeScale {
		for _, exit := range s.unreachable {
			doors = append(doors, door{cell: exit, color: f.Theme.Muted, text: "×"})
		}
	}
	return doors
}

func (s snapshot) doors(f *scene.Frame) []door {
	doors := s.unreachableDoors(f)
	if len(s.legs) > maxLineLegs && f.Scale < closeScale {
		return doors
	}
	for i, l := range s.legs {
		d := door{cell: l.Exit, color: f.Theme.Hue(i), text: strconv.Itoa(i + 1), tied: l.Rivals > 0}
		if i < s.current {
			d.closed = 1
		} else if i == s.current {
			d.closed = s.closed
		}
		doors = append(doors, d)
	}
	return doors
}

func (s snapshot) drawThief(f *scene.Frame) {
	drawStartMark(f, s.start)
	drawThief(f, f.Screen(s.markerAt(f.Picture)))
}

// The thief steps back from a door as it
// shuts, to leave its number visible, and is at the start once the solution is over.
func (s *solution) markerAt(p *scene.Picture) paint.Vec {
	start, _ := thief.House{Grid: p.Grid}.Start()
	if showsMistake(p) {
		return wherePathsPart(p.Verdict.Paths, start)
	}
	if s.finished(p.Moment) {
		return paint.Middle(start)
	}
	current, passed := p.Moment.Chapter(len(s.legs))
	l := s.legs[current]
	_, walk, closed := l.phases(passed)
	return s.position(float64(l.First) + walk*float64(l.Steps) - min(float64(l.Steps), 0.9)*min(closed*3, 1))
}

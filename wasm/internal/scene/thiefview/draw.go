package thiefview

import (
	"strconv"

	"gridwalk/solver/grid"
	"gridwalk/solver/thief"
	"gridwalk/wasm/internal/paint"
	"gridwalk/wasm/internal/scene"
)

// Past these a route seen from far away is cheaper, and clearer, as pixels.
const (
	maxLineTurns = 1200
	maxLineLegs  = 200
	closeScale   = 7
)

// A shot is the state of the story at one moment.
type shot struct {
	*story
	current         int
	picked, atRest  bool
	walked, shutter float64
	wave            wave // without distances if there is none
}

func (s *story) Draw(f *scene.Frame) {
	if f.Verdict != nil && len(f.Verdict.Paths) > 0 {
		_, passed := f.Moment.Chapter(len(s.legs))
		if f.Moment.Only(len(s.legs)) < 0 {
			passed = 1
		}
		drawMistake(f, passed)
		return
	}
	if len(s.legs) == 0 {
		drawFloor(f, nil)
		drawDoors(f, s.unreachableDoors(f))
		drawThief(f, f.Cell(s.start))
		return
	}
	sh := s.shoot(f)
	asPixels := f.Scale < closeScale && (s.turns > maxLineTurns || len(s.legs) > maxLineLegs)
	sh.drawFloor(f, asPixels)
	if !asPixels {
		sh.drawLines(f)
	}
	drawDoors(f, sh.doors(f))
	sh.drawThief(f)
}

func (s *story) shoot(f *scene.Frame) shot {
	current, passed := f.Moment.Chapter(len(s.legs))
	l := s.legs[current]
	spread, walk, shutter := l.phases(passed)
	sh := shot{
		story: s, current: current, picked: f.Moment.Only(len(s.legs)) >= 0, atRest: s.finished(f.Moment),
		walked: walk * float64(l.Steps), shutter: shutter,
		wave: wave{
			distances: distances(f.Moment), radius: int(spread*float64(l.Steps) + 1e-6), steps: l.Steps,
			color: f.Theme.Hue(current), strength: 1, spreading: walk == 0,
		},
	}
	if !sh.picked {
		sh.wave.strength = 1 - shutter
	}
	return sh
}

// others returns how many legs show behind the current one, and how strongly.
func (sh shot) others() (count int, opacity float64) {
	switch {
	case sh.picked:
		return len(sh.legs), 0.16
	case sh.atRest:
		return len(sh.legs), 0.9
	}
	return sh.current, 0.55
}

func (sh shot) drawFloor(f *scene.Frame, withRoute bool) {
	drawFloor(f, func(raster scene.Raster) {
		if w := sh.wave; w.distances != nil {
			sh.waveLayer.paint(table[uint32]{w.distances, sh.size}, raster, uint32(w.radius+1), w.tint(f))
		}
		if withRoute {
			sh.plotLegs(f, raster)
		}
	})
	if sh.wave.distances != nil && f.Scale >= 24 {
		sh.wave.drawNumbers(f)
	}
}

func (sh shot) plotLegs(f *scene.Frame, raster scene.Raster) {
	count, opacity := sh.others()
	var colors [paint.Hues]paint.Color
	for i := range colors {
		colors[i] = f.Theme.Floor.Mix(f.Theme.Hue(i), min(opacity*1.3, 1))
	}
	shown := uint16(count)
	sh.legLayer.paint(table[uint16]{sh.firstLegAt(), sh.size}, raster, shown, func(pixels []paint.Color, legs []uint16) {
		for i, leg := range legs[:len(pixels)] {
			if leg < shown {
				pixels[i] = colors[leg%paint.Hues]
			}
		}
	})
	if !sh.atRest {
		sh.plotWalk(raster, f.Visible(), f.Theme.Hue(sh.current))
	}
}

func (sh shot) plotWalk(raster scene.Raster, view grid.Rect, color paint.Color) {
	first := sh.legs[sh.current].First
	sh.stretches(first, first+int(sh.walked), view, func(from, to int) {
		at := sh.after(from)
		for i, move := range sh.moves[from:to] {
			// Crossing a block takes at least two steps.
			if at = at.Add(headings[move]); raster.Step == 1 || (from+i)&1 == 0 {
				raster.Plot(at, color)
			}
		}
	})
}

// lane keeps legs that share a corridor side by side.
func lane(f *scene.Frame, leg int) paint.Vec {
	if f.Scale < 14 {
		return paint.Vec{}
	}
	shift := [3]float64{-0.03, 0.23, 0.1}[leg%3] * f.Scale
	return paint.XY(shift, shift)
}

func lineWidth(f *scene.Frame) float64 { return min(max(f.Scale*0.16, 2), 10) }

func (sh shot) drawLines(f *scene.Frame) {
	count, opacity := sh.others()
	for i, l := range sh.legs[:count] {
		if i != sh.current || sh.atRest {
			pen := paint.Pen{Color: f.Theme.Hue(i).Alpha(opacity), Width: max(lineWidth(f)*0.7, 1.75)}
			f.Stroke(sh.line(f.Lens, l, float64(l.Steps), lane(f, i)), pen)
		}
	}
	if !sh.atRest {
		f.Stroke(sh.line(f.Lens, sh.legs[sh.current], sh.walked, lane(f, sh.current)), paint.Pen{Color: f.Theme.Hue(sh.current), Width: lineWidth(f)})
	}
}

func (s *story) unreachableDoors(f *scene.Frame) (doors []door) {
	if len(s.unreachable) <= maxLineLegs || f.Scale >= closeScale {
		for _, exit := range s.unreachable {
			doors = append(doors, door{cell: exit, color: f.Theme.Muted, text: "×"})
		}
	}
	return doors
}

func (sh shot) doors(f *scene.Frame) []door {
	doors := sh.unreachableDoors(f)
	if len(sh.legs) > maxLineLegs && f.Scale < closeScale {
		return doors
	}
	for i, l := range sh.legs {
		d := door{cell: l.Exit, color: f.Theme.Hue(i), text: strconv.Itoa(i + 1), tied: l.Rivals > 0}
		if i < sh.current {
			d.shutter = 1
		} else if i == sh.current {
			d.shutter = sh.shutter
		}
		doors = append(doors, d)
	}
	return doors
}

// drawThief steps him back from the door as it shuts, to leave its number clear,
// and shows him where he began once the story is over, to be dragged from there.
func (sh shot) drawThief(f *scene.Frame) {
	l := sh.legs[sh.current]
	steps := float64(l.First) + sh.walked - min(float64(l.Steps), 0.9)*min(sh.shutter*3, 1)
	at := f.Screen(sh.position(steps))
	start := sh.start
	if sh.atRest {
		start, _ = thief.House{Grid: f.Grid}.Start()
		at = f.Cell(start)
	}
	drawHome(f, start)
	drawThief(f, at)
}

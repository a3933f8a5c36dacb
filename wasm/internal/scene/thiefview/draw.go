package thiefview

import (
	"strconv"

	"gridwalk/solver/thief"
	"gridwalk/wasm/internal/paint"
	"gridwalk/wasm/internal/scene"
)

// Past these a route seen from far away is cheaper, and clearer, as pixels.
const (
	maxLineTurns = 5000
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
		drawHouse(f)
		s.drawUnreachable(f)
		drawThief(f, f.Cell(s.start))
		return
	}
	sh := s.shoot(f)
	asPixels := f.Scale < closeScale && (s.turns > maxLineTurns || len(s.legs) > maxLineLegs)
	sh.drawFloor(f, asPixels)
	if !asPixels {
		sh.drawLines(f)
	}
	s.drawUnreachable(f)
	if f.Scale >= closeScale || len(s.legs) <= maxLineLegs {
		sh.drawDoors(f)
	}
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
	shade := wallShader(f)
	if sh.wave.distances != nil {
		shade = sh.wave.over(f, shade)
	}
	if withRoute {
		shade = sh.routeOver(f, shade)
	}
	raster := f.Raster(1)
	raster.Shade(shade)
	if withRoute {
		l, color := sh.legs[sh.current], f.Theme.Hue(sh.current)
		sh.stretches(l.First, l.First+int(sh.walked), f.Visible(), func(from, to int) {
			at := sh.after(from)
			for _, move := range sh.moves[from:to] {
				at = at.Add(headings[move])
				raster.Plot(at, color)
			}
		})
	}
	paintFloor(f, raster)
	if sh.wave.distances != nil {
		sh.wave.drawNumbers(f)
	}
}

func (sh shot) routeOver(f *scene.Frame, base scene.Shader) scene.Shader {
	count, opacity := sh.others()
	var colors [paint.Hues]paint.Color
	for i := range colors {
		colors[i] = f.Theme.Floor.Mix(f.Theme.Hue(i), min(opacity*1.6, 1))
	}
	firstLegs, shown := sh.firstLegAt(), uint16(count)
	return func(dst []paint.Color, at, stride int) {
		base(dst, at, stride)
		for i := range dst {
			// Unsigned, the cells of no leg wrap round to beyond any count.
			if leg := firstLegs[at] - 1; leg < shown {
				dst[i] = colors[leg%paint.Hues]
			}
			at += stride
		}
	}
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

func (sh shot) drawDoors(f *scene.Frame) {
	radius := doorRadius(f, len(sh.legs)+len(sh.unreachable))
	for i, l := range sh.legs {
		at, shutter := f.Cell(l.Exit), 0.0
		if !f.Near(at) {
			continue
		}
		if i < sh.current {
			shutter = 1
		}
		if l.Rivals > 0 && len(sh.legs) <= maxLargeBadges {
			// A dashed halo marks an exit that won a tie.
			f.Stroke(addDoor(new(paint.Path), at, radius+4), paint.Pen{Color: f.Theme.Notice, Width: 2, Dash: 2, Gap: 4.5})
		}
		if i == sh.current {
			shutter = sh.shutter
		}
		drawDoor(f, at, radius, f.Theme.Hue(i), strconv.Itoa(i+1), shutter)
	}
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
	if home := f.Cell(start); f.Near(home) {
		f.Stroke(new(paint.Path).Circle(home, max(f.Scale*0.26, 4)), paint.Pen{Color: f.Theme.Ink.Alpha(0.6), Width: 1.5, Dash: 1, Gap: 3.5})
	}
	drawThief(f, at)
}

func (s *story) drawUnreachable(f *scene.Frame) {
	if len(s.unreachable) > maxLineLegs && f.Scale < closeScale {
		return
	}
	radius := doorRadius(f, len(s.legs)+len(s.unreachable))
	var doors, crosses paint.Path
	for _, exit := range s.unreachable {
		if at := f.Cell(exit); f.Near(at) {
			addDoor(&doors, at, radius)
			arm, otherArm := paint.XY(radius*0.4, radius*0.4), paint.XY(radius*0.4, -radius*0.4)
			crosses.Line(at.Sub(arm), at.Add(arm)).Line(at.Sub(otherArm), at.Add(otherArm))
		}
	}
	pen := paint.Pen{Color: f.Theme.Muted, Width: min(radius/5, 2)}
	f.Fill(&doors, f.Theme.Floor)
	f.Stroke(&doors, pen)
	f.Stroke(&crosses, pen)
}

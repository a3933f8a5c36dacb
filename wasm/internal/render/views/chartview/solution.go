package chartview

import (
	"slices"

	"gridwalk/solver/chart"
	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/render/paint"
	"gridwalk/wasm/internal/render/scene"
)

// A solution has a row and a chapter for each part of a plan.
type solution struct {
	chart chart.Chart
	plan  chart.Plan
	// firstLegs says where each part starts in the plan's legs.
	firstLegs []int
	turns     []turn
	seconds   float64
}

// A turn is a leg's index in the plan, and whether a thread starts with it. A cell
// has two: its bottom leg's, then its top leg's.
type turn int32

func (t turn) leg() int           { return int(t >> 1) }
func (t turn) startsThread() bool { return t&1 != 0 }

// noTurn is that of a cell that was empty when the plan was made.
const noTurn turn = -1

// Open implements scene.View. A partial result has nothing to show, so the chart stays whole.
func (View) Open(g *grid.Grid, result scene.Result) scene.Solution {
	if result.Total > 0 {
		return nil
	}
	var chosen []chart.Options
	for sections := range slices.Chunk(result.Solution, planSections) {
		chosen = append(chosen, chart.Options{Plan: planAt(sections)})
	}
	s := &solution{chart: chartOf(g.Clone())}
	s.plan = s.chart.PlanOf(chosen)
	s.turns = turnsOf(s.plan, g)
	legs := 0
	for i, part := range s.plan.Parts {
		s.firstLegs, legs = append(s.firstLegs, legs), legs+len(part.Legs)
		s.seconds += s.chapter(i).Seconds
	}
	return s
}

func turnsOf(plan chart.Plan, g *grid.Grid) []turn {
	turns, cols := slices.Repeat([]turn{noTurn}, 2*len(g.Cells())), g.Bounds().Dx()
	for thread := range plan.Len() {
		for i, leg := range plan.Thread(thread) {
			slot, t := 2*(leg.Cell().Y*cols+leg.Cell().X), turn(plan.Start(thread)+i)<<1
			if leg.Top() {
				slot++
			}
			if i == 0 {
				t |= 1
			}
			turns[slot] = t
		}
	}
	return turns
}

func (s *solution) Extras() scene.Extras { return scene.Extras{Reporter: s, Steps: s.steps} }

func (s *solution) Headline() puzzle.Message {
	threads := 0
	for _, part := range s.plan.Parts {
		threads += part.Threads
	}
	return puzzle.Msg("{0} {0|thread|threads}", threads)
}

func (s *solution) Rows() int { return len(s.plan.Parts) }

func (s *solution) Row(i int) scene.Row {
	part := s.plan.Parts[i]
	return scene.Row{
		Label:  s.chart.PartName(part.Part),
		Detail: puzzle.Msg("{0} {0|thread|threads}", part.Threads),
		Swatch: swatchOf(s.chart, part.Colour),
		Pick:   []int{i},
	}
}

func (s *solution) Needs(scene.Moment) []int { return nil }

func (s *solution) chapter(i int) scene.Chapter {
	part := s.plan.Parts[i]
	stitches := part.Sewing.Stitches()
	return scene.Chapter{Seconds: min(0.5+0.1*float64(stitches), 40), Steps: stitches, Color: swatchOf(s.chart, part.Colour).Color}
}

func (s *solution) Timeline(m scene.Moment) scene.Timeline {
	return scene.ChapterPerRow(m, s.Rows(), s.seconds, s.chapter)
}

func (s *solution) Narrate(m scene.Moment) scene.Narration {
	if s.Rows() == 0 {
		return scene.Narration{Row: -1, Why: puzzle.Msg("An empty cloth needs no thread.")}
	}
	i, _ := m.Chapter(s.Rows())
	narration := scene.Narration{
		Row:     i,
		Caption: puzzle.Msg("{0} of {1}", i+1, s.Rows()),
		Why:     puzzle.Msg("The Danish method sews each row out and back, and starts a new thread when no other is near. This plan also picks up rows on the way. It saves threads to start and finish, but hardly any floss."),
	}
	narration.Caption = puzzle.Msg("{0}, {1}", chart.StageName(s.plan.Parts[i].Stage), narration.Caption)
	if s.chart.Settings.Tidy {
		narration.Why = puzzle.Msg("The Danish method sews each row out and back, and starts a new thread when no other is near. This plan enters each row where a vertical step can reach it.")
	}
	if s.isOver(m) {
		narration.Row, narration.Caption = -1, puzzle.Message{}
	}
	return narration
}

func (s *solution) isOver(m scene.Moment) bool {
	return m.PickedChapter(s.Rows()) < 0 && m.Time >= float64(s.Rows())
}

// Draw implements scene.Solution.
func (s *solution) Draw(f *scene.Frame) {
	c := newCloth(f)
	if s.Rows() == 0 {
		c.draw()
		return
	}
	current, passed := f.Moment.Chapter(s.Rows())
	part := s.plan.Parts[current]
	progress := passed*float64(part.Sewing.Stitches()) + 1e-6
	p := newPlaying(s, current, int(progress), f.Moment.PickedChapter(s.Rows()) >= 0)
	c.played = p
	if p.alone {
		c.focus = part.Part
	}
	// At the end the front is that of the board, which may have been edited since.
	if !s.isOver(f.Moment) {
		c.units = p.units
	}
	c.draw()
	if p.sewn < part.Sewing.Stitches() {
		c.drawNeedle(part, p.sewn, progress-float64(p.sewn))
	}
}

// drawNeedle draws a stitch being made: first the step to it on the back, then the stitch
// itself. The needle shows on the side where it is, and on the other as a dot.
func (c *cloth) drawNeedle(part chart.PartPlan, stitch int, passed float64) {
	const backShare = 0.4
	up, down := part.Holes(stitch)
	from, to, floss := c.spot(up), c.spot(down), c.floss(part.Colour)
	onBack := false
	if stitch > part.Start(part.ThreadOf(stitch)) {
		_, last := part.Holes(stitch - 1)
		if onBack = passed < backShare; onBack {
			from, to, passed = c.spot(last), from, passed/backShare
		} else if passed = scene.Ramp(passed, backShare, 1); c.Pane == backPane {
			c.strokeFloss(new(paint.Path).Line(c.spot(last), from), floss, c.backWidth())
		}
	}
	eye, heading := from.Toward(to, passed), to.Sub(from)
	if from == to {
		heading = paint.XY(1, 1) // a knot or a bead
	}
	switch {
	case !c.MayShow(eye):
	case onBack != (c.Pane == backPane):
		c.Fill(new(paint.Path).Circle(eye, 3.5), c.ink.Alpha(0.55))
	default:
		width := c.frontWidth()
		if onBack || part.Stage >= chart.Backstitches {
			width = c.lineWidth()
		}
		c.strokeFloss(new(paint.Path).Line(from, eye), floss, width)
		c.Needle(eye, heading, c.ink.Mix(c.ground, 0.12), c.ground, floss)
	}
}

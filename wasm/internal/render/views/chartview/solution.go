package chartview

import (
	"hash/crc32"

	"gridwalk/solver/chart"
	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/render/paint"
	"gridwalk/wasm/internal/render/scene"
	"gridwalk/wasm/internal/rpc"
)

// A solution has a row, a chapter and a part for each colour.
type solution struct {
	chart chart.Chart // without its cells
	plan  chart.Plan
	total chart.Usage
	// stepStarts holds each instruction's first leg, and then the number of legs.
	stepStarts []int32
	turns      []turn
	rows       []colourRow
	seconds    float64
}

// A colourRow says where a colour lies in the plan.
type colourRow struct {
	chart.Usage
	firstLeg, firstThread, firstStep int
	checksum                         uint32
}

func (r colourRow) colour() int { return r.Colour }
func (r colourRow) legs() int   { return 2 * r.Crosses }

// Open implements scene.View.
func (View) Open(g *grid.Grid, result scene.Result) scene.Solution {
	s := &solution{
		chart: chartOf(g),
		plan: chart.Plan{
			Sewing:  chart.Sewing{Legs: rpc.Slice[chart.Leg](result.Solution[legsSection]), Ends: rpc.Slice[int32](result.Solution[threadEndsSection])},
			Colours: rpc.Slice[chart.Usage](result.Solution[coloursSection]),
		},
		stepStarts: rpc.Slice[int32](result.Solution[stepsSection]),
		turns:      rpc.Slice[turn](result.Solution[turnsSection]),
	}
	s.chart.Cells, s.total = g.Clone(), s.plan.Total()
	var next colourRow
	for i, usage := range s.plan.Colours {
		row := next
		row.Usage = usage
		row.checksum = s.checksum(row)
		s.rows = append(s.rows, row)
		s.seconds += s.chapter(i).Seconds
		next = colourRow{firstLeg: row.firstLeg + row.legs(), firstThread: row.firstThread + row.Threads, firstStep: row.firstStep + row.Instructions}
	}
	return s
}

// checksum covers a colour's legs and where its threads end, and nothing of other colours.
func (s *solution) checksum(row colourRow) uint32 {
	lengths := make([]int32, row.Threads)
	for i := range lengths {
		lengths[i] = int32(len(s.plan.Thread(row.firstThread + i)))
	}
	sum := crc32.ChecksumIEEE(rpc.Bytes(s.plan.Legs[row.firstLeg:][:row.legs()]))
	return crc32.Update(sum, crc32.IEEETable, rpc.Bytes(lengths))
}

func (s *solution) Extras() scene.Extras {
	return scene.Extras{Reporter: s, Guide: s}
}

func (s *solution) Headline() puzzle.Message {
	return puzzle.Msg("{0} {0|thread|threads}", s.total.Threads)
}

func (s *solution) Rows() int { return len(s.rows) }

func (s *solution) Row(i int) scene.Row {
	row := s.rows[i]
	return scene.Row{
		Label:  labelOf(s.chart, row.colour()),
		Detail: puzzle.Msg("{0} {0|thread|threads}", row.Threads),
		Swatch: swatchOf(s.chart, row.colour()),
		Pick:   []int{i},
	}
}

func (s *solution) Needs(scene.Moment) []int { return nil }

func (s *solution) chapter(i int) scene.Chapter {
	row := s.rows[i]
	return scene.Chapter{Seconds: min(0.5+0.1*float64(row.legs()), 40), Steps: row.legs(), Color: paint.RGB(s.chart.Floss(row.colour()).RGB)}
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
		Caption: puzzle.Msg("Colour {0} of {1}", i+1, s.Rows()),
		Why:     puzzle.Msg("The Danish method sews each row out and back, and starts a new thread when no other is near. This plan also picks up rows on the way. It saves threads to start and finish, but hardly any floss."),
	}
	if s.chart.Settings.Tidy {
		narration.Why = puzzle.Msg("The Danish method sews each row out and back, and starts a new thread when no other is near. This plan enters each row where a vertical step can reach it.")
	}
	if m.PickedChapter(s.Rows()) < 0 && m.Time >= float64(s.Rows()) {
		narration.Row = -1
	}
	return narration
}

package chart

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"math"

	"gridwalk/solver/chart/internal/pattern"
	"gridwalk/solver/puzzle"
)

type solution struct {
	chart Chart
	plan  Plan
}

func (s solution) Answer() []byte          { return s.chart.FlossList(s.plan, nil) }
func (s solution) Notes() []puzzle.Message { return s.chart.Notes() }

type figuresJSON struct {
	Threads       int     `json:"threads"`
	FlossCM       float64 `json:"floss_cm"`
	Instructions  int     `json:"instructions"`
	MostWaiting   int     `json:"most_waiting"`
	BackCells     float64 `json:"back_cells"`
	BackSteps     int     `json:"back_steps"`
	VerticalSteps int     `json:"vertical_steps"`
}

type usageJSON struct {
	Colour  int    `json:"colour,omitempty"`
	Symbol  string `json:"symbol,omitempty"`
	Number  string `json:"number,omitempty"`
	Name    string `json:"name,omitempty"`
	RGB     string `json:"rgb,omitempty"`
	Crosses int    `json:"crosses"`
	figuresJSON
	Skeins        int         `json:"skeins"`
	FewestThreads int         `json:"fewest_threads"`
	Danish        figuresJSON `json:"danish"`
	PartStitches  int         `json:"part_stitches"`
	Backstitches  int         `json:"backstitches"`
	Knots         int         `json:"knots"`
	Beads         int         `json:"beads"`
}

type supplyJSON struct {
	Number   string  `json:"number,omitempty"`
	Name     string  `json:"name,omitempty"`
	RGB      string  `json:"rgb"`
	Colours  []int   `json:"colours"`
	FlossCM  float64 `json:"floss_cm"`
	Skeins   int     `json:"skeins"`
	Beads    int     `json:"beads,omitempty"`
	BeadType string  `json:"bead_type,omitempty"`
}

func rounded(value float64) float64 { return math.Round(100*value) / 100 }

func figuresForJSON(f Figures) figuresJSON {
	return figuresJSON{f.Threads, rounded(f.FlossCM), f.Instructions, f.MostWaiting, rounded(f.BackCells), f.BackSteps, f.VerticalSteps}
}

func (s solution) usageForJSON(u Usage) usageJSON {
	out := usageJSON{Crosses: u.Crosses, figuresJSON: figuresForJSON(u.Figures), Skeins: u.Skeins, FewestThreads: u.FewestThreads, Danish: figuresForJSON(u.Danish)}
	if u.Colour != 0 {
		floss := s.chart.Floss(u.Colour)
		out.Colour, out.Symbol, out.Number, out.Name, out.RGB = floss.Index, Symbol(u.Colour), floss.Number, floss.Name, pattern.Hex(floss.RGB)
	}
	counts := map[Stage]*int{PartStitches: &out.PartStitches, Backstitches: &out.Backstitches, Knots: &out.Knots, Beads: &out.Beads}
	for _, part := range s.plan.Parts {
		if part.Stage != Crosses && (u.Colour == 0 || u.Colour == part.Colour) {
			*counts[part.Stage] += part.Usage.Stitches
		}
	}
	return out
}

func (s solution) supplyForJSON(supply Supply) supplyJSON {
	f := supply.Floss
	out := supplyJSON{f.Number, f.Name, pattern.Hex(f.RGB), nil, rounded(supply.CM), supply.Skeins, supply.Beads, supply.BeadType}
	for _, colour := range supply.Colours {
		out.Colours = append(out.Colours, s.chart.Floss(colour).Index)
	}
	return out
}

// WriteJSON writes a plan's figures and threads, as docs/cli.md describes.
func (c Chart) WriteJSON(w io.Writer, plan Plan) error { return solution{c, plan}.WriteJSON(w) }

func (s solution) WriteJSON(w io.Writer) error {
	colours, supplies := []usageJSON{}, []supplyJSON{}
	for _, u := range s.plan.Colours {
		colours = append(colours, s.usageForJSON(u))
	}
	for _, supply := range s.chart.Supplies(s.plan) {
		supplies = append(supplies, s.supplyForJSON(supply))
	}
	settings, size, left := s.chart.Settings, s.chart.Size(), s.chart.Unplanned
	head, err := json.Marshal(map[string]any{
		"rows": size.Y, "columns": size.X,
		"method": settings.MethodName(), "carry": settings.Carry, "top": settings.TopName(),
		"count": settings.Count, "length": settings.Length,
		"unplanned": map[string]int{"backstitches": left.Backstitches, "part_stitches": left.PartStitches, "ornaments": left.Ornaments},
		"total":     s.usageForJSON(s.plan.Total()), "colours": colours, "supplies": supplies,
	})
	if err != nil {
		return err
	}
	// The threads can take tens of megabytes, so they are written as they come.
	// The writer keeps its first error for Flush.
	out := bufio.NewWriter(w)
	fmt.Fprintf(out, `%s,"threads":[`, head[:len(head)-1])
	s.writeThreads(out, Crosses)
	fmt.Fprint(out, `],"backstitch_threads":[`)
	s.writeThreads(out, Backstitches)
	fmt.Fprint(out, "]}\n")
	return out.Flush()
}

func (s solution) writeThreads(out *bufio.Writer, stage Stage) {
	comma := ""
	for part := range s.plan.Of(stage) {
		for thread := range part.Len() {
			fmt.Fprintf(out, `%s{"colour":%d,"points":`, comma, s.chart.Floss(part.Colour).Index)
			before := byte('[')
			for i := part.Start(thread); i < part.Start(thread+1); i++ {
				up, down := part.Holes(i)
				text := appendSpot(append(out.AvailableBuffer(), before), up)
				_, _ = out.Write(appendSpot(append(text, ','), down))
				before = ','
			}
			fmt.Fprint(out, "]}")
			comma = ","
		}
	}
}

func appendSpot(out []byte, at Spot) []byte {
	out = pattern.AppendCells(append(out, '['), at.Y)
	return append(pattern.AppendCells(append(out, ','), at.X), ']')
}

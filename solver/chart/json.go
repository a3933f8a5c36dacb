package chart

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"strconv"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
)

type solution struct {
	chart Chart
	plan  Plan
}

func (s solution) Answer() []byte          { return s.chart.FlossList(s.plan.Colours, nil) }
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
}

func (f Figures) forJSON() figuresJSON {
	rounded := func(value float64) float64 { return math.Round(100*value) / 100 }
	return figuresJSON{f.Threads, rounded(f.FlossCM), f.Instructions, f.MostWaiting, rounded(f.BackCells), f.BackSteps, f.VerticalSteps}
}

func (c Chart) usageForJSON(u Usage) usageJSON {
	out := usageJSON{Crosses: u.Crosses, figuresJSON: u.forJSON(), Skeins: u.Skeins, FewestThreads: u.FewestThreads, Danish: u.Danish.forJSON()}
	if colour := byte(u.Colour); colour != 0 {
		floss := c.Floss(colour)
		out.Colour, out.Symbol, out.Number, out.Name, out.RGB = floss.Index, Symbol(colour), floss.Number, floss.Name, hex(floss.RGB)
	}
	return out
}

// WriteJSON writes a plan's figures and threads, as docs/cli.md describes.
func (c Chart) WriteJSON(w io.Writer, plan Plan) error { return solution{c, plan}.WriteJSON(w) }

func (s solution) WriteJSON(w io.Writer) error {
	colours := []usageJSON{}
	for _, u := range s.plan.Colours {
		colours = append(colours, s.chart.usageForJSON(u))
	}
	settings, size, left := s.chart.Settings, s.chart.Cells.Bounds().Size(), s.chart.Unplanned
	head, err := json.Marshal(map[string]any{
		"rows": size.Y, "columns": size.X,
		"method": settings.methodName(), "carry": settings.Carry, "top": settings.topName(),
		"count": settings.Count, "length": settings.Length,
		"unplanned": map[string]int{"backstitches": left.Backstitches, "part_stitches": left.PartStitches, "ornaments": left.Ornaments},
		"total":     s.chart.usageForJSON(s.plan.Total()), "colours": colours,
	})
	if err != nil {
		return err
	}
	// The threads can take tens of megabytes, so they are written as they come.
	// The writer keeps its first error for Flush.
	out := bufio.NewWriter(w)
	fmt.Fprintf(out, `%s,"threads":[`, head[:len(head)-1])
	s.writeThreads(out)
	fmt.Fprint(out, "]}\n")
	return out.Flush()
}

func (s solution) writeThreads(out *bufio.Writer) {
	for i := range s.plan.Len() {
		if i > 0 {
			fmt.Fprint(out, ",")
		}
		thread := s.plan.Thread(i)
		fmt.Fprintf(out, `{"colour":%d,"points":`, s.chart.Floss(s.chart.Cells.At(thread[0].Cell())).Index)
		before := byte('[')
		for up, down := range holes(thread) {
			text := appendCorner(append(out.AvailableBuffer(), before), up)
			_, _ = out.Write(appendCorner(append(text, ','), down))
			before = ','
		}
		fmt.Fprint(out, "]}")
	}
}

func appendCorner(out []byte, p grid.Point) []byte {
	out = strconv.AppendInt(append(out, '['), int64(p.Y), 10)
	return append(strconv.AppendInt(append(out, ','), int64(p.X), 10), ']')
}

package chartview

import (
	"strconv"

	"gridwalk/solver/chart"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/render/paint"
	"gridwalk/wasm/internal/render/scene"
)

func number(n int) puzzle.Message { return puzzle.Message{Text: strconv.Itoa(n)} }

// Comparison implements scene.Reporter. The Danish method knows only whole crosses.
func (s *solution) Comparison(m scene.Moment) scene.Table {
	u, head := s.plan.Total(), puzzle.Msg("All whole crosses")
	if picked := m.PickedChapter(s.Rows()); picked >= 0 && s.plan.Parts[picked].Stage == chart.Crosses {
		u, head = s.plan.Parts[picked].Usage, s.Row(picked).Label
	}
	row := func(label puzzle.Message, cells ...puzzle.Message) scene.TableRow {
		return scene.TableRow{Label: label, Cells: cells}
	}
	percent := func(f chart.Figures) puzzle.Message { return puzzle.Msg("{0}%", f.VerticalPercent()) }
	return scene.Table{
		Title: puzzle.Msg("Compared with the Danish method"),
		Heads: []puzzle.Message{head, puzzle.Msg("Plan"), puzzle.Msg("Danish"), puzzle.Msg("Fewest")},
		Rows: []scene.TableRow{
			row(puzzle.Msg("Threads"), number(u.Threads), number(u.Danish.Threads), number(u.FewestThreads)),
			row(puzzle.Msg("Floss"), chart.Metres(u.FlossCM), chart.Metres(u.Danish.FlossCM)),
			row(puzzle.Msg("Instructions"), number(u.Instructions), number(u.Danish.Instructions)),
			row(puzzle.Msg("Halves waiting"), number(u.MostWaiting), number(u.Danish.MostWaiting)),
			row(puzzle.Msg("Vertical back"), percent(u.Figures), percent(u.Danish)),
		},
	}
}

// DetailsTitle implements scene.Reporter.
func (s *solution) DetailsTitle() puzzle.Message { return puzzle.Msg("Floss list") }

// Details implements scene.Reporter.
func (s *solution) Details() []scene.Table {
	supplies := scene.Table{Title: puzzle.Msg("To buy"), Heads: []puzzle.Message{puzzle.Msg("Colour"), puzzle.Msg("To buy")}}
	for _, supply := range s.chart.Supplies(s.plan) {
		swatch := scene.Swatch{Color: paint.RGB(supply.Floss.RGB), Symbol: chart.Symbol(supply.Colours[0])}
		supplies.Rows = append(supplies.Rows, scene.TableRow{Label: puzzle.Message{Text: supply.Floss.Label()}, Swatch: swatch, Cells: []puzzle.Message{supply.Amount()}})
	}
	parts := scene.Table{
		Title: puzzle.Msg("Stitches"),
		Heads: []puzzle.Message{puzzle.Msg("Colour"), puzzle.Msg("Stitches"), puzzle.Msg("Strands"), puzzle.Msg("Floss")},
		Notes: []puzzle.Message{s.chart.Settings.Describe()},
	}
	for i, part := range s.plan.Parts {
		listed := s.Row(i)
		cells := []puzzle.Message{number(part.Crosses + part.Usage.Stitches)}
		if part.Stage != chart.Beads {
			cells = append(cells, number(s.chart.Floss(part.Colour).StrandsFor(part.Stage)), chart.Metres(part.FlossCM))
		}
		parts.Rows = append(parts.Rows, scene.TableRow{Label: listed.Label, Swatch: listed.Swatch, Cells: cells})
	}
	return []scene.Table{supplies, parts}
}

// Files implements scene.Reporter. Each ends with the chart's notes.
func (s *solution) Files() []scene.File {
	withNotes := func(write func(chart.Plan, map[string]string) []byte) func(map[string]string) []byte {
		return func(catalog map[string]string) []byte {
			text := write(s.plan, catalog)
			for _, note := range s.chart.Notes() {
				text = append(text, "\n"+note.Translate(catalog)+"\n"...)
			}
			return text
		}
	}
	return []scene.File{
		{Name: "floss", Label: puzzle.Msg("Floss list"), Write: withNotes(s.chart.FlossList)},
		{Name: "instructions", Label: puzzle.Msg("Instructions"), Write: withNotes(s.chart.InstructionList)},
	}
}

package chartview

import (
	"context"
	"strconv"

	"gridwalk/solver/chart"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/render/scene"
)

func number(n int) puzzle.Message { return puzzle.Message{Text: strconv.Itoa(n)} }

// Summary implements scene.Reporter.
func (s *solution) Summary(m scene.Moment) scene.Table {
	u, title := s.total, puzzle.Msg("All colours")
	if picked := m.PickedChapter(s.Rows()); picked >= 0 {
		u, title = s.rows[picked].Usage, s.Row(picked).Label
	}
	row := func(label puzzle.Message, cells ...puzzle.Message) scene.TableRow {
		return scene.TableRow{Label: label, Cells: cells}
	}
	percent := func(f chart.Figures) puzzle.Message { return puzzle.Msg("{0}%", f.VerticalPercent()) }
	return scene.Table{
		Title: title,
		Heads: []puzzle.Message{title, puzzle.Msg("Plan"), puzzle.Msg("Danish"), puzzle.Msg("Fewest")},
		Rows: []scene.TableRow{
			row(puzzle.Msg("Threads"), number(u.Threads), number(u.Danish.Threads), number(u.FewestThreads)),
			row(puzzle.Msg("Floss"), chart.Metres(u.FlossCM), chart.Metres(u.Danish.FlossCM)),
			row(puzzle.Msg("Skeins"), number(u.Skeins)),
			row(puzzle.Msg("Instructions"), number(u.Instructions), number(u.Danish.Instructions)),
			row(puzzle.Msg("Halves waiting"), number(u.MostWaiting), number(u.Danish.MostWaiting)),
			row(puzzle.Msg("Vertical back"), percent(u.Figures), percent(u.Danish)),
		},
	}
}

// DetailsTitle implements scene.Reporter.
func (s *solution) DetailsTitle() puzzle.Message { return puzzle.Msg("Floss list") }

// Details implements scene.Reporter.
func (s *solution) Details() scene.Table {
	cells := func(u chart.Usage) []puzzle.Message {
		return []puzzle.Message{
			number(u.Skeins), chart.Metres(u.FlossCM), number(u.Crosses), number(u.Threads), number(u.Danish.Threads), number(u.FewestThreads),
		}
	}
	table := scene.Table{
		Title: s.DetailsTitle(),
		Heads: []puzzle.Message{
			puzzle.Msg("Colour"), puzzle.Msg("Skeins"), puzzle.Msg("Floss"), puzzle.Msg("Crosses"), puzzle.Msg("Threads"), puzzle.Msg("Danish"), puzzle.Msg("Fewest"),
		},
		Notes: append([]puzzle.Message{s.chart.Settings.Describe()}, chart.Comparison(s.total)...),
	}
	for i, row := range s.rows {
		listed := s.Row(i)
		table.Rows = append(table.Rows, scene.TableRow{Label: listed.Label, Swatch: listed.Swatch, Cells: cells(row.Usage)})
	}
	table.Rows = append(table.Rows, scene.TableRow{Label: puzzle.Msg("Total"), Cells: cells(s.total)})
	return table
}

func (s *solution) wholePlan() chart.Plan {
	plan, _ := s.chart.Plan(context.Background(), nil) // it has been planned once
	return plan
}

// Files implements scene.Reporter. Each ends by saying what is not planned.
func (s *solution) Files() []scene.File {
	withNotes := func(text []byte, catalog map[string]string) []byte {
		for _, note := range s.chart.Notes() {
			text = append(text, "\n"+note.Translate(catalog)+"\n"...)
		}
		return text
	}
	return []scene.File{
		{Name: "floss", Label: puzzle.Msg("Floss list"), Write: func(catalog map[string]string) []byte {
			return withNotes(s.chart.FlossList(s.wholePlan(), catalog), catalog)
		}},
		{Name: "instructions", Label: puzzle.Msg("Instructions"), Write: func(catalog map[string]string) []byte {
			return withNotes(s.chart.InstructionList(s.wholePlan(), catalog), catalog)
		}},
	}
}

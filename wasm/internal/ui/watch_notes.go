package ui

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/programs/program"
	"gridwalk/wasm/internal/programs/watch/recording"
)

// This file has the part of the watchPanel that tells what has been found out about the run.

func (p *watchPanel) cellName(cell grid.Point) puzzle.Message {
	s := p.Watching.Puzzle
	return s.Puzzle.Spec.CellNameOn(s.Document().Grid(), cell)
}

// note has a way to the moment that it is about, unless show is nil.
func (p *watchPanel) note(name, tone, text string, show func()) app.UI {
	return app.Div().Class("watch-note", tone).DataSet("note", name).Body(
		app.P().Text(text),
		button("link", func() { show() }).Hidden(show == nil).Text(p.T("Show it")),
	)
}

func (p *watchPanel) watchNotes() (notes []app.UI) {
	w, view := p.Watching, p.Watching.View
	if w.Outdated() {
		notes = append(notes, p.note("outdated", "", p.T("This is the program before your last edit. Press Watch to record it again."), nil))
	}
	if view.Board.Recorded() != view.Board.Area {
		notes = append(notes, p.note("large", "open", p.T("This board is too large to watch whole. Only its first {0} rows and columns are recorded.", recording.MaxSide), nil))
	}
	if !view.End.IsZero() {
		notes = append(notes, p.endNote())
	}
	if wraps := view.Wraps(); len(wraps) > 0 {
		first, v := wraps[0], view.Variables[wraps[0].Variable]
		text := p.T("Line {0} uses {1}, which Python wraps round to {2}.", int(view.Steps[first.Step].Line), v.Spell(first.Key), v.Spell(first.Wrapped))
		notes = append(notes, p.note("wrap", "open", text, func() { w.GoTo(first.Step) }))
	}
	if w.Findings == nil {
		return notes
	}
	if lines := w.Findings.Spoilers; len(lines) > 0 {
		notes = append(notes, p.spoilerNote(lines))
	}
	if view.Parting != nil {
		notes = append(notes, p.partingNote(view.Parting))
	}
	if w.Findings.Right {
		notes = append(notes, p.note("right", "right", p.T("The answer is right on this board."), nil))
	}
	return notes
}

func (p *watchPanel) endNote() app.UI {
	w, view := p.Watching, p.Watching.View
	text := p.Say(view.End)
	if view.Cut {
		return p.note("cut", "open", text, nil)
	}
	if crash := view.Crash(); crash != nil {
		text += " " + p.T("There is no {0}.", view.Variables[crash.Variable].Spell(crash.Key))
	}
	return p.note("crash", "wrong", text, func() { w.GoTo(len(view.Steps) - 1) })
}

func (p *watchPanel) spoilerNote(lines []int) app.UI {
	var numbers []string
	for _, line := range lines {
		numbers = append(numbers, strconv.Itoa(line))
	}
	way := map[program.Language]string{program.CPP: "cerr << …", program.C: "fprintf(stderr, …)", program.Python: "print(…, file=sys.stderr)"}[p.Watching.Language()]
	text := p.T("The answer is right without what is printed in {0|line|lines} {1}. If that is for debugging, send it to standard error: {2}", len(lines), strings.Join(numbers, ", "), way)
	return p.note("print", "open", text, func() { p.Watching.GoToLine(lines[0]) })
}

func (p *watchPanel) partingNote(parting *recording.Parting) app.UI {
	figure, theirs := p.Watching.View.Figures[parting.Figure], puzzle.Msg("Gridwalk's own table")
	if parting.Theirs != "" {
		theirs = puzzle.Msg("the trusted program's {0}", parting.Theirs)
	}
	if parting.Agrees {
		return p.note("agrees", "", p.T("The values of {0} agree with {1}.", figure.Name, theirs), nil)
	}
	spelled := func(value string) puzzle.Message {
		if value == "" {
			return puzzle.Msg("nothing")
		}
		return puzzle.Message{Text: value}
	}
	text := p.T("{0} first parts from {1} at {2}: it has {3} in place of {4}.", figure.Name, theirs, p.cellName(parting.Cell), spelled(parting.Value), spelled(parting.Want))
	return p.note("parting", "wrong", text, p.Watching.ShowParting)
}

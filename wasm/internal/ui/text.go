package ui

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"gridwalk/wasm/internal/workbench"
)

// A textSync writes a textarea only when its text has changed by other means
// than typing, which would lose the caret. It sets the value itself, since
// go-app trims text, and a picture's leading spaces are data.
type textSync struct {
	sheet    *workbench.Sheet
	revision int
}

func (t *textSync) sync(s *Session, id string, revision int, text string) {
	if now := (textSync{s.Sheet, revision}); now != *t {
		*t = now
		s.page.Set(id, "value", text)
	}
}

func codeArea(id, label, takes string) app.HTMLTextarea {
	return app.Textarea().ID(id).Aria("label", label).DataSet("takes", takes).
		Spellcheck(false).Attr("wrap", "off").Attr("autocapitalize", "off").Attr("autocomplete", "off")
}

const editorID = "editor"

type textTab struct {
	app.Compo
	Props
	text textSync
}

func (t *textTab) OnMount(ctx app.Context) { t.OnUpdate(ctx) }

func (t *textTab) OnUpdate(app.Context) {
	text, _ := t.Text()
	t.text.sync(t.Session, editorID, t.Editor.Revision, text)
}

func (t *textTab) Render() app.UI {
	text, fits := t.Text()
	lines, widest := 0, 0
	for line := range strings.SplitSeq(text, "\n") {
		lines, widest = lines+1, max(widest, utf8.RuneCountInString(line)+3*strings.Count(line, "\t"))
	}
	hint := t.T("Type or paste a puzzle. The board follows the text, and the text follows the board.")
	if !fits && t.Grid() != nil {
		hint = t.T("This board is too large to show as text. Copy or download it, or paste another here.")
	}
	faultyLine, fault := 0, ""
	if e := t.Editor.Error; e != nil {
		// The alert says the same, for as long as it is there.
		faultyLine, fault = e.Line, when(t.Alert != e, t.T("The board does not show this text: {0}", e.Message))
	}
	// The textarea is as large as its text and the box around it scrolls, so the
	// line numbers move with it.
	return app.Div().Class("stack").Body(
		app.P().Class("muted").Text(hint),
		app.Div().Class("editor", when(t.Editor.Error != nil, "invalid")).Body(
			gutter(lines, faultyLine),
			codeArea(editorID, t.T("The puzzle as text"), "puzzle").Rows(lines+1).Cols(widest+2).
				Aria("invalid", t.Editor.Error != nil).ReadOnly(t.Hidden()).OnInput(t.typed),
		),
		app.P().ID("text-fault").Class("warning").Hidden(fault == "").Text(fault),
		app.Div().Class("heading").Body(
			app.P().Class("small").Text(t.source()),
			button("link", func() { t.copy(string(t.PuzzleText())) }).Disabled(t.Grid() == nil).Text(t.T("Copy")),
			button("link", t.DownloadPuzzle).Disabled(t.Grid() == nil).Text(t.T("Download")),
		),
		t.notes(t.Reading().Notes),
		button("", t.RestoreText).ID("restore-text").Hidden(t.Editor.SetAside == "").Text(t.T("Bring back the text that could not be read")),
	)
}

func (t *textTab) typed(ctx app.Context, e app.Event) {
	kind := e.Get("inputType").String()
	t.Type(valueOf(ctx), kind == "insertFromPaste" || kind == "insertFromDrop")
}

func gutter(lines, marked int) app.UI {
	var before, after strings.Builder
	for line := 1; line <= lines; line++ {
		if line < marked {
			before.WriteString(strconv.Itoa(line) + "\n")
		} else if line > marked {
			after.WriteString(strconv.Itoa(line) + "\n")
		}
	}
	return app.Pre().Aria("hidden", true).Body(
		app.Text(before.String()), app.Mark().Hidden(marked == 0).Text(marked), app.Text(after.String()),
	)
}

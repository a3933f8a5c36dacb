package ui

import (
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"gridwalk/wasm/internal/board/document"
	"gridwalk/wasm/internal/workbench"
	"gridwalk/wasm/internal/workbench/export"
)

// A textSync writes a textarea only when its text has changed by other means
// than typing, which would lose the caret. It sets the value itself, since
// go-app trims text, and a picture's leading spaces are data.
type textSync struct {
	editor       *document.Editor
	replacements int
}

func (t *textSync) sync(page Page, id string, now textSync, text string) {
	if now != *t {
		*t = now
		page.Set(id, "value", text)
	}
}

func codeArea(id, label, takes string) app.HTMLTextarea {
	return app.Textarea().ID(id).Aria("label", label).DataSet("takes", takes).
		Spellcheck(false).Attr("wrap", "off").Attr("autocapitalize", "off").Attr("autocomplete", "off")
}

const (
	editorID    = "editor"
	editorBoxID = "editor-box"
)

type textTab struct {
	app.Compo
	Env
	Editor   *document.Editor
	Text     *document.Text
	Exporter *export.Exporter
	Panel    *workbench.Panel

	synced textSync
}

func (t *textTab) OnMount(ctx app.Context) { t.OnUpdate(ctx) }

func (t *textTab) OnUpdate(ctx app.Context) {
	text, _ := t.Text.Content()
	t.synced.sync(t.page, editorID, textSync{t.Editor, t.Text.Replacements()}, text)
	if caret := t.Panel.Caret; caret != nil {
		t.Panel.Caret = nil
		ctx.Defer(func(app.Context) { t.putCaret(text, *caret) })
	}
}

// width is the most columns that a line can take, with tabs as the style sheet has them.
func width(line string) int { return utf8.RuneCountInString(line) + 3*strings.Count(line, "\t") }

// extent returns the rows and columns of a textarea that needs no scrolling for a text.
func extent(text string) (rows, columns int) {
	for line := range strings.SplitSeq(text, "\n") {
		rows, columns = rows+1, max(columns, width(line))
	}
	return rows + 1, columns + 2
}

// putCaret selects the character at a place, or goes to the end if there is no such
// line, and scrolls there. The browser would not, since it is the box that scrolls.
func (t *textTab) putCaret(text string, caret workbench.Caret) {
	lines := strings.SplitAfter(text, "\n")
	if caret.Line < 1 || caret.Line > len(lines) {
		caret = workbench.Caret{Line: len(lines), Column: len(text) + 1}
	}
	line := []rune(strings.TrimSuffix(lines[caret.Line-1], "\n"))
	column := min(max(caret.Column-1, 0), len(line))
	start := len(utf16.Encode([]rune(strings.Join(lines[:caret.Line-1], "") + string(line[:column]))))
	t.scrollTo(editorBoxID)
	t.page.Call(editorID, "focus", map[string]any{"preventScroll": true})
	t.page.Call(editorID, "setSelectionRange", start, start+len(utf16.Encode(line[column:min(column+1, len(line))])))

	rows, columns := extent(text)
	center := func(scroll, size string, share float64) {
		t.page.Set(editorBoxID, scroll, share*t.page.Number(editorID, size)-t.page.Number(editorBoxID, size)/2)
	}
	center("scrollTop", "clientHeight", float64(caret.Line)/float64(rows))
	center("scrollLeft", "clientWidth", float64(width(string(line[:column]))+3)/float64(columns))
}

func (t *textTab) Render() app.UI {
	d := t.Editor.Document()
	text, fits := t.Text.Content()
	rows, columns := extent(text)
	hint := t.T("Type or paste a puzzle. The board follows the text, and the text follows the board.")
	if !fits && d != nil {
		hint = t.T("This board is too large to show as text. Copy or download it, or paste another here.")
	}
	faultyLine, fault, invalid := 0, "", false
	if typed := t.Text.Unread(); typed != nil && typed.Refusal != nil && !typed.Blank() {
		faultyLine, invalid = typed.Refusal.Line, true
		// The alert says the same, for as long as it is there.
		fault = when(t.shared.notices.Alert() != typed.Refusal, t.T("The board does not show this text: {0}", typed.Refusal.Message))
	}
	var reading app.UI = app.Ul()
	if d != nil {
		reading = t.notes(d.Reading.Notes, nil)
	}
	hasText := t.Text.Unread() != nil || t.Exporter.HasPuzzle()
	// The textarea is as large as its text and the box around it scrolls, so the
	// line numbers move with it.
	return app.Div().Class("stack").Body(
		app.P().Class("muted").Text(hint),
		app.Div().ID(editorBoxID).Class("editor", when(invalid, "invalid")).Body(
			gutter(rows-1, faultyLine),
			codeArea(editorID, t.T("The puzzle as text"), "puzzle").Rows(rows).Cols(columns).
				Aria("invalid", invalid).ReadOnly(d.Hidden() && t.Text.Unread() == nil).OnInput(t.typed),
		),
		app.P().ID("text-fault").Class("warning").Hidden(fault == "").Text(fault),
		app.Div().Class("heading").Body(
			app.P().Class("small").Text(t.source(d)),
			button("link", t.copyText).ID("copy-text").Disabled(!hasText).Text(t.T("Copy")),
			button("link", func() { t.Exporter.PuzzleText(t.Text.Export()) }).Disabled(!hasText || d == nil).Text(t.T("Download")),
		),
		reading,
		button("", t.Text.BringBack).ID("restore-text").Hidden(t.Text.SetAside() == "").Text(t.T("Bring back the text that could not be read")),
	)
}

func (t *textTab) copyText() {
	text, revision, typed := t.Text, t.Editor.Revision(), t.Text.Unread()
	t.copy(string(text.Export()), func() bool { return t.Editor.Revision() == revision && text.Unread() == typed })
}

func (t *textTab) typed(ctx app.Context, e app.Event) {
	kind := e.Get("inputType").String()
	t.Text.Type(valueOf(ctx), kind == "insertFromPaste" || kind == "insertFromDrop")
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

package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"gridwalk/wasm/internal/board/playback"
	"gridwalk/wasm/internal/render/scene"
)

const pickTextID = "piece"

// A pickMap offers the picks of a solution: the small ones as a table, singly or
// combined, and the rest by typing.
type pickMap struct {
	app.Compo
	Env
	Player *playback.Player
	Spec   *scene.Spec

	combining bool
	// typed is the text of the field, which follows the pick whenever shown changes.
	typed, shown string
}

func (m *pickMap) choose(pick []int) {
	m.shared.notices.Dismiss()
	m.Player.Choose(pick)
	if !m.combining {
		m.showBoard()
	}
}

func (m *pickMap) OnMount(ctx app.Context) { m.OnUpdate(ctx) }

func (m *pickMap) OnUpdate(app.Context) {
	if mapper := scene.ExtrasOf(m.Player.Solution()).Mapper; mapper != nil {
		if text := mapper.Map(m.Player.Moment()).Text; text != m.shown {
			m.typed, m.shown = text, text
			m.page.Set(pickTextID, "value", text)
		}
	}
}

func (m *pickMap) Render() app.UI {
	mapper := scene.ExtrasOf(m.Player.Solution()).Mapper
	if mapper == nil {
		return app.Div()
	}
	table := mapper.Map(m.Player.Moment())
	return app.Div().Class("map").Body(
		app.Div().Class("heading").Body(
			app.H3().Text(m.Say(table.Title)),
			app.Div().ID("combine").Body(checkbox(m.T("Combine"), m.combining, func(on bool) { m.combining = on })),
		),
		m.mapTable(table, false, func(entry scene.MapEntry) {
			if !m.combining {
				m.choose(entry.Pick)
			} else if entry.Combined != nil {
				m.choose(entry.Combined)
			}
		}),
		form(func() { m.submit(mapper) },
			app.Label().Class("field").Body(
				app.Span().Text(m.Say(table.Prompt)),
				app.Input().ID(pickTextID).Type("text").MaxLength(300).Spellcheck(false).Attr("autocapitalize", "characters").Attr("autocomplete", "off").
					OnInput(func(ctx app.Context, _ app.Event) { m.typed = valueOf(ctx) }),
			),
			app.Button().Text(m.T("Try")),
		).Class("row"),
		app.Div().Class("segments").Body(each(table.Views, func(_ int, view scene.MapView) app.UI {
			return button("quiet", func() { m.choose(view.Pick) }).Aria("pressed", view.Chosen).Text(m.Say(view.Label))
		})...),
		app.P().Class("small").Hidden(table.Tip.IsZero()).Text(m.Say(table.Tip)),
	)
}

func (m *pickMap) submit(mapper scene.Mapper) {
	pick, problem := mapper.ParsePick(m.Player.Moment(), m.shared.settings.InEnglish(m.typed, m.Spec.Names))
	if !problem.IsZero() {
		m.fail(problem)
		return
	}
	m.choose(pick)
}

// mapTable lays out a map's entries. A blank one does not tell which work or are chosen.
func (e Env) mapTable(table scene.Map, blank bool, press func(scene.MapEntry)) app.UI {
	head := []app.UI{app.Th().Scope("col").Text(table.Axes[0] + ", " + table.Axes[1])}
	for _, n := range table.Columns {
		head = append(head, app.Th().Scope("col").Text(n))
	}
	cell := func(_ int, entry scene.MapEntry) app.UI {
		if entry.Numbers == nil {
			return app.Td()
		}
		lit, name, mark := entry.Working && !blank, e.heading(entry.Name), ""
		if entry.Named {
			mark, name = string([]rune(name)[:2]), e.T("{0} ({1}, {2})", name, entry.Numbers[0], entry.Numbers[1])
		}
		if lit {
			name = e.T("{0}: works", name)
		}
		return app.Td().Body(button(when(lit, "lit"), func() { press(entry) }).
			Title(name).Aria("label", name).Aria("pressed", entry.Chosen && !blank).DataSet("mark", when(lit && mark == "", "✓")+mark))
	}
	return app.Table().Body(
		app.THead().Body(app.Tr().Body(head...)),
		app.TBody().Body(each(table.Rows, func(_ int, row scene.MapRow) app.UI {
			return app.Tr().Body(append([]app.UI{app.Th().Scope("row").Text(row.Number)}, each(row.Entries, cell)...)...)
		})...),
	)
}

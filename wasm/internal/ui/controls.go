package ui

import (
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"gridwalk/solver/puzzle"
)

var scopes int

// fresh returns a scope for a handler. go-app compares handlers by their code
// alone, and would otherwise keep a closure with outdated values.
func fresh() int {
	scopes++
	return scopes
}

func button(class string, press func()) app.HTMLButton {
	return app.Button().Type("button").Class(class).OnClick(func(app.Context, app.Event) { press() }, fresh())
}

func iconButton(icon, label string, press func()) app.HTMLButton {
	return button("icon", press).Aria("label", label).Title(label).Body(drawIcon(icon))
}

func labelled(icon, label string) []app.UI { return []app.UI{drawIcon(icon), app.Span().Text(label)} }

func when(condition bool, class string) string {
	if condition {
		return class
	}
	return ""
}

// form never lets the browser validate, since it would not speak the app's language.
func form(submit func(), children ...app.UI) app.HTMLForm {
	return app.Form().Attr("novalidate", "").OnSubmit(func(_ app.Context, e app.Event) {
		e.PreventDefault()
		submit()
	}, fresh()).Body(children...)
}

func valueOf(ctx app.Context) string { return ctx.JSSrc().Get("value").String() }

// field is a labelled number input that keeps its text in *value.
func field(label string, value *string) app.HTMLLabel {
	return app.Label().Class("field").Body(
		app.Span().Text(label),
		app.Input().Type("number").Value(*value).OnInput(func(ctx app.Context, _ app.Event) { *value = valueOf(ctx) }, fresh()),
	)
}

func checkbox(label string, checked bool, change func(bool)) app.UI {
	return app.Label().Class("check").Body(
		app.Input().Type("checkbox").Checked(checked).
			OnChange(func(ctx app.Context, _ app.Event) { change(ctx.JSSrc().Get("checked").Bool()) }, fresh()),
		app.Span().Text(label),
	)
}

// wholeNumbers parses the texts of a form, and complains if one is no whole number.
func (e Env) wholeNumbers(texts ...string) ([]int, bool) {
	numbers := make([]int, len(texts))
	for i, text := range texts {
		number, err := strconv.Atoi(strings.TrimSpace(text))
		numbers[i] = number
		if err != nil {
			e.fail(puzzle.Msg("every field needs a whole number"))
			return nil, false
		}
	}
	return numbers, true
}

func progress(label string, done, total int) app.UI {
	bar := app.Progress().Aria("label", label)
	if total == 0 {
		return app.Div().Class("waiting").Body(bar)
	}
	return bar.Attr("max", total).Attr("value", done)
}

func each[T any](items []T, render func(i int, item T) app.UI) []app.UI {
	rendered := make([]app.UI, len(items))
	for i, item := range items {
		rendered[i] = render(i, item)
	}
	return rendered
}

// decimal reads a number with either a decimal point or a comma.
func decimal(text string) (float64, error) {
	return strconv.ParseFloat(strings.Replace(strings.TrimSpace(text), ",", ".", 1), 64)
}

// tabAfterKey returns the tab that an arrow key leads to, if the key is one.
func tabAfterKey[T comparable](tabs []T, shown T, e app.Event) (T, bool) {
	by, isArrow := map[string]int{"ArrowRight": 1, "ArrowLeft": len(tabs) - 1}[e.Get("key").String()]
	if !isArrow {
		return shown, false
	}
	return tabs[(slices.Index(tabs, shown)+by)%len(tabs)], true
}

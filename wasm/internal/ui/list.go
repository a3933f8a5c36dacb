package ui

import (
	"math"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/board/follow"
	"gridwalk/wasm/internal/board/playback"
)

const (
	listID = "list"
	// These match the style sheet.
	rowHeight   = 34
	rowsInView  = 7
	rowsOutside = 4
	// Browsers cap an element's height, so a longer list scrolls faster instead.
	maxListHeight = 8_000_000
)

// A resultList renders only the rows in view, so that millions cost no more than ten.
type resultList struct {
	app.Compo
	Env
	Player   *playback.Player
	Follower *follow.Follower
	Current  int // the row being played, or -1

	scrolled float64
	followed int
	// scrolledTo is where the list last scrolled by itself. Any other scrolling is the
	// user's, and sets browsing.
	scrolledTo float64
	browsing   bool
}

// scale is the pixels scrolled for each row.
func (l *resultList) scale() float64 {
	rows := l.Player.Solution().Rows()
	if rows*rowHeight <= maxListHeight {
		return rowHeight
	}
	return float64(maxListHeight-rowsInView*rowHeight) / float64(rows-rowsInView)
}

func (l *resultList) Render() app.UI {
	if l.Player.Solution() == nil {
		return app.Div()
	}
	rows := l.Player.Solution().Rows()
	top := min(l.scrolled/l.scale(), float64(max(rows-rowsInView, 0)))
	first, end := max(int(top)-rowsOutside, 0), min(int(top)+rowsInView+rowsOutside, rows)
	above := max(top*l.scale()-(top-float64(first))*rowHeight, 0)
	children := []app.UI{spacer(above)}
	for i := first; i < end; i++ {
		children = append(children, l.row(i))
	}
	children = append(children, spacer(max(float64(min(rows*rowHeight, maxListHeight)-(end-first)*rowHeight)-above, 0)))
	list := app.Div().ID(listID).Role("listbox").TabIndex(0).Aria("label", l.Say(l.Player.Solution().Headline())).OnScroll(l.scroll).OnKeyDown(l.key)
	if l.Current >= first && l.Current < end {
		list.Aria("activedescendant", rowID(l.Current))
	}
	return list.Body(children...)
}

func rowID(i int) string { return "row-" + strconv.Itoa(i) }

func (l *resultList) row(i int) app.UI {
	row := l.Player.Solution().Row(i)
	// Once a part is begun, what is done of it matters more than what it takes.
	if list := l.Follower.Checklist(); list != nil && len(list.Parts()) == l.Player.Solution().Rows() && list.Parts()[i].Done > 0 {
		row.Detail = puzzle.Msg("{0} done", list.Parts()[i].Percent())
	}
	return app.Div().ID(rowID(i)).Role("option").
		Aria("selected", i == l.Current).Aria("posinset", i+1).Aria("setsize", l.Player.Solution().Rows()).
		OnClick(func(app.Context, app.Event) { l.click(i) }, fresh()).Body(
		app.Span().Class("badge", hueClass(i)).Hidden(!row.Numbered).Text(i+1),
		swatch(row.Swatch),
		app.Span().Class("label").Text(l.heading(row.Label)),
		app.Span().Class("detail").Text(l.Say(row.Detail)),
	)
}

func (l *resultList) click(row int) {
	l.Player.ToggleRow(row)
	l.showBoard()
}

func (l *resultList) scroll(ctx app.Context, _ app.Event) {
	l.scrolled = ctx.JSSrc().Get("scrollTop").Float()
	l.browsing = math.Abs(l.scrolled-l.scrolledTo) > 1
}

func (l *resultList) key(_ app.Context, e app.Event) {
	solution, key := l.Player.Solution(), e.Get("key").String()
	if solution == nil {
		return
	}
	targets := map[string]int{
		"ArrowUp": l.Current - 1, "ArrowDown": l.Current + 1, "PageUp": l.Current - rowsInView, "PageDown": l.Current + rowsInView,
		"Home": 0, "End": solution.Rows() - 1,
	}
	if row, moves := targets[key]; moves {
		e.PreventDefault()
		l.Current = min(max(row, 0), solution.Rows()-1)
		l.Player.ChooseRow(row)
	} else if key == "Enter" || key == " " {
		e.PreventDefault()
		l.Player.ToggleRow(l.Current)
	}
}

// OnUpdate keeps the current row in view. It leaves a list that the user has scrolled
// or is pointing at, until a row is chosen or the current one comes into view.
func (l *resultList) OnUpdate(app.Context) {
	if l.Player.Solution() == nil || l.Current < 0 || l.Current == l.followed {
		return
	}
	l.followed = l.Current
	row, top := float64(l.Current), l.scrolled/l.scale()
	switch {
	case row >= top && row <= top+rowsInView-1:
		l.browsing = false
	case l.Player.Pick() != nil || !l.browsing && !l.JSValue().Call("matches", ":hover").Bool():
		l.page.Set(listID, "scrollTop", max(row-rowsInView/2, 0)*l.scale())
		l.scrolledTo = l.page.Number(listID, "scrollTop")
	}
}

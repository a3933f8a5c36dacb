package ui

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"gridwalk/wasm/internal/shell/notice"
)

// notices shows the error and the news. They float over the board or, since an
// open dialog makes all else inert, sit inside that.
func (e Env) notices(newVersion *notice.Notice) app.UI {
	var news []app.UI
	if toast := e.shared.notices.Toast(); toast != nil {
		news = append(news, e.news("toast", toast))
	}
	if newVersion != nil {
		news = append(news, e.news("update", newVersion))
	}
	return app.Div().Class("notices").Body(
		app.Div().Role("alert").Body(e.alert(e.shared.notices.Alert())),
		app.Div().Role("status").Body(news...),
	)
}

func (e Env) news(class string, n *notice.Notice) app.UI {
	return app.Div().Class("notice", class).Body(app.P().Text(e.Say(n.Message)), e.offers(n))
}

func (e Env) offers(n *notice.Notice) app.UI {
	return app.Div().Class("offers").Body(each(n.Offers, func(_ int, offer notice.Offer) app.UI {
		return button("", offer.Take).Text(e.heading(offer.Label))
	})...)
}

func (e Env) alert(n *notice.Notice) app.UI {
	if n == nil {
		return nil
	}
	var place []string
	if n.Source != "" {
		place = append(place, n.Source)
	}
	if n.Line > 0 {
		place = append(place, e.T("line {0}, column {1}", n.Line, n.Column))
	}
	text := []app.UI{app.Text(e.heading(n.Message))}
	if place != nil {
		text = []app.UI{app.Strong().Text(strings.Join(place, ", ") + ": "), app.Text(e.Say(n.Message))}
	}
	var excerpt app.UI
	if n.Excerpt[1] != "" {
		excerpt = app.Code().Aria("hidden", true).Body(app.Text(n.Excerpt[0]), app.Mark().Body(app.Text(n.Excerpt[1])), app.Text(n.Excerpt[2]))
	}
	return app.Div().Class("notice error").Body(
		app.Div().Body(app.P().Body(text...), excerpt, e.offers(n)),
		iconButton(closeIcon, e.T("Dismiss"), e.shared.notices.Dismiss),
	)
}

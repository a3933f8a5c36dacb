package ui

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/workbench"
)

// notices shows the error and the news. They float over the board or, since an
// open dialog makes all else inert, sit inside that.
func (s *Session) notices(active bool) app.UI {
	if !active {
		return app.Div()
	}
	var news []app.UI
	switch {
	case s.Dialog != workbench.NoDialog:
	case s.Hidden() && s.Quiz.Answer == "":
		news = append(news, s.news("prompt narrow-only", &workbench.Notice{Message: s.Spec.Quiz.Challenge}))
	case s.Editable() && s.LacksMarker():
		news = append(news, s.news("prompt", &workbench.Notice{Message: s.Spec.MissingMarker}))
	}
	if toast := s.Toast(); toast != nil {
		news = append(news, s.news("toast", toast))
	}
	if s.update != nil && s.Dialog == workbench.NoDialog {
		news = append(news, s.news("update", &workbench.Notice{Message: puzzle.Msg("A new version is ready. Your drafts are kept."), Offers: []workbench.Offer{
			{Label: puzzle.Msg("Update"), Take: s.update},
			{Label: puzzle.Msg("Later"), Take: func() { s.update = nil; s.OnChange() }},
		}}))
	}
	return app.Div().Class("notices").Body(
		app.Div().Role("alert").Body(s.alert(s.Alert)),
		app.Div().Role("status").Body(news...),
	)
}

func (s *Session) news(class string, n *workbench.Notice) app.UI {
	return app.Div().Class("notice", class).Body(app.P().Text(s.Say(n.Message)), s.offers(n))
}

func (s *Session) offers(n *workbench.Notice) app.UI {
	return app.Div().Class("offers").Body(each(n.Offers, func(_ int, offer workbench.Offer) app.UI {
		return button("", offer.Take).Text(s.heading(offer.Label))
	})...)
}

func (s *Session) alert(n *workbench.Notice) app.UI {
	if n == nil {
		return nil
	}
	var place []string
	if n.Source != "" {
		place = append(place, n.Source)
	}
	if n.Line > 0 {
		place = append(place, s.T("line {0}, column {1}", n.Line, n.Column))
	}
	text := []app.UI{app.Text(s.heading(n.Message))}
	if place != nil {
		text = []app.UI{app.Strong().Text(strings.Join(place, ", ") + ": "), app.Text(s.Say(n.Message))}
	}
	var excerpt app.UI
	if n.Excerpt[1] != "" {
		excerpt = app.Code().Aria("hidden", true).Body(app.Text(n.Excerpt[0]), app.Mark().Body(app.Text(n.Excerpt[1])), app.Text(n.Excerpt[2]))
	}
	return app.Div().Class("notice error").Body(
		app.Div().Body(app.P().Body(text...), excerpt, s.offers(n)),
		iconButton(closeIcon, s.T("Dismiss"), s.Dismiss),
	)
}

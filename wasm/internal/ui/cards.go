package ui

import (
	"encoding/base64"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"gridwalk/wasm/internal/workbench"
)

func thumbnail(card workbench.Card) app.UI {
	if card.Thumbnail == nil {
		return app.Span().Class("thumbnail")
	}
	return app.Img().Class("thumbnail").Attr("role", "presentation").Src("data:image/png;base64," + base64.StdEncoding.EncodeToString(card.Thumbnail))
}

func (s *Session) examples() app.UI {
	return app.Div().Class("cards").Body(each(s.Examples, func(i int, card workbench.Card) app.UI {
		return button("card", func() { s.OpenExample(i) }).Body(
			thumbnail(card),
			app.Strong().Text(s.Say(card.Name)),
			app.Span().Class("small").Text(s.Say(card.Detail)),
		)
	})...)
}

func (s *Session) drafts() app.UI {
	return app.Div().Class("stack").Body(
		app.Div().Class("heading wrap").Body(
			app.P().Class("muted").Text(s.T("This browser keeps every board that you change, paste or open from a file.")),
			button("", s.BackUp).ID("back-up").Disabled(len(s.Drafts) == 0).Text(s.T("Back up all")),
			button("", s.chooseFile).Text(s.T("Restore a backup")),
		),
		app.P().Class("empty").Hidden(len(s.Drafts) > 0).Text(s.T("No drafts yet. Draw something, and it appears here.")),
		app.Ul().Class("cards").Body(each(s.Drafts, s.draft)...),
	)
}

func (s *Session) draft(i int, card workbench.DraftCard) app.UI {
	name, unusable := s.Say(card.Name), card.Err != nil || card.Deleted
	detail, remove := s.Say(card.Detail), iconButton(trashIcon, s.T("Delete"), func() { s.ToggleDeleted(i) })
	if card.Deleted {
		detail, remove = s.T("Deleted."), button("", func() { s.ToggleDeleted(i) }).Body(labelled(undoIcon, s.T("Undo"))...)
	}
	return app.Li().Class("card draft", when(card.Current, "current"), when(card.Deleted, "deleted")).Body(
		button("open", func() { s.OpenDraft(i) }).Aria("label", s.T("Open “{0}”", name)).Disabled(unusable).Body(thumbnail(card.Card)),
		app.Input().Type("text").Value(name).MaxLength(200).Title(s.T("Rename")).Aria("label", s.T("Rename “{0}”", name)).Disabled(unusable).
			OnChange(func(ctx app.Context, _ app.Event) { s.RenameDraft(i, valueOf(ctx)) }, fresh()),
		app.Div().Class("heading").Body(
			app.P().Class("small").Text(detail),
			iconButton(copyIcon, s.T("Duplicate"), func() { s.DuplicateDraft(i) }).Class("duplicate").Disabled(unusable),
			remove.Class("delete"),
		),
	)
}

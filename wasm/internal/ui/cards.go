package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"gridwalk/wasm/internal/board/document"
	"gridwalk/wasm/internal/render/scene"
	"gridwalk/wasm/internal/store/drafts"
	"gridwalk/wasm/internal/workbench"
	"gridwalk/wasm/internal/workbench/picker"
)

func thumbnail(source string) app.UI {
	if source == "" {
		return app.Span().Class("thumbnail")
	}
	return app.Img().Class("thumbnail").Attr("role", "presentation").Src(source)
}

func (e Env) examples(examples *picker.Examples, navigator *workbench.Navigator) app.UI {
	return app.Div().Class("cards").Body(each(examples.Cards(), func(i int, card picker.Card) app.UI {
		return button("card", func() { navigator.OpenExample(i) }).Body(
			thumbnail(card.Thumbnail),
			app.Strong().Text(e.Say(card.Name)),
			app.Span().Class("small").Text(e.Say(card.Detail)),
		)
	})...)
}

type draftsList struct {
	app.Compo
	Env
	List       *picker.List
	Repository *drafts.Repository
	Backups    *picker.Backups
	Navigator  *workbench.Navigator
	Editor     *document.Editor
}

func (l *draftsList) Render() app.UI {
	cards, unavailable := l.List.Cards(), l.Repository.Unavailable()
	about := l.T("This browser keeps every board that you change, paste or open from a file.")
	if l.Backups.MayBeCleared() {
		about = l.T("Drafts are only in this browser, which may clear them: Safari does after seven days without a visit. Back up what matters.")
	}
	empty := l.T("No drafts yet. Draw something, and it appears here.")
	if l.List.Loading() {
		empty = l.T("Reading…")
	}
	return app.Div().Class("stack").Body(
		app.Div().Class("heading wrap").Body(
			app.P().ID("about-drafts").Class("muted").Text(about),
			button("", l.Backups.BackUp).ID("back-up").Disabled(len(cards) == 0 && !l.Repository.Any()).Text(l.T("Back up all")),
			button("", l.chooseFile).Text(l.T("Restore a backup")),
		),
		app.P().ID("drafts-unavailable").Class("warning").Hidden(!unavailable).
			Text(when(unavailable, l.T("The browser's storage is blocked or does not answer, so drafts may be missing here. Nothing has been deleted."))),
		app.P().Class("empty").Hidden(len(cards) > 0 || unavailable).Text(empty),
		app.Ul().Class("cards").Body(each(cards, func(_ int, card *picker.DraftCard) app.UI {
			return &draftCard{
				Card: card, List: l.List, Navigator: l.Navigator, Env: Env{page: l.page, shared: l.shared},
				Look: draftLook{
					name: l.Say(card.Card.Name), detail: l.Say(card.Card.Detail), thumbnail: card.Card.Thumbnail, share: card.Share,
					current: card.Shows(l.Editor.Document()), unsaved: l.List.Unsaved(card), deleted: card.Deleted(), unreadable: card.Unreadable,
				},
			}
		})...),
		button("", l.List.ShowMore).ID("more-drafts").Hidden(l.List.Remaining() == 0).Text(l.T("Show more ({0} left)", l.List.Remaining())),
	)
}

// A draftCard has no revision, and so is rendered again only when its look changes.
// That keeps a long list quick.
type draftCard struct {
	app.Compo
	Env
	Look      draftLook
	Card      *picker.DraftCard
	List      *picker.List
	Navigator *workbench.Navigator
}

type draftLook struct {
	name, detail, thumbnail               string
	share                                 scene.Share
	current, unsaved, deleted, unreadable bool
}

func (c *draftCard) Render() app.UI {
	look, unusable := c.Look, c.Look.unreadable || c.Look.deleted
	toggleDeleted := func() { c.List.ToggleDeleted(c.Card) }
	detail, remove := look.detail, iconButton(trashIcon, c.T("Delete"), toggleDeleted)
	if look.deleted {
		detail, remove = c.T("Deleted."), button("", toggleDeleted).Body(labelled(undoIcon, c.T("Undo"))...)
	} else if look.unsaved {
		detail = c.T("Not saved yet")
	}
	return app.Li().Class("card draft", when(look.current, "current"), when(look.deleted, "deleted"), when(look.unsaved, "unsaved")).Body(
		button("open", func() { c.List.WithDocument(c.Card, c.Navigator.Open) }).
			Aria("label", c.T("Open “{0}”", look.name)).Disabled(unusable).Body(thumbnail(look.thumbnail)),
		c.shareBar(look.share).Hidden(look.share.Done == 0 || unusable),
		app.Input().Type("text").Value(look.name).MaxLength(200).Title(c.T("Rename")).Aria("label", c.T("Rename “{0}”", look.name)).Disabled(unusable).
			OnChange(func(ctx app.Context, _ app.Event) { c.List.Rename(c.Card, valueOf(ctx)) }),
		app.Div().Class("heading").Body(
			app.P().Class("small").Text(detail),
			iconButton(copyIcon, c.T("Duplicate"), func() { c.List.Duplicate(c.Card) }).Class("duplicate").Disabled(unusable),
			remove.Class("delete"),
		),
	)
}

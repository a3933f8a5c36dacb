package ui

import (
	"slices"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"gridwalk/wasm/internal/store/drafts"
)

// A savedList is the programs or classes that are saved beside the one on show.
type savedList interface {
	Others() []drafts.Entry
	Open(drafts.Entry)
	Refresh()
}

// savedChoice names the one on show, and opens any of the others.
func savedChoice(list savedList, current string, nameOf func(drafts.Entry) string) app.HTMLSelect {
	others := list.Others()
	options := []app.UI{app.Option().Value("").Selected(true).Text(current)}
	for _, e := range others {
		options = append(options, app.Option().Value(e.Key).Text(nameOf(e)+" · "+time.UnixMilli(e.Updated).Format("2006-01-02 15:04")))
	}
	choose := func(ctx app.Context, _ app.Event) {
		key := valueOf(ctx)
		ctx.JSSrc().Set("value", "")
		if i := slices.IndexFunc(others, func(e drafts.Entry) bool { return e.Key == key }); i >= 0 {
			list.Open(others[i])
		}
	}
	return app.Select().OnChange(choose, fresh()).OnFocus(func(app.Context, app.Event) { list.Refresh() }, fresh()).Body(options...)
}

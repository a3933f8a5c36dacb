package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"gridwalk/wasm/internal/board/canvas"
	"gridwalk/wasm/internal/render/scene"
	"gridwalk/wasm/internal/workbench"
)

// swatch is an SVG, since the security policy forbids a style attribute but not a fill.
func swatch(s scene.Swatch) app.UI {
	if s.Symbol == "" {
		return app.Span().Hidden(true)
	}
	element := func(name string) app.HTMLElem { return app.Elem(name).XMLNS("http://www.w3.org/2000/svg") }
	return app.Span().Class("swatch").Aria("hidden", true).Body(element("svg").Body(
		element("rect").Attr("width", "100%").Attr("height", "100%").Attr("fill", s.Color.String()),
		element("text").Attr("x", "50%").Attr("y", "50%").Attr("fill", s.Ink().String()).Text(s.Symbol),
	))
}

// paletteButton shows the colour that is drawn with, if the board has colours of its own.
func (e Env) paletteButton(drawing *canvas.Drawing, dialogs *workbench.Dialogs) app.UI {
	colours := drawing.Palette()
	if len(colours) == 0 {
		return app.Span().Hidden(true)
	}
	chosen := colours[drawing.Colour()]
	label := e.T("Draw with: {0}", chosen.Label)
	return withKey(button("quiet", func() { dialogs.Show(workbench.PaletteDialog) }), label, "C").
		ID("palette").Aria("label", label).Body(swatch(chosen.Swatch))
}

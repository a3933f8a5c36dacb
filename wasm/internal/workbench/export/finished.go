package export

import (
	"gridwalk/wasm/internal/render/paint"
	"gridwalk/wasm/internal/render/scene"
)

// FinishedPNG downloads the front of the board as it will be when all is done, whatever is on show.
func (e *Exporter) FinishedPNG() {
	const side, largestCell, margin, density = 1400, 32, 30, 2
	shown := e.source.Picture()
	cells := paint.Corner(shown.Grid.Bounds().Size())
	size := paint.Corner(cells.Mul(min(side/max(cells.X, cells.Y), largestCell)).Floor()).Add(paint.XY(margin, margin))
	p := scene.Picture{
		View: shown.View, Grid: shown.Grid, Theme: paint.Light, Density: density,
		Layout: scene.Layout{Size: size, Panes: []paint.Box{{Max: size}}, Bare: true},
	}
	p.Camera = p.Layout.Fit(p.Grid)
	surface := e.browser.NewSurface(size, density)
	p.Draw(surface)
	e.browser.Download(e.FileName(".png"), "image/png", surface.PNG())
}

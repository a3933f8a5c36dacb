// Package picker owns the lists that boards are chosen from: the drafts, with
// backup and restore, the examples, and the previews of a problem's inputs.
package picker

import (
	"encoding/base64"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/board/document"
	"gridwalk/wasm/internal/render/paint"
	"gridwalk/wasm/internal/render/scene"
	"gridwalk/wasm/internal/shell/settings"
)

// Card is an example or a draft in a list.
type Card struct {
	Name, Detail puzzle.Message
	Thumbnail    string // a data URL, or "" until it is drawn
}

// Illustrator draws the thumbnails of cards.
type Illustrator struct {
	Surfaces paint.SurfaceMaker
	Settings *settings.Settings
}

var thumbnailSize = paint.XY(200, 124)

func (i Illustrator) thumbnail(p *document.Puzzle, g *grid.Grid) string {
	return i.draw(p, g, thumbnailSize)
}

// draw returns a data URL.
func (i Illustrator) draw(p *document.Puzzle, g *grid.Grid, size paint.Vec) string {
	const density = 2
	spec := *p.Spec
	if spec.Guide != nil {
		spec.Panes = spec.Panes[:1] // a pattern has no back until it is planned
	}
	layout, surface := scene.Arrange(&spec, g, size, 0, true), i.Surfaces.NewSurface(size, density)
	picture := scene.Picture{View: p.View, Grid: g, Layout: layout, Camera: layout.Fit(g), Theme: i.Settings.Theme, Density: density}
	picture.Draw(surface)
	return "data:image/png;base64," + base64.StdEncoding.EncodeToString(surface.PNG())
}

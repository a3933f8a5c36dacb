package main

import (
	"fmt"
	"strings"

	"gridwalk/solver/grid"
	"gridwalk/wasm/internal/board/canvas"
	"gridwalk/wasm/internal/render/paint"
	"gridwalk/wasm/internal/render/scene"
)

const (
	// Lines and badges do not shrink with the cells, so the poster is drawn twice:
	// with the pixels per cell that a laptop and a phone give it.
	wideScale   = 35
	narrowScale = 14.5
)

// A poster is a solved board, without the rulers, whose numbers could not scale with it.
type poster struct {
	view     scene.View
	board    *grid.Grid
	solution scene.Solution
}

// html returns a picture for each theme and width. The style sheet shows one.
func (p poster) html() string {
	var out strings.Builder
	add := func(class string, theme *paint.Theme, scale float64) {
		fmt.Fprintf(&out, `<div class="%s">%s</div>`, class, p.svg(theme, scale))
	}
	add("light wide", paint.Light, wideScale)
	add("light narrow", paint.Light, narrowScale)
	add("dark wide", paint.Dark, wideScale)
	add("dark narrow", paint.Dark, narrowScale)
	return out.String()
}

// svg returns a picture of the board's own size. Badges on its border stick out.
func (p poster) svg(theme *paint.Theme, scale float64) []byte {
	cells := paint.Corner(p.board.Bounds().Size())
	box := paint.Box{Max: cells.Mul(scale)}
	end := scene.Moment{Time: float64(p.solution.Timeline(scene.Moment{}).To)}
	// The example is too small to need an encoder for bitmaps.
	svg := paint.NewSVG(box.Max, "", nil)
	p.solution.Draw(&scene.Frame{
		Painter: svg,
		Lens:    paint.Lens{Camera: paint.Camera{Center: cells.Mul(0.5), Scale: scale}, Box: box},
		Picture: &scene.Picture{View: p.view, Grid: p.board, Solution: p.solution, Moment: end, Theme: theme, Density: 1},
	})
	return svg.Finish()
}

// css returns the rule that puts the board where the app will, on a canvas of any size.
func (p poster) css() string {
	const short, long = 300, 10_000
	tall, flat, huge := p.fitted(paint.XY(short, long)), p.fitted(paint.XY(long, short)), p.fitted(paint.XY(long, long))
	return fmt.Sprintf(".poster > div { inset: %.1fpx %.1fpx %.1fpx %.1fpx; max-width: %.1fpx; max-height: %.1fpx; }\n",
		flat.Min.Y, short-tall.Max.X, short-flat.Max.Y, tall.Min.X, huge.Size().X, huge.Size().Y)
}

// fitted returns where the app draws the board on a canvas of the given size.
func (p poster) fitted(size paint.Vec) paint.Box {
	layout := scene.Arrange(p.view.Spec(), p.board, size, canvas.FooterHeight, false)
	return paint.Lens{Camera: layout.Fit(p.board), Box: layout.Panes[0]}.Rect(p.board.Bounds())
}

// Package views lists the puzzles that the app shows.
package views

import (
	"gridwalk/wasm/internal/render/scene"
	"gridwalk/wasm/internal/render/views/chartview"
	"gridwalk/wasm/internal/render/views/leaperview"
	"gridwalk/wasm/internal/render/views/problemview"
	"gridwalk/wasm/internal/render/views/stitchview"
	"gridwalk/wasm/internal/render/views/thiefview"
)

// All holds the views in the order of their tabs.
var All = []scene.View{thiefview.View{}, stitchview.View{}, leaperview.View{}, problemview.View{}, chartview.View{}}

// ByName returns the view of the puzzle with the given name.
func ByName(name string) (scene.View, bool) {
	for _, view := range All {
		if view.Kind().Info().Name == name {
			return view, true
		}
	}
	return nil, false
}

// Package settings is how the user likes things shown. Every part of the app may
// read it, and only the page changes it.
package settings

import (
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/render/paint"
)

// Speeds lists the speeds of playing that are on offer.
var Speeds = []float64{0.25, 0.5, 1, 2, 4}

// Settings holds for all the puzzles.
type Settings struct {
	Theme         *paint.Theme
	Catalog       map[string]string
	ReducedMotion bool
	Speed         float64
}

// Default returns the settings that hold until the page knows better.
func Default() *Settings { return &Settings{Theme: paint.Light, Speed: 1} }

// Say translates a message.
func (s *Settings) Say(m puzzle.Message) string { return m.Translate(s.Catalog) }

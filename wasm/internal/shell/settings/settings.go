// Package settings is how the user likes things shown. Every part of the app may
// read it, and only the page changes it.
package settings

import (
	"strings"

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

// InEnglish puts back the English of those names that a short text has as the page says them.
func (s *Settings) InEnglish(text string, names []puzzle.Message) string {
	const longest = 300
	if len(text) > longest || len(names) == 0 {
		return text
	}
	// Turkish capitals do not fold to their small letters.
	fold := strings.NewReplacer("İ", "i", "I", "i", "ı", "i").Replace
	words := strings.Split(text, " ")
	for i, word := range words {
		for _, name := range names {
			if strings.EqualFold(fold(strings.TrimSpace(word)), fold(s.Say(name))) {
				words[i] = name.String()
			}
		}
	}
	return strings.Join(words, " ")
}

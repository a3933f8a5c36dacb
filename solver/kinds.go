// Package solver lists the puzzles, and reads input for any of them. Each
// puzzle's own package has a typed API.
package solver

import (
	"gridwalk/solver/leaper"
	"gridwalk/solver/puzzle"
	"gridwalk/solver/stitch"
	"gridwalk/solver/thief"
)

// Kinds returns every puzzle, in the order in which they are offered.
func Kinds() []puzzle.Kind { return []puzzle.Kind{thief.Kind, stitch.Kind, leaper.Kind} }

// ByName returns the puzzle with the given Info.Name.
func ByName(name string) (puzzle.Kind, bool) {
	for _, kind := range Kinds() {
		if kind.Info().Name == name {
			return kind, true
		}
	}
	return nil, false
}

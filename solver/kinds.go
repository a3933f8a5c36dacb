// Package solver lists the puzzles, and reads input for any of them. Each
// puzzle's own package has a typed API.
package solver

import (
	"gridwalk/solver/chart"
	"gridwalk/solver/leaper"
	"gridwalk/solver/puzzle"
	"gridwalk/solver/stitch"
	"gridwalk/solver/thief"
)

// Contests returns the puzzles that have a judge.
func Contests() []puzzle.Contest { return []puzzle.Contest{thief.Kind, stitch.Kind, leaper.Kind} }

// Kinds returns the Contests as plain kinds.
func Kinds() []puzzle.Kind {
	var kinds []puzzle.Kind
	for _, contest := range Contests() {
		kinds = append(kinds, contest)
	}
	return kinds
}

// AllKinds returns every puzzle, in the order in which they are offered.
func AllKinds() []puzzle.Kind { return []puzzle.Kind{thief.Kind, stitch.Kind, chart.Kind, leaper.Kind} }

// ByName returns the one of AllKinds that has the given Info.Name.
func ByName(name string) (puzzle.Kind, bool) {
	for _, kind := range AllKinds() {
		if kind.Info().Name == name {
			return kind, true
		}
	}
	return nil, false
}

// ContestNamed returns the one of Contests that has the given Info.Name.
func ContestNamed(name string) (puzzle.Contest, bool) {
	kind, _ := ByName(name)
	contest, ok := kind.(puzzle.Contest)
	return contest, ok
}

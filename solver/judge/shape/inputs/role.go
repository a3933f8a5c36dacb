package inputs

import (
	"slices"

	"gridwalk/solver/judge/shape"
)

// A role is what a name is for.
type role int

const (
	plain role = iota
	coordinate
	side   // of a grid
	length // of a list
	countOfTests
)

func rolesIn(s *shape.Shape) map[string]role {
	roles, tests := map[string]role{}, s.Tests()
	for _, name := range s.Names() {
		switch {
		case tests != nil && tests.Count.Uses(name):
			roles[name] = countOfTests
		case s.IsSide(name):
			roles[name] = side
		case s.IsSize(name):
			roles[name] = length
		case slices.ContainsFunc(s.Positions, func(at shape.Position) bool { return at.Row == name || at.Col == name }):
			roles[name] = coordinate
		}
	}
	return roles
}

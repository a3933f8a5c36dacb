// Package thief solves "Hırsız Hapsetme": a thief walks to the nearest open
// exit of a house, which shuts as he arrives, until no exit is left in reach.
//
// Its parts are under internal: house (the types), read, contest (checking and
// generating) and search, whose doc says why the method is right.
package thief

import (
	"context"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
	"gridwalk/solver/thief/internal/house"
	"gridwalk/solver/thief/internal/read"
	"gridwalk/solver/thief/internal/search"
)

// The values of a house's cells. The thief always stands on floor.
const (
	Floor = house.Floor
	Wall  = house.Wall
	Thief = house.Thief
)

// MaxSide is the largest number of rows, and of columns.
const MaxSide = house.MaxSide

type (
	// House is a framed grid of Floor and Wall cells, and at most one Thief.
	House = house.House
	// Route is the thief's whole run: its Start, its Legs and the Unreachable exits.
	Route = house.Route
	// Leg is the walk to one Exit: its Steps, a Path of the letters UDLR, and the Rivals that were as near.
	Leg = house.Leg
)

// Read accepts a contest file, a 0/1 matrix, a picture, a Moving AI map or an
// image of a maze, in linear time. A house that names no thief is read without one.
// Its errors are of type *puzzle.Error.
func Read(input []byte) (House, error) {
	reading, err := read.Any(input)
	return House{Grid: reading.Grid}, err
}

// Solve returns the thief's route with a shortest path for each leg. It fails,
// with a *puzzle.Error, only if the house has no thief. It takes O(cells) for
// each leg at worst, and for the whole route in most houses.
func Solve(h House) (Route, error) { return search.FindRoute(context.Background(), h, true) }

// Order is Solve without the paths, which saves time and memory.
func Order(h House) (Route, error) { return search.FindRoute(context.Background(), h, false) }

// Distances returns the steps from one cell to every cell, in reading order, with
// -1 for walls and cells out of reach. It takes O(cells).
func Distances(h House, from grid.Point) []int32 { return house.Distances(h, from) }

// Notes tells where a house breaks a promise of the contest, and what rule was applied there.
func Notes(h House, r Route) []puzzle.Message { return house.Notes(h, r) }

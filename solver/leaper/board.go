// Package leaper solves "Seeking Leapers": which (m, n)-leapers can reach every
// square of an arbitrary board from any other.
package leaper

import (
	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
)

// The limits of a board.
const (
	MaxSquares    = 1_000_000
	MaxCoordinate = 1_000_000_000
)

// Board is an open plane whose cells are the squares.
type Board struct{ *grid.Grid }

// Squares returns the squares in reading order: by y, then by x.
func (b Board) Squares() []grid.Point {
	squares := make([]grid.Point, 0, b.Count())
	for p := range b.All() {
		squares = append(squares, p)
	}
	return squares
}

// Leaper jumps M squares along one axis and N along the other, with 0 ≤ M ≤ N.
type Leaper struct{ M, N int }

var names = map[Leaper]puzzle.Message{
	{0, 1}: puzzle.Msg("wazir"),
	{0, 2}: puzzle.Msg("dabbaba"),
	{0, 3}: puzzle.Msg("threeleaper"),
	{1, 1}: puzzle.Msg("ferz"),
	{1, 2}: puzzle.Msg("knight"),
	{1, 3}: puzzle.Msg("camel"),
	{1, 4}: puzzle.Msg("giraffe"),
	{1, 6}: puzzle.Msg("flamingo"),
	{2, 2}: puzzle.Msg("alfil"),
	{2, 3}: puzzle.Msg("zebra"),
	{3, 3}: puzzle.Msg("tripper"),
	{3, 4}: puzzle.Msg("antelope"),
	{4, 4}: puzzle.Msg("commuter"),
}

// Name returns the leaper's name in fairy chess, or else "(m, n)-leaper".
func (l Leaper) Name() puzzle.Message {
	if name, ok := names[l]; ok {
		return name
	}
	return puzzle.Msg("({0}, {1})-leaper", l.M, l.N)
}

// Package leaper solves "Seeking Leapers": which (m, n)-leapers can reach every
// square of an arbitrary board from any other. That takes O(squares²) at worst.
//
// Its parts are under internal: leap (the types), read, contest (checking and
// generating) and search, whose doc says why the method is right.
package leaper

import (
	"context"

	"gridwalk/solver/leaper/internal/leap"
	"gridwalk/solver/leaper/internal/read"
	"gridwalk/solver/leaper/internal/search"
	"gridwalk/solver/puzzle"
)

// The limits of a board.
const (
	MaxSquares    = leap.MaxSquares
	MaxCoordinate = leap.MaxCoordinate
)

type (
	// Board is an open plane whose cells are the squares.
	Board = leap.Board
	// Leaper jumps M squares along one axis and N along the other, with 0 ≤ M ≤ N.
	Leaper = leap.Leaper
	// Piece is a compound: at each turn it may jump as any one of its leapers.
	Piece = leap.Piece
	// Reach is a board's Islands, with a tree of jumps through each.
	Reach = leap.Reach
)

// Read accepts a list of squares in any common notation, a picture or a FEN
// position, in linear time. An empty board is refused. Its errors are of type
// *puzzle.Error.
func Read(input []byte) (Board, error) {
	reading, err := read.Any(input)
	return Board{Grid: reading.Grid}, err
}

// Solve returns every leaper that can reach all squares from any, sorted by M
// and then N. On one square, where every leaper can, it returns just (0, 1).
// It fails on an empty board, with a *puzzle.Error, and when ctx is done.
//
// The board must keep to MaxCoordinate. It takes O(squares²) at worst; large
// boards with a fine pattern of gaps come nearest to that. A long search uses
// every core.
func Solve(ctx context.Context, b Board) ([]Leaper, error) { return search.All(ctx, b, nil) }

// First returns the first leaper that Solve would, without looking for the rest.
func First(ctx context.Context, b Board) (Leaper, bool, error) { return search.First(ctx, b) }

// Search is Solve with progress. Unless report is nil, it is called every so
// often, and at the end, with the leapers found since the last call and how many
// candidates have been tried. Small leapers are reported first. The calls come
// from the caller's goroutine.
func Search(ctx context.Context, b Board, report func(found []Leaper, done, total int)) ([]Leaper, error) {
	return search.All(ctx, b, report)
}

// SearchShare does one of so many shares of a Search, counted from 0, for callers
// that cannot share memory. It reports like Search but goes the other way, large
// leapers first: it has tried its part of the last done candidates.
//
// Merge makes the answer from what all shares found. They may also help a Search
// that is under way, and stop when its done and their least add up to total.
func SearchShare(ctx context.Context, b Board, share, shares int, report func(found []Leaper, done, total int)) error {
	return search.Share(ctx, b, share, shares, report)
}

// Merge makes the answer from what all shares found. They may also help a Search
// that is under way, and stop when its done and their least add up to total.
func Merge(lists ...[]Leaper) []Leaper { return search.Merge(lists...) }

// Explore shows how one leaper spreads over a board, or where it cannot.
func Explore(b Board, l Leaper) Reach { return leap.Explore(b, l) }

// Answer returns leapers as the list "[[m, n], …]", with a final newline.
func Answer(leapers []Leaper) []byte { return leap.Answer(leapers) }

// NewPiece returns the piece of some leapers, each given in either order. Its errors are of type *puzzle.Error.
func NewPiece(leapers ...Leaper) (Piece, error) { return leap.NewPiece(leapers...) }

// ParsePiece reads a name, Betza letters or pairs. Its errors are of type *puzzle.Error.
func ParsePiece(text string) (Piece, error) { return leap.ParsePiece(text) }

// Names returns the names that leapers have, in no order.
func Names() []puzzle.Message { return leap.Names() }

// FileName is the letter of a chess board's column.
func FileName(x int) string { return leap.FileName(x) }

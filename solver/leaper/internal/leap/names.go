package leap

import (
	"maps"
	"slices"
	"strings"

	"gridwalk/solver/puzzle"
)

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

// compounds gives the Betza letters of pieces with names of their own, riders too.
var compounds = map[string]string{
	"king": "K", "man": "K", "wizard": "FC", "champion": "WDA", "gnu": "NC", "wildebeest": "NC", "okapi": "NZ",
	"bison": "CZ", "buffalo": "NCZ", "squirrel": "DNA", "alibaba": "DA", "phoenix": "WA", "kirin": "FD",
	"frog": "FH", "toad": "DH", "centaur": "KN",
	"rook": "R", "bishop": "B", "queen": "Q", "nightrider": "NN",
}

// Name returns the leaper's name in fairy chess, or else "(m, n)-leaper".
func (l Leaper) Name() puzzle.Message {
	if name, ok := names[l]; ok {
		return name
	}
	return puzzle.Msg("({0}, {1})-leaper", l.M, l.N)
}

// Names returns the names that leapers have, in no order.
func Names() []puzzle.Message { return slices.Collect(maps.Values(names)) }

// LeaperNamed takes an English name in any case.
func LeaperNamed(word string) (Leaper, bool) {
	for l, name := range names {
		if strings.EqualFold(name.Format, word) {
			return l, true
		}
	}
	return Leaper{}, false
}

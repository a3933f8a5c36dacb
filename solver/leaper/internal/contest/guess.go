package contest

import (
	"context"
	"slices"
	"strings"
	"unicode"

	"gridwalk/solver/grid"
	"gridwalk/solver/internal/text"
	"gridwalk/solver/leaper/internal/leap"
	"gridwalk/solver/puzzle"
)

// CheckGuess is Check for a challenge: it speaks only of the leapers that the
// answer names.
func (Rules) CheckGuess(ctx context.Context, g *grid.Grid, answer []byte) (puzzle.Verdict, error) {
	guess, err := readGuess(answer)
	if err != nil {
		return puzzle.Verdict{}, err
	}
	verdict, err := guess.check(ctx, leap.Board{Grid: g})
	if err != nil {
		return puzzle.Verdict{}, err
	}
	switch {
	case verdict.Correct || slices.Contains(guess.leapers, leap.Leaper{M: verdict.Pick[0], N: verdict.Pick[1]}):
		return puzzle.Verdict{Correct: verdict.Correct, Summary: verdict.Summary}, nil
	case len(guess.leapers) == 0:
		return puzzle.Verdict{Summary: puzzle.Msg("Some leaper can reach every square.")}, nil
	}
	return puzzle.Verdict{Summary: puzzle.Msg("These work, but your list lacks a leaper.")}, nil
}

// readGuess is readClaim for a person. A program may print anything for "none", but a
// person has to say so, or else an empty box would be a right answer.
func readGuess(answer []byte) (claim, error) {
	all, err := text.Decode(answer)
	if err != nil {
		return claim{}, err
	}
	typed := strings.TrimSpace(string(all.Bytes()))
	piece, notAPiece := leap.ParsePiece(typed)
	guess, err := readClaim(answer)
	switch {
	case strings.EqualFold(typed, "none"):
		return claim{}, nil
	case len(piece) == 1 && len(guess.leapers) == 0:
		return claim{leapers: piece}, nil
	case notAPiece == nil && strings.ContainsFunc(typed, unicode.IsLetter) && len(piece) > 1:
		return claim{}, &puzzle.Error{Cause: puzzle.Msg("that is a compound of {0} leapers, and the answer is one leaper", len(piece))}
	case err == nil && (typed == "" || guess.notALeaper != "" || len(guess.leapers) == 0 && !strings.ContainsAny(typed, "0[")):
		return claim{}, &puzzle.Error{Cause: puzzle.Msg("give a leaper by its name or its two numbers, or type 0 0 if none works")}
	}
	return guess, err
}

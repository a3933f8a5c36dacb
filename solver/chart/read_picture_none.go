//go:build nopictures

package chart

import (
	"gridwalk/solver/internal/pixels"
	"gridwalk/solver/puzzle"
)

// The page is built with this tag. Its pictures go to a program that loads on demand.
func readPicture(file []byte) (puzzle.Reading, error) {
	return puzzle.Reading{}, pixels.Unreadable(file)
}

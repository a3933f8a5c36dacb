//go:build nopictures

package chart

import (
	"gridwalk/solver/internal/pixels"
	"gridwalk/solver/puzzle"
)

// The page is built with this tag, and has a program that loads on demand read its pictures.
func readPicture(file []byte) (puzzle.Reading, error) {
	return puzzle.Reading{}, pixels.Unreadable(file)
}

//go:build !nopictures

package chart

import (
	"gridwalk/solver/chart/picture"
	"gridwalk/solver/puzzle"
)

// readPicture converts a picture as package picture proposes.
func readPicture(file []byte) (puzzle.Reading, error) {
	p, err := picture.Read(file)
	if err != nil {
		return puzzle.Reading{}, err
	}
	result, err := p.Convert(p.Proposal())
	if err != nil {
		return puzzle.Reading{}, err
	}
	return result.Reading(), nil
}

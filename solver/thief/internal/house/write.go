package house

import (
	"fmt"
	"slices"
)

// Write returns the house as a contest file. That format needs a thief, so a
// house without one is written as a picture.
func Write(h House) []byte {
	start, ok := h.Start()
	if !ok {
		return WritePicture(h)
	}
	size := h.Bounds().Size()
	out := fmt.Appendf(nil, "%d %d\n%d %d\n", size.Y, size.X, start.Y, start.X)
	out = slices.Grow(out, 2*len(h.Cells()))
	for row := range slices.Chunk(h.Cells(), size.X) {
		for _, cell := range row {
			out = append(out, '0'+cell&Wall, ' ')
		}
		out[len(out)-1] = '\n'
	}
	return out
}

// WritePicture draws the house with # for a wall, a dot for floor and S for the thief.
func WritePicture(h House) []byte {
	size := h.Bounds().Size()
	out := make([]byte, 0, (size.X+1)*size.Y)
	for row := range slices.Chunk(h.Cells(), size.X) {
		for _, cell := range row {
			out = append(out, ".#S#"[cell&(Wall|Thief)])
		}
		out = append(out, '\n')
	}
	return out
}

package paint

// Batch gathers shapes by color, since each call to a canvas costs about as much
// as twenty shapes. The zero value is ready to use.
type Batch struct {
	colors []Color
	paths  map[Color]*Path
}

// In returns the path for the shapes of a color.
func (b *Batch) In(color Color) *Path {
	if b.paths == nil {
		b.paths = map[Color]*Path{}
	}
	if b.paths[color] == nil {
		b.colors, b.paths[color] = append(b.colors, color), new(Path)
	}
	return b.paths[color]
}

// Fill paints the shapes, in the order in which their colors first came.
func (b *Batch) Fill(painter Painter) {
	for _, color := range b.colors {
		painter.Fill(b.paths[color], color)
	}
}

package paint

// Surface is an off-screen canvas.
type Surface interface {
	Painter
	Pixels(into *Bitmap)
	PNG() []byte
}

// SurfaceMaker makes off-screen canvases, with density device pixels to a pixel.
type SurfaceMaker interface {
	NewSurface(size Vec, density float64) Surface
}

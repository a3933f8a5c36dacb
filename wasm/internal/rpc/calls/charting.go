package calls

import (
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/render/scene"
	"gridwalk/wasm/internal/rpc"
)

// The calls of the charting program. Package servecharts answers.
const (
	ConvertPicture rpc.Method[PictureRequest, Converted] = "convert picture"
	FindFloss      rpc.Method[FlossQuery, []scene.Floss] = "find floss"
	PrintChart     rpc.Method[PrintRequest, Printed]     = "print chart"
)

// PictureOptions say how a picture becomes a chart.
type PictureOptions struct {
	Width, Colours int
	Bare           bool
}

// PictureRequest without options asks for those that suit the picture.
type PictureRequest struct {
	Input
	Options *PictureOptions
}

// Converted is a picture as a chart, with the options that it was made by.
type Converted struct {
	Opened
	Options PictureOptions
	// Size is that of the finished work.
	Size    puzzle.Message
	Preview []byte `json:"-"` // a PNG file
}

// Arrays implements rpc.HasArrays.
func (c *Converted) Arrays() rpc.Arrays { return rpc.Arrays{Fields: []*[]byte{&c.Grid, &c.Preview}} }

// FlossQuery searches by number or name. Without words, it asks for what is most like a colour, if there is one.
type FlossQuery struct {
	Words string
	Like  *uint32
}

// PrintRequest asks for a chart on paper of the named size.
type PrintRequest struct {
	Board
	Title, Paper, Language string
	Catalog                map[string]string
	// AsFile asks for a whole page, and not for a body and its style.
	AsFile bool
}

// Printed is HTML or, in a partial reply, how far that is.
type Printed struct {
	File
	Style string
}

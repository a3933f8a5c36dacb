//go:build js

package browser

import (
	"encoding/base64"
	"math"
	"strconv"
	"strings"

	"github.com/hack-pad/safejs"

	"gridwalk/wasm/internal/render/paint"
	"gridwalk/wasm/internal/rpc"
)

// A canvasPainter is a paint.Painter for a canvas element.
type canvasPainter struct {
	element, context object
	width, height    int
	density          float64
	// state mirrors the context's properties, since setting one costs a call.
	state map[string]any
	// A bitmap reaches the canvas by way of this one.
	staging *canvasPainter
}

func newCanvas(element object, options map[string]any) *canvasPainter {
	return &canvasPainter{element: element, context: element.call("getContext", "2d", options), state: map[string]any{}}
}

func offscreenCanvas(options map[string]any) *canvasPainter {
	return newCanvas(global.get("document").call("createElement", "canvas"), options)
}

func (c *canvasPainter) resize(width, height int) {
	if width != c.width || height != c.height {
		c.width, c.height = width, height
		c.element.set("width", width)
		c.element.set("height", height)
		clear(c.state)
	}
}

// begin gives the canvas one pixel for each of the device's, so that it is sharp.
func (c *canvasPainter) begin(size paint.Vec, density float64) {
	c.density = density
	c.resize(max(int(math.Round(size.X*density)), 1), max(int(math.Round(size.Y*density)), 1))
	c.context.call("setTransform", density, 0, 0, density, 0, 0)
	c.context.call("clearRect", 0, 0, size.X+1, size.Y+1)
}

// Paint draws on the canvas with the given id.
func (p *Page) Paint(id string, draw func(painter paint.Painter, size paint.Vec, density float64)) {
	if p.canvases[id] == nil {
		p.canvases[id] = newCanvas(p.element(id), map[string]any{})
	}
	c := p.canvases[id]
	size, density := paint.XY(c.element.get("clientWidth").number(), c.element.get("clientHeight").number()), global.get("devicePixelRatio").number()
	c.begin(size, density)
	draw(c, size, density)
}

// NewSurface implements paint.SurfaceMaker.
func (*Page) NewSurface(size paint.Vec, density float64) paint.Surface {
	c := offscreenCanvas(map[string]any{"willReadFrequently": true})
	c.begin(size, density)
	return c
}

func (c *canvasPainter) use(property string, value any) {
	if c.state[property] != value {
		c.state[property] = value
		if text, ok := value.(string); ok {
			value = jsStrings.get(text)
		}
		c.context.set(property, value)
	}
}

func (c *canvasPainter) Fill(path *paint.Path, color paint.Color) {
	if !path.Empty() {
		c.use("fillStyle", color.String())
		c.context.call("fill", jsPaths.get(path.String()))
	}
}

func (c *canvasPainter) Stroke(path *paint.Path, pen paint.Pen) {
	if path.Empty() {
		return
	}
	c.use("strokeStyle", pen.Color.String())
	c.use("lineWidth", pen.Width)
	if pen.Round() {
		c.use("lineCap", "round")
		c.use("lineJoin", "round")
	} else {
		c.use("lineCap", "butt")
		c.use("lineJoin", "miter")
	}
	if pen.Gap > 0 {
		c.context.call("setLineDash", []any{pen.Dash, pen.Gap})
		defer c.context.call("setLineDash", []any{})
	}
	c.context.call("stroke", jsPaths.get(path.String()))
}

func (c *canvasPainter) Text(label paint.Label) {
	font := strconv.Itoa(int(label.Size+0.5)) + "px " + paint.FontFamily
	if label.Bold {
		font = "bold " + font
	}
	c.use("font", font)
	c.use("textAlign", string(label.Align))
	c.use("fillStyle", label.Color.String())
	c.context.call("fillText", jsStrings.get(label.Text), label.At.X, label.Baseline())
}

func (c *canvasPainter) Clip(box paint.Box, draw func()) {
	c.context.call("save")
	c.context.call("clip", jsPaths.get(new(paint.Path).Rect(c.snap(box)).String()))
	draw()
	c.context.call("restore")
	clear(c.state)
}

// snap moves a box onto whole device pixels, where it needs no blending.
func (c *canvasPainter) snap(box paint.Box) paint.Box {
	round := func(v paint.Vec) paint.Vec {
		return paint.XY(math.Round(v.X*c.density), math.Round(v.Y*c.density)).Mul(1 / c.density)
	}
	return paint.Box{Min: round(box.Min), Max: round(box.Max)}
}

func (c *canvasPainter) Image(bitmap *paint.Bitmap, box paint.Box) {
	if c.staging == nil {
		c.staging = offscreenCanvas(map[string]any{})
	}
	c.staging.upload(bitmap)
	box = c.snap(box)
	// Hard edges would make pixels this small visibly unequal.
	c.use("imageSmoothingEnabled", box.Size().X*c.density < 2*float64(bitmap.Width))
	c.context.call("drawImage", c.staging.element, 0, 0, bitmap.Width, bitmap.Height, box.Min.X, box.Min.Y, box.Size().X, box.Size().Y)
}

// uploadBuffer only grows, so that frames make no garbage.
var uploadBuffer object

// upload puts a bitmap in the canvas's top left corner.
func (c *canvasPainter) upload(bitmap *paint.Bitmap) {
	pixels := rpc.Bytes(bitmap.Pixels)
	if !uploadBuffer.truthy() || uploadBuffer.length() < len(pixels) {
		uploadBuffer = construct("Uint8ClampedArray", len(pixels)*5/4)
	}
	logged(safejs.CopyBytesToJS(uploadBuffer.value, pixels))
	c.resize(max(c.width, bitmap.Width), max(c.height, bitmap.Height))
	c.context.call("putImageData", construct("ImageData", uploadBuffer.call("subarray", 0, len(pixels)), bitmap.Width), 0, 0)
}

func (c *canvasPainter) Pixels(into *paint.Bitmap) {
	into.Resize(c.width, c.height)
	logged(safejs.CopyBytesToGo(rpc.Bytes(into.Pixels), c.context.call("getImageData", 0, 0, c.width, c.height).get("data").value))
}

func (c *canvasPainter) PNG() []byte {
	_, encoded, _ := strings.Cut(c.element.call("toDataURL", "image/png").text(), ",")
	return logged(base64.StdEncoding.DecodeString(encoded))
}

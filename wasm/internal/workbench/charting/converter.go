package charting

import (
	"encoding/base64"

	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/rpc"
	"gridwalk/wasm/internal/rpc/calls"
)

// Converter previews a picture as a chart, until that is accepted or closed.
type Converter struct {
	// Preview is for the last options that could be met, and Image is its address.
	Preview calls.Converted
	Image   string
	// Problem says why the wanted options cannot be met.
	Problem puzzle.Message

	client *rpc.Client
	call   *rpc.Call
	file   calls.Input
	wanted calls.PictureOptions
	// accepted is set while the user waits for the wanted options.
	accepted bool
	open     func(calls.Opened)
}

// Start reads a picture, and calls previewed when that is done or has failed. Accept calls open.
func (c *Converter) Start(file calls.Input, previewed func(*rpc.Failure), open func(calls.Opened)) *rpc.Call {
	*c = Converter{client: c.client, file: file, open: open}
	c.call = calls.ConvertPicture.Call(c.client, calls.PictureRequest{Input: file}, func(converted calls.Converted, failure *rpc.Failure) {
		c.show(converted)
		c.wanted = converted.Options
		previewed(failure)
	})
	return c.call
}

func (c *Converter) show(converted calls.Converted) {
	c.Preview, c.Image = converted, "data:image/png;base64,"+base64.StdEncoding.EncodeToString(converted.Preview)
}

// Busy reports whether a newer preview is on its way.
func (c *Converter) Busy() bool { return c.call.Pending() }

// Want asks for a preview with other options.
func (c *Converter) Want(options calls.PictureOptions) {
	if options != c.wanted {
		c.wanted, c.accepted = options, false
		c.advance()
	}
}

// Accept opens the chart, once it is that of the wanted options.
func (c *Converter) Accept() {
	c.accepted = true
	c.advance()
}

// advance lets a call end, since cancelling it would lose the worker's decoded picture.
func (c *Converter) advance() {
	if c.Busy() {
		return
	}
	asked := c.wanted
	if asked == c.Preview.Options {
		if c.Problem = (puzzle.Message{}); c.accepted {
			c.open(c.Preview.Opened)
		}
		return
	}
	c.call = calls.ConvertPicture.Call(c.client, calls.PictureRequest{Input: c.file, Options: &asked}, func(converted calls.Converted, failure *rpc.Failure) {
		switch {
		case failure == nil:
			c.show(converted)
		case asked == c.wanted:
			c.Problem, c.accepted = failure.Cause, false
			return
		}
		c.advance()
	})
}

// Close drops the picture, and the worker with all its pixels.
func (c *Converter) Close() {
	c.client.Close()
	*c = Converter{client: c.client}
}

//go:build js

package browser

import (
	"context"
	"errors"
	"strconv"
	"strings"
	"time"

	"gridwalk/solver/puzzle"
)

const (
	// A download that brings no byte for this long has stalled.
	downloadPatience = 15 * time.Second
	// A download that nobody waits for goes on this long, in case the next request wants it too.
	downloadLinger = time.Second
	// What has come is stored in pieces of this size, so that it outlasts the page.
	pieceSize = 1 << 20

	progressInterval = 100 * time.Millisecond
)

// A download fetches one part, and goes on from where it broke off.
type download struct {
	parts *parts
	name  string

	pieces   []object // blobs
	size     int      // of the pieces
	received int      // which counts a piece that is not yet whole
	mimeType string

	waiting int
	attempt *attempt // nil unless one is under way
}

type attempt struct {
	cancel context.CancelFunc
	over   chan struct{}
	err    error
}

// await joins the download, or starts it.
func (d *download) await(ctx context.Context, progress func(bytes int)) error {
	if _, done := d.parts.blobs[d.name]; done {
		return nil
	}
	if d.attempt == nil {
		d.start()
	}
	a := d.attempt
	d.waiting++
	defer func() {
		d.waiting--
		time.AfterFunc(downloadLinger, func() {
			if d.waiting == 0 {
				a.cancel()
			}
		})
	}()
	for {
		progress(d.received)
		select {
		case <-a.over:
			if errors.Is(a.err, context.Canceled) {
				return d.await(ctx, progress)
			}
			return a.err
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(progressInterval):
		}
	}
}

func (d *download) start() {
	ctx, cancel := context.WithCancel(context.Background())
	a := &attempt{cancel: cancel, over: make(chan struct{})}
	d.attempt = a
	go func() {
		a.err, d.attempt = d.finish(ctx), nil
		close(a.over)
	}()
}

// finish asks again for as long as each request gets further than those before.
func (d *download) finish(ctx context.Context) error {
	d.restorePieces(ctx)
	for furthest := d.size; ; furthest = d.size {
		err := d.requestRest(ctx)
		var refused *puzzle.Error
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case err == nil:
			whole := construct("Array")
			for _, piece := range d.pieces {
				whole.call("push", piece)
			}
			defer d.dropPieces(ctx)
			return d.parts.keep(ctx, d.name, construct("Blob", whole, map[string]any{"type": d.mimeType}))
		case errors.As(err, &refused):
			d.dropPieces(ctx)
			return err
		case d.size > furthest:
		case errors.Is(err, context.DeadlineExceeded):
			return &puzzle.Error{Cause: puzzle.Msg("the download has stalled. The first use needs a connection; try again, and it goes on from where it was")}
		default:
			return &puzzle.Error{Cause: puzzle.Msg("the download failed. The first use needs a connection; try again, and it goes on from where it was")}
		}
	}
}

func (d *download) requestRest(ctx context.Context) error {
	const partialContent = 206
	if d.size > 0 && d.size == d.parts.Listed[d.name].Size {
		return nil
	}
	request := construct("AbortController")
	defer request.call("abort")
	// The browser's own cache might replay a 404.
	options := map[string]any{"cache": "no-store"}
	if d.size > 0 {
		options["headers"] = map[string]any{"Range": "bytes=" + strconv.Itoa(d.size) + "-"}
	}
	init := global.call("Object", options)
	init.set("signal", request.get("signal"))
	response, err := patiently(ctx, global, "fetch", d.parts.address(d.name), init)
	switch {
	case err != nil:
		return err
	case !response.get("ok").truthy():
		return notOnTheSite(d.parts.Listed[d.name].File)
	case response.get("status").integer() != partialContent:
		d.dropPieces(ctx) // this host sends only whole files
	}
	d.mimeType = response.get("headers").call("get", "Content-Type").text()
	return d.readBody(ctx, response.get("body").call("getReader"))
}

func patiently(ctx context.Context, o object, method string, args ...any) (object, error) {
	ctx, cancel := context.WithTimeout(ctx, downloadPatience)
	defer cancel()
	return o.awaitCall(ctx, method, args...)
}

func (d *download) readBody(ctx context.Context, reader object) error {
	for chunks := construct("Array"); ; {
		chunk, err := patiently(ctx, reader, "read")
		over := err != nil || chunk.get("done").truthy()
		if !over {
			chunks.call("push", chunk.get("value"))
			d.received += chunk.get("value").length()
		}
		if d.received > d.size && (over || d.received-d.size >= pieceSize) {
			d.addPiece(construct("Blob", chunks), err != nil || !over)
			chunks = construct("Array")
		}
		if over {
			return err
		}
	}
}

func (d *download) pieceAddress(offset int) string {
	return d.parts.address(d.name) + "?from=" + strconv.Itoa(offset)
}

func (d *download) addPiece(piece object, store bool) {
	if store {
		ctx := context.Background() // a download that is stopped keeps what it has
		if cache, err := d.parts.cache(ctx, piecesOfParts); err == nil {
			_, _ = cache.awaitCall(ctx, "put", d.pieceAddress(d.size), construct("Response", piece)) // it still serves this page
		}
	}
	d.pieces, d.size = append(d.pieces, piece), d.size+piece.get("size").integer()
	d.received = d.size
}

func (d *download) restorePieces(ctx context.Context) {
	cache, err := d.parts.cache(ctx, piecesOfParts)
	for err == nil {
		var response, piece object
		if response, err = cache.awaitCall(ctx, "match", d.pieceAddress(d.size)); err != nil || !response.truthy() {
			return
		}
		if piece, err = response.awaitCall(ctx, "blob"); err == nil {
			d.addPiece(piece, false)
		}
	}
}

// dropPieces also drops those of the parts of earlier builds.
func (d *download) dropPieces(ctx context.Context) {
	d.pieces, d.size, d.received = nil, 0, 0
	cache, err := d.parts.cache(ctx, piecesOfParts)
	if err != nil {
		return
	}
	requests, err := cache.awaitCall(ctx, "keys")
	for i := 0; err == nil && i < requests.length(); i++ {
		address, _, _ := strings.Cut(requests.index(i).get("url").text(), "?")
		if name, listed := d.parts.named(address); !listed || name == d.name {
			_, err = cache.awaitCall(ctx, "delete", requests.index(i))
		}
	}
}

func (p *parts) named(address string) (string, bool) {
	for name := range p.Listed {
		if p.address(name) == address {
			return name, true
		}
	}
	return "", false
}

//go:build js

package browser

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/programs/program"
	"gridwalk/wasm/internal/rpc"
)

// The frame is a small page that has just been fetched, so this is ample.
const frameStartTime = time.Minute

// A judgeWorker is the judge, with the frame that starts its sandboxed workers.
// Removing the frame ends them all.
type judgeWorker struct {
	worker  *worker
	frame   object
	ready   bool
	abandon context.CancelFunc
}

// startJudge is as rpc.Host's StartWorker. It first fetches what it needs.
func startJudge(page *Page, parts *parts, receive func([]byte), died func(reason string)) *judgeWorker {
	ctx, abandon := context.WithCancel(context.Background())
	j := &judgeWorker{frame: page.document.call("createElement", "iframe"), abandon: abandon}
	go func() {
		module, port, err := j.prepare(ctx, page, parts)
		page.Soon(func() {
			var failedDownload *puzzle.Error
			switch {
			case ctx.Err() != nil:
			case errors.As(err, &failedDownload):
				died(rpc.NotDownloaded)
			case err != nil:
				died(err.Error())
			default:
				j.worker = new(startWorker(module, func(message []byte) {
					if !j.ready {
						j.ready = true
						j.worker.call("postMessage", string(logged(json.Marshal(parts))), []any{port.value})
					}
					receive(message)
				}, died))
			}
		})
	}()
	return j
}

func (j *judgeWorker) prepare(ctx context.Context, page *Page, parts *parts) (module, port object, err error) {
	if err := parts.Fetch(ctx, program.JudgeParts, func(int, int) {}); err != nil {
		return module, port, err
	}
	module, err = compileGzipped(ctx, parts.blobs["judge"])
	if err == nil {
		port, err = j.openFrame(ctx, page, parts.address("frame"))
	}
	if err != nil && ctx.Err() == nil {
		parts.forget(ctx, program.JudgeParts...)
	}
	return module, port, err
}

func compileGzipped(ctx context.Context, blob object) (object, error) {
	inflated := blob.call("stream").call("pipeThrough", construct("DecompressionStream", "gzip"))
	bytes, err := construct("Response", inflated).awaitCall(ctx, "arrayBuffer")
	if err != nil {
		return object{}, err
	}
	return global.get("WebAssembly").awaitCall(ctx, "compile", bytes)
}

// openFrame returns a port on which the frame has answered.
func (j *judgeWorker) openFrame(ctx context.Context, page *Page, address string) (object, error) {
	if ctx.Err() != nil {
		return object{}, ctx.Err()
	}
	channel, answered := construct("MessageChannel"), make(chan struct{})
	port := channel.get("port1")
	port.set("onmessage", once(func(object) {
		port.set("onmessage", nil)
		close(answered)
	}))
	j.frame.call("addEventListener", "load", once(func(object) {
		j.frame.get("contentWindow").call("postMessage", nil, "/", []any{channel.get("port2").value})
	}), map[string]any{"once": true})
	j.frame.set("hidden", true)
	j.frame.set("src", address)
	page.document.get("documentElement").call("append", j.frame) // the body's children are go-app's
	select {
	case <-answered:
		return port, nil
	case <-time.After(frameStartTime):
		return object{}, errors.New("frame-src, X-Frame-Options")
	case <-ctx.Done():
		return object{}, ctx.Err()
	}
}

func (j *judgeWorker) Post(message []byte) { j.worker.Post(message) }

func (j *judgeWorker) Stop() {
	j.ready = false
	j.abandon()
	j.frame.call("remove")
	if j.worker != nil {
		j.worker.Stop()
	}
}

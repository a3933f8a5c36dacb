//go:build js

package browser

import (
	"github.com/hack-pad/safejs"

	"gridwalk/wasm/internal/rpc"
)

// post hands the buffer over instead of copying it again.
func post(target object, message []byte) {
	array := toArray(message)
	target.call("postMessage", array, []any{array.get("buffer").value})
}

// ServeRequests is the worker's side: it answers the page's messages for ever.
func ServeRequests(serve func(message []byte, reply func([]byte))) {
	reply := func(message []byte) { post(global, message) }
	global.on("message", func(event object) { serve(fromArray(event.get("data")), reply) })
	reply(nil)
	select {}
}

type worker struct {
	object
	listener safejs.Func
}

// StartWorker implements rpc.Host. The worker script sends a string if its
// program dies, and the browser an error event if the script does.
func (*Page) StartWorker(receive func([]byte), died func(reason string)) rpc.Worker {
	return startWorker(object{}, receive, died)
}

// startWorker starts a compiled Go program or, for the zero object, this one.
func startWorker(program object, receive func([]byte), died func(reason string)) worker {
	w := worker{object: global.get("gridwalk").call("startWorker", program)}
	w.listener = callback(func(event object) {
		switch data := event.get("data"); {
		case event.get("type").text() == "error":
			died(event.get("message").text())
		case data.text() != "":
			died(data.text())
		default:
			receive(fromArray(data))
		}
	})
	w.set("onmessage", w.listener)
	w.set("onerror", w.listener)
	return w
}

func (w worker) Post(message []byte) { post(w.object, message) }

func (w worker) Stop() {
	w.set("onmessage", nil)
	w.set("onerror", nil)
	w.call("terminate")
	w.listener.Release()
}

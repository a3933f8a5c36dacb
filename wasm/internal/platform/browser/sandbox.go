//go:build js

package browser

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/hack-pad/safejs"

	"gridwalk/solver/judge"
	"gridwalk/wasm/internal/programs/sandbox"
)

// A sandboxHost is the judge's line to the frame which starts sandboxed workers.
type sandboxHost struct {
	*parts
	frame   object // a port
	started int
}

// Server answers requests that may wait.
type Server interface {
	Serve(ctx context.Context, message []byte, reply func([]byte))
}

// ServeWithSandbox is the judge's side: it answers the page's messages for ever.
// The first brings a port to the frame, and an empty one ends the context of the request under way.
func ServeWithSandbox(newServer func(sandbox.Host) Server) {
	host := &sandboxHost{parts: new(parts)}
	server, interrupt := newServer(host), func() {}
	reply := func(message []byte) { post(global, message) }
	global.on("message", func(event object) {
		switch data := event.get("data"); {
		case data.text() != "":
			logged(host, json.Unmarshal([]byte(data.text()), host.parts))
			host.frame = event.get("ports").index(0)
		case data.length() == 0:
			interrupt()
		default:
			var ctx context.Context
			ctx, interrupt = context.WithCancel(context.Background())
			go server.Serve(ctx, fromArray(data), reply)
		}
	})
	reply(nil)
	select {}
}

// Start implements sandbox.Host. The parts' bytes never pass through Go's memory.
func (h *sandboxHost) Start(ctx context.Context, runtime sandbox.Runtime) (sandbox.Worker, sandbox.Result, error) {
	names := append([]string{runtime.Script}, runtime.Archives...)
	buffers, err := h.read(ctx, names)
	if err != nil {
		return nil, sandbox.Result{}, err
	}
	h.started++
	channel := construct("MessageChannel")
	w := &sandboxed{host: h, id: h.started, port: channel.get("port1"), replies: make(chan object, 1)}
	w.listener = callback(func(event object) {
		select {
		case w.replies <- event.get("data"):
		default: // a program may send any number
		}
	})
	w.port.set("onmessage", w.listener)
	request := w.request()
	request.set("script", buffers.call("shift"))
	h.frame.call("postMessage", request, []any{channel.get("port2").value})

	message := messageOf(sandbox.Command{})
	message.set("archives", buffers)
	result, err := w.exchange(ctx, message, buffers)
	if err != nil {
		w.Stop()
		return nil, result, err
	}
	if result.Stop == sandbox.Broken {
		h.forget(ctx, names...)
	}
	return w, result, nil
}

// read returns an array with a buffer for each part.
func (h *sandboxHost) read(ctx context.Context, names []string) (object, error) {
	buffers := construct("Array")
	for _, name := range names {
		blob, fetched := h.blobs[name]
		if !fetched {
			return object{}, errors.New(name + " is missing")
		}
		buffer, err := blob.awaitCall(ctx, "arrayBuffer")
		if err != nil {
			delete(h.blobs, name) // the browser may have cleared it
			return object{}, err
		}
		buffers.call("push", buffer)
	}
	return buffers, nil
}

// A sandboxed worker runs a runtime from web/runtimes/sandbox.
type sandboxed struct {
	host     *sandboxHost
	id       int
	port     object
	listener safejs.Func
	replies  chan object
}

func (w *sandboxed) request() object {
	request := construct("Object")
	request.set("id", w.id)
	return request
}

func (w *sandboxed) Run(ctx context.Context, command sandbox.Command) (sandbox.Result, error) {
	return w.exchange(ctx, messageOf(command), construct("Array"))
}

func (w *sandboxed) exchange(ctx context.Context, message, transferred object) (sandbox.Result, error) {
	w.port.call("postMessage", message, transferred)
	select {
	case reply := <-w.replies:
		return resultOf(reply), nil
	case <-ctx.Done():
		return sandbox.Result{}, ctx.Err()
	}
}

func (w *sandboxed) Stop() {
	w.host.frame.call("postMessage", w.request())
	w.port.set("onmessage", nil)
	w.port.call("close")
	w.listener.Release()
}

func messageOf(command sandbox.Command) object {
	message, files := construct("Object"), construct("Object")
	list := func(texts []string) object {
		array := construct("Array")
		for _, text := range texts {
			array.call("push", text)
		}
		return array
	}
	for name, data := range command.Files {
		files.set(name, toArray(data))
	}
	for name, value := range map[string]any{
		"args": list(command.Args), "env": list(command.Env), "stdin": toArray(command.Stdin), "files": files,
		"collect": command.Collect, "maxOutput": command.MaxOutput, "maxMemory": command.MaxMemory,
	} {
		message.set(name, value)
	}
	return message
}

// resultOf trusts no type and no size, since the program could have sent the reply.
func resultOf(reply object) sandbox.Result {
	const longestText, longestFile = 16 << 10, 4 * judge.MaxOutput
	reply = global.call("Object", reply)
	is := func(class string, value object) bool {
		return jsClasses.get(class).get("prototype").call("isPrototypeOf", global.call("Object", value)).truthy()
	}
	text := func(name string) string {
		if value := reply.get(name); is("String", value) {
			return global.call("Object", value).call("slice", 0, longestText).text()
		}
		return ""
	}
	number := func(name string) object {
		if value := reply.get(name); is("Number", value) {
			return global.call("Number", value)
		}
		return global.call("Number")
	}
	bytes := func(name string) []byte {
		if value := reply.get(name); is("Uint8Array", value) {
			return fromArray(value.call("subarray", 0, longestFile))
		}
		return nil
	}
	flag := func(name string) bool { return is("Boolean", reply.get(name)) && reply.get(name).truthy() }
	return sandbox.Result{
		Status: number("status").integer(), Stop: sandbox.Stop(text("stop")), Error: text("error"), Stack: text("stack"),
		Stdout: bytes("stdout"), Stderr: bytes("stderr"), File: bytes("file"), Log: bytes("log"),
		Line: number("line").integer(), NewStacks: flag("newStacks"), StackSpent: flag("stackSpent"),
		Time: milliseconds(number("milliseconds")), Memory: int64(number("memory").number()),
	}
}

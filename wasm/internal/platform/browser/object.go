//go:build js

// Package browser is the only place that touches JavaScript, always through
// safejs. It implements the interfaces that the workbench and the UI declare.
package browser

import "github.com/hack-pad/safejs"

// An object is a JavaScript value. Calls that fail only through a bug of ours
// log their error and give undefined; those that may fail anyway use try.
type object struct{ value safejs.Value }

var global = object{safejs.Global()}

func logged[T any](value T, err error) T {
	if err != nil {
		if console, missing := safejs.Global().Get("console"); missing == nil {
			_, _ = console.Call("error", err.Error()) // there is nowhere else to tell
		}
	}
	return value
}

func unwrap(args []any) []any {
	for i, arg := range args {
		if o, ok := arg.(object); ok {
			args[i] = o.value
		}
	}
	return args
}

func (o object) get(property string) object { return object{logged(o.value.Get(property))} }

func (o object) index(i int) object { return object{logged(o.value.Index(i))} }

func (o object) set(property string, value any) {
	logged(o, o.value.Set(property, unwrap([]any{value})[0]))
}

func (o object) try(method string, args ...any) (object, error) {
	result, err := o.value.Call(method, unwrap(args)...)
	return object{result}, err
}

func (o object) call(method string, args ...any) object { return logged(o.try(method, args...)) }

// tryGet reads a property whose getter may throw, which safejs's Get does not catch.
func tryGet(o object, property string) (object, error) {
	return jsClasses.get("Reflect").try("get", o, property)
}

func construct(class string, args ...any) object {
	return object{logged(jsClasses.get(class).value.New(unwrap(args)...))}
}

func (o object) truthy() bool    { return logged(o.value.Truthy()) }
func (o object) number() float64 { return logged(o.value.Float()) }
func (o object) integer() int    { return logged(o.value.Int()) }
func (o object) length() int     { return logged(o.value.Length()) }

// text returns "" for anything but a string, where safejs would describe it.
func (o object) text() string {
	if o.value.Type() != safejs.TypeString {
		return ""
	}
	return logged(o.value.String())
}

func (o object) strings() []string {
	texts := make([]string, o.length())
	for i := range texts {
		texts[i] = o.index(i).text()
	}
	return texts
}

// returning makes a function that calls do, and returns a value.
func returning(result object, do func()) safejs.Func {
	return logged(safejs.FuncOf(func(safejs.Value, []safejs.Value) any {
		do()
		return result.value
	}))
}

// firstOf makes functions of which only one is ever called, once.
func firstOf(handlers ...func(object)) []any {
	funcs, args := make([]safejs.Func, len(handlers)), make([]any, len(handlers))
	for i, handler := range handlers {
		funcs[i] = callback(func(arg object) {
			for _, f := range funcs {
				f.Release()
			}
			handler(arg)
		})
		args[i] = funcs[i]
	}
	return args
}

func once(do func(object)) any { return firstOf(do)[0] }

// onCapture is on, ahead of the listeners of the event's target, and so quietly.
func (o object) onCapture(event string, do func(object)) {
	o.call("addEventListener", event, callback(quietly(do)), map[string]any{"capture": true})
}

// on listens for as long as the page lives.
func (o object) on(event string, do func(object)) {
	o.call("addEventListener", event, callback(do), map[string]any{"passive": false})
}

func (o object) then(fulfilled, rejected func(object)) {
	o.call("then", firstOf(fulfilled, rejected)...)
}

func ignore(object) {}

func toArray(data []byte) object {
	array := construct("Uint8Array", len(data))
	logged(safejs.CopyBytesToJS(array.value, data))
	return array
}

func fromArray(array object) []byte {
	data := make([]byte, array.length())
	logged(safejs.CopyBytesToGo(data, array.value))
	return data
}

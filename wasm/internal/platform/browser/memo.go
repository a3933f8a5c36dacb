//go:build js

package browser

import "github.com/hack-pad/safejs"

// A memo keeps JavaScript values made from strings. Making one costs several
// times a call, and most of a frame's are those of the frame before.
type memo struct {
	create func(string) object
	values map[string]object
	bytes  int
}

const maxMemoBytes = 1 << 20

var (
	jsStrings = memo{create: func(text string) object { return object{logged(safejs.ValueOf(text))} }}
	jsClasses = memo{create: global.get}
	jsPaths   = memo{create: func(data string) object { return construct("Path2D", data) }}
)

func (m *memo) get(key string) object {
	value, ok := m.values[key]
	if ok {
		return value
	}
	const overhead = 200
	m.bytes += len(key) + overhead
	if m.values == nil || m.bytes > maxMemoBytes {
		m.values, m.bytes = map[string]object{}, 0
	}
	m.values[key] = m.create(key)
	return m.values[key]
}

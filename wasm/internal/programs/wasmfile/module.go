// Package wasmfile reads and changes the WebAssembly modules that Clang has built.
package wasmfile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

const header = "\x00asm\x01\x00\x00\x00"

// The ids of sections.
const (
	customSection   = 0
	typeSection     = 1
	importSection   = 2
	functionSection = 3
	globalSection   = 6
	exportSection   = 7
	codeSection     = 10
	dataSection     = 11
)

// Type is the type of a value.
type Type = byte

// The types of values.
const (
	I32 Type = 0x7f
	I64 Type = 0x7e
	F32 Type = 0x7d
	F64 Type = 0x7c
)

// Signature is the type of a function.
type Signature struct{ Parameters, Results []Type }

// Function is one that a module defines.
type Function struct {
	Index int
	Signature
	// Address is where Code began in the module as it was read, as debugging information counts.
	Address int
	Code    []byte

	locals []Type
	// offset is where Code lies in the file that was last read or written.
	offset int
}

// AddLocal returns the index of a new local variable.
func (f *Function) AddLocal(t Type) int {
	f.locals = append(f.locals, t)
	return len(f.Parameters) + len(f.locals) - 1
}

// Module is a parsed module.
type Module struct {
	Functions []*Function

	sections   []section
	signatures []Signature
	imported   int // functions, which come first in the numbering
	exports    map[string]int
}

type section struct {
	id       byte
	contents []byte
}

var errUnreadable = errors.New("the compiled program cannot be read")

// Parse reads a module, whose bytes it shares but never changes.
func Parse(file []byte) (*Module, error) {
	if !bytes.HasPrefix(file, []byte(header)) {
		return nil, errUnreadable
	}
	m, r := &Module{exports: map[string]int{}}, reader{data: file, at: len(header)}
	for r.more() {
		s := section{r.byte(), r.vector()}
		m.sections = append(m.sections, s)
		contents := reader{data: s.contents}
		m.readSection(s.id, &contents, r.at-len(s.contents))
		r.failed = r.failed || contents.failed
	}
	if r.failed {
		return nil, errUnreadable
	}
	return m, nil
}

func (m *Module) readSection(id byte, r *reader, offset int) {
	if !slices.Contains([]byte{typeSection, importSection, functionSection, exportSection, codeSection}, id) {
		return
	}
	for i, count := 0, r.number(); i < count && !r.failed; i++ {
		switch id {
		case typeSection:
			r.byte()
			m.signatures = append(m.signatures, Signature{r.vector(), r.vector()})
		case importSection:
			_, _ = r.vector(), r.vector()
			r.failed = r.byte() != 0 // a program imports only functions
			r.number()
			m.imported++
		case functionSection:
			m.Functions = append(m.Functions, &Function{Index: m.imported + i, Signature: m.signatures[r.number()]})
		case exportSection:
			name, _ := r.vector(), r.byte()
			m.exports[string(name)] = r.number()
		case codeSection:
			f, body := m.Functions[i], reader{data: r.vector()}
			for range body.number() {
				count := body.number()
				f.locals = append(f.locals, bytes.Repeat([]byte{body.byte()}, count)...)
			}
			f.Code = body.data[body.at:]
			f.Address = r.at - len(f.Code)
			f.offset = offset + f.Address
		}
	}
}

// Data returns what the memory holds at the start, by its addresses.
func (m *Module) Data() map[uint32][]byte {
	segments := map[uint32][]byte{}
	for _, s := range m.sections {
		if r := (reader{data: s.contents}); s.id == dataSection {
			for r.number(); r.more(); {
				r.take(2) // its mode, and i32.const
				address := r.number()
				r.byte()
				segments[uint32(address)] = r.vector()
			}
		}
	}
	return segments
}

// Function returns nil for one that is imported, or is not there.
func (m *Module) Function(index int) *Function {
	if index < m.imported || index >= m.imported+len(m.Functions) {
		return nil
	}
	return m.Functions[index-m.imported]
}

// Exported returns the index of an exported function.
func (m *Module) Exported(name string) int { return m.exports[name] }

// AddFunction adds a function that has no code yet.
func (m *Module) AddFunction(s Signature) *Function {
	f := &Function{Index: m.imported + len(m.Functions), Signature: s}
	m.Functions = append(m.Functions, f)
	m.signatures = append(m.signatures, s)
	typeIndex := m.extend(typeSection, appendVector(appendVector([]byte{0x60}, s.Parameters), s.Results))
	m.extend(functionSection, appendNumber(nil, typeIndex))
	return f
}

// MoveCode gives a function's code to a new function of the same type, and returns that.
func (m *Module) MoveCode(f *Function) *Function {
	moved := m.AddFunction(f.Signature)
	moved.Address, moved.Code, moved.locals = f.Address, f.Code, f.locals
	f.Address, f.Code, f.locals = 0, nil, nil
	return moved
}

// AddGlobal returns the index of a new variable, which starts at zero.
func (m *Module) AddGlobal(t Type) int {
	zero := map[Type][]byte{I32: {opConst, 0}, I64: {0x42, 0}, F32: {0x43, 4: 0}, F64: {0x44, 8: 0}}[t]
	return m.extend(globalSection, slices.Concat([]byte{t, 1}, zero, []byte{End}))
}

// Export makes a function known to the host.
func (m *Module) Export(name string, f *Function) {
	m.extend(exportSection, appendNumber(append(appendVector(nil, []byte(name)), 0), f.Index))
}

// extend adds an entry to a section, and returns its index.
func (m *Module) extend(id byte, entry []byte) int {
	s := &m.sections[slices.IndexFunc(m.sections, func(s section) bool { return s.id == id })]
	r := reader{data: s.contents}
	count := r.number()
	s.contents = slices.Concat(appendNumber(nil, count+1), s.contents[r.at:], entry)
	return count
}

// Encode returns the module as a file, without the debugging information, which no longer fits it.
func (m *Module) Encode() []byte {
	file := []byte(header)
	for _, s := range m.sections {
		switch s.id {
		case customSection:
		case codeSection:
			code := m.encodeCode()
			file = appendVector(append(file, s.id), code)
			for _, f := range m.Functions {
				f.offset += len(file) - len(code)
			}
		default:
			file = appendVector(append(file, s.id), s.contents)
		}
	}
	return file
}

func (m *Module) encodeCode() []byte {
	code := appendNumber(nil, len(m.Functions))
	for _, f := range m.Functions {
		locals := appendNumber(nil, len(f.locals))
		for _, t := range f.locals {
			locals = append(locals, 1, t)
		}
		code = append(appendNumber(code, len(locals)+len(f.Code)), locals...)
		f.offset = len(code)
		code = append(code, f.Code...)
	}
	return code
}

// Locate takes an offset from an engine's stack trace. It returns the function there,
// if any, and the address that the offset has unless that function's code was changed.
func (m *Module) Locate(offset int) (f *Function, address int) {
	for _, f := range m.Functions {
		if f.offset <= offset && offset < f.offset+len(f.Code) {
			return f, f.Address + offset - f.offset
		}
	}
	return nil, 0
}

// A reader gives zeros once it has failed.
type reader struct {
	data   []byte
	at     int
	failed bool
}

func (r *reader) more() bool { return r.at < len(r.data) && !r.failed }

func (r *reader) take(length int) []byte {
	if length < 0 || length > len(r.data)-r.at {
		r.failed = true
		return nil
	}
	r.at += length
	return r.data[r.at-length : r.at : r.at]
}

func (r *reader) byte() byte {
	if taken := r.take(1); taken != nil {
		return taken[0]
	}
	return 0
}

// number reads LEB128 without a sign, and passes over that with one.
func (r *reader) number() int {
	value := 0
	for shift := 0; ; shift += 7 {
		b := r.byte()
		value |= int(b&0x7f) << shift
		if b < 0x80 {
			return value
		}
	}
}

func (r *reader) vector() []byte { return r.take(r.number()) }

func appendNumber(to []byte, n int) []byte { return binary.AppendUvarint(to, uint64(n)) }

func appendVector(to, contents []byte) []byte {
	return append(appendNumber(to, len(contents)), contents...)
}

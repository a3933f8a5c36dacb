package cpptrace

import (
	"strings"

	"gridwalk/wasm/internal/programs/wasmfile"
)

// The linker makes the stack pointer the first global.
const stackPointer = 0

// hooks adds the calls of the recorder.
type hooks struct {
	*Program
	file          string
	functionNames map[int]string
	hooked        map[int]bool // lines
}

func (h hooks) call(code wasmfile.Code, name string) wasmfile.Code {
	return code.Op(wasmfile.Call, h.module.Exported(name))
}

func (h hooks) addAll(rows wasmfile.Rows) error {
	own := map[*wasmfile.Function]int{}
	for i, f := range h.functions {
		own[f.code] = i
	}
	for _, f := range h.module.Functions {
		var err error
		if number, isOwn := own[f]; isOwn {
			err = f.Rewrite(h.ofOwn(number, rows.Of(f)))
		} else if !h.isOfRecorder(f) {
			err = f.Rewrite((&storeHooks{function: f, hook: h.module.Exported("recordLibraryStore")}).add)
		}
		if err != nil {
			return err
		}
		if h.functionNames[f.Index] == "__wasm_call_dtors" {
			f.Code = append(h.call(nil, "recordEnd"), f.Code...)
		}
	}
	return nil
}

// isOfRecorder goes by the namespace or the prefix that recorder.cpp gives to its functions.
func (h hooks) isOfRecorder(f *wasmfile.Function) bool {
	name := h.functionNames[f.Index]
	return strings.HasPrefix(name, "gridwalk") || strings.HasPrefix(name, "__wrap_")
}

// storeHooks logs each store of a function after it is made.
type storeHooks struct {
	function *wasmfile.Function
	hook     int
	locals   map[[2]int]int
}

// local returns the n-th spare local of a type.
func (s *storeHooks) local(t wasmfile.Type, n int) int {
	if s.locals == nil {
		s.locals = map[[2]int]int{}
	}
	key := [2]int{int(t), n}
	if _, has := s.locals[key]; !has {
		s.locals[key] = s.function.AddLocal(t)
	}
	return s.locals[key]
}

func (s *storeHooks) add(code wasmfile.Code, i wasmfile.Instruction) wasmfile.Code {
	t, size := i.Stored()
	switch {
	case size > 0:
		address, value := s.local(wasmfile.I32, 0), s.local(t, 1)
		code = code.Op(wasmfile.LocalSet, value).Op(wasmfile.LocalTee, address).Op(wasmfile.LocalGet, value).Copy(i)
		return code.Op(wasmfile.LocalGet, address).Const(i.Operand).Op(wasmfile.Add).Const(size).Op(wasmfile.Call, s.hook)
	case i.Op == wasmfile.MemoryCopy || i.Op == wasmfile.MemoryFill:
		address, source, length := s.local(wasmfile.I32, 0), s.local(wasmfile.I32, 1), s.local(wasmfile.I32, 2)
		code = code.Op(wasmfile.LocalSet, length).Op(wasmfile.LocalSet, source).Op(wasmfile.LocalTee, address)
		code = code.Op(wasmfile.LocalGet, source).Op(wasmfile.LocalGet, length).Copy(i)
		return code.Op(wasmfile.LocalGet, address).Op(wasmfile.LocalGet, length).Op(wasmfile.Call, s.hook)
	}
	return code.Copy(i)
}

// ownHooks logs the lines and calls of one of the program's own functions, besides its stores.
type ownHooks struct {
	hooks
	storeHooks
	number int
	rows   wasmfile.Rows // those that are still to come
	end    int           // the address of the last instruction

	line, loggedLine int
	inBody, atLoop   bool
}

func (h hooks) ofOwn(number int, rows wasmfile.Rows) func(wasmfile.Code, wasmfile.Instruction) wasmfile.Code {
	f := h.functions[number].code
	stores := storeHooks{function: f, hook: h.module.Exported("recordStore")}
	return (&ownHooks{hooks: h, storeHooks: stores, number: number, rows: rows, end: f.Address + len(f.Code) - 1}).addAround
}

func (o *ownHooks) frame(code wasmfile.Code) wasmfile.Code {
	if local := o.functions[o.number].frame; local >= 0 {
		return code.Op(wasmfile.LocalGet, local)
	}
	return code.Const(0)
}

func (o *ownHooks) addAround(code wasmfile.Code, i wasmfile.Instruction) wasmfile.Code {
	code = o.addLine(code, i)
	switch {
	case i.Op == wasmfile.Return || i.Address == o.end:
		code = o.call(o.frame(code), "recordLeave")
	case i.Op == wasmfile.Call && o.isDestructor(i.Operand):
		object := o.local(wasmfile.I32, 0)
		code = o.call(code.Op(wasmfile.LocalTee, object).Op(wasmfile.LocalGet, object), "recordDestructor")
	}
	isCall := i.Op == wasmfile.Call || i.Op == wasmfile.CallIndirect
	if isCall {
		code = o.call(code.Op(wasmfile.GlobalGet, stackPointer), "recordStackPointer")
	}
	code = o.add(code, i)
	if isCall || i.IsMarker() {
		o.loggedLine, o.atLoop = 0, o.atLoop || i.Op == wasmfile.Loop // another line may have run meanwhile
	}
	if i.Op == wasmfile.LocalSet || i.Op == wasmfile.LocalTee {
		code = o.addPlace(code, i.Operand)
	}
	return code
}

func (o *ownHooks) isDestructor(index int) bool {
	f := o.module.Function(index)
	return f != nil && len(f.Parameters) == 1 && strings.Contains(o.functionNames[index], "::~")
}

func (o *ownHooks) addLine(code wasmfile.Code, i wasmfile.Instruction) wasmfile.Code {
	for ; len(o.rows) > 0 && o.rows[0].Address <= i.Address; o.rows = o.rows[1:] {
		row := o.rows[0]
		if o.line = row.Line; row.File != o.file || strings.Trim(o.Program.line(row.Line), "{}; \t\r") == "" {
			o.line = 0
		}
		if row.AfterPrologue && !o.inBody {
			o.inBody, o.hooked[o.functions[o.number].line] = true, true
			code = o.call(o.frame(code.Const(o.number)), "recordEnter")
			for _, v := range o.functions[o.number].variables {
				if v.base == inLocal && v.isParameter {
					code = o.place(code, v)
				}
			}
		}
	}
	if !o.inBody || o.line == 0 || o.line == o.loggedLine || i.IsMarker() {
		return code
	}
	hook := "recordLine"
	if o.atLoop {
		hook = "recordLoop"
	}
	o.loggedLine, o.atLoop, o.hooked[o.line] = o.line, false, true
	return o.call(o.frame(code.Const(o.line)), hook)
}

// addPlace logs the address of an array of variable length, once that is set.
func (o *ownHooks) addPlace(code wasmfile.Code, local int) wasmfile.Code {
	for _, v := range o.functions[o.number].variables {
		if v.base == inLocal && int(v.offset) == local && !v.isParameter {
			return o.place(code, v)
		}
	}
	return code
}

// place logs an address that only a wasm local holds, as that of a record which is passed by value.
func (o *ownHooks) place(code wasmfile.Code, v *variable) wasmfile.Code {
	o.located = append(o.located, v)
	return o.call(code.Op(wasmfile.LocalGet, int(v.offset)).Const(len(o.located)-1), "recordPlace")
}

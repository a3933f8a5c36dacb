package sandbox

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"gridwalk/wasm/internal/programs/wasmfile"
)

// callsPerStack is how many nested calls share one of the engine's stacks. It is a power of two.
const callsPerStack = 1024

var binaryRuntime = Runtime{Script: "run-binary"}

// An executable is a compiled program in its worker.
type executable struct {
	*instance
	// binary is as it was linked, with its debugging information.
	binary []byte
	// module is as it runs. It is parsed when it is first needed.
	module *wasmfile.Module
	// deep is the functions that move to new stacks, and the parts that they were split into.
	deep  []*wasmfile.Function
	depth int // the index of the global that counts their calls
}

func newExecutable(w *workers, binary []byte) *executable {
	return &executable{binary: binary, instance: &instance{workers: w, runtime: binaryRuntime, program: map[string][]byte{"program": binary}}}
}

func (e *executable) parsed() (module *wasmfile.Module, err error) {
	if e.module == nil {
		e.module, err = wasmfile.Parse(e.binary)
	}
	return e.module, err
}

// reload has the next run take the module as it is now.
func (e *executable) reload() {
	e.close()
	e.program = map[string][]byte{"program": e.module.Encode()}
}

// run tries again, with more room, when a recursion has filled the engine's stack.
func (e *executable) run(ctx context.Context, command Command, limit time.Duration) (Result, error) {
	result, err := e.instance.run(ctx, command, limit)
	result.from, result.Memory = e, result.Memory-stackSize
	if err == nil && result.overflowed() && result.NewStacks && e.deepen(result.Stack) {
		return e.run(ctx, command, limit)
	}
	return result, err
}

// frames returns the functions of a stack trace and the addresses in them, the innermost first.
func (e *executable) frames(stack string) (functions []*wasmfile.Function, addresses []int) {
	module, err := e.parsed()
	if err != nil {
		return nil, nil
	}
	for _, frame := range strings.Split(stack, "]:0x")[1:] {
		digits := frame[:len(frame)-len(strings.TrimLeft(frame, "0123456789abcdef"))]
		offset, _ := strconv.ParseInt(digits, 16, 32)
		if f, address := module.Locate(int(offset)); f != nil && f.Address > 0 {
			functions, addresses = append(functions, f), append(addresses, address)
		}
	}
	return functions, addresses
}

// recurs tells a recursion from one huge local array, which fills the stack as well.
func (e *executable) recurs(stack string) bool {
	functions, _ := e.frames(stack)
	return len(functions) > 1 && slices.Contains(functions[1:], functions[0])
}

// deepen gives new stacks to the functions that recur in a trace, and reports whether any lacked them.
func (e *executable) deepen(stack string) bool {
	functions, _ := e.frames(stack)
	before := len(e.deep)
	for i, f := range functions {
		if slices.Contains(functions[:i], f) && !slices.Contains(e.deep, f) {
			e.giveNewStacks(f)
		}
	}
	if len(e.deep) == before {
		return false
	}
	e.reload()
	return true
}

// giveNewStacks puts a wrapper in a function's place, which counts the nested calls and
// now and then has the host make one on a new stack. That call's values pass through globals.
func (e *executable) giveNewStacks(f *wasmfile.Function) {
	m := e.module
	if e.deep == nil {
		e.depth = m.AddGlobal(wasmfile.I32)
	}
	number, moved, onNewStack := len(e.deep)/2, m.MoveCode(f), m.AddFunction(wasmfile.Signature{})
	e.deep = append(e.deep, f, moved)
	m.Export("onNewStack"+strconv.Itoa(number), onNewStack)

	var direct, indirect, inner wasmfile.Code
	for i, t := range f.Parameters {
		global := m.AddGlobal(t)
		direct = direct.Op(wasmfile.LocalGet, i)
		indirect = indirect.Op(wasmfile.LocalGet, i).Op(wasmfile.GlobalSet, global)
		inner = inner.Op(wasmfile.GlobalGet, global)
	}
	direct, inner = direct.Op(wasmfile.Call, moved.Index), inner.Op(wasmfile.Call, moved.Index)
	indirect = indirect.Const(number).Op(wasmfile.Call, m.Exported("callOnNewStack"))
	result := wasmfile.Type(wasmfile.NoResult)
	if len(f.Results) > 0 {
		result = f.Results[0]
		global := m.AddGlobal(result)
		inner, indirect = inner.Op(wasmfile.GlobalSet, global), indirect.Op(wasmfile.GlobalGet, global)
	}
	count := func(change int) wasmfile.Code {
		return wasmfile.Code{}.Op(wasmfile.GlobalGet, e.depth).Const(change).Op(wasmfile.Add).Op(wasmfile.GlobalSet, e.depth)
	}
	onNewStack.Code = inner.Op(wasmfile.End)
	f.Code = slices.Concat(
		count(1).Op(wasmfile.GlobalGet, e.depth).Const(callsPerStack-1).Op(wasmfile.And).Op(wasmfile.If).Op(result),
		direct.Op(wasmfile.Else), indirect.Op(wasmfile.End), count(-1).Op(wasmfile.End),
	)
}

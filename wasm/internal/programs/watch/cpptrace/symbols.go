package cpptrace

import (
	"debug/dwarf"
	"encoding/binary"
	"slices"
	"strings"

	"gridwalk/wasm/internal/programs/wasmfile"
)

// A function is one of the program's own. The first has no code, and holds the global variables.
type function struct {
	name string
	line int
	code *wasmfile.Function
	// frame is the wasm local that holds the address of its frame, or -1.
	frame     int
	variables []*variable
}

type variable struct {
	name           string
	function, line int
	*shape
	place
	isParameter bool
}

// A place is where a variable is.
type place struct {
	base   base
	offset uint32 // for inLocal, the index of the wasm local
	// indirect says that the place holds the variable's address, to which then is added.
	indirect bool
	then     uint32
}

type base int

const (
	nowhere base = iota
	inMemory
	inFrame
	inLocal
)

// placeOf reads the few expressions that Clang writes without optimisation.
func placeOf(expression []byte) (p place) {
	const address, dereference, plus, frameBase, wasmLocation = 0x03, 0x06, 0x23, 0x91, 0xed
	number := func() uint32 {
		n, length := binary.Uvarint(expression)
		expression = expression[max(length, 0):]
		return uint32(n)
	}
	for len(expression) > 0 {
		op := expression[0]
		switch expression = expression[1:]; {
		case op == address && len(expression) >= 4:
			p.base, p.offset, expression = inMemory, binary.LittleEndian.Uint32(expression), expression[4:]
		case op == frameBase:
			p.base, p.offset = inFrame, number()
		case op == wasmLocation && number() == 0:
			return place{base: inLocal, offset: number()}
		case op == dereference && !p.indirect:
			p.indirect = true
		case op == plus && p.indirect:
			p.then += number()
		case op == plus:
			p.offset += number()
		default:
			return place{}
		}
	}
	if p.base == inMemory && p.offset == ^uint32(0) {
		return place{} // the linker has dropped it
	}
	return p
}

// A symbolReader finds the functions and variables of the main file.
type symbolReader struct {
	*Program
	shapes shapes
	// own has the code of the main file's functions, by an address in it.
	own func(address int) *wasmfile.Function
}

// readScope reads the children of an entry that lies in a function.
func (s symbolReader) readScope(r *dwarf.Reader, in int) {
	for e, _ := r.Next(); e != nil && e.Tag != 0; e, _ = r.Next() {
		inner, enters := in, false
		switch e.Tag {
		case dwarf.TagCompileUnit, dwarf.TagLexDwarfBlock:
			enters = true
		case dwarf.TagNamespace:
			enters = nameOf(e) != "std" && !strings.HasPrefix(nameOf(e), "__")
		case dwarf.TagSubprogram:
			inner, enters = len(s.functions), s.readFunction(e)
		case dwarf.TagVariable, dwarf.TagFormalParameter:
			s.readVariable(e, in)
		}
		if enters && e.Children {
			s.readScope(r, inner)
		} else {
			r.SkipChildren()
		}
	}
}

// declaration returns the entry that has a member's name and type.
func (s symbolReader) declaration(e *dwarf.Entry) *dwarf.Entry {
	if offset, has := e.Val(dwarf.AttrSpecification).(dwarf.Offset); has {
		e, _ = s.shapes.entry(offset)
	}
	return e
}

func (s symbolReader) readFunction(e *dwarf.Entry) (isOwn bool) {
	address, _ := e.Val(dwarf.AttrLowpc).(uint64)
	declared := s.declaration(e)
	f := &function{name: nameOf(declared), line: int(numberOf(e, dwarf.AttrDeclLine)), code: s.own(int(address)), frame: -1}
	// What the compiler has written by itself counts as the library's.
	if f.code == nil || declared.Val(dwarf.AttrArtificial) != nil || strings.HasPrefix(f.name, "__") {
		return false
	}
	if f.line == 0 {
		f.line = int(numberOf(declared, dwarf.AttrDeclLine))
	}
	if f.name, _, _ = strings.Cut(f.name, "<"); f.name == "operator()" {
		f.name = "λ"
	}
	expression, _ := e.Val(dwarf.AttrFrameBase).([]byte)
	if p := placeOf(expression); p.base == inLocal {
		f.frame = int(p.offset)
	}
	s.functions = append(s.functions, f)
	return true
}

func (s symbolReader) readVariable(e *dwarf.Entry, in int) {
	expression, _ := e.Val(dwarf.AttrLocation).([]byte)
	if list, listed := e.Val(dwarf.AttrLocation).(int64); listed {
		expression = s.module.FirstLocation(int(list))
	}
	declared := s.declaration(e)
	v := &variable{name: nameOf(declared), function: in, line: int(numberOf(e, dwarf.AttrDeclLine)), place: placeOf(expression), isParameter: e.Tag == dwarf.TagFormalParameter}
	if v.base == nowhere || !slices.Contains(s.names, v.name) || e.Val(dwarf.AttrArtificial) != nil {
		return
	}
	if v.base == inMemory {
		v.function = 0
	}
	v.shape = s.shapes.of(declared)
	s.functions[v.function].variables = append(s.functions[v.function].variables, v)
}

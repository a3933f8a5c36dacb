package wasmfile

import "slices"

// The opcodes that callers look for or write.
const (
	Block        = 0x02
	Loop         = 0x03
	If           = 0x04
	Else         = 0x05
	Try          = 0x06
	Catch        = 0x07
	End          = 0x0b
	BranchIf     = 0x0d
	Return       = 0x0f
	Call         = 0x10
	CallIndirect = 0x11
	Delegate     = 0x18
	CatchAll     = 0x19
	LocalGet     = 0x20
	LocalSet     = 0x21
	LocalTee     = 0x22
	GlobalGet    = 0x23
	GlobalSet    = 0x24
	Load32To64   = 0x35 // without a sign
	Add          = 0x6a
	And          = 0x71
	Extend32To64 = 0xad // without a sign
	MemoryCopy   = 0xfc0a
	MemoryFill   = 0xfc0b

	// NoResult is the type of a block that leaves no value.
	NoResult = 0x40

	opConst = 0x41
)

// Instruction is one of a function's.
type Instruction struct {
	Address int
	Op      int
	// Operand is the last immediate: an index, or the offset of a load or store.
	Operand int
	Bytes   []byte
}

// IsMarker reports whether the instruction only marks where a block begins or ends.
func (i Instruction) IsMarker() bool {
	return slices.Contains([]int{Block, Loop, Else, Try, Catch, End, Delegate, CatchAll}, i.Op)
}

// Stored returns the type and the size of what an instruction stores, or a size of 0.
func (i Instruction) Stored() (t Type, size int) {
	if i.Op < 0x36 || i.Op > 0x3e {
		return 0, 0
	}
	return [...]Type{I32, I64, F32, F64, I32, I32, I64, I64, I64}[i.Op-0x36], [...]int{4, 8, 4, 8, 1, 2, 1, 2, 4}[i.Op-0x36]
}

// Rewrite replaces a function's code with what replace appends for each instruction.
func (f *Function) Rewrite(replace func(Code, Instruction) Code) error {
	r, code := reader{data: f.Code}, make(Code, 0, 2*len(f.Code))
	for r.more() {
		start := r.at
		op, operand := r.instruction()
		code = replace(code, Instruction{f.Address + start, op, operand, f.Code[start:r.at]})
	}
	if r.failed {
		return errUnreadable
	}
	f.Code = code
	return nil
}

// instruction knows what Clang writes for a generic processor, with exceptions.
func (r *reader) instruction() (op, operand int) {
	numbers := 0
	switch op = int(r.byte()); {
	case op == CallIndirect, op == 0x13, 0x28 <= op && op <= 0x3e: // with loads and stores
		numbers = 2
	case 0x02 <= op && op <= If, 0x06 <= op && op <= 0x09, op == 0x0c, op == 0x0d, op == Call, op == 0x12, op == 0x18,
		LocalGet <= op && op <= 0x26, 0x3f <= op && op <= 0x42, op == 0xd0, op == 0xd2:
		numbers = 1
	case op == 0x0e: // br_table
		numbers = r.number() + 1
	case op == 0x1c: // select, with its types
		r.vector()
	case op == 0x43, op == 0x44: // the floating-point constants
		r.take(4 << (op - 0x43))
	case op == 0xfc:
		switch op = op<<8 | r.number(); {
		case op == 0xfc08, op == MemoryCopy, op == 0xfc0c, op == 0xfc0e:
			numbers = 2
		case op > 0xfc08:
			numbers = 1
		}
	case op == 0x1f, op > 0xd2:
		r.failed = true
	}
	for ; numbers > 0 && !r.failed; numbers-- {
		operand = r.number()
	}
	return op, operand
}

// Code is instructions being written.
type Code []byte

// Op appends an instruction, with its indexes.
func (c Code) Op(op byte, indexes ...int) Code {
	c = append(c, op)
	for _, index := range indexes {
		c = appendNumber(c, index)
	}
	return c
}

// Const appends an i32.const.
func (c Code) Const(n int) Code {
	c = append(c, opConst)
	value := int32(n)
	for ; value < -0x40 || value >= 0x40; value >>= 7 {
		c = append(c, byte(value)|0x80)
	}
	return append(c, byte(value)&0x7f)
}

// Copy appends an instruction as it is.
func (c Code) Copy(i Instruction) Code { return append(c, i.Bytes...) }

package site

import (
	"encoding/binary"
	"errors"
	"slices"
)

// withOneSegment joins the data of a module from Go's linker into one segment. The linker
// cuts it into 100,000 to skip runs of zeros, but their addresses compress far worse than those.
func withOneSegment(module []byte) ([]byte, error) {
	const headerSize, dataSection = 8, 11
	r := &moduleReader{rest: module}
	r.take(headerSize)
	for len(r.rest) > 0 {
		before, id := module[:len(module)-len(r.rest)], r.number()
		if content := r.take(r.number()); id == dataSection {
			data, ok := joinSegments(content)
			if !ok {
				break
			}
			return slices.Concat(before, binary.AppendUvarint([]byte{dataSection}, uint64(len(data))), data, r.rest), nil
		}
	}
	return nil, errors.New("the program's data is not laid out as Go's linker used to")
}

// joinSegments takes segments that each have a constant address.
func joinSegments(section []byte) (joined []byte, ok bool) {
	const inMemory, constant, end = 0x00, 0x41, 0x0b
	var memory []byte
	r := &moduleReader{rest: section}
	for range r.number() {
		kind, operation, address, last := r.number(), r.number(), r.number(), r.number()
		if kind != inMemory || operation != constant || last != end {
			return nil, false
		}
		data := r.take(r.number())
		memory = append(memory, make([]byte, max(address+len(data)-len(memory), 0))...)
		copy(memory[address:], data)
	}
	blankLines(memory)
	const count, address = 1, 0
	return append(binary.AppendUvarint([]byte{count, inMemory, constant, address, end}, uint64(len(memory))), memory...), !r.short
}

type moduleReader struct {
	rest  []byte
	short bool // it was asked for more than there is
}

func (r *moduleReader) take(count int) []byte {
	if count > len(r.rest) {
		r.short, count = true, len(r.rest)
	}
	taken := r.rest[:count]
	r.rest = r.rest[count:]
	return taken
}

func (r *moduleReader) number() int {
	value, size := binary.Uvarint(r.rest)
	r.take(max(size, 1))
	return int(value)
}

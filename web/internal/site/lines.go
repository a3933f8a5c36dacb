package site

import (
	"bytes"
	"encoding/binary"
)

// Go's table of functions, as package debug/gosym reads it. Its start changes whenever its layout does.
const (
	tableStart = "\xf1\xff\xff\xff\x00\x00\x01\x08"
	// In the header: a count, and offsets from the start.
	functionCountAt, unitsAt, valuesAt, functionsAt = 8, 40, 56, 64
	// In a function's record. All but the count are offsets among the tables of values.
	stackSizeAt, fileAt, lineAt, otherCountAt, unitAt, firstLineAt, othersAt = 16, 20, 24, 28, 32, 36, 44
)

// blankLines takes the files and line numbers out of a program's memory, which saves a
// twelfth of the download. A panic still names its functions. An unknown layout is left as it is.
func blankLines(memory []byte) {
	if bytes.Count(memory, []byte(tableStart)) != 1 {
		return
	}
	table, order := memory[bytes.Index(memory, []byte(tableStart)):], binary.LittleEndian
	values, functions := table[order.Uint64(table[valuesAt:]):order.Uint64(table[functionsAt:])], table[order.Uint64(table[functionsAt:]):]
	// Functions share equal tables of values, so those that are needed are copied and the rest cleared.
	needed := make([]byte, len(values))
	keep := func(offset []byte) {
		if at := order.Uint32(offset); at != 0 {
			copy(needed[at:], firstTable(values[at:]))
		}
	}
	for i := range order.Uint64(table[functionCountAt:]) {
		record := functions[order.Uint32(functions[8*i+4:]):]
		keep(record[stackSizeAt:])
		for other := range order.Uint32(record[otherCountAt:]) {
			keep(record[othersAt+4*other:])
		}
		for _, at := range []int{fileAt, lineAt, unitAt, firstLineAt} {
			order.PutUint32(record[at:], 0)
		}
	}
	copy(values, needed)
	clear(table[order.Uint64(table[unitsAt:]):order.Uint64(table[valuesAt:])]) // and the files' names
}

// firstTable returns pairs of numbers, up to a later pair that would start with 0.
func firstTable(values []byte) []byte {
	r := &moduleReader{rest: values}
	for r.number(); ; {
		if r.number(); r.number() == 0 {
			return values[:len(values)-len(r.rest)]
		}
	}
}

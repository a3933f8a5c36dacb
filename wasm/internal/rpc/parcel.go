package rpc

import (
	"encoding/binary"
	"unsafe"
)

// Parcel is a list of byte sections that travels as one buffer: a small JSON header
// and then raw arrays, which are fifty times quicker. Both ends come from one build,
// so the layout is not a stored format.
type Parcel [][]byte

// Sections start at multiples of this, so that Slice can view them in place.
const alignment = 8

func padded(length int) int { return (length + alignment - 1) &^ (alignment - 1) }

// Join returns the parcel as one buffer.
func (p Parcel) Join() []byte {
	size := 0
	for _, section := range p {
		size += alignment + padded(len(section))
	}
	buffer := make([]byte, size)
	rest := buffer
	for _, section := range p {
		binary.LittleEndian.PutUint64(rest, uint64(len(section)))
		copy(rest[alignment:], section)
		rest = rest[alignment+padded(len(section)):]
	}
	return buffer
}

// Split is the inverse of Join. The sections share the buffer.
func Split(buffer []byte) Parcel {
	var p Parcel
	for len(buffer) > 0 {
		length := int(binary.LittleEndian.Uint64(buffer))
		p = append(p, buffer[alignment:][:length:length])
		buffer = buffer[alignment+padded(length):]
	}
	return p
}

// Bytes views a slice as bytes. T must hold no pointers.
func Bytes[T any](values []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(values))), len(values)*int(unsafe.Sizeof(*new(T))))
}

// Slice is the inverse of Bytes.
func Slice[T any](data []byte) []T {
	if len(data) == 0 {
		return nil
	}
	return unsafe.Slice((*T)(unsafe.Pointer(unsafe.SliceData(data))), len(data)/int(unsafe.Sizeof(*new(T))))
}

package cpptrace

import (
	"encoding/binary"
	"iter"
	"math"
)

const pageSize = 256

// memory is a copy of the program's, with the nodes that watch each page of it.
type memory struct {
	pages      map[uint32]*page
	last       *page
	lastNumber uint32
	// blocks has the lengths of what has been allocated, by its address.
	blocks map[uint32]uint32
}

type page struct {
	bytes    [pageSize]byte
	watchers []*node
}

// A span is the addresses from one up to another.
type span struct{ from, to uint32 }

func (s span) overlaps(other span) bool { return s.from < other.to && other.from < s.to }

func (m *memory) page(address uint32) *page {
	if number := address / pageSize; m.last == nil || number != m.lastNumber {
		if m.last, m.lastNumber = m.pages[number], number; m.last == nil {
			m.last = new(page)
			m.pages[number] = m.last
		}
	}
	return m.last
}

func (m *memory) pagesOf(s span) iter.Seq[*page] {
	return func(yield func(*page) bool) {
		for at := s.from; at < s.to && at >= s.from && yield(m.page(at)); at += pageSize - at%pageSize {
		}
	}
}

func (m *memory) write(address uint32, data []byte) {
	for len(data) > 0 {
		n := copy(m.page(address).bytes[address%pageSize:], data)
		address, data = address+uint32(n), data[n:]
	}
}

// fill repeats eight bytes.
func (m *memory) fill(s span, pattern []byte) {
	var run [pageSize]byte
	for i := 0; i < len(run); i += copy(run[i:], pattern) {
	}
	for at := s.from; at < s.to; at += pageSize {
		m.write(at, run[:min(pageSize, s.to-at)])
	}
}

func (m *memory) unsigned(address, size uint32) uint64 {
	var bytes [8]byte
	if n := uint32(copy(bytes[:size], m.page(address).bytes[address%pageSize:])); n < size {
		copy(bytes[n:size], m.page(address + n).bytes[:])
	}
	return binary.LittleEndian.Uint64(bytes[:])
}

func (m *memory) word(address uint32) uint32 { return uint32(m.unsigned(address, 4)) }

func (m *memory) float(address, size uint32) float64 {
	if size == 4 {
		return float64(math.Float32frombits(m.word(address)))
	}
	return math.Float64frombits(m.unsigned(address, size))
}

func (m *memory) integer(s *shape, address uint32) int64 {
	bits := m.unsigned(address, s.size)
	switch s.kind {
	case unsigned:
		return int64(bits)
	case floating:
		return int64(m.float(address, s.size))
	}
	return int64(bits<<(64-8*s.size)) >> (64 - 8*s.size)
}

// storage returns where the elements of a sequence begin, and how many there are. Those of a deque are not in a row.
func (m *memory) storage(s *shape, address uint32) (start, length uint32) {
	const lastByte, isLong = 11, 0x80
	switch first := m.word(address); s.kind {
	case array, bitset:
		return address, s.length
	case vector:
		return first, (max(m.word(address+4), first) - first) / s.element.size
	case pointer:
		return first, m.blocks[first] / max(s.element.size, 1)
	case deque:
		return 0, m.word(address + 20)
	case text:
		if short := m.unsigned(address+lastByte, 1); short&isLong == 0 {
			return address, uint32(short)
		}
	}
	return m.word(address), m.word(address + 4)
}

// elementAt returns the address of a sequence's element, unless that is a bit.
func (m *memory) elementAt(s *shape, address, start, i uint32) uint32 {
	if s.kind != deque {
		return start + i*s.element.size
	}
	perBlock := max(4096/s.element.size, 16)
	i += m.word(address + 16)
	return m.word(m.word(address+4)+i/perBlock*4) + i%perBlock*s.element.size
}

// members returns the addresses of at most so many of a container's elements.
func (m *memory) members(s *shape, address uint32, most int, into []uint32) []uint32 {
	switch s.kind {
	case tree:
		const links = 13
		pending := []uint32{m.word(address + 4)}
		for len(pending) > 0 && len(into) < min(most, int(m.word(address+8))) {
			at := pending[len(pending)-1]
			if pending = pending[:len(pending)-1]; at != 0 {
				into, pending = append(into, at+roundUp(links, s.element.align)), append(pending, m.word(at+4), m.word(at))
			}
		}
	case hashTable:
		for at := m.word(address + 8); at != 0 && len(into) < most; at = m.word(at) {
			into = append(into, at+8)
		}
	default:
		start, length := m.storage(s, address)
		for i := range min(length, uint32(most)) {
			into = append(into, m.elementAt(s, address, start, i))
		}
	}
	return into
}

// numbers appends the integers of a number, a tuple or a short sequence.
func (m *memory) numbers(s *shape, address uint32, into []int64) []int64 {
	const longest = 6
	switch {
	case s.isNumber():
		return append(into, m.integer(s, address))
	case s.kind == record:
		for _, f := range s.fields {
			into = m.numbers(f.shape, address+f.offset, into)
		}
	case s.kind == array || s.kind == vector:
		for _, at := range m.members(s, address, longest, nil) {
			into = m.numbers(s.element, at, into)
		}
	}
	return into
}

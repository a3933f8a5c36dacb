package cpptrace

import (
	"encoding/binary"
	"slices"

	"gridwalk/wasm/internal/programs/watch/recording"
)

// The kinds of the log's entries, as recorder.cpp has them.
const (
	stepEntry = iota
	enterEntry
	leaveEntry
	bytesEntry
	patternEntry
	allocatedEntry
	freedEntry
	destroyedEntry
	locatedEntry
	printedEntry
)

// A replay is cut when reading the variables has taken this much work, or the copy of the memory this many pages.
const (
	mostWork  = 30_000_000
	mostPages = 96 << 20 / pageSize
)

// A call is one of a function that has not returned. The first is the top level's.
type call struct {
	*function
	frame     uint32
	instances []*instance
	// addresses has where each variable is, once that is known.
	addresses map[*variable]uint32
}

type replay struct {
	*Program
	reader
	calls []*call
	// The stores and the new arrays since the variables were last read.
	stores    []span
	unplaced  []*variable
	destroyed []*instance
	// lineBegun says that the builder has begun a step by itself, which the log may repeat.
	lineBegun bool
}

// Replay turns a run's log into a recording. A log that a program has spoiled is read as far as it goes.
func (p *Program) Replay(log []byte, window recording.Window, ending recording.Ending) *recording.Recording {
	var names []string
	for _, f := range p.functions {
		names = append(names, f.name)
	}
	r := &replay{Program: p, reader: reader{
		memory:  memory{pages: map[uint32]*page{}, blocks: map[uint32]uint32{}},
		Builder: recording.NewBuilder(names, p.codeLines), window: window,
	}}
	for address, data := range p.module.Data() {
		r.write(address, data)
	}
	r.begin(0, 0)
	for len(log) >= 8 && !r.Full() && r.work < mostWork && len(r.pages) < mostPages {
		head := binary.LittleEndian.Uint32(log)
		log = r.apply(head&15, head>>4, binary.LittleEndian.Uint32(log[4:]), log[8:])
	}
	r.settle()
	if ending == recording.Crashed && len(log) == 0 {
		r.findBadIndex()
	}
	return r.Finish(ending == recording.WasCut || len(log) > 0)
}

// apply takes one entry, and returns the log after it.
func (r *replay) apply(kind, number, address uint32, rest []byte) []byte {
	more := [16]uint32{bytesEntry: roundUp(number, 4), patternEntry: 8, allocatedEntry: 4}[kind]
	if int(more) > len(rest) {
		return nil
	}
	switch kind {
	case stepEntry:
		r.step(int(number), address)
	case enterEntry:
		r.enter(int(number)%len(r.functions), address)
	case leaveEntry:
		r.settle()
		r.leave()
	case bytesEntry:
		r.write(address, rest[:number])
		r.stores = append(r.stores, span{address, address + number})
	case patternEntry:
		r.fill(span{address, address + min(number, mostPages*pageSize)}, rest[:more])
		r.stores = append(r.stores, span{address, address + min(number, mostPages*pageSize)})
	case allocatedEntry:
		r.blocks[address] = binary.LittleEndian.Uint32(rest)
	case freedEntry:
		r.free(address)
	case destroyedEntry:
		r.destroy(address)
	case locatedEntry:
		if int(number) < len(r.located) {
			r.top().addresses[r.located[number]], r.unplaced = address, append(r.unplaced, r.located[number])
		}
	case printedEntry:
		r.Print(int(address))
	}
	return rest[more:]
}

func (r *replay) top() *call { return r.calls[len(r.calls)-1] }

// settle brings the builder up to date.
func (r *replay) settle() {
	for _, v := range r.unplaced {
		c := r.top()
		c.instances = slices.DeleteFunc(c.instances, func(old *instance) bool {
			if old.track.Name == v.name {
				r.drop(old.root, false)
			}
			return old.root.dropped
		})
		r.instantiate(v, v.name, v.sized(&r.memory, c.frame), c.addresses[v], v.isParameter)
	}
	for _, s := range r.stores {
		r.written(s)
	}
	r.readStale()
	for _, in := range r.destroyed {
		old := in.root
		r.drop(old, false)
		in.begun, in.dying = false, false
		in.root = r.add(&node{instance: in, shape: old.shape, address: old.address}, false)
	}
	r.stores, r.unplaced, r.destroyed = r.stores[:0], nil, nil
}

func (r *replay) step(line int, frame uint32) {
	r.settle()
	// An exception leaves calls without a word.
	for len(r.calls) > 2 && r.top().frame != frame && slices.ContainsFunc(r.calls, func(c *call) bool { return c.frame == frame }) {
		r.leave()
	}
	if !r.lineBegun || line != r.Line() {
		r.Step(line)
	}
	r.lineBegun = false
}

func (r *replay) enter(function int, frame uint32) {
	r.settle()
	r.Enter(function, r.functions[function].line)
	r.begin(function, frame)
	r.lineBegun = true
}

func (r *replay) begin(function int, frame uint32) {
	c := &call{function: r.functions[function], frame: frame, addresses: map[*variable]uint32{}}
	r.calls = append(r.calls, c)
	for _, v := range c.variables {
		address := v.offset
		if v.base == inFrame {
			address += frame
		}
		if v.indirect {
			address = r.word(address) + v.then
		}
		if v.base == inLocal {
			continue
		}
		c.addresses[v] = address
		// A pointer that is passed in leads to what the caller shows already.
		if !v.isParameter || v.kind != pointer {
			r.instantiate(v, v.name, v.shape, address, v.isParameter || v.base == inMemory)
		}
	}
}

// instantiate starts to read a variable or, if it is a record, each of its members.
func (r *replay) instantiate(v *variable, name string, s *shape, address uint32, isSet bool) {
	if s.kind == record {
		for i, f := range s.fields {
			r.instantiate(v, memberName(name, f.name, i), f.shape, address+f.offset, isSet)
		}
	} else if kind, shown := kindOf(s, slices.Contains(r.popped, v.name)); shown {
		in := &instance{track: r.Track(name, v.function, kind)}
		in.root = r.add(&node{instance: in, shape: s, address: address}, isSet)
		r.top().instances = append(r.top().instances, in)
	}
}

func memberName(whole, member string, i int) string {
	if member == "__value_" {
		return whole + "[" + string(rune('0'+i)) + "]"
	}
	return whole + "." + member
}

func (r *replay) leave() {
	if len(r.calls) == 1 {
		return
	}
	for _, in := range r.top().instances {
		r.drop(in.root, false)
	}
	r.calls = r.calls[:len(r.calls)-1]
	r.Leave(len(r.calls) > 1)
	r.lineBegun = true
}

// destroy keeps the last values of the variables that have an object at an address.
func (r *replay) destroy(address uint32) {
	r.retire(func(n *node) bool { return n.address == address && n.kind > array }, address)
}

// free does the same for an array that was reached by a pointer.
func (r *replay) free(address uint32) {
	r.retire(func(n *node) bool { return n.address == address && n.root.kind == pointer && n.rank > 0 }, address)
	delete(r.blocks, address)
}

func (r *replay) retire(isGone func(*node) bool, address uint32) {
	if !slices.ContainsFunc(r.page(address).watchers, isGone) {
		return
	}
	r.settle()
	for _, n := range r.page(address).watchers {
		if isGone(n) && !n.dying {
			n.dying, r.destroyed = true, append(r.destroyed, n.instance)
		}
	}
}

package cpptrace

import (
	"debug/dwarf"
	"slices"
	"strings"
)

// A shape is a type, as far as its values can be read. The containers are those of libc++.
type shape struct {
	kind        kind
	size, align uint32
	// element is what is held or pointed to. A map holds records of a key and a value.
	element *shape
	length  uint32
	// lengthAt is the place in the frame of the length of an array that has a variable one.
	lengthAt *uint32
	fields   []field
	// inAdaptor says that the container is that of a queue, a stack or a heap.
	inAdaptor bool
}

type field struct {
	name   string
	offset uint32
	*shape
}

type kind int

const (
	opaque kind = iota
	signed
	unsigned
	character
	floating
	record
	reference
	pointer
	array
	vector
	text
	bitset
	bitVector
	deque
	tree
	hashTable
)

func (s *shape) isNumber() bool { return signed <= s.kind && s.kind <= floating }

// isSequence reports whether the elements have indexes.
func (s *shape) isSequence() bool { return pointer <= s.kind && s.kind <= deque }

func (s *shape) isMap() bool { return s.kind >= tree && len(s.fields) > 0 }

// isTuple reports whether the shape is a few numbers, such as a pair.
func (s *shape) isTuple() bool {
	const longest = 6
	if s.kind == array {
		return s.element.isNumber() && s.length <= longest
	}
	return s.kind == record && len(s.fields) > 0 && !slices.ContainsFunc(s.fields, func(f field) bool { return !f.isNumber() && !f.isTuple() })
}

// countNumbers counts those of a number or a tuple.
func (s *shape) countNumbers() int {
	count := int(s.length)
	for _, f := range s.fields {
		count += f.countNumbers()
	}
	return max(count, 1)
}

// sized returns the shape with the lengths that a call has given to its arrays.
func (s *shape) sized(m *memory, frame uint32) *shape {
	if s.kind != array {
		return s
	}
	known := *s
	if known.element = s.element.sized(m, frame); s.lengthAt != nil {
		known.length = m.word(frame + *s.lengthAt)
	}
	known.size = known.length * known.element.size
	return &known
}

// shapes reads types from the debugging information.
type shapes struct {
	data  *dwarf.Data
	known map[dwarf.Offset]*shape
}

func (t shapes) entry(offset dwarf.Offset) (*dwarf.Entry, *dwarf.Reader) {
	r := t.data.Reader()
	r.Seek(offset)
	if e, _ := r.Next(); e != nil {
		return e, r
	}
	return new(dwarf.Entry), r
}

func childrenOf(e *dwarf.Entry, r *dwarf.Reader) (children []*dwarf.Entry) {
	for e.Children {
		child, _ := r.Next() // what cannot be read is not shown
		if child == nil || child.Tag == 0 {
			break
		}
		children = append(children, child)
		r.SkipChildren()
	}
	return children
}

func nameOf(e *dwarf.Entry) string {
	name, _ := e.Val(dwarf.AttrName).(string)
	return name
}

func numberOf(e *dwarf.Entry, attribute dwarf.Attr) uint32 {
	number, _ := e.Val(attribute).(int64)
	return uint32(number)
}

// of returns the shape of an entry's type.
func (t shapes) of(typed *dwarf.Entry) *shape {
	offset, has := typed.Val(dwarf.AttrType).(dwarf.Offset)
	if !has {
		return new(shape)
	}
	if t.known[offset] == nil {
		t.known[offset] = new(shape) // a type may point to itself
		t.known[offset] = t.read(t.entry(offset))
	}
	return t.known[offset]
}

func (t shapes) read(e *dwarf.Entry, r *dwarf.Reader) *shape {
	size := numberOf(e, dwarf.AttrByteSize)
	switch e.Tag {
	case dwarf.TagTypedef, dwarf.TagConstType, dwarf.TagVolatileType:
		return t.of(e)
	case dwarf.TagBaseType, dwarf.TagEnumerationType:
		return &shape{kind: kindOfNumber(e), size: size, align: size}
	case dwarf.TagPointerType:
		return &shape{kind: pointer, size: 4, align: 4, element: t.of(e)}
	case dwarf.TagReferenceType, dwarf.TagRvalueReferenceType:
		return &shape{kind: reference, size: 4, align: 4, element: t.of(e)}
	case dwarf.TagArrayType:
		return t.readArray(t.of(e), childrenOf(e, r))
	case dwarf.TagStructType, dwarf.TagClassType:
		if isLambda := e.Tag == dwarf.TagClassType && nameOf(e) == ""; !isLambda {
			return t.readClass(nameOf(e), size, childrenOf(e, r))
		}
	}
	return &shape{size: size}
}

func kindOfNumber(e *dwarf.Entry) kind {
	const floatEncoding, boolEncoding, unsignedEncoding, unsignedCharEncoding = 4, 2, 7, 8
	switch encoding := numberOf(e, dwarf.AttrEncoding); {
	case numberOf(e, dwarf.AttrByteSize) > 8:
		return opaque
	case nameOf(e) == "char":
		return character
	case encoding == floatEncoding:
		return floating
	case encoding == boolEncoding, encoding == unsignedEncoding, encoding == unsignedCharEncoding:
		return unsigned
	}
	return signed
}

func (t shapes) readArray(s *shape, dimensions []*dwarf.Entry) *shape {
	for _, d := range slices.Backward(dimensions) {
		s = &shape{kind: array, element: s, align: s.align, length: numberOf(d, dwarf.AttrCount)}
		s.size = s.length * s.element.size
		if variable, varies := d.Val(dwarf.AttrCount).(dwarf.Offset); varies {
			e, _ := t.entry(variable)
			expression, _ := e.Val(dwarf.AttrLocation).([]byte)
			s.lengthAt = new(placeOf(expression).offset)
		}
	}
	return s
}

var containers = map[string]kind{
	"vector": vector, "basic_string": text, "bitset": bitset, "deque": deque,
	"set": tree, "multiset": tree, "map": tree, "unordered_set": hashTable, "unordered_map": hashTable,
}

func (t shapes) readClass(name string, size uint32, children []*dwarf.Entry) *shape {
	template, arguments, isTemplate := strings.Cut(name, "<")
	if k, known := containers[template]; known && isTemplate {
		return t.readContainer(&shape{kind: k, size: size, align: 4}, template, arguments, children)
	}
	s := &shape{kind: record, size: size, align: 1}
	for _, child := range children {
		if child.Tag != dwarf.TagMember && child.Tag != dwarf.TagInheritance || child.Val(dwarf.AttrDataMemberLoc) == nil {
			continue
		}
		member := nameOf(child)
		isWrapper := slices.Contains([]string{"", "__base_", "__value_", "__elems_"}, member)
		if strings.HasPrefix(member, "_") && !isWrapper {
			return &shape{size: size, align: 4} // the library's own business
		}
		f := field{member, numberOf(child, dwarf.AttrDataMemberLoc), t.of(child)}
		s.align = max(s.align, f.align)
		switch {
		case member == "__elems_", member == "c" && isTemplate && slices.Contains([]string{"queue", "stack", "priority_queue"}, template):
			inner := *f.shape
			inner.size, inner.inAdaptor = size, member == "c"
			return &inner
		case isWrapper && f.kind == record:
			for _, inner := range f.fields {
				s.fields = append(s.fields, field{inner.name, f.offset + inner.offset, inner.shape})
			}
		default:
			s.fields = append(s.fields, f)
		}
	}
	return s
}

func (t shapes) readContainer(s *shape, template, arguments string, children []*dwarf.Entry) *shape {
	var types []*dwarf.Entry
	for _, child := range children {
		switch child.Tag {
		case dwarf.TagTemplateTypeParameter:
			types = append(types, child)
		case dwarf.TagTemplateValueParameter:
			s.length = numberOf(child, dwarf.AttrConstValue)
		}
	}
	s.element = &shape{kind: unsigned}
	switch {
	case s.kind == bitset:
	case s.kind == vector && strings.HasPrefix(arguments, "bool,"):
		s.kind = bitVector
	case len(types) > 1 && strings.HasSuffix(template, "map"):
		key, value := t.of(types[0]), t.of(types[1])
		s.fields = []field{{"first", 0, key}, {"second", roundUp(key.size, value.align), value}}
		s.element = &shape{kind: record, align: max(key.align, value.align), fields: s.fields}
	case len(types) > 0 && t.of(types[0]).size > 0:
		s.element = t.of(types[0])
	default:
		s.kind = opaque
	}
	return s
}

func roundUp(n, multiple uint32) uint32 {
	multiple = max(multiple, 1)
	return (n + multiple - 1) / multiple * multiple
}

package cpptrace

import (
	"slices"
	"strconv"
	"strings"

	"gridwalk/wasm/internal/programs/watch/recording"
)

// An instance is a variable, or a member of one, while it exists.
type instance struct {
	track *recording.Track
	root  *node
	// begun says that the track has this instance's values, and no longer the last one's.
	begun bool
	// dying says that its destructor is running, whose stores do not count.
	dying bool
}

// A node is one part of an instance. It is read again when what it watches is written.
type node struct {
	*instance
	*shape
	address uint32
	key     recording.Key
	// outer has the lengths of the sequences around it.
	outer []int
	rank  int

	watched        []span
	stale, dropped bool
	value          *recording.Element
	children       []*node
	// members are a collection's, or else the bits of a set of bits.
	members []*recording.Element
	// front has the addresses of a deque's first two members.
	front [2]uint32
}

// A reader keeps a builder in step with the variables in a memory.
type reader struct {
	memory
	*recording.Builder
	window recording.Window
	stale  []*node
	// work counts the parts that have been read.
	work int
}

// rankOf returns how many indexes lead to a value that can be shown, or -1.
func rankOf(s *shape) int {
	own, inner := 1, s.element
	switch {
	case s.isNumber() || s.kind == record && s.isTuple():
		return 0
	case s.isMap() && (s.fields[0].isNumber() || s.fields[0].isTuple()):
		own, inner = s.fields[0].countNumbers(), s.fields[1].shape
	case !s.isSequence() || s.inAdaptor:
		return -1
	}
	if rank := rankOf(inner); rank >= 0 && own+rank <= 3 {
		return own + rank
	}
	return -1
}

// kindOf reports how a variable holds its values, if they can be shown.
func kindOf(s *shape, popped bool) (kind recording.Kind, shown bool) {
	switch {
	case s.isNumber() || s.kind == text || s.kind == reference && s.element.isNumber():
		return recording.Plain, true
	case s.isMap():
		return recording.Dictionary, rankOf(s) > 0
	case s.inAdaptor || s.kind >= deque || s.kind == vector && (popped || s.element.isTuple() && s.element.kind == record):
		return recording.Collection, s.element.isNumber() || s.element.isTuple() || s.element.kind == vector && s.element.element.isNumber()
	}
	return recording.Array, rankOf(s) > 0
}

// add makes a node. One that is not set yet is first read when it is written.
func (r *reader) add(n *node, isSet bool) *node {
	r.work++
	if n.kind == array && n.track.Kind != recording.Collection {
		r.readSequence(n, isSet)
		return n
	}
	r.watch(n, span{n.address, n.address + n.size})
	if isSet {
		r.read(n)
	}
	return n
}

func (r *reader) watch(n *node, s span) {
	n.watched = append(n.watched, s)
	for p := range r.pagesOf(s) {
		p.watchers = append(p.watchers, n)
	}
}

// unwatch keeps the first so many of a node's spans.
func (r *reader) unwatch(n *node, kept int) {
	for _, s := range n.watched[kept:] {
		for p := range r.pagesOf(s) {
			if i := slices.Index(p.watchers, n); i >= 0 {
				p.watchers = slices.Delete(p.watchers, i, i+1)
			}
		}
	}
	n.watched = n.watched[:kept]
}

// drop stops reading a node. Its last values stay, unless they are to be erased.
func (r *reader) drop(n *node, erase bool) {
	n.dropped = true
	r.unwatch(n, 0)
	r.dropChildren(n, 0, erase)
	if erase && n.value != nil {
		r.Set(n.value, recording.Absent)
	}
	if erase {
		r.setBits(n, 0, 0)
	}
}

func (r *reader) dropChildren(n *node, kept int, erase bool) {
	for _, child := range n.children[kept:] {
		r.drop(child, erase)
	}
	n.children = n.children[:kept]
}

// written notes the nodes that a store has touched.
func (r *reader) written(s span) {
	for p := range r.pagesOf(s) {
		for _, n := range p.watchers {
			if !n.stale && (n.watched[0].overlaps(s) || n.watched[len(n.watched)-1].overlaps(s)) {
				n.stale, r.stale = true, append(r.stale, n)
			}
		}
	}
}

// readStale reads the outer nodes first, since they may drop the inner ones.
func (r *reader) readStale() {
	if len(r.stale) > 1 {
		slices.SortStableFunc(r.stale, func(a, b *node) int { return a.rank - b.rank })
	}
	for _, n := range r.stale {
		if n.stale = false; !n.dropped && !n.dying {
			r.read(n)
		}
	}
	r.stale = r.stale[:0]
}

func (r *reader) read(n *node) {
	if n.kind == vector && n.rank == 0 && n.begun && r.word(n.address) == 0 && n.track.Kind == recording.Array {
		r.dropChildren(n, 0, false) // its contents have been moved, as by a return
		n.begun = false
		return
	}
	if !n.begun {
		n.begun = true
		r.Clear(n.track)
	}
	switch {
	case n.track.Kind == recording.Collection:
		r.readCollection(n)
	case n.kind == reference:
		r.dropChildren(n, 0, false)
		n.children = append(n.children, r.add(&node{instance: n.instance, shape: n.element, address: r.word(n.address)}, true))
	case n.isMap():
		r.readMap(n)
	case n.kind == bitset || n.kind == bitVector:
		start, length := r.storage(n.shape, n.address)
		r.setBits(n, start, min(int(length), r.window.Length(n.outer, true)))
	case n.isSequence() && n.track.Kind != recording.Plain:
		r.readSequence(n, true)
	default:
		if n.value == nil {
			n.value = n.track.Element(n.key, n.rank)
		}
		r.Set(n.value, r.valueAt(n.shape, n.address))
	}
}

func (r *reader) valueAt(s *shape, address uint32) recording.Value {
	const longestText = 40
	switch s.kind {
	case floating:
		return r.Text(strconv.FormatFloat(r.float(address, s.size), 'g', 6, 64))
	case record:
		var parts []string
		for _, number := range r.numbers(s, address, nil) {
			parts = append(parts, strconv.FormatInt(number, 10))
		}
		return r.Text("(" + strings.Join(parts, ", ") + ")")
	case text:
		var letters []rune
		for _, at := range r.members(s, address, longestText, nil) {
			letters = append(letters, rune(r.unsigned(at, 1)))
		}
		return r.Text(strconv.Quote(string(letters)))
	}
	switch number := r.integer(s, address); {
	case s.kind == character && ' ' <= number && number <= '~':
		return r.Text(string(rune(number)))
	case s.kind == unsigned && number < 0:
		return r.Text(strconv.FormatUint(uint64(number), 10))
	default:
		return r.Integer(number)
	}
}

// readSequence keeps the children that are still in their places.
func (r *reader) readSequence(n *node, isSet bool) {
	start, all := r.storage(n.shape, n.address)
	// An array of pairs may be a long queue.
	isInnermost := rankOf(n.element) == 0 || n.element.isTuple() && n.element.length == 2
	length := min(int(all), r.window.Length(n.outer, isInnermost))
	kept := min(length, len(n.children))
	if kept > 0 && n.children[0].address != r.elementAt(n.shape, n.address, start, 0) {
		kept = 0
	}
	r.dropChildren(n, kept, true)
	outer := append(slices.Clip(n.outer), length)
	for i := kept; i < length; i++ {
		child := &node{instance: n.instance, shape: n.element, address: r.elementAt(n.shape, n.address, start, uint32(i)), key: n.key, rank: n.rank + 1, outer: outer}
		child.key[n.rank] = int32(i)
		n.children = append(n.children, r.add(child, isSet))
	}
}

func (r *reader) setBits(n *node, start uint32, length int) {
	for _, e := range n.members[min(length, len(n.members)):] {
		r.Set(e, recording.Absent)
	}
	n.members = n.members[:min(length, len(n.members))]
	for i := range length {
		if i == len(n.members) {
			key := n.key
			key[n.rank] = int32(i)
			n.members = append(n.members, n.track.Element(key, n.rank+1))
		}
		r.Set(n.members[i], recording.Value(r.unsigned(start+uint32(i/8), 1)>>(i%8)&1))
	}
	if r.work += length; n.kind == bitVector && !n.dropped {
		r.unwatch(n, 1)
		r.watch(n, span{start, start + uint32(length+7)/8})
	}
}

func (r *reader) keyAt(s *shape, address uint32, prefix recording.Key, rank int) (recording.Key, int) {
	var buffer [8]int64
	for _, number := range r.numbers(s, address, buffer[:0]) {
		if rank < len(prefix) {
			prefix[rank], rank = int32(number), rank+1
		}
	}
	return prefix, rank
}

func (r *reader) readMap(n *node) {
	key, value := n.fields[0], n.fields[1]
	old := make(map[uint32]*node, len(n.children))
	for _, child := range n.children {
		old[child.address] = child
	}
	var kept, added []*node
	for _, at := range r.members(n.shape, n.address, r.window.Flat, nil) {
		k, rank := r.keyAt(key.shape, at, n.key, n.rank)
		if child := old[at+value.offset]; child != nil && child.key == k {
			kept = append(kept, child)
			delete(old, child.address)
		} else {
			added = append(added, &node{instance: n.instance, shape: value.shape, address: at + value.offset, key: k, rank: rank, outer: []int{1}})
		}
	}
	for _, child := range old {
		r.drop(child, true)
	}
	for _, child := range added {
		kept = append(kept, r.add(child, true))
	}
	n.children, r.work = kept, r.work+4*len(kept)
}

// readEnds spares reading a whole deque when one member has come or gone, and reports whether that is so.
func (r *reader) readEnds(n *node) bool {
	const reread = 4 // one line may take some from the back, and put others there
	_, length := r.storage(n.shape, n.address)
	old, grown := n.front, int(length)-len(n.members)
	if length < 2 {
		n.front = [2]uint32{}
		return false
	}
	n.front = [2]uint32{r.elementAt(n.shape, n.address, 0, 0), r.elementAt(n.shape, n.address, 0, 1)}
	switch {
	case n.front[0] == old[1] && grown == -1:
		r.Count(n.members[0], -1)
		n.members = n.members[1:]
	case n.front != old || grown < -1 || grown > 1:
		return false
	}
	kept := max(len(n.members)-reread, 0)
	for _, e := range n.members[kept:] {
		r.Count(e, -1)
	}
	n.members = n.members[:kept]
	for i := uint32(kept); i < length; i++ {
		r.addMember(n, r.elementAt(n.shape, n.address, 0, i))
	}
	return true
}

func (r *reader) addMember(n *node, address uint32) {
	e := n.track.Element(r.keyAt(n.element, address, recording.Key{}, 0))
	n.members = append(n.members, e)
	r.Count(e, 1)
}

func (r *reader) readCollection(n *node) {
	if n.kind == deque && r.readEnds(n) {
		return
	}
	for _, e := range n.members {
		r.Count(e, -1)
	}
	addresses := r.members(n.shape, n.address, r.window.Flat, nil)
	n.members, r.work = n.members[:0], r.work+2*len(addresses)
	for _, at := range addresses {
		r.addMember(n, at)
	}
	if r.unwatch(n, 1); n.kind == vector && len(addresses) > 0 {
		r.watch(n, span{addresses[0], addresses[len(addresses)-1] + n.element.size})
	}
}

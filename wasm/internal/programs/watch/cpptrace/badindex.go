package cpptrace

import (
	"slices"
	"strconv"
	"strings"

	"gridwalk/wasm/internal/programs/ctext"
	"gridwalk/wasm/internal/programs/watch/recording"
)

// findBadIndex works out the subscripts of the line that has crashed, and notes the
// first that is out of bounds. The library's checks tell neither the index nor the table.
func (r *replay) findBadIndex() {
	tokens := ctext.Scan(r.line(r.Line()))
	for i, t := range tokens {
		e := evaluator{replay: r, tokens: tokens[i:], understood: true}
		if !t.IsName() || i > 0 && tokens[i-1].Text == "." {
			continue
		}
		if o := e.object(); e.understood && o.outside && o.track != nil {
			r.Fault(o.track, o.key, o.key)
			return
		}
	}
}

// An evaluator understands the arithmetic that indexes are mostly made of.
type evaluator struct {
	*replay
	tokens     ctext.Tokens
	understood bool
}

// An object is a variable, or a part of one.
type object struct {
	*shape
	address uint32
	track   *recording.Track
	key     recording.Key
	rank    int
	outside bool
}

func (e *evaluator) next() (t ctext.Token) {
	if len(e.tokens) > 0 {
		t, e.tokens = e.tokens[0], e.tokens[1:]
	}
	return t
}

// accept takes the next token if it is one of some characters, and returns that.
func (e *evaluator) accept(characters string) string {
	if len(e.tokens) == 0 || len(e.tokens[0].Text) != 1 || !strings.Contains(characters, e.tokens[0].Text) {
		return ""
	}
	return e.next().Text
}

func (e *evaluator) require(holds bool) { e.understood = e.understood && holds }

func (e *evaluator) sum() int64 {
	total := e.product()
	for {
		switch e.accept("+-") {
		case "+":
			total += e.product()
		case "-":
			total -= e.product()
		default:
			return total
		}
	}
}

func (e *evaluator) product() int64 {
	total := e.factor()
	for op := e.accept("*/%"); op != ""; op = e.accept("*/%") {
		switch factor := e.factor(); {
		case op == "*":
			total *= factor
		case factor == 0:
			e.require(false)
		case op == "/":
			total /= factor
		default:
			total %= factor
		}
	}
	return total
}

func (e *evaluator) factor() int64 {
	switch {
	case e.accept("-") != "":
		return -e.factor()
	case e.accept("(") != "":
		inner := e.sum()
		e.require(e.accept(")") != "")
		return inner
	case len(e.tokens) > 0 && e.tokens[0].IsNumber():
		number, err := strconv.ParseInt(e.next().Text, 0, 64)
		e.require(err == nil)
		return number
	}
	o := e.object()
	if e.require(o.isNumber() && !o.outside && o.size > 0); !e.understood {
		return 0
	}
	return e.integer(o.shape, o.address)
}

// variable looks in the calls further out too, whose variables a lambda may use.
func (e *evaluator) variable(name string) object {
	found := object{shape: new(shape)}
	for _, c := range slices.Backward(e.calls) {
		for _, v := range c.variables {
			// Of several with one name, such as the counters of loops, the last before the line is meant.
			if address, placed := c.addresses[v]; placed && v.name == name && (found.address == 0 || v.line <= e.Line()) {
				found = object{shape: v.sized(&e.memory, c.frame), address: address}
			}
		}
		if found.address != 0 {
			break
		}
	}
	if found.kind == reference {
		found = object{shape: found.element, address: e.word(found.address)}
	}
	return found
}

func (e *evaluator) object() object {
	o := e.variable(e.next().Text)
	for e.understood {
		switch e.accept("[.") {
		case "[":
			o = e.subscript(o)
		case ".":
			name := e.next().Text
			i := slices.IndexFunc(o.fields, func(f field) bool { return f.name == name })
			if i < 0 {
				return o
			}
			o.shape, o.address = o.fields[i].shape, o.address+o.fields[i].offset
		default:
			return o
		}
	}
	return o
}

func (e *evaluator) subscript(o object) object {
	index := e.sum()
	if e.require(e.accept("]") != "" && o.isSequence() && o.rank < 3); !e.understood {
		return o
	}
	if o.rank == 0 {
		o.track = e.trackAt(o.address)
	}
	start, length := e.storage(o.shape, o.address)
	o.key[o.rank] = int32(index)
	return object{
		shape: o.element, address: e.elementAt(o.shape, o.address, start, uint32(index)),
		track: o.track, key: o.key, rank: o.rank + 1, outside: o.outside || index < 0 || index >= int64(length),
	}
}

func (e *evaluator) trackAt(address uint32) *recording.Track {
	for _, c := range e.calls {
		for _, in := range c.instances {
			if in.root.address == address && in.track.Kind == recording.Array {
				return in.track
			}
		}
	}
	return nil
}

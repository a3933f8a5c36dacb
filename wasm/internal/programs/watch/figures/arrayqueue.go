package figures

import (
	"slices"

	"gridwalk/wasm/internal/programs/ctext"
	"gridwalk/wasm/internal/programs/watch/recording"
)

// An arrayQueue is a queue as C has it: arrays that are stored to at one counter and read at
// another. In a stack the two are the same.
type arrayQueue struct {
	arrays     []int // one for each of a member's numbers, or one for all
	head, tail *recording.Variable
}

// addArrayQueues adds a collection to the recording for each such queue.
func (f *finder) addArrayQueues() {
	var queues []*arrayQueue
	for i, v := range f.Variables {
		if v.Kind != recording.Array || v.Rank > 2 || len(v.Keys) == 0 {
			continue
		}
		headName, tailName := countersOf(f.tokens, v.Name)
		head, tail := f.busiest(headName), f.busiest(tailName)
		if head == nil || tail == nil {
			continue
		}
		f.queueArrays = append(f.queueArrays, i)
		if n := slices.IndexFunc(queues, func(q *arrayQueue) bool { return q.tail == tail }); n >= 0 {
			queues[n].arrays = append(queues[n].arrays, i)
		} else {
			queues = append(queues, &arrayQueue{[]int{i}, head, tail})
		}
	}
	for _, q := range queues {
		f.Variables = append(f.Variables, q.collection(f.Recording))
	}
}

// countersOf returns the names of an array's counters that look like a queue's.
func countersOf(tokens ctext.Tokens, array string) (head, tail string) {
	for i := range tokens {
		if !tokens.Match(i, array, "[") {
			continue
		}
		end := max(tokens.Closing(i+1), i+2)
		names := slices.DeleteFunc(slices.Clone(tokens[i+2:end]), func(t ctext.Token) bool { return !t.IsName() })
		if len(names) != 1 {
			continue
		}
		name := names[0].Text
		if tokens.At(end+1).Text == "[" {
			end = max(tokens.Closing(end+1), end)
		} else if tokens.At(end+1).Text == "." {
			end += 2
		}
		if isStore := tokens.At(end+1).Text == "=" && tokens.At(end+2).Text != "="; isStore && isTail(name) {
			tail = name
		} else if !isStore && isHead(name) {
			head = name
		}
	}
	return head, tail
}

func isTail(name string) bool {
	return slices.Contains([]string{"t", "tt", "qt", "qe", "sp", "hi"}, name) || containsAny(name, "tail", "rear", "back", "top", "end")
}

func isHead(name string) bool {
	return slices.Contains([]string{"h", "hh", "qh", "qs", "sp", "lo"}, name) || containsAny(name, "head", "front", "top", "begin", "start")
}

// busiest returns the plain variable of a name that changes most, or nil.
func (f *finder) busiest(name string) (found *recording.Variable) {
	for _, v := range f.Variables {
		if v.Kind == recording.Plain && v.Name == name && len(v.Changes) > 2 && (found == nil || len(v.Changes) > len(found.Changes)) {
			found = v
		}
	}
	return found
}

// collection follows the counters, and has what lies between them for its members.
func (q *arrayQueue) collection(r *recording.Recording) *recording.Variable {
	var steps []int
	for _, v := range []*recording.Variable{q.head, q.tail} {
		for _, change := range v.Changes {
			steps = append(steps, int(change.Step))
		}
	}
	name := ""
	for _, i := range q.arrays {
		name += ", " + r.Variables[i].Name
		for _, change := range r.Variables[i].Changes {
			steps = append(steps, int(change.Step))
		}
	}
	slices.Sort(steps)
	b := recording.NewBuilder(r.Functions, nil)
	track, now := b.Track(name[2:], r.Variables[q.arrays[0]].Function, recording.Collection), -1
	members := map[int]*recording.Element{} // by their places in the arrays
	for _, step := range slices.Compact(steps) {
		for ; now < step; now++ {
			b.Step(0)
		}
		from, to := q.span(step)
		for place, e := range members {
			// The last may still be being stored.
			if place < from || place >= to-1 {
				b.Count(e, -1)
				delete(members, place)
			}
		}
		for place := to - 1; place >= from && members[place] == nil; place-- {
			if key, rank := q.memberAt(r, place, step); rank > 0 {
				members[place] = track.Element(key, rank)
				b.Count(members[place], 1)
			}
		}
	}
	return b.Finish(false).Variables[0]
}

func (q *arrayQueue) span(step int) (from, to int) {
	const longest = 1 << 14
	head, tail := q.head.At(0, step).Value, q.tail.At(0, step).Value
	if q.head == q.tail || head == recording.Absent {
		head = 0
	}
	if head < 0 || tail < head || tail-head > longest {
		return 0, 0
	}
	return int(head), int(tail)
}

func (q *arrayQueue) memberAt(r *recording.Recording, place, step int) (key recording.Key, rank int) {
	for _, array := range q.arrays {
		v := r.Variables[array]
		i, _ := slices.BinarySearchFunc(v.Keys, place, func(key recording.Key, place int) int { return int(key[0]) - place })
		for ; i < len(v.Keys) && int(v.Keys[i][0]) == place; i++ {
			for _, number := range r.Integers(v.At(i, step).Value) {
				if rank < len(key) {
					key[rank], rank = int32(number), rank+1
				}
			}
		}
	}
	return key, rank
}

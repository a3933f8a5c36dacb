package search

import "gridwalk/solver/leaper/internal/leap"

// mergeJumps counts a leaper's islands by union-find. Moving every square by one
// jump keeps their order, so a merge with the unmoved squares finds all such
// jumps while reading memory straight through. A flood would wait for memory at
// every square.
func (t *sparseTester) mergeJumps(l leap.Leaper) (islands int) {
	t.work += len(t.keys) * 8
	for i := range t.parents {
		t.parents[i] = int32(i)
	}
	islands = len(t.keys)
	for _, jump := range keyJumps(l) {
		for m := (merge{jump: jump}); m.to < len(t.keys); {
			islands -= m.advance(t.keys, t.parents)
		}
	}
	return islands
}

// A merge holds two indexes into the keys: a square, and where its jump may land.
type merge struct {
	jump     uint64
	from, to int
}

// advance merges the next few keys, and returns how many times it joined two
// islands. It returns often because a browser swaps in optimised code only
// between calls.
func (m *merge) advance(keys []uint64, parents []int32) (joined int) {
	from, to := m.from, m.to
	for end := min(to+1024, len(keys)); to < end; {
		switch landing := keys[from] + m.jump; {
		case landing < keys[to]:
			from++
		case landing > keys[to]:
			to++
		default:
			if a, b := root(parents, int32(from)), root(parents, int32(to)); a != b {
				parents[max(a, b)] = min(a, b)
				joined++
			}
			from, to = from+1, to+1
		}
	}
	m.from, m.to = from, to
	return joined
}

func root(parents []int32, i int32) int32 {
	for parents[i] != i {
		parents[i] = parents[parents[i]]
		i = parents[i]
	}
	return i
}

package leaper

import "math/bits"

// A filter is a Bloom filter of keys. It never denies a key that it was given,
// and denies all but a few in a hundred of the others, with one look at memory.
type filter struct {
	words []uint64
	shift uint // from a hash to its word
}

func newFilter(keys []uint64) filter {
	order := bits.Len(uint(len(keys)/4)) + 1
	f := filter{words: make([]uint64, 1<<order), shift: uint(64 - order)}
	for _, key := range keys {
		word, mask := f.locate(key)
		*word |= mask
	}
	return f
}

func (f *filter) mayHold(key uint64) bool {
	word, mask := f.locate(key)
	return *word&mask == mask
}

func (f *filter) locate(key uint64) (word *uint64, mask uint64) {
	const golden = 0x9e3779b97f4a7c15
	key *= golden
	hash := (key ^ key>>32) * golden
	return &f.words[hash>>(f.shift&63)], 1<<(hash>>24&63) | 1<<(hash>>30&63)
}

package search

import "math/bits"

// A bloomFilter is a set of keys with no false negatives and a few percent of
// false positives. A look-up reads one word.
type bloomFilter struct {
	words []uint64
	shift uint // from a hash to its word
}

func newBloomFilter(keys []uint64) bloomFilter {
	order := bits.Len(uint(len(keys)/4)) + 1
	f := bloomFilter{words: make([]uint64, 1<<order), shift: uint(64 - order)}
	for _, key := range keys {
		word, mask := f.locate(key)
		*word |= mask
	}
	return f
}

func (f *bloomFilter) mayHold(key uint64) bool {
	word, mask := f.locate(key)
	return *word&mask == mask
}

func (f *bloomFilter) locate(key uint64) (word *uint64, mask uint64) {
	const golden = 0x9e3779b97f4a7c15
	key *= golden
	hash := (key ^ key>>32) * golden
	return &f.words[hash>>(f.shift&63)], 1<<(hash>>24&63) | 1<<(hash>>30&63)
}

package link

import (
	"math/bits"
	"slices"
	"strings"
)

// Base 62 is 3% longer than base 64, but has no character that Markdown or a
// chat app could take for punctuation.
const alphabet = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"

// digitsFor holds the digits that a group of up to eight bytes takes.
var digitsFor = [9]int{0, 2, 3, 5, 6, 7, 9, 10, 11}

func appendBase62(dst, data []byte) []byte {
	for group := range slices.Chunk(data, 8) {
		var value uint64
		for _, b := range group {
			value = value<<8 | uint64(b)
		}
		dst = appendDigits(dst, value, digitsFor[len(group)])
	}
	return dst
}

func appendDigits(dst []byte, value uint64, count int) []byte {
	var digits [11]byte
	for i := count - 1; i >= 0; i-- {
		digits[i] = alphabet[value%62]
		value /= 62
	}
	return append(dst, digits[:count]...)
}

func decodeBase62(digits string) (data []byte, ok bool) {
	data = make([]byte, 0, len(digits)*8/11+1)
	for len(digits) > 0 {
		group := digits[:min(len(digits), 11)]
		digits = digits[len(group):]
		var value uint64
		for i := range len(group) {
			digit := strings.IndexByte(alphabet, group[i])
			high, low := bits.Mul64(value, 62)
			sum, carry := bits.Add64(low, uint64(digit), 0)
			if digit < 0 || high != 0 || carry != 0 {
				return nil, false
			}
			value = sum
		}
		size := slices.Index(digitsFor[:], len(group))
		if size < 0 || value>>(8*size) != 0 {
			return nil, false
		}
		for size--; size >= 0; size-- {
			data = append(data, byte(value>>(8*size)))
		}
	}
	return data, true
}

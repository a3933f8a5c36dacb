package generate

import (
	"math/bits"
	"math/rand/v2"
)

// Dice is a seeded stream of random numbers. Only the raw PCG stream comes from
// the standard library: its other algorithms may change between releases, and
// a seed that a coach has written down must not.
type Dice struct{ pcg rand.PCG }

// NewDice returns the stream of a seed.
func NewDice(seed uint64) *Dice {
	var d Dice
	d.pcg.Seed(seed, 0x6772696477616c6b) // "gridwalk"
	return &d
}

// Seed returns a seed for another stream, short enough to type.
func (d *Dice) Seed() uint64 { return uint64(d.Below(1_000_000)) }

// Below returns a number from 0 to n-1.
func (d *Dice) Below(n int) int {
	high, _ := bits.Mul64(d.pcg.Uint64(), uint64(n))
	return int(high)
}

// Between returns a number from low to high, both included.
func (d *Dice) Between(low, high int) int { return low + d.Below(high-low+1) }

// Percent is true p times in a hundred.
func (d *Dice) Percent(p int) bool { return d.Below(100) < p }

// Pick returns one of the items, of which there must be at least one.
func Pick[T any](d *Dice, items []T) T { return items[d.Below(len(items))] }

// Shuffle puts the items in random order.
func Shuffle[T any](d *Dice, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := d.Below(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}

package planner

import (
	"math"
	"slices"
)

// What it costs to end a thread at an awkward place, beside threadPrice.
const (
	cutInCross       = 8 * oneCell
	cutInInstruction = 2500
	cutWhileWaiting  = 1000
	cutNearEnd       = 6 * oneCell // leaves a thread too short to secure
	fewestLegs       = 4
)

// appendThreadStarts divides an order into threads that each sew at most usable cells,
// and appends the index of each thread's first leg.
func appendThreadStarts(starts []int, order []Leg, p *prices, usable float64) []int {
	start := 0
	for end := 1; end <= len(order); end++ {
		if end < len(order) && !p.breaks(order[end-1], order[end]) {
			continue
		}
		starts = append(starts, start)
		for _, cut := range legCuts(order[start:end], usable) {
			starts = append(starts, start+cut)
		}
		start = end
	}
	return starts
}

func legCuts(legs []Leg, usable float64) []int {
	if math.IsInf(usable, 1) {
		return nil
	}
	most, used := int(usable*oneCell), legLength
	for i := 1; i < len(legs) && used <= most; i++ {
		used += legLength + lengthOf(legs[i].Up().Sub(legs[i-1].Down()))
	}
	if used <= most {
		return nil
	}
	// reached[i] is the floss used when the needle comes up for leg i.
	reached := make([]int, len(legs))
	for i := 1; i < len(legs); i++ {
		reached[i] = reached[i-1] + legLength + lengthOf(legs[i].Up().Sub(legs[i-1].Down()))
	}
	return cheapestCuts(cutPrices(legs), func(from, to int) bool { return reached[to-1]+legLength-reached[from] <= most })
}

// cheapestCuts returns the places at which to cut one long thread into lengths that
// fit. It takes linear time: the cuts that may come before a place form a sliding window.
//
// total[i] starts as the price of a cut before stitch i, with a last 0, and gains
// that of the best cuts before it. One stitch alone must always fit.
func cheapestCuts(total []int, fits func(from, to int) bool) []int {
	before := make([]int32, len(total))
	window := []int32{0} // places with rising totals
	for i := 1; i < len(total); i++ {
		for !fits(int(window[0]), i) {
			window = window[1:]
		}
		before[i] = window[0]
		total[i] += total[window[0]]
		for len(window) > 0 && total[window[len(window)-1]] >= total[i] {
			window = window[:len(window)-1]
		}
		window = append(window, int32(i))
	}
	var places []int
	for i := before[len(total)-1]; i > 0; i = before[i] {
		places = append(places, int(i))
	}
	slices.Reverse(places)
	return places
}

// cutPrices returns the price of starting a new thread at each leg, and a last 0.
func cutPrices(legs []Leg) []int {
	price := make([]int, len(legs)+1)
	waiting, nextInstruction := 0, 0
	for i, leg := range legs {
		if i > 0 {
			// A cut saves the step on the back, but a long step is no reason to cut.
			price[i] = threadPrice - min(lengthOf(leg.Up().Sub(legs[i-1].Down())), 4*oneCell)
			if leg.sameCell(legs[i-1]) {
				price[i] += cutInCross
			}
			if min(i, len(legs)-i) < fewestLegs {
				price[i] += cutNearEnd
			}
		}
		if i == nextInstruction {
			nextInstruction += len(firstOfLegs(legs[i:]).legs)
		} else {
			price[i] += cutInInstruction
		}
		if waiting > 0 {
			price[i] += cutWhileWaiting
		}
		if leg.Top() {
			waiting--
		} else {
			waiting++
		}
	}
	return price
}

// fewestThreads is a lower bound for a group: each leg takes √2 cells of floss,
// and each step between two legs at least one.
func fewestThreads(legs int, usable float64) int {
	legsPerThread := math.Floor((usable + 1) / (math.Sqrt2 + 1))
	return max(int(math.Ceil(float64(legs)/legsPerThread)), 1)
}

package baseline

import (
	"cmp"
	"container/heap"
	"iter"
	"math"
	"slices"

	"gridwalk/solver/chart"
	"gridwalk/solver/grid"
)

// ThreadCost is what starting a thread counts as, in cells on the back.
const ThreadCost = 20

// ChartBound returns a cost that no uncut plan can go below, where cost is the
// length on the back plus ThreadCost for each thread.
//
// It is the bound of Held and Karp. A plan joins the legs into paths, so it is a
// forest in which every end of a leg is used once: by a step on the back, or as
// the end of a thread. Dropping the word "once" leaves a problem that a spanning
// tree solves. Tolls on the ends change no plan's cost but do change the tree's,
// and each round raises the tolls of the ends that the tree uses too often.
func ChartBound(c chart.Chart, rounds int) float64 {
	bound := 0.0
	for colour := range len(c.Palette) {
		for _, group := range connectedLegs(c, byte(colour+1)) {
			bound += group.bound(rounds)
		}
	}
	return bound
}

// A backStep joins two ends. Leg n has the ends 2n and 2n+1.
type backStep struct {
	from, to int32
	length   float32
}

// A legGraph lists the steps from each leg.
type legGraph [][]backStep

// connectedLegs returns the connected parts of one colour's graph.
func connectedLegs(c chart.Chart, colour byte) (groups []legGraph) {
	var holes []grid.Point
	endsAt := map[grid.Point][]int{}
	for cell, value := range c.Cells.All() {
		if value != colour {
			continue
		}
		for _, corner := range []grid.Point{{Y: 1}, {X: 1}, {}, {X: 1, Y: 1}} {
			endsAt[cell.Add(corner)] = append(endsAt[cell.Add(corner)], len(holes))
			holes = append(holes, cell.Add(corner))
		}
	}
	offsets, place := carries(c.Settings.Carry), map[int]int{} // a leg's place in its group
	for first := range len(holes) / 2 {
		if _, seen := place[first]; seen {
			continue
		}
		var group legGraph
		place[first] = 0
		for legs := []int{first}; len(group) < len(legs); {
			var steps []backStep
			for side := range 2 {
				for offset, length := range offsets {
					for _, end := range endsAt[holes[2*legs[len(group)]+side].Add(offset)] {
						if _, seen := place[end/2]; !seen {
							place[end/2], legs = len(legs), append(legs, end/2)
						}
						steps = append(steps, backStep{int32(2*len(group) + side), int32(2*place[end/2] + end%2), length})
					}
				}
			}
			group = append(group, steps)
		}
		groups = append(groups, group)
	}
	return groups
}

// carries yields the allowed steps and their lengths.
func carries(carry int) iter.Seq2[grid.Point, float32] {
	return func(yield func(grid.Point, float32) bool) {
		for y := -carry; y <= carry; y++ {
			for x := -carry; x <= carry; x++ {
				length := math.Hypot(float64(x), float64(y))
				if length > 0 && length <= float64(carry) && !yield(grid.Point{X: x, Y: y}, float32(length)) {
					return
				}
			}
		}
	}
}

func (g legGraph) bound(rounds int) (best float64) {
	tolls, trend := make([]float64, 2*len(g)), make([]float64, 2*len(g))
	for round := range rounds {
		cost, uses := g.cheapestForest(tolls)
		rate := 0.3 * math.Pow(0.01, float64(round)/float64(rounds))
		for end, count := range uses {
			excess := float64(count - 1)
			cost += tolls[end] * excess
			trend[end] = (trend[end] + excess) / 2
			tolls[end] += rate * trend[end]
		}
		best = max(best, cost)
	}
	return best
}

// cheapestForest returns the cost without tolls of the forest and thread ends
// that are cheapest with them, and how often those use each end.
func (g legGraph) cheapestForest(tolls []float64) (cost float64, uses []int) {
	tree := g.spanningTree(tolls)
	slices.SortFunc(tree, func(a, b tolledStep) int { return cmp.Compare(b.price, a.price) })
	ends := make([]int, len(tolls))
	for i := range ends {
		ends[i] = i
	}
	slices.SortFunc(ends, func(a, b int) int { return cmp.Compare(tolls[a], tolls[b]) })
	threads := 1
	for len(tree) > 0 && tree[0].price > ThreadCost+tolls[ends[2*threads]]+tolls[ends[2*threads+1]] {
		tree, threads = tree[1:], threads+1
	}
	cost, uses = ThreadCost*float64(threads), make([]int, len(tolls))
	for _, end := range ends[:2*threads] {
		uses[end]++
	}
	for _, step := range tree {
		cost += float64(step.length)
		uses[step.from]++
		uses[step.to]++
	}
	return cost, uses
}

// spanningTree is Prim's algorithm.
func (g legGraph) spanningTree(tolls []float64) (tree []tolledStep) {
	joined, cheapest := make([]bool, len(g)), slices.Repeat([]float64{math.Inf(1)}, len(g))
	for queue := (stepQueue{{}}); len(queue) > 0; {
		reached := heap.Pop(&queue).(tolledStep)
		leg := reached.to / 2
		if joined[leg] {
			continue
		}
		joined[leg], tree = true, append(tree, reached)
		for _, step := range g[leg] {
			price := float64(step.length) + tolls[step.from] + tolls[step.to]
			if next := step.to / 2; price < cheapest[next] && !joined[next] {
				cheapest[next] = price
				heap.Push(&queue, tolledStep{step, price})
			}
		}
	}
	return tree[1:] // the first only reached leg 0
}

type tolledStep struct {
	backStep
	price float64
}

type stepQueue []tolledStep

func (q stepQueue) Len() int           { return len(q) }
func (q stepQueue) Less(i, j int) bool { return q[i].price < q[j].price }
func (q stepQueue) Swap(i, j int)      { q[i], q[j] = q[j], q[i] }
func (q *stepQueue) Push(step any)     { *q = append(*q, step.(tolledStep)) }

func (q *stepQueue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}

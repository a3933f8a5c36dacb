package baseline

import "gridwalk/solver/stitch"

// Stitch returns the fewest threads, by union-find over the corners and the sum
// of each piece's imbalances.
func Stitch(c stitch.Cloth) int {
	size := c.Bounds().Size()
	corners := (size.X + 1) * (size.Y + 1)
	f := forest{parent: make([]int32, corners), imbalance: make([]int8, corners), used: make([]bool, corners)}
	for i := range f.parent {
		f.parent[i] = int32(i)
	}
	for y := range size.Y {
		f.addRow(c.Cells()[y*size.X:][:size.X], int32(y*(size.X+1)))
	}
	sums := make([]int32, corners)
	for i, imbalance := range f.imbalance {
		if imbalance != 0 {
			sums[f.root(int32(i))] += int32(max(imbalance, -imbalance))
		}
	}
	threads := 0
	for i, parent := range f.parent {
		if int(parent) == i && f.used[i] {
			threads += max(int(sums[i])/2, 1)
		}
	}
	return threads
}

type forest struct {
	parent    []int32
	imbalance []int8
	used      []bool
}

func (f *forest) addRow(cells []byte, corner int32) {
	stride := int32(len(cells) + 1)
	for _, cell := range cells {
		if cell&(stitch.FrontRising|stitch.BackRising) != 0 {
			f.join(corner+1, corner+stride, int8(cell&1)-int8(cell>>2&1))
		}
		if cell&(stitch.FrontFalling|stitch.BackFalling) != 0 {
			f.join(corner, corner+stride+1, int8(cell>>1&1)-int8(cell>>3&1))
		}
		corner++
	}
}

// join adds the stitches on one diagonal, given as front minus back.
func (f *forest) join(a, b int32, imbalance int8) {
	f.imbalance[a] += imbalance
	f.imbalance[b] += imbalance
	a, b = f.root(a), f.root(b)
	f.parent[max(a, b)], f.used[min(a, b)] = min(a, b), true
}

func (f *forest) root(i int32) int32 {
	for f.parent[i] != i {
		f.parent[i] = f.parent[f.parent[i]]
		i = f.parent[i]
	}
	return i
}

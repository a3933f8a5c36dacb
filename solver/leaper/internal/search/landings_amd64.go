package search

import "golang.org/x/sys/cpu"

var hasAVX2 = cpu.X86.HasAVX2 && cpu.X86.HasPOPCNT

// blockCost is how many squares a flood takes in the time of a block of addLandings.
func blockCost() float64 {
	if hasAVX2 {
		return 0.3
	}
	return portableBlockCost
}

func addLandings(out, from, board []uint64, blocks []int32, jumps *wordJumps) (left, added int) {
	if hasAVX2 {
		return addLandingsAVX2(out, from, board, blocks, jumps)
	}
	return addLandingsPortably(out, from, board, blocks, jumps)
}

// addLandingsAVX2 does just what addLandingsPortably does, four words at a time.
// It checks no bounds: the bitmaps' margin must be as wide as the jumps are long.
//
//go:noescape
func addLandingsAVX2(out, from, board []uint64, blocks []int32, jumps *wordJumps) (left, added int)

//go:build !amd64

package search

func blockCost() float64 { return portableBlockCost }

func addLandings(out, from, board []uint64, blocks []int32, jumps *wordJumps) (left, added int) {
	return addLandingsPortably(out, from, board, blocks, jumps)
}

package follow

import (
	"hash/crc32"
	"slices"

	"gridwalk/solver/grid"
	"gridwalk/wasm/internal/board/document"
	"gridwalk/wasm/internal/store/drafts"
)

// checksums returns that of a board and, unless they are all empty, that of its cells alone.
func checksums(g *grid.Grid, packed []byte) []uint32 {
	sums := []uint32{crc32.ChecksumIEEE(packed)}
	if g.Count() > 0 {
		sums = append(sums, crc32.ChecksumIEEE(g.WithParams("").Pack(nil)))
	}
	return sums
}

// Recognize looks for a board that has just been opened among the drafts that someone has
// begun to follow. It finds one that is that board, or was when it was first opened, and
// else one that had the same cells.
func Recognize(repository *drafts.Repository, entries []drafts.Entry, fresh *document.Document) (same, alike *drafts.Entry) {
	sums := checksums(fresh.Grid(), fresh.Packed().Grid)
	for _, e := range entries {
		record := &repository.Progress(e.ID).Record
		switch {
		case e.Err != nil || e.Kind != fresh.Puzzle.Info.Name || !record.Begun():
		case e.CRC == sums[0] || slices.Contains(record.Boards, sums[0]):
			return &e, nil
		case alike == nil && len(sums) > 1 && slices.Contains(record.Boards, sums[1]):
			alike = &e
		}
	}
	return nil, alike
}

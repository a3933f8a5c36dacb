package search

// In corridors the front is a few cells, and a step of the tile search is mostly
// bookkeeping. A narrow run does without it. Its front is a short list of parts of
// tiles, which are seen from when they are listed and need not be merged.
const (
	narrowFront    = 4 // tiles, at most, to begin a run
	maxNarrowParts = 24
	// A run returns this often, since a browser swaps in optimised code only between calls.
	maxNarrowSteps = 1024
)

// A frontPart is some cells of the front, all of one tile.
type frontPart struct {
	state *tileState
	tileCells
	doors uint64 // the tile's cells beside one in another tile that may be unseen
}

// runNarrow moves the front on from the given depth, as long as it stays narrow
// and nothing happens: no stop is reached, no link arrives and the limit is not
// passed. It returns the new depth.
func (s *tileSearch) runNarrow(depth, limit int) int {
	until := min(limit, depth+maxNarrowSteps)
	if len(s.arrivals) > 0 {
		until = min(until, s.arrivals[0].steps)
	}
	if until-depth < 4 || s.frontHasStop() {
		return depth
	}
	s.parts = s.parts[:0]
	for _, i := range s.front {
		s.addPart(int(i), s.tiles[i].front)
		s.tiles[i].front = 0
	}
	depth = s.stepParts(depth, until)
	s.front = s.front[:0]
	for _, part := range s.parts {
		t := part.state
		if t.front == 0 {
			s.front = append(s.front, int32(part.tile))
		}
		t.front, t.unseen = t.front|part.cells, t.unseen|part.cells
	}
	return depth
}

func (s *tileSearch) frontHasStop() bool {
	for _, i := range s.front {
		if s.tiles[i].front&s.tiles[i].stops != 0 {
			return true
		}
	}
	return false
}

// addPart adds unseen cells to the front, and returns the stops among them.
func (s *tileSearch) addPart(tile int, cells uint64) (stops uint64) {
	t := &s.tiles[tile]
	if t.unseen == t.floor {
		s.touched = append(s.touched, int32(tile))
	}
	t.unseen ^= cells
	doors := acrossBottom(s.tiles[tile-s.stride].unseen) | acrossTop(s.tiles[tile+s.stride].unseen) |
		acrossRight(s.tiles[tile-1].unseen) | acrossLeft(s.tiles[tile+1].unseen)
	s.parts = append(s.parts, frontPart{t, tileCells{tile, cells}, doors})
	return cells & t.stops
}

func (s *tileSearch) stepParts(depth, until int) int {
	for stops := uint64(0); stops == 0 && depth < until && 0 < len(s.parts) && len(s.parts) <= maxNarrowParts; depth++ {
		if s.depthBit1 != nil && depth&2 != 0 {
			for _, part := range s.parts {
				s.depthBit1[part.tile] |= part.cells
			}
		}
		// Going backwards, a part that is added or moved at the end is not stepped again.
		for k := len(s.parts) - 1; k >= 0; k-- {
			part := &s.parts[k]
			from, t := part.cells, part.state
			part.cells = beside(from) & t.unseen
			t.unseen ^= part.cells
			stops |= part.cells & t.stops
			if from&part.doors != 0 {
				stops |= s.leaveTile(part.tile, from&part.doors)
			}
			if s.parts[k].cells == 0 {
				last := len(s.parts) - 1
				s.parts[k], s.parts = s.parts[last], s.parts[:last]
			}
		}
	}
	return depth
}

// leaveTile adds the unseen cells across the sides of a tile, and returns the stops among them.
func (s *tileSearch) leaveTile(tile int, from uint64) (stops uint64) {
	if cells := acrossLeft(from) & s.tiles[tile-1].unseen; cells != 0 {
		stops |= s.addPart(tile-1, cells)
	}
	if cells := acrossRight(from) & s.tiles[tile+1].unseen; cells != 0 {
		stops |= s.addPart(tile+1, cells)
	}
	if cells := acrossTop(from) & s.tiles[tile-s.stride].unseen; cells != 0 {
		stops |= s.addPart(tile-s.stride, cells)
	}
	if cells := acrossBottom(from) & s.tiles[tile+s.stride].unseen; cells != 0 {
		stops |= s.addPart(tile+s.stride, cells)
	}
	return stops
}

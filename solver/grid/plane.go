package grid

import (
	"iter"
	"math/bits"
	"slices"
)

// A plane keeps 8×8 cells in one word, so a lone cell costs one map entry and
// a solid region one bit a cell. No stored tile is zero.
type plane struct {
	tiles    map[tileKey]uint64
	count    int
	box      Rect
	boxStale bool
}

// A tileKey holds the tile's row above its column, biased so that keys sort in
// reading order.
type tileKey uint64

const keyBias = 1 << 31

func keyAt(column, row int) tileKey {
	return tileKey(row+keyBias)<<32 | tileKey(uint32(column+keyBias))
}

func (k tileKey) column() int   { return int(uint32(k)) - keyBias }
func (k tileKey) row() int      { return int(k>>32) - keyBias }
func (k tileKey) origin() Point { return Point{X: k.column() << 3, Y: k.row() << 3} }

func locate(p Point) (tileKey, uint64) {
	return keyAt(p.X>>3, p.Y>>3), 1 << ((p.Y&7)<<3 | p.X&7)
}

func (pl *plane) at(p Point) byte {
	if key, bit := locate(p); pl.tiles[key]&bit != 0 {
		return 1
	}
	return 0
}

func (pl *plane) set(p Point, on bool) {
	key, bit := locate(p)
	if on {
		pl.merge(key, bit)
		return
	}
	tile := pl.tiles[key]
	if tile&bit == 0 {
		return
	}
	if tile == bit {
		delete(pl.tiles, key)
	} else {
		pl.tiles[key] = tile &^ bit
	}
	pl.count--
	pl.boxStale = pl.boxStale || !p.In(pl.box.Inset(1))
}

// add gathers neighbours in the list into one map write.
func (pl *plane) add(cells []Point) {
	var pendingKey tileKey
	var pending uint64
	for _, p := range cells {
		key, bit := locate(p)
		if key != pendingKey {
			pl.merge(pendingKey, pending)
			pendingKey, pending = key, 0
		}
		pending |= bit
	}
	pl.merge(pendingKey, pending)
}

func (pl *plane) merge(key tileKey, cells uint64) {
	old := pl.tiles[key]
	if added := cells &^ old; added != 0 {
		pl.tiles[key] = old | added
		pl.count += bits.OnesCount64(added)
		pl.box = pl.box.Union(tileBox(key, added))
	}
}

func (pl *plane) bounds() Rect {
	if pl.boxStale {
		pl.box, pl.boxStale = Rect{}, false
		for key, tile := range pl.tiles {
			pl.box = pl.box.Union(tileBox(key, tile))
		}
	}
	return pl.box
}

func tileBox(key tileKey, tile uint64) Rect {
	columns := tile | tile>>32
	columns |= columns >> 16
	columns |= columns >> 8
	return Rect{
		Min: Point{X: bits.TrailingZeros8(uint8(columns)), Y: bits.TrailingZeros64(tile) >> 3},
		Max: Point{X: bits.Len8(uint8(columns)), Y: (bits.Len64(tile) + 7) >> 3},
	}.Add(key.origin())
}

func (pl *plane) sortedKeys() []tileKey {
	keys := make([]tileKey, 0, len(pl.tiles))
	for key := range pl.tiles {
		keys = append(keys, key)
	}
	slices.Sort(keys)
	return keys
}

func (pl *plane) all(yield func(Point, byte) bool) {
	var band []uint64 // the tiles of one row of tiles
	for keys := pl.sortedKeys(); len(keys) > 0; keys = keys[len(band):] {
		band = band[:0]
		for _, key := range keys {
			if key.row() != keys[0].row() {
				break
			}
			band = append(band, pl.tiles[key])
		}
		for y := range 8 {
			for i, tile := range band {
				for row := uint8(tile >> (y << 3)); row != 0; row &= row - 1 {
					if !yield(keys[i].origin().Add(Point{X: bits.TrailingZeros8(row), Y: y}), 1) {
						return
					}
				}
			}
		}
	}
}

func (pl *plane) in(r Rect) iter.Seq2[Point, byte] {
	return func(yield func(Point, byte) bool) {
		for key, tile := range pl.tilesNear(r.Intersect(pl.bounds())) {
			origin := key.origin()
			for ; tile != 0; tile &= tile - 1 {
				bit := bits.TrailingZeros64(tile)
				if p := origin.Add(Point{X: bit & 7, Y: bit >> 3}); p.In(r) && !yield(p, 1) {
					return
				}
			}
		}
	}
}

// tilesNear yields at least the tiles that touch r, by whichever is less work:
// looking up each place in r, or going through all tiles.
func (pl *plane) tilesNear(r Rect) iter.Seq2[tileKey, uint64] {
	return func(yield func(tileKey, uint64) bool) {
		if (r.Dx()>>3+2)*(r.Dy()>>3+2) > len(pl.tiles) {
			for key, tile := range pl.tiles {
				if !yield(key, tile) {
					return
				}
			}
			return
		}
		for row := r.Min.Y >> 3; row <= (r.Max.Y-1)>>3; row++ {
			for column := r.Min.X >> 3; column <= (r.Max.X-1)>>3; column++ {
				if key := keyAt(column, row); !yield(key, pl.tiles[key]) {
					return
				}
			}
		}
	}
}

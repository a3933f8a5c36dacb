package pattern

import (
	"cmp"
	"math"
	"strconv"

	"gridwalk/solver/grid"
)

// Spot is a place on the cloth, in millionths of a cell from the top left hole.
// Whole numbers turn and flip exactly.
type Spot struct{ X, Y int32 }

// SpotsPerCell is the length of a cell's side.
const SpotsPerCell = 1_000_000

// Hole returns the spot of a cell's top left corner.
func Hole(corner grid.Point) Spot {
	return Spot{int32(corner.X * SpotsPerCell), int32(corner.Y * SpotsPerCell)}
}

// SpotAt returns the spot that is so many cells right and down.
func SpotAt(x, y float64) Spot {
	return Spot{int32(math.Round(x * SpotsPerCell)), int32(math.Round(y * SpotsPerCell))}
}

// XY is the inverse of SpotAt.
func (s Spot) XY() (x, y float64) { return float64(s.X) / SpotsPerCell, float64(s.Y) / SpotsPerCell }

// Cell returns the cell that holds s. A hole belongs to the cell below and right of it.
func (s Spot) Cell() grid.Point { return s.wide().Div(SpotsPerCell) }

// To returns the way from s to another spot, in millionths.
func (s Spot) To(other Spot) grid.Point { return other.wide().Sub(s.wide()) }

// Distance returns how many cells lie between two spots.
func (s Spot) Distance(other Spot) float64 {
	way := s.To(other)
	return math.Sqrt(float64(way.X*way.X+way.Y*way.Y)) / SpotsPerCell
}

// Halfway returns the spot between s and another.
func (s Spot) Halfway(other Spot) Spot { return Spot{(s.X + other.X) / 2, (s.Y + other.Y) / 2} }

// Compare gives reading order.
func (s Spot) Compare(other Spot) int {
	return cmp.Or(cmp.Compare(s.Y, other.Y), cmp.Compare(s.X, other.X))
}

func (s Spot) wide() grid.Point { return grid.Point{X: int(s.X), Y: int(s.Y)} }

// AppendCells appends a coordinate of a spot as a number of cells, exactly.
func AppendCells(out []byte, coordinate int32) []byte {
	if coordinate%SpotsPerCell == 0 {
		return strconv.AppendInt(out, int64(coordinate/SpotsPerCell), 10)
	}
	return strconv.AppendFloat(out, float64(coordinate)/SpotsPerCell, 'f', -1, 64)
}

package leaper_test

import (
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gridwalk/solver/grid"
	"gridwalk/solver/leaper"
)

func TestPiecesAreReadAsDesignersWriteThem(t *testing.T) {
	for text, want := range map[string]string{
		"WAD": "WDA", " F C ": "FC", "K": "WF", "KN": "WFN", "LJ": "CZ", "N+W": "WN", "WNW": "WN",
		"wizard": "FC", "Knight + CAMEL": "NC", "king 0,4": "WF(0,4)", "0,4 0,3 0,3": "H(0,4)", "(1,2) (1,2)": "N", "(1,2)(0,1)": "WN",
		"1,2 0,3": "NH", "(2, 1)": "N", "[[1, 4], [0, 1]]": "W(1,4)", "F(1,4)": "F(1,4)", "5 8": "(5,8)", "2x-1": "N", "N 0,4": "N(0,4)",
	} {
		piece, err := leaper.ParsePiece(text)
		again, _ := leaper.ParsePiece(piece.String())
		if err != nil || piece.String() != want || !slices.Equal(again, piece) {
			t.Errorf("%q gives %v, %v; want %s", text, piece, err, want)
		}
	}
}

func TestRidersAndModifiersAreRefusedByName(t *testing.T) {
	for text, want := range map[string]string{
		"WR": "1:2: R is the rook, a rider", "NN": "1:1: NN is a rider", "FW3": "1:2: W3 is a rider", "N0": "N0 is a rider",
		"(1,2)(1,2)": "(1,2)(1,2) is a rider", "(1,4)0": "is a rider", "fmW": "1:1: f is a modifier", "wad": "the capitals",
		"rook": "1:1: rook is a rider", "N wizzard": `1:3: no piece is known as "wizzard"`,
		"WX": "1:2: 'X' is not one", "1,2,3": "the leap 3 lacks", "1 W": "the leap 1 lacks", "": "1 to 12 leapers",
		"0,0": "does not move", "3000000000,1": "from 0 to 2000000000", "1,99999999999999999999": "from 0 to",
		"WFDNAHCZG 1,4 1,5 1,6 1,7": "1 to 12 leapers",
	} {
		if _, err := leaper.ParsePiece(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %q", text, err, want)
		}
	}
}

// slowDistances compares every square with every other.
func slowDistances(squares []grid.Point, piece leaper.Piece, start int) []int32 {
	distances := slices.Repeat([]int32{-1}, len(squares))
	distances[start] = 0
	for queue := []int{start}; len(queue) > 0; queue = queue[1:] {
		for i, square := range squares {
			d := square.Sub(squares[queue[0]])
			dx, dy := max(d.X, -d.X), max(d.Y, -d.Y)
			if distances[i] < 0 && slices.Contains(piece, leaper.Leaper{M: min(dx, dy), N: max(dx, dy)}) {
				distances[i], queue = distances[queue[0]]+1, append(queue, i)
			}
		}
	}
	return distances
}

func TestAPieceReachesWhatItsLeapersDoTogether(t *testing.T) {
	random := rand.New(rand.NewPCG(17, 1))
	for range 200 {
		g := grid.NewPlane()
		for range 1 + random.IntN(50) {
			g.Set(image.Pt(random.IntN(10)-3, random.IntN(9)-3), 1)
		}
		var leapers []leaper.Leaper
		for range 1 + random.IntN(3) {
			leapers = append(leapers, leaper.Leaper{M: random.IntN(4), N: 1 + random.IntN(4)})
		}
		piece, _ := leaper.NewPiece(leapers...)
		squares := leaper.Board{Grid: g}.Squares()
		start := random.IntN(len(squares))
		reach, roots := piece.Explore(leaper.Board{Grid: g}, &squares[start]), 0
		for root, parent := range reach.Parent {
			if parent >= 0 {
				continue
			}
			roots++
			for i, want := range slowDistances(squares, piece, root) {
				if together := reach.Island[i] == reach.Island[root]; together != (want >= 0) || together && reach.Depth[i] != want {
					t.Fatalf("%v on %v: square %v from %v", piece, squares, squares[i], squares[root])
				}
			}
		}
		if roots != reach.Islands || reach.Island[start] != 0 || reach.Depth[start] != 0 {
			t.Fatalf("%v on %v: %d islands, %d roots", piece, squares, reach.Islands, roots)
		}
	}
}

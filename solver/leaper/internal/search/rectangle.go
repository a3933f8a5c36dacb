package search

import (
	"image"

	"gridwalk/solver/grid"
	"gridwalk/solver/leaper/internal/leap"
)

// connectsRectangle is theorem 1 of Knuth's "Leaper graphs" (1994), for a leaper
// with M+N odd and no common factor. It holds for the wazir and for single rows too.
func connectsRectangle(l leap.Leaper, cols, rows int) bool {
	return (l.M+l.N)&1 == 1 && min(cols, rows) >= l.M+l.N && max(cols, rows) >= 2*l.N
}

// rectangles holds, for each height, the widest rectangle of squares that is at
// least that tall.
type rectangles []grid.Rect

// connectedBy returns a rectangle that l is known to connect, or an empty one.
func (r rectangles) connectedBy(l leap.Leaper) grid.Rect {
	for _, height := range [2]int{l.M + l.N, 2 * l.N} {
		if height < len(r) && connectsRectangle(l, r[height].Dx(), r[height].Dy()) {
			return r[height]
		}
	}
	return grid.Rect{}
}

// findRectangles takes O(area): for each row, it takes the runs of squares that
// end there as a histogram, and finds the largest rectangles under it.
func findRectangles(board *bitmap) rectangles {
	r := make(rectangles, board.rows+1)
	heights, open := make([]int32, board.cols+1), make([]openBar, 0, board.rows)
	for y := range board.rows {
		for x := 0; x < board.cols; x += 64 {
			raiseBars(heights[x:min(x+64, board.cols)], board.strip(x)[y])
		}
		r.addUnderHistogram(heights, y+1, open)
	}
	for height := board.rows - 1; height > 0; height-- {
		if r[height+1].Dx() >= r[height].Dx() {
			r[height] = r[height+1]
		}
	}
	return r
}

// raiseBars adds a row to the bars where it has squares, and ends the others.
func raiseBars(heights []int32, squares uint64) {
	for x := range heights {
		heights[x] = (heights[x] + 1) & -int32(squares>>(x&63)&1)
	}
}

// An openBar is a rectangle under the histogram whose right end is not yet known.
type openBar struct{ x, height int32 }

// addUnderHistogram needs the last height to be 0.
func (r rectangles) addUnderHistogram(heights []int32, bottom int, open []openBar) {
	top := openBar{}
	for x, height := range heights {
		from := int32(x)
		for top.height > height {
			if x-int(top.x) > r[top.height].Dx() {
				r[top.height] = image.Rect(int(top.x), bottom-int(top.height), x, bottom)
			}
			from, top, open = top.x, open[len(open)-1], open[:len(open)-1]
		}
		if height > top.height {
			open, top = append(open, top), openBar{from, height}
		}
	}
}

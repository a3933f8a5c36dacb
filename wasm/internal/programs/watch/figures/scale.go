package figures

import (
	"math"
	"slices"

	"gridwalk/wasm/internal/programs/watch/recording"
)

// scaleOf works out which values stand for none, from the elements that lie on the board.
func scaleOf(r *recording.Recording, v *recording.Variable, elements []int) recording.Scale {
	holders := countHolders(v, elements)
	isFill := func(value recording.Value) bool { return 2*holders[value] >= len(elements) }
	var s recording.Scale
	hasNone, negatives := false, 0
	for value := range holders {
		number, isNumber := r.Number(value)
		size := math.Abs(number)
		switch {
		case !isNumber:
			hasNone = hasNone || r.Text(value) == "None"
		case math.IsInf(size, 0) || isFill(value) && len(holders) > 1 && size >= float64(max(len(elements), 9)) || isUsualInfinity(size):
			// What has been added to a large one is still infinite.
			if size >= 1e6 {
				size = min(size/2, math.MaxFloat64)
			}
			s.Infinity = max(s.Infinity, size)
		case number < 0:
			negatives++
		}
	}
	s.Signed = negatives > 2 || negatives > 0 && !isFill(-1) && isFill(0) && v.Kind == recording.Array
	s.ZeroIsBlank = v.Kind == recording.Array && !hasNone && s.Infinity == 0 && (s.Signed || holders[-1] == 0)

	var numbers []float64
	for value := range holders {
		if number, isNumber := r.Number(value); isNumber && !r.Blank(s, value) {
			numbers = append(numbers, number)
		}
	}
	if len(numbers) > 0 {
		s.Low, s.High = slices.Min(numbers), slices.Max(numbers)
		s.Flags = s.Low == 1 && s.High == 1 || holders[textValue(r, "True")] > 0 && s.High == 1
		s.ZeroIsBlank = s.ZeroIsBlank || s.Flags
	}
	return s
}

func isUsualInfinity(size float64) bool {
	return slices.Contains([]float64{1e9, 2e9, 1e18, 0x3f3f3f3f, math.MaxInt32, 1 << 30, 1 << 60, math.MaxInt64, 0x3f3f3f3f3f3f3f3f}, size)
}

// countHolders counts, for each value, the elements that have had it at some time.
func countHolders(v *recording.Variable, elements []int) map[recording.Value]int {
	holders, lastHolder := map[recording.Value]int{}, map[recording.Value]int{}
	for _, i := range elements {
		for _, change := range v.History(i) {
			if change.Value != recording.Absent && lastHolder[change.Value] != i+1 {
				lastHolder[change.Value] = i + 1
				holders[change.Value]++
			}
		}
	}
	return holders
}

// textValue returns Absent if the recording has no such text.
func textValue(r *recording.Recording, text string) recording.Value {
	return recording.TextValue(slices.Index(r.Texts, text))
}

package export

import (
	"testing"

	"gridwalk/wasm/internal/render/scene"
)

func TestAnAnimationLastsAtMostTwelveSeconds(t *testing.T) {
	for _, seconds := range []float64{0.5, 9.9, 10, 12, 14, 59, 61, 5000} {
		const chapters = 7
		timeline := scene.Timeline{Chapters: chapters, To: chapters, Seconds: seconds, Chapter: func(int) scene.Chapter {
			return scene.Chapter{Seconds: seconds / chapters}
		}}
		times := frameTimes(timeline)
		if length := (len(times)-1)*frameDelay + lastFrameDelay; length > 1200 || times[0] != 0 || times[len(times)-1] != chapters {
			t.Errorf("a solution of %v s takes %d hundredths, from %v to %v", seconds, length, times[0], times[len(times)-1])
		}
	}
}

package worker

import (
	"gridwalk/wasm/internal/programs/watch/recording"
	"gridwalk/wasm/internal/rpc"
)

// Watch records the program on the request's one board. The recording comes as a partial
// reply, so that it can play while it is held against the right one.
const Watch rpc.Method[WatchRequest, Watched] = "watch"

// WatchRequest says too whether the puzzle is about the corners of cells.
type WatchRequest struct {
	Request
	Corners bool
}

// Watched has one of its fields set.
type Watched struct {
	Progress Progress
	// Refused is set if the program cannot be built.
	Refused  *Outcome
	Run      *recording.Run
	Findings *Findings

	// Packed has the arrays of the run's recording.
	Packed rpc.Parcel `json:"-"`
}

// Arrays implements rpc.HasArrays.
func (w *Watched) Arrays() rpc.Arrays { return rpc.Arrays{Rest: &w.Packed} }

// Findings are what comes of holding a run against the right one.
type Findings struct {
	// Right says that the output is. If it is not, Answer is a right one, where that is known.
	Right  bool
	Answer string
	// Spoilers are the lines without whose printing the output would be right.
	Spoilers []int
	Parting  *recording.Parting
}

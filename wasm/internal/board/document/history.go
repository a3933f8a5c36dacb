package document

import "gridwalk/wasm/internal/board/edit"

// The oldest steps are forgotten when all together take more memory than this.
const maxHistoryBytes = 192 << 20

// A step is a patch or, if other is set, the change to another document.
type step struct {
	patch edit.Patch
	other *Document
	// whole says that the step moved the whole board, as a turn or a crop does.
	whole bool
}

func (s step) bytes() int {
	if s.other != nil {
		return EstimatedCost(s.other.grid)
	}
	return s.patch.Size()
}

// Each step of a history leads away from the present.
type history struct{ past, future []step }

func (h *history) record(back step) {
	h.past, h.future = append(h.past, back), nil
	total := 0
	for i := len(h.past) - 2; i >= 0; i-- {
		total += h.past[i].bytes()
		if total > maxHistoryBytes {
			h.past = append([]step(nil), h.past[i+1:]...)
			return
		}
	}
}

package workbench

import "gridwalk/wasm/internal/edit"

// The oldest steps are forgotten when all together take more memory than this.
const maxHistoryBytes = 192 << 20

// A step is a patch or, if other is set, the change to another document.
type step struct {
	patch edit.Patch
	other *document
}

func (s step) bytes() int {
	if s.other != nil {
		return bulk(s.other.grid)
	}
	return len(s.patch.Runs)
}

// Each step of a history leads away from the present.
type history struct{ past, future []step }

func (h *history) record(back step) {
	h.past, h.future = append(h.past, back), nil
	for i, total := len(h.past)-2, 0; i >= 0; i-- {
		if total += h.past[i].bytes(); total > maxHistoryBytes {
			h.past = append([]step(nil), h.past[i+1:]...)
			return
		}
	}
}

// CanUndo reports whether there is a step to take back.
func (s *Sheet) CanUndo() bool { return len(s.history.past) > 0 }

// CanRedo reports whether there is a step to take again.
func (s *Sheet) CanRedo() bool { return len(s.history.future) > 0 }

// Undo takes back the last stroke, paste, resize or the like.
func (b *Bench) Undo() { b.travel(&b.history.past, &b.history.future) }

// Redo takes it again.
func (b *Bench) Redo() { b.travel(&b.history.future, &b.history.past) }

func (b *Bench) travel(from, to *[]step) {
	if b.abandonStroke() || len(*from) == 0 {
		return
	}
	next := (*from)[len(*from)-1]
	*from = (*from)[:len(*from)-1]
	if next.other != nil {
		*to = append(*to, step{other: b.doc})
		b.turnTo(b.Sheet)
		b.present(next.other)
		b.host.Visit(b.place(), false)
		return
	}
	*to = append(*to, step{patch: next.patch.Reverse()})
	b.doc.grid = next.patch.Apply(b.doc.grid)
	b.edited(next.patch)
}

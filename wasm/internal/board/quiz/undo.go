package quiz

// before returns the answer as it was before the last click. After a reload or typing,
// that is the answer without its last cell.
func (q *Quiz) before() (string, bool) {
	if len(q.past) > 0 {
		return q.past[len(q.past)-1], true
	}
	if cells := q.Cells(); len(cells) > 0 {
		return q.editor.Puzzle().Spec.Quiz.Spell(cells[:len(cells)-1]), true
	}
	return "", false
}

// CanUndo reports whether there is a click to take back.
func (q *Quiz) CanUndo() bool {
	_, can := q.before()
	return can
}

// CanRedo reports whether a click has been taken back.
func (q *Quiz) CanRedo() bool { return len(q.future) > 0 }

// Undo takes back the last click.
func (q *Quiz) Undo() {
	if answer, can := q.before(); can {
		q.past, q.future = q.past[:max(len(q.past)-1, 0)], append(q.future, q.progress.Answer)
		q.progress.Answer = answer
		q.replacements++
	}
}

// Redo makes that click again.
func (q *Quiz) Redo() {
	if last := len(q.future) - 1; last >= 0 {
		q.past = append(q.past, q.progress.Answer)
		q.progress.Answer, q.future = q.future[last], q.future[:last]
		q.replacements++
	}
}

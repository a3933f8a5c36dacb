package workbench

import (
	"fmt"
	"slices"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/job"
)

// Quiz is the Check tab: someone's own answer, and what we make of it.
type Quiz struct {
	Answer string
	// Revision changes when Answer does by other means than typing.
	Revision int
	Checking bool
	Verdict  *puzzle.Verdict
	clicked  []grid.Point
}

func (q *Quiz) set(answer string) {
	q.Answer, q.Verdict = answer, nil
	q.Revision++
}

// verdict is the verdict that the canvas shows.
func (b *Bench) verdict() *puzzle.Verdict {
	if b.Tab != CheckTab {
		return nil
	}
	return b.Quiz.Verdict
}

// TypeAnswer takes the Check tab's new text.
func (b *Bench) TypeAnswer(answer string) {
	b.checking.Cancel()
	b.Quiz = Quiz{Answer: answer, Revision: b.Quiz.Revision}
	b.changed()
}

// GiveAnswer replaces the Check tab's text, and checks it.
func (b *Bench) GiveAnswer(answer string) {
	b.Quiz.clicked = nil
	b.Quiz.set(answer)
	b.Check()
}

// Guess answers with a pick from the story's map.
func (b *Bench) Guess(pick []int) { b.GiveAnswer(fmt.Sprintf("%d %d", pick[0], pick[1])) }

// clickAnswer adds a cell to the answer, or takes it out with all that follow it.
func (b *Bench) clickAnswer(cell grid.Point) {
	rules, q := b.Spec.Quiz, &b.Quiz
	if rules.Clickable == nil {
		return
	}
	clickable := func(c grid.Point) bool { return rules.Clickable(b.doc.grid, c) }
	if cell = b.nearest(cell, clickable); !clickable(cell) {
		return
	}
	if i := slices.Index(q.clicked, cell); i >= 0 {
		q.clicked = q.clicked[:i]
	} else {
		q.clicked = append(q.clicked, cell)
	}
	q.set(rules.Spell(q.clicked))
	b.changed()
}

// Check judges the answer, and jumps to its first mistake.
func (b *Bench) Check() {
	if b.doc == nil {
		return
	}
	s, doc, in := b.Sheet, b.doc, Input{Data: []byte(b.Quiz.Answer)}
	request := s.request(job.Check)
	request.Input, s.Quiz.Checking, b.Alert = in.Data, true, nil
	b.checking.Run(request, func(reply job.Reply) {
		if s.Quiz.Checking = false; b.doc != doc {
			return
		}
		if reply.Failure != nil {
			b.alert(failureNotice(reply.Failure, in))
			return
		}
		s.Quiz.Verdict, b.Announcement = &reply.Verdict, reply.Verdict.Summary
		b.Choose(reply.Verdict.Pick)
		b.revealFirst(reply.Verdict.Summary.Cells)
	})
	b.OnChange()
}

// Reveal ends a challenge, and plays its solution.
func (b *Bench) Reveal() {
	b.doc.hidden, b.Tab, b.Pick = false, ResultTab, nil
	if b.Player.rest(); !b.ReducedMotion {
		b.Player = Player{Playing: true}
	}
	if b.Story != nil {
		b.Announcement = b.Story.Headline()
	}
	b.needTrace()
	b.changed()
}

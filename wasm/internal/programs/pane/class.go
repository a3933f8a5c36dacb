package pane

import (
	"bytes"
	"slices"
	"strings"

	"gridwalk/solver/judge"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/programs/program"
	"gridwalk/wasm/internal/programs/worker"
)

// Pupil is one program of a class.
type Pupil struct {
	Name   string
	Source program.Source
	// Outcome is nil until the program has been marked, and if Problem says why it cannot be.
	Outcome *worker.Outcome
	Problem puzzle.Message
}

// Verdict is "" for a program that has yet to be marked.
func (p *Pupil) Verdict() judge.Verdict {
	switch {
	case p.Outcome != nil:
		return p.Outcome.Verdict
	case !p.Problem.IsZero():
		return judge.Error
	}
	return ""
}

// Notes returns what there is to say besides the failure.
func (p *Pupil) Notes() []puzzle.Message {
	switch o := p.Outcome; {
	case o == nil && p.Problem.IsZero():
		return nil
	case o == nil:
		return []puzzle.Message{puzzle.Msg("Not tested: {0}.", p.Problem)}
	case !o.Limit.IsZero():
		return []puzzle.Message{puzzle.Msg("It could not run here, because {0}.", o.Limit)}
	case len(o.Remarks) > 0 && o.Verdict == judge.Compile:
		return []puzzle.Message{puzzle.Msg("Line {0}: {1}", o.Remarks[0].Line, o.Remarks[0].Text)}
	default:
		return o.Warnings
	}
}

// Class marks many programs on a puzzle's test pack, one after the other. Their
// sources are not saved.
type Class struct {
	Pupils []*Pupil

	puzzle string
	judge  judgeClient
	run    *run
}

// Running reports whether marking is under way.
func (c *Class) Running() bool { return c.run.running() }

// Progress says how far the marking of Next is.
func (c *Class) Progress() worker.Progress { return c.run.progress }

// Next returns the first program that has no verdict, or nil.
func (c *Class) Next() *Pupil {
	if i := slices.IndexFunc(c.Pupils, func(p *Pupil) bool { return p.Verdict() == "" }); i >= 0 {
		return c.Pupils[i]
	}
	return nil
}

// Count counts the programs with a verdict.
func (c *Class) Count(verdict judge.Verdict) int {
	count := 0
	for _, p := range c.Pupils {
		if p.Verdict() == verdict {
			count++
		}
	}
	return count
}

// Resume marks the programs that have no verdict yet.
func (c *Class) Resume() {
	p := c.Next()
	if p == nil {
		return
	}
	c.run = c.judge.start(worker.Mark, worker.Request{Kind: c.puzzle, Source: p.Source}, func(outcome *worker.Outcome, problem puzzle.Message) {
		p.Outcome, p.Problem = outcome, problem
		c.Resume()
	})
}

// Stop leaves the rest unmarked, until Resume.
func (c *Class) Stop() {
	if c.Running() {
		c.judge.host.Interrupt()
		c.run.call.Cancel()
	}
}

// DownloadCSV saves the marks so far as "gridwalk mark --csv" writes them, but in the catalog's language.
func (c *Class) DownloadCSV(catalog map[string]string) {
	var rows []judge.Row
	for _, p := range c.Pupils {
		if p.Verdict() != "" {
			rows = append(rows, p.row(catalog))
		}
	}
	var file bytes.Buffer
	_ = judge.WriteCSV(&file, rows) // a buffer takes everything
	c.judge.host.Download(c.puzzle+"-marks.csv", "text/csv", file.Bytes())
}

func (p *Pupil) row(catalog map[string]string) judge.Row {
	var row judge.Row
	if o := p.Outcome; o != nil {
		row = o.Row
		if f := o.Failure(); f != nil {
			row.Summary, row.Cause = f.Sentence().Translate(catalog), f.Cause.Translate(catalog)
		}
	}
	var notes []string
	for _, note := range p.Notes() {
		notes = append(notes, note.Translate(catalog))
	}
	row.Program, row.Verdict, row.Notes = p.Name, p.Verdict(), strings.Join(notes, " ")
	return row
}

package pane

import (
	"bytes"
	"slices"

	"gridwalk/solver"
	"gridwalk/solver/judge"
	"gridwalk/solver/judge/class"
	"gridwalk/solver/problem"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/programs/worker"
	"gridwalk/wasm/internal/rpc"
	"gridwalk/wasm/internal/store/drafts"
)

// Class marks pupils on a puzzle's test pack, one after the other, and is saved after each.
type Class struct {
	classHead
	Name   string
	Pupils []*Pupil
	// Problem says why marking has paused by itself.
	Problem puzzle.Message

	owner   *Classes
	writer  *drafts.Writer
	run     *run
	zipping *rpc.Call
}

// Running reports whether marking is under way.
func (c *Class) Running() bool { return c.run.running() }

// Progress says how far the marking of Next is.
func (c *Class) Progress() worker.Progress { return c.run.progress }

// Status says whether the class is safe.
func (c *Class) Status() drafts.Status { return c.writer.Status() }

// Next returns the first pupil who is waiting, or nil.
func (c *Class) Next() *Pupil {
	if i := slices.IndexFunc(c.Pupils, func(p *Pupil) bool { return p.Result == nil }); i >= 0 {
		return c.Pupils[i]
	}
	return nil
}

// Count counts the pupils who are marked, and those who have passed.
func (c *Class) Count() (marked, passed int) {
	for _, p := range c.Pupils {
		if p.Result != nil {
			marked++
		}
		if p.Verdict() == judge.Passed {
			passed++
		}
	}
	return marked, passed
}

func (c *Class) save() {
	c.owner.repository.Classes.Save(c.writer, c.owner.puzzle, c.Name, encodeClass(c.classHead, c.Pupils))
}

// Pause leaves the rest unmarked until Resume, a reload notwithstanding.
func (c *Class) Pause() {
	c.stop()
	c.Paused = true
	c.save()
}

func (c *Class) stop() {
	if c.Running() {
		c.owner.judge.host.Interrupt()
		c.run.call.Cancel()
	}
}

// Resume marks the pupils who are waiting.
func (c *Class) Resume() {
	if marked, _ := c.Count(); marked == 0 { // what kept it from starting may have been mended
		c.Own = c.owner.own.request(Pack)
	}
	c.Paused, c.Problem = false, puzzle.Message{}
	c.save()
	c.markNext()
}

// update goes on with the marking, once whatever took the worker from it is done.
func (c *Class) update() {
	if !c.Paused && c.Problem.IsZero() && c.owner.judge.client.Idle() {
		c.markNext()
	}
}

func (c *Class) markNext() {
	p := c.Next()
	if p == nil {
		return
	}
	c.run = c.owner.judge.call(worker.Mark, worker.Request{Kind: c.owner.kind(), Own: c.Own, Pupil: &p.Pupil}, func(outcome *worker.Outcome, failure *rpc.Failure) {
		switch {
		case failure == nil:
			p.setResult(outcome.Marked, outcome.Sample)
		case failure.Crashed:
			p.setResult(class.NotTested(reasonOf(failure), c.total()), nil)
		default:
			c.Problem = reasonOf(failure)
			return
		}
		c.save()
		c.markNext()
	})
}

// total is the number of tests, as far as the marks so far tell.
func (c *Class) total() (total int) {
	for _, p := range c.Pupils {
		if p.Result != nil {
			total = max(total, p.Result.Total)
		}
	}
	return total
}

// DownloadCSV saves the table as "gridwalk mark --csv" writes it, but in the catalog's language.
func (c *Class) DownloadCSV(catalog map[string]string) {
	host := c.owner.judge.host
	var rows []class.Row
	for _, p := range c.Pupils {
		rows = append(rows, p.Row(host.Address(), catalog))
	}
	var file bytes.Buffer
	_ = class.WriteCSV(&file, rows) // a buffer takes everything
	host.Download(c.owner.kind()+"-marks.csv", "text/csv", file.Bytes())
}

// Zipping reports whether the reports are being written.
func (c *Class) Zipping() bool { return c.zipping.Pending() }

// DownloadReports saves what "gridwalk mark --report" writes as a zip, in the language with that code and catalog.
func (c *Class) DownloadReports(language string, catalog map[string]string) {
	host := c.owner.judge.host
	kind, isBuiltIn := solver.ByName(c.owner.puzzle)
	if !isBuiltIn {
		kind = problem.Kind
	}
	request := worker.ReportsRequest{Title: kind.Info().Title, Address: host.Address(), Language: language, Catalog: catalog}
	for _, p := range c.Pupils {
		request.Pupils = append(request.Pupils, &p.Pupil)
	}
	host.Interrupt()
	c.zipping = worker.Reports.Call(c.owner.judge.client, request, func(zip worker.Zip, failure *rpc.Failure) {
		if failure != nil {
			c.owner.notices.Fail(reasonOf(failure))
			return
		}
		host.Download(c.owner.kind()+"-reports.zip", "application/zip", zip.Data)
	})
}

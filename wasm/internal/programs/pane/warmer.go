package pane

import (
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/programs/program"
	"gridwalk/wasm/internal/programs/worker"
)

// Warmer gets the runtime of the program on show ready while the user types. It
// downloads one only for a program that was pasted.
type Warmer struct {
	judge judgeClient
	run   *run
	last  warming
}

// A warming is needed again after each test, which uses up a worker.
type warming struct {
	language program.Language
	result   *Result
	watches  int
}

// Download tells of the download under way, if there is one.
func (w *Warmer) Download() (program.Language, worker.Progress, bool) {
	if !w.run.running() {
		return "", worker.Progress{}, false
	}
	return w.last.language, w.run.progress, w.run.progress.Stage == worker.Downloading
}

func (w *Warmer) update(s *State, stored bool) {
	d := s.Code.Current()
	now := warming{d.Source.Language, s.Trial.Result(), s.Watcher.uses}
	pasted := d.pasted != "" && !w.judge.host.SavesData()
	if pasted {
		now.language = d.pasted
	}
	if now == w.last || !pasted && !stored || !w.judge.client.Idle() && !w.run.running() {
		return
	}
	w.last = now
	// If this fails, so will the test, which then says why.
	w.run = w.judge.start(worker.Warm, worker.Request{Source: program.Source{Language: now.language}}, func(*worker.Outcome, puzzle.Message) {})
}

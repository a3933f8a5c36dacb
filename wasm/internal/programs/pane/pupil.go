package pane

import (
	"bytes"
	"encoding/json"

	"gridwalk/solver/judge"
	"gridwalk/solver/judge/class"
	"gridwalk/wasm/internal/programs/program"
	"gridwalk/wasm/internal/programs/worker"
	"gridwalk/wasm/internal/store/drafts"
)

// Pupil is a row of a class, with what it takes to show the mistake on the canvas.
type Pupil struct {
	class.Pupil
	Board   []byte `json:",omitempty"`
	Attempt string `json:",omitempty"`

	line []byte // as it was last stored
}

// classHead is the first line of a stored class. A line for each pupil follows.
type classHead struct {
	// Paused says that marking is not to go on by itself.
	Paused bool `json:",omitempty"`
	// LeftOut names the files that are nobody's work.
	LeftOut []string `json:",omitempty"`
	// Own is the user's own problem as it was at the start, so that all are marked alike.
	Own *worker.Own `json:",omitempty"`
}

// encodeClass encodes only the pupils that have changed, since a class is stored after each.
func encodeClass(head classHead, pupils []*Pupil) []byte {
	first, _ := json.Marshal(head) // all is plain data
	lines := [][]byte{first}
	for _, p := range pupils {
		if p.line == nil {
			p.line, _ = json.Marshal(p)
		}
		lines = append(lines, p.line)
	}
	return bytes.Join(lines, []byte("\n"))
}

func decodeClass(content []byte) (head classHead, pupils []*Pupil, err error) {
	lines := bytes.Split(content, []byte("\n"))
	if json.Unmarshal(lines[0], &head) != nil {
		return head, nil, drafts.ErrDamaged
	}
	for _, line := range lines[1:] {
		p := &Pupil{line: line}
		if json.Unmarshal(line, p) != nil {
			return head, nil, drafts.ErrDamaged
		}
		pupils = append(pupils, p)
	}
	return head, pupils, nil
}

func (p *Pupil) setResult(result *class.Result, sample *worker.Sample) {
	p.Result, p.line = result, nil
	if sample != nil && result.Mistake != nil {
		p.Board, p.Attempt = sample.Board, sample.Attempt
	}
}

// CanBeInspected reports whether there is a program for the editor, and a verdict on it.
func (p *Pupil) CanBeInspected() bool { return p.Verdict() != judge.Error && len(p.Source.Files) > 0 }

// outcome is the mark as a test of one program would have ended.
func (p *Pupil) outcome() *worker.Outcome {
	r := p.Result
	o := &worker.Outcome{Verdict: r.Verdict, Passed: r.Passed, Usage: r.Usage, Warnings: p.AllNotes(), CompilerOutput: r.Compiler}
	for _, remark := range r.Remarks {
		if remark.File == p.Source.Files[0].Name {
			o.Remarks = append(o.Remarks, program.Remark{Line: remark.Line, Text: remark.Text})
		}
	}
	if m := r.Mistake; m != nil {
		trial := judge.Trial{
			Size: m.Size, Input: []byte(m.Input), Answer: []byte(m.Answer), Verdict: r.Verdict,
			Run:       judge.Run{Output: []byte(m.Output), Stderr: []byte(m.Stderr)},
			Judgement: judge.Judgement{Summary: m.Summary, Details: m.Details},
		}
		o.Sample = &worker.Sample{Failure: judge.Failure{Trial: trial, Cause: m.Cause, Minimal: m.Minimal}, Board: p.Board, Attempt: p.Attempt, Outputs: [2]string{m.Output, m.Answer}}
	}
	return o
}

package main

import (
	"fmt"
	"io"
	"strings"
	"testing"
	"time"

	"gridwalk/solver/internal/readtest"
	"gridwalk/solver/puzzle"
)

// runInProcess is main without the process, which lets it run as wasm.
func runInProcess(stdin io.Reader, args ...string) (stdout, stderr string, status int) {
	var out, errs strings.Builder
	root := newRootCommand()
	root.SetArgs(args)
	root.SetIn(stdin)
	root.SetOut(&out)
	root.SetErr(&errs)
	status = exitStatus(root.ExecuteC())
	return out.String(), errs.String(), status
}

func TestInputsAsPeopleBringThem(t *testing.T) {
	for _, sample := range readtest.Samples(t, "../../testdata") {
		t.Run(sample.Puzzle+"/"+sample.Name, func(t *testing.T) {
			stdout, stderr, status := runInProcess(strings.NewReader(sample.Text), append([]string{sample.Puzzle}, sample.Args...)...)
			wantStatus, wantPlace := exitDone, ""
			if sample.Refuse != nil {
				wantStatus, wantPlace = exitBadInput, "<stdin>: "
				if sample.Refuse.Line > 0 {
					wantPlace = fmt.Sprintf("<stdin>:%d:", sample.Refuse.Line)
				}
			}
			if stdout != sample.Answer || status != wantStatus || !strings.HasPrefix(stderr, wantPlace) {
				t.Errorf("status %d, output %q, errors %q; want %q %+v", status, stdout, stderr, sample.Answer, sample.Refuse)
			}
		})
	}
}

type endless struct{ given int }

func (e *endless) Read(p []byte) (int, error) {
	e.given += len(p)
	return len(p), nil
}

func TestEndlessInputIsRefusedAtTheLimit(t *testing.T) {
	var in endless
	_, stderr, status := runInProcess(&in, "leaper")
	if status != exitBadInput || !strings.Contains(stderr, "limit of 64 MiB") || in.given > puzzle.MaxInput+1<<20 {
		t.Errorf("status %d after %d bytes: %s", status, in.given, stderr)
	}
}

func TestInputLongerThanAChunkArrivesWhole(t *testing.T) {
	input := "[[1, 1]," + strings.Repeat(" ", 1<<20) + "[2, 3]]"
	if stdout, stderr, _ := runInProcess(strings.NewReader(input), "leaper"); stdout != "[[1, 2]]\n" {
		t.Errorf("got %q, %s", stdout, stderr)
	}
}

func TestProgressBarShowsOnlyWhenDueAndLeavesNoTrace(t *testing.T) {
	var out strings.Builder
	bar := progressBar{out: &out, due: time.Now().Add(time.Hour)}
	bar.show(1, 10)
	bar.clear()
	bar.due = time.Time{}
	bar.show(1, 3)
	bar.clear()
	const line = "[==========                    ]  33%"
	if want := "\r" + line + "\r" + strings.Repeat(" ", len(line)) + "\r"; out.String() != want {
		t.Errorf("got %q, want %q", out.String(), want)
	}
}

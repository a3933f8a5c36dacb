//go:build unix

package process

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"gridwalk/solver/judge"
)

func script(t *testing.T, options Options, text string, args ...string) *Program {
	t.Helper()
	options.Memory = cmp.Or(options.Memory, DefaultMemory)
	p, err := FromCommand(t.Context(), append([]string{"sh", "-c", text, "sh"}, args...), []byte("sample"), options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { p.Close() })
	return p
}

func TestEndings(t *testing.T) {
	const instant = 50 * time.Millisecond
	for _, c := range []struct {
		script string
		limit  time.Duration
		want   judge.Ending
		says   string
	}{
		{"cat", time.Minute, judge.Answered, "input"},
		{"sleep 0.3; cat", 200 * time.Millisecond, judge.Answered, "input"}, // waiting is no CPU time
		{"echo oops >&2; exit 3", time.Minute, judge.Crashed, "exit status 3 oops"},
		{"kill -KILL $$", time.Minute, judge.Crashed, "signal: killed"},
		{"while :; do :; done", instant, judge.TimedOut, ""},
		{"(while :; do :; done) & wait", instant, judge.TimedOut, ""},
		{"sleep 600", instant, judge.Stalled, ""},
		{"yes", time.Minute, judge.Flooded, "y\ny\n"},
		{"yes >&2", time.Minute, judge.Flooded, "y\ny\n"},
		{"tail /dev/zero; true", time.Minute, judge.OutOfMemory, ""},
	} {
		run, err := script(t, Options{Memory: 64 << 20}, c.script).Run(t.Context(), []byte("input"), c.limit)
		said := run.Status + " " + string(run.Stderr) + string(run.Output)
		if err != nil || run.Ending != c.want || !strings.Contains(said, c.says) {
			t.Errorf("%s: ending %d, %.40q, %v", c.script, run.Ending, said, err)
		}
	}
}

func TestWaitingForACoreIsNoStall(t *testing.T) {
	exited, looks := make(chan struct{}), 0
	l := limits{usage: usage{time.Nanosecond, 1}, flooded: func() bool { return false }}
	ending, _ := watch(t.Context(), exited, func() sample {
		looks++
		if looks == 15+int(l.longestPause()/longestPoll) {
			close(exited)
		}
		return sample{runnable: true}
	}, l)
	if ending != judge.Answered {
		t.Errorf("ending %d", ending)
	}
}

func TestOurOwnMemoryIsNotTheProgramsPeak(t *testing.T) {
	ballast := bytes.Repeat([]byte{1}, 100<<20)
	run, err := script(t, Options{}, "sleep 0.2").Run(t.Context(), ballast[:1], time.Minute)
	if err != nil || run.Memory == 0 || run.Memory > 20<<20 {
		t.Errorf("peak %d, %v", run.Memory, err)
	}
}

func TestNoProcessIsLeftBehind(t *testing.T) {
	for name, ending := range map[string]string{"exit": "exit", "interrupt": "wait"} {
		t.Run(name, func(t *testing.T) {
			// A pipe ends only when everyone who holds it is gone.
			pipe := filepath.Join(t.TempDir(), "pipe")
			if err := syscall.Mkfifo(pipe, 0o600); err != nil {
				t.Fatal(err)
			}
			ctx, interrupt := context.WithCancel(t.Context())
			defer interrupt()
			p, done := script(t, Options{}, `exec 3>"$1"; (sleep 60 & wait) & echo started >&3; `+ending, pipe), make(chan error)
			go func() {
				_, err := p.Run(ctx, nil, time.Minute)
				done <- err
			}()
			held, err := os.Open(pipe)
			if err != nil {
				t.Fatal(err)
			}
			defer held.Close()
			if _, err := io.ReadFull(held, make([]byte, len("started\n"))); err != nil {
				t.Fatal(err)
			}
			if name == "interrupt" {
				interrupt()
			}
			if err := <-done; errors.Is(err, context.Canceled) != (name == "interrupt") {
				t.Errorf("Run returned %v", err)
			}
			released := make(chan struct{})
			go func() {
				defer close(released)
				_, _ = io.Copy(io.Discard, held)
			}()
			select {
			case <-released:
			case <-time.After(20 * time.Second):
				t.Error("a grandchild is still running")
			}
		})
	}
}

func TestJudgeFiles(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{"helper.sh": "grep -q copy a.in && cp a.in a.out; true", "a.in": "mine", "a.out": "mine"} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	files := Options{InputFile: "a.in", OutputFile: "a.out"}
	for _, noticed := range []string{"cp a.in a.out", "cat a.in", "cat >a.out", "cat", "test -f a.in || exit 3; cat a.in"} {
		if run, err := script(t, files, noticed).Run(t.Context(), []byte("input"), time.Minute); err != nil || string(run.Output) != "input" {
			t.Errorf("%s: got %+v, %v", noticed, run, err)
		}
	}
	here, _ := os.Getwd()
	if run, err := script(t, files, "cat; touch mark").Run(t.Context(), nil, time.Minute); err != nil || fileMissing(filepath.Join(here, "mark")) {
		t.Errorf("a program that uses its streams did not run in the current folder: %+v, %v", run, err)
	}

	files.FilesOnly = true
	p := script(t, files, ". ./helper.sh")
	if run, err := p.Run(t.Context(), []byte("copy"), time.Minute); err != nil || run.Ending != judge.Answered || string(run.Output) != "copy" {
		t.Errorf("got %+v, %v", run, err)
	}
	if run, err := p.Run(t.Context(), []byte("idle"), time.Minute); err != nil || run.Ending != judge.NoOutputFile {
		t.Errorf("the last run's file was taken for an answer: %+v, %v", run, err)
	}
	for _, name := range []string{"a.in", "a.out"} {
		if data, err := os.ReadFile(name); err != nil || string(data) != "mine" {
			t.Errorf("the user's own %s now holds %q, %v", name, data, err)
		}
	}
}

func fileMissing(path string) bool {
	_, err := os.Stat(path)
	return err != nil
}

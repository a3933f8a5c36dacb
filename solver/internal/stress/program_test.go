//go:build unix

package stress

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

func script(t *testing.T, timeout time.Duration, text string, args ...string) *Program {
	t.Helper()
	p, err := NewProgram(append([]string{"sh", "-c", text, "sh"}, args...), timeout)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { p.Close() })
	return p
}

func TestEndings(t *testing.T) {
	for _, c := range []struct {
		script  string
		timeout time.Duration
		want    Ending
		says    string
	}{
		{"cat", time.Minute, Answered, "input"},
		{"echo oops >&2; exit 3", time.Minute, Crashed, "exit status 3 oops"},
		{"kill -KILL $$", time.Minute, Crashed, "signal: killed"},
		{"sleep 600", 50 * time.Millisecond, TimedOut, ""},
		{"yes", time.Minute, Flooded, "y\ny\n"},
		{"yes >&2", time.Minute, Flooded, "y\ny\n"},
	} {
		run, err := script(t, c.timeout, c.script).Run(t.Context(), []byte("input"))
		said := run.Status + " " + string(run.Stderr) + string(run.Output)
		if err != nil || run.Ending != c.want || !strings.Contains(said, c.says) {
			t.Errorf("%s: ending %d, %.40q, %v", c.script, run.Ending, said, err)
		}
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
			p, done := script(t, time.Minute, `exec 3>"$1"; (sleep 60 & wait) & echo started >&3; `+ending, pipe), make(chan error)
			go func() {
				_, err := p.Run(ctx, nil)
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
	if err := os.WriteFile("helper.sh", []byte("grep -q copy a.in && cp a.in a.out; true"), 0o600); err != nil {
		t.Fatal(err)
	}
	p := script(t, time.Minute, `. "$1"`, "helper.sh")
	if err := p.UseFiles("a.in", "a.out"); err != nil {
		t.Fatal(err)
	}
	if run, err := p.Run(t.Context(), []byte("copy")); err != nil || run.Ending != Answered || string(run.Output) != "copy" {
		t.Errorf("got %+v, %v", run, err)
	}
	if run, err := p.Run(t.Context(), []byte("idle")); err != nil || run.Ending != NoOutputFile {
		t.Errorf("the last run's file was taken for an answer: %+v, %v", run, err)
	}
}

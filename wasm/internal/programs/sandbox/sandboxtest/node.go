package sandboxtest

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"gridwalk/wasm/internal/programs/sandbox"
)

// nodeHost runs the real runtimes, each worker in a process of Node's. It confines nothing.
type nodeHost struct {
	script string
	parts  []string // folders
}

var prepareNode = sync.OnceValues(func() (*nodeHost, error) {
	module, err := exec.Command("go", "env", "GOMOD").Output()
	if err != nil {
		return nil, err
	}
	prepare := exec.Command("go", "run", "./web/cmd/parts")
	prepare.Dir, prepare.Stderr = filepath.Dir(string(module)), os.Stderr
	folders, err := prepare.Output()
	script := filepath.Join(prepare.Dir, "web", "runtimes", "testing", "worker.js")
	return &nodeHost{script, strings.Split(strings.TrimSpace(string(folders)), "\n")}, err
})

// Node returns a host with the real compiler and interpreters. Its workers end with the test's process.
func Node(t testing.TB) sandbox.Host {
	if testing.Short() {
		t.Skip("this needs the compilers")
	}
	host, err := prepareNode()
	if err != nil {
		t.Fatal(err)
	}
	return host
}

func (*nodeHost) Fetch(context.Context, []string, func(done, total int)) error { return nil }

func (h *nodeHost) Start(ctx context.Context, runtime sandbox.Runtime) (sandbox.Worker, sandbox.Result, error) {
	process := exec.Command("node", append([]string{h.script, runtime.Script, strings.Join(runtime.Archives, ",")}, h.parts...)...)
	process.Stderr = os.Stderr
	commands, _ := process.StdinPipe() // these fail only once it has started
	replies, _ := process.StdoutPipe()
	if err := process.Start(); err != nil {
		return nil, sandbox.Result{}, err
	}
	w := &nodeWorker{process, commands, json.NewDecoder(bufio.NewReader(replies))}
	result, err := w.Run(ctx, sandbox.Command{})
	return w, result, err
}

type nodeWorker struct {
	process  *exec.Cmd
	commands io.Writer
	replies  *json.Decoder
}

func (w *nodeWorker) Run(ctx context.Context, command sandbox.Command) (sandbox.Result, error) {
	var reply struct {
		sandbox.Result
		Milliseconds float64
	}
	done := make(chan error, 1)
	go func() {
		err := json.NewEncoder(w.commands).Encode(command)
		if err == nil {
			err = w.replies.Decode(&reply)
		}
		done <- err
	}()
	select {
	case err := <-done:
		reply.Time = time.Duration(reply.Milliseconds * float64(time.Millisecond))
		return reply.Result, err
	case <-ctx.Done():
		return sandbox.Result{}, ctx.Err()
	}
}

func (w *nodeWorker) Stop() {
	_ = w.process.Process.Kill() // it may have ended already
	_ = w.process.Wait()
}

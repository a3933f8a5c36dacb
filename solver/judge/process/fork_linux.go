package process

import (
	"bufio"
	_ "embed"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"time"

	"gridwalk/solver/judge/source"
)

//go:embed python/forkserver.py
var forkServerScript []byte

// A forkServer is a Python that has started and compiled a program, and forks for
// each run in one workspace. The script describes what the two say to each other.
type forkServer struct {
	cmd               *exec.Cmd
	requests, replies *os.File
	reader            *bufio.Reader
	words             int // in the program's own command
}

// startForkServer takes the command that would run the program, whose file comes last.
func startForkServer(w *workspace, command []string) (*forkServer, error) {
	folder := filepath.Join(filepath.Dir(w.stdout), "server")
	if err := writeFiles(folder, source.File{Name: "forkserver.py", Data: forkServerScript}); err != nil {
		return nil, err
	}
	theirRequests, requests, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer theirRequests.Close()
	replies, theirReplies, err := os.Pipe()
	if err != nil {
		requests.Close()
		return nil, err
	}
	last := len(command) - 1
	cmd := exec.Command(command[0], command[1:last]...)
	cmd.Args = append(cmd.Args, filepath.Join(folder, "forkserver.py"), command[last], w.dir, w.stdin, w.stdout, w.stderr)
	cmd.Dir, cmd.Env, cmd.ExtraFiles = folder, w.env, []*os.File{theirRequests, theirReplies}
	if w.ruleset != nil {
		ruleset, words := w.ruleset.Recipe()
		cmd.ExtraFiles, cmd.Args = append(cmd.ExtraFiles, ruleset), append(cmd.Args, words...)
	}
	s := &forkServer{cmd, requests, replies, bufio.NewReader(replies), len(command)}
	_, err = startGroup(cmd, (*exec.Cmd).Start)
	theirReplies.Close()
	if err == nil {
		_, err = s.reader.ReadString('\n')
	}
	if err != nil {
		s.close()
		return nil, err
	}
	return s, nil
}

func (s *forkServer) close() {
	s.requests.Close()
	_ = s.cmd.Wait() // it ends with its requests
	s.replies.Close()
}

func (s *forkServer) start(command []string) (running, error) {
	var request []byte
	for _, argument := range command[s.words:] {
		request = fmt.Appendf(request, "%x,", argument)
	}
	if _, err := s.requests.Write(append(request, '\n')); err != nil {
		return nil, err
	}
	f := fork{server: s}
	if _, err := fmt.Fscanln(s.reader, &f.pid); err != nil || f.pid <= 1 {
		return nil, errors.Join(errors.New("the interpreter did not fork"), err)
	}
	return f, nil
}

// A fork leads a process group of its own.
type fork struct {
	server *forkServer
	pid    int
}

func (f fork) measure() sample { return measureTree(f.pid) }

func (f fork) kill() { _ = syscall.Kill(-f.pid, syscall.SIGKILL) } // it fails only when nobody is left

func (f fork) wait() exit {
	var status syscall.WaitStatus
	var seconds float64
	var peak int64
	if _, err := fmt.Fscanln(f.server.reader, &status, &seconds, &peak); err != nil {
		return exit{code: -1}
	}
	return exit{usage{time.Duration(seconds * float64(time.Second)), peak << 10}, status.ExitStatus(), fmt.Sprint("exit status ", status.ExitStatus())}
}

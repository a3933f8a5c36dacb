//go:build linux && (amd64 || arm64)

package confine

import (
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"unsafe"

	"golang.org/x/sys/unix"
)

const (
	helperName = "gridwalk-confine"
	// The helper's files, after its three streams.
	rulesetFD, reportFD = 3, 4
	// A deleted file is counted by nobody while it is open.
	maxOpenFiles = 256
)

// Start starts cmd, confined. It returns once the helper has become the command.
func (r *Ruleset) Start(cmd *exec.Cmd) error {
	report, reporter, err := os.Pipe()
	if err != nil {
		return err
	}
	defer report.Close()
	cmd.Args = append([]string{helperName, strconv.FormatInt(r.maxFileSize, 10), cmd.Path}, cmd.Args...)
	cmd.Path, cmd.ExtraFiles = "/proc/self/exe", []*os.File{r.file, reporter}
	if err := errors.Join(cmd.Start(), reporter.Close()); err != nil {
		return err
	}
	if reason, _ := io.ReadAll(report); len(reason) > 0 {
		_ = cmd.Wait() // the reason says more than its status
		if cause, unconfined := strings.CutPrefix(string(reason), ErrUnavailable.Error()); unconfined {
			return fmt.Errorf("%w%s", ErrUnavailable, cause)
		}
		return errors.New(string(reason))
	}
	return nil
}

// Recipe lets a forked process of another language do what the helper does. It returns
// the Landlock ruleset, and as words: the most bytes of a file, the most open files, the
// filter in hex, and the bytes in it that stand for the process's own ID.
func (r *Ruleset) Recipe() (*os.File, []string) {
	const somePID = 0x7a6b5c4d
	program, _ := binary.Append(nil, binary.NativeEndian, filter(somePID)) // it fails only for types of no fixed size
	return r.file, []string{
		strconv.FormatInt(r.maxFileSize, 10), strconv.Itoa(maxOpenFiles),
		hex.EncodeToString(program), hex.EncodeToString(binary.NativeEndian.AppendUint32(nil, somePID)),
	}
}

// During init the goroutine keeps to its thread, which is all that gets confined
// and all that exec leaves.
func init() {
	if len(os.Args) < 4 || os.Args[0] != helperName {
		return
	}
	unix.CloseOnExec(rulesetFD)
	unix.CloseOnExec(reportFD)
	maxFileSize, _ := strconv.ParseUint(os.Args[1], 10, 64)
	err := confineThisThread(maxFileSize)
	if err == nil {
		err = unix.Exec(os.Args[2], os.Args[3:], os.Environ())
	}
	_, _ = unix.Write(reportFD, []byte(err.Error())) // there is no one else to tell
	os.Exit(1)
}

func confineThisThread(maxFileSize uint64) error {
	program := filter(uint32(os.Getpid()))
	var noCapabilities [2]unix.CapUserData
	err := errors.Join(
		lowerLimit(unix.RLIMIT_FSIZE, maxFileSize), lowerLimit(unix.RLIMIT_NOFILE, maxOpenFiles), lowerLimit(unix.RLIMIT_CORE, 0),
		// Orphans stay its descendants, and so are measured with it.
		unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0),
		unix.Capset(&unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}, &noCapabilities[0]),
		unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0),
		call(unix.Syscall(unix.SYS_LANDLOCK_RESTRICT_SELF, rulesetFD, 0, 0)),
		call(unix.Syscall(unix.SYS_PRCTL, unix.PR_SET_SECCOMP, unix.SECCOMP_MODE_FILTER,
			uintptr(unsafe.Pointer(&unix.SockFprog{Len: uint16(len(program)), Filter: &program[0]})))),
	)
	if err != nil {
		return fmt.Errorf("%w: %w", ErrUnavailable, err)
	}
	return nil
}

func call(_, _ uintptr, errno unix.Errno) error {
	if errno != 0 {
		return errno
	}
	return nil
}

func lowerLimit(resource int, most uint64) error {
	var limit unix.Rlimit
	if err := unix.Getrlimit(resource, &limit); err != nil {
		return err
	}
	most = min(most, limit.Max)
	return unix.Setrlimit(resource, &unix.Rlimit{Cur: most, Max: most})
}

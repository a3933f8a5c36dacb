//go:build linux && (amd64 || arm64)

package confine

import (
	"slices"

	"golang.org/x/sys/unix"
)

// allowed are the system calls that touch only the process itself, its children,
// and files as Landlock permits. Links and pipes with names are not among them, so
// whoever reads the scratch folder afterwards finds plain files.
var allowed = []uint32{
	unix.SYS_READ, unix.SYS_WRITE, unix.SYS_READV, unix.SYS_WRITEV, unix.SYS_PREAD64, unix.SYS_PWRITE64, unix.SYS_PREADV, unix.SYS_PWRITEV,
	unix.SYS_CLOSE, unix.SYS_CLOSE_RANGE, unix.SYS_LSEEK, unix.SYS_DUP, unix.SYS_DUP3, unix.SYS_PIPE2, unix.SYS_SENDFILE, unix.SYS_COPY_FILE_RANGE,
	unix.SYS_FSTAT, unix.SYS_NEWFSTATAT, unix.SYS_STATX, unix.SYS_STATFS, unix.SYS_FSTATFS, unix.SYS_FACCESSAT, unix.SYS_FACCESSAT2,
	unix.SYS_GETDENTS64, unix.SYS_GETCWD, unix.SYS_CHDIR, unix.SYS_FCHDIR, unix.SYS_READLINKAT, unix.SYS_UMASK,
	unix.SYS_MKDIRAT, unix.SYS_UNLINKAT, unix.SYS_RENAMEAT, unix.SYS_RENAMEAT2, unix.SYS_FTRUNCATE,
	unix.SYS_FSYNC, unix.SYS_FDATASYNC, unix.SYS_FLOCK, unix.SYS_FADVISE64,
	unix.SYS_PPOLL, unix.SYS_PSELECT6, unix.SYS_EPOLL_CREATE1, unix.SYS_EPOLL_CTL, unix.SYS_EPOLL_PWAIT, unix.SYS_EVENTFD2,
	// These find no socket but a connected pair.
	unix.SYS_SENDTO, unix.SYS_RECVFROM, unix.SYS_SHUTDOWN, unix.SYS_GETSOCKNAME, unix.SYS_GETSOCKOPT,

	unix.SYS_BRK, unix.SYS_MMAP, unix.SYS_MUNMAP, unix.SYS_MREMAP, unix.SYS_MPROTECT, unix.SYS_MADVISE, unix.SYS_MSYNC, unix.SYS_MINCORE, unix.SYS_MEMBARRIER,
	unix.SYS_EXECVE, unix.SYS_EXIT, unix.SYS_EXIT_GROUP, unix.SYS_WAIT4, unix.SYS_WAITID,
	unix.SYS_FUTEX, unix.SYS_SET_ROBUST_LIST, unix.SYS_SET_TID_ADDRESS, unix.SYS_RSEQ, unix.SYS_SCHED_YIELD, unix.SYS_SCHED_GETAFFINITY, unix.SYS_GETCPU,
	unix.SYS_SCHED_GETPARAM, unix.SYS_SCHED_GETSCHEDULER, unix.SYS_SCHED_GET_PRIORITY_MIN, unix.SYS_SCHED_GET_PRIORITY_MAX,
	unix.SYS_RT_SIGACTION, unix.SYS_RT_SIGPROCMASK, unix.SYS_RT_SIGRETURN, unix.SYS_RT_SIGSUSPEND, unix.SYS_RT_SIGPENDING, unix.SYS_RT_SIGTIMEDWAIT,
	unix.SYS_SIGALTSTACK, unix.SYS_RESTART_SYSCALL,
	unix.SYS_CLOCK_GETTIME, unix.SYS_CLOCK_GETRES, unix.SYS_CLOCK_NANOSLEEP, unix.SYS_NANOSLEEP, unix.SYS_GETTIMEOFDAY, unix.SYS_TIMES,
	unix.SYS_GETITIMER, unix.SYS_SETITIMER, unix.SYS_TIMER_CREATE, unix.SYS_TIMER_SETTIME, unix.SYS_TIMER_DELETE,
	unix.SYS_GETPID, unix.SYS_GETPPID, unix.SYS_GETTID, unix.SYS_GETPGID, unix.SYS_GETUID, unix.SYS_GETEUID, unix.SYS_GETGID, unix.SYS_GETEGID,
	unix.SYS_GETRESUID, unix.SYS_GETRESGID, unix.SYS_SETRESUID, unix.SYS_SETRESGID, unix.SYS_GETGROUPS,
	unix.SYS_GETRLIMIT, unix.SYS_SETRLIMIT, unix.SYS_GETRUSAGE, unix.SYS_SYSINFO, unix.SYS_UNAME, unix.SYS_GETRANDOM,
}

// Landlock does not guard a file's mode, owner or dates. Linkers and copying set
// them in passing, so these calls succeed and do nothing.
var ignored = []uint32{unix.SYS_FCHMOD, unix.SYS_FCHMODAT, unix.SYS_FCHOWN, unix.SYS_FCHOWNAT, unix.SYS_UTIMENSAT}

// All that is listed nowhere seems not to exist, which makes libraries fall back on
// older calls. These get a plainer error. A process that kept to no group could outlive its run.
var refused = []uint32{unix.SYS_SOCKET, unix.SYS_SETSID, unix.SYS_SETPGID, unix.SYS_PTRACE}

// What the filter answers.
const (
	allow  = unix.SECCOMP_RET_ALLOW
	ignore = unix.SECCOMP_RET_ERRNO
	refuse = unix.SECCOMP_RET_ERRNO | uint32(unix.EPERM)
)

// A condition answers a call by whether some bits of one argument have one of some values.
type condition struct {
	call, argument, mask uint32
	values               []uint32
	then, otherwise      uint32
}

const allBits = 1<<32 - 1

func conditions(pid uint32) []condition {
	const (
		newNamespaces = unix.CLONE_NEWNS | unix.CLONE_NEWCGROUP | unix.CLONE_NEWUTS | unix.CLONE_NEWIPC | unix.CLONE_NEWUSER | unix.CLONE_NEWPID | unix.CLONE_NEWNET
		fionread      = unix.TIOCINQ
		fionbio       = 0x5421
		fionclex      = 0x5450
		fioclex       = 0x5451
	)
	return append(oldConditions,
		withoutBlindTruncation(unix.SYS_OPENAT, 2),
		condition{unix.SYS_KILL, 0, allBits, []uint32{pid, 0}, allow, refuse},
		condition{unix.SYS_TKILL, 0, allBits, []uint32{pid}, allow, refuse},
		condition{unix.SYS_TGKILL, 0, allBits, []uint32{pid}, allow, refuse},
		condition{unix.SYS_PRLIMIT64, 0, allBits, []uint32{pid, 0}, allow, refuse},
		condition{unix.SYS_CLONE, 0, newNamespaces | unix.CLONE_PARENT, []uint32{0}, allow, refuse},
		condition{unix.SYS_SOCKETPAIR, 1, 0xf, []uint32{unix.SOCK_STREAM}, allow, refuse},
		condition{unix.SYS_PRCTL, 0, allBits, []uint32{unix.PR_SET_NAME, unix.PR_GET_NAME}, allow, ignore | uint32(unix.EINVAL)},
		// These would have the kernel signal, or hold up, another process.
		condition{unix.SYS_FCNTL, 1, allBits, []uint32{unix.F_SETOWN, unix.F_SETOWN_EX, unix.F_SETLEASE}, refuse, allow},
		condition{unix.SYS_IOCTL, 1, allBits, []uint32{fionread, fionbio, fionclex, fioclex}, allow, ignore | uint32(unix.ENOTTY)},
	)
}

// withoutBlindTruncation is for Landlock before version 3, which lets a file that may be read be emptied.
func withoutBlindTruncation(open, flags uint32) condition {
	return condition{open, flags, unix.O_ACCMODE | unix.O_TRUNC, []uint32{unix.O_RDONLY | unix.O_TRUNC, unix.O_ACCMODE | unix.O_TRUNC}, refuse, allow}
}

// filter returns the seccomp program for the process with an ID.
func filter(pid uint32) []unix.SockFilter {
	// Offsets in struct seccomp_data. An argument's low half comes first.
	const callAt, architectureAt, argumentsAt = 0, 4, 16
	program := []unix.SockFilter{load(architectureAt), skipIf(architecture, 1, 0), answer(unix.SECCOMP_RET_KILL_PROCESS), load(callAt)}
	for _, c := range conditions(pid) {
		body := []unix.SockFilter{load(argumentsAt + 8*c.argument), {Code: unix.BPF_ALU | unix.BPF_AND | unix.BPF_K, K: c.mask}}
		for _, value := range c.values {
			body = append(body, skipIf(value, 0, 1), answer(c.then))
		}
		body = append(body, answer(c.otherwise))
		program = append(append(program, skipIf(c.call, 0, uint8(len(body)))), body...)
	}
	return append(program, search(spans())...)
}

// plainAnswer is the answer to a call that has no condition.
func plainAnswer(call uint32) uint32 {
	switch {
	case slices.Contains(allowed, call), slices.Contains(oldAllowed, call):
		return allow
	case slices.Contains(ignored, call), slices.Contains(oldIgnored, call):
		return ignore
	case slices.Contains(refused, call):
		return refuse
	case call == unix.SYS_FALLOCATE: // it could take up room past the limit on a file's size. Linkers know this answer
		return ignore | uint32(unix.EOPNOTSUPP)
	}
	return ignore | uint32(unix.ENOSYS)
}

// A span is the calls from one up to the next span's first, which all get one answer.
type span struct{ first, result uint32 }

func spans() (all []span) {
	for call := range slices.Max(slices.Concat(allowed, oldAllowed, ignored, oldIgnored, refused)) + 2 {
		if result := plainAnswer(call); call == 0 || result != all[len(all)-1].result {
			all = append(all, span{call, result})
		}
	}
	return all
}

// search goes by halves, since the kernel tries a new filter on every call there is.
func search(spans []span) []unix.SockFilter {
	if len(spans) == 1 {
		return []unix.SockFilter{answer(spans[0].result)}
	}
	middle := len(spans) / 2
	lower := search(spans[:middle])
	skipLower := unix.SockFilter{Code: unix.BPF_JMP | unix.BPF_JGE | unix.BPF_K, K: spans[middle].first, Jt: uint8(len(lower))}
	return slices.Concat([]unix.SockFilter{skipLower}, lower, search(spans[middle:]))
}

func load(offset uint32) unix.SockFilter {
	return unix.SockFilter{Code: unix.BPF_LD | unix.BPF_W | unix.BPF_ABS, K: offset}
}

// skipIf skips some instructions if what was loaded is the value, and some if it is not.
func skipIf(value uint32, equal, unequal uint8) unix.SockFilter {
	return unix.SockFilter{Code: unix.BPF_JMP | unix.BPF_JEQ | unix.BPF_K, K: value, Jt: equal, Jf: unequal}
}

func answer(result uint32) unix.SockFilter {
	return unix.SockFilter{Code: unix.BPF_RET | unix.BPF_K, K: result}
}

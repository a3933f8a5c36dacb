//go:build linux && (amd64 || arm64)

package confine

import (
	"errors"
	"fmt"
	"os"
	"sync"
	"unsafe"

	"golang.org/x/sys/unix"
)

const (
	readRights  = unix.LANDLOCK_ACCESS_FS_EXECUTE | unix.LANDLOCK_ACCESS_FS_READ_FILE | unix.LANDLOCK_ACCESS_FS_READ_DIR
	writeRights = readRights | unix.LANDLOCK_ACCESS_FS_WRITE_FILE | unix.LANDLOCK_ACCESS_FS_TRUNCATE | unix.LANDLOCK_ACCESS_FS_REFER |
		unix.LANDLOCK_ACCESS_FS_MAKE_REG | unix.LANDLOCK_ACCESS_FS_MAKE_DIR | unix.LANDLOCK_ACCESS_FS_REMOVE_FILE | unix.LANDLOCK_ACCESS_FS_REMOVE_DIR
	// The rest are for folders alone.
	fileRights = unix.LANDLOCK_ACCESS_FS_EXECUTE | unix.LANDLOCK_ACCESS_FS_READ_FILE | unix.LANDLOCK_ACCESS_FS_WRITE_FILE | unix.LANDLOCK_ACCESS_FS_TRUNCATE
)

// knownRights returns those that this kernel can withhold. What later versions
// of Landlock add, the filter refuses on all.
var knownRights = sync.OnceValues(func() (uint64, error) {
	version, _, errno := unix.Syscall(unix.SYS_LANDLOCK_CREATE_RULESET, 0, 0, unix.LANDLOCK_CREATE_RULESET_VERSION)
	switch {
	case errno != 0:
		return 0, fmt.Errorf("%w: Landlock, a part of Linux since 5.13, is missing or switched off", ErrUnavailable)
	case version == 1:
		return unix.LANDLOCK_ACCESS_FS_REFER - 1, nil
	case version == 2:
		return unix.LANDLOCK_ACCESS_FS_TRUNCATE - 1, nil
	}
	return unix.LANDLOCK_ACCESS_FS_TRUNCATE<<1 - 1, nil
})

// Check says why this system cannot confine, if it cannot.
func Check() error {
	if _, err := unix.PrctlRetInt(unix.PR_GET_SECCOMP, 0, 0, 0, 0); err != nil {
		return fmt.Errorf("%w: this kernel has no seccomp", ErrUnavailable)
	}
	_, err := knownRights()
	return err
}

// Ruleset is Rules as the kernel holds them. It serves any number of processes,
// and goes by the files that had the names when it was made.
type Ruleset struct {
	file        *os.File
	maxFileSize int64
}

// New returns a ruleset, which the caller must Close.
func New(rules Rules) (*Ruleset, error) {
	known, err := knownRights()
	if err != nil {
		return nil, err
	}
	attr := unix.LandlockRulesetAttr{Handled_access_fs: known}
	fd, _, errno := unix.Syscall(unix.SYS_LANDLOCK_CREATE_RULESET, uintptr(unsafe.Pointer(&attr)), unsafe.Sizeof(attr.Handled_access_fs), 0)
	if errno != 0 {
		return nil, fmt.Errorf("%w: %w", ErrUnavailable, errno)
	}
	r := &Ruleset{os.NewFile(fd, "ruleset"), rules.MaxFileSize}
	for rights, paths := range map[uint64][]string{readRights: rules.Read, writeRights: rules.Write} {
		for _, path := range paths {
			if err := r.allow(path, rights&known); err != nil {
				return nil, errors.Join(err, r.Close())
			}
		}
	}
	return r, nil
}

func (r *Ruleset) allow(path string, rights uint64) error {
	fd, err := unix.Open(path, unix.O_PATH|unix.O_CLOEXEC, 0)
	if err != nil {
		return nil // then the program cannot reach it either
	}
	defer unix.Close(fd)
	var stat unix.Stat_t
	if unix.Fstat(fd, &stat) != nil || stat.Mode&unix.S_IFMT != unix.S_IFDIR {
		rights &= fileRights
	}
	rule := unix.LandlockPathBeneathAttr{Allowed_access: rights, Parent_fd: int32(fd)}
	if _, _, errno := unix.Syscall6(unix.SYS_LANDLOCK_ADD_RULE, r.file.Fd(), unix.LANDLOCK_RULE_PATH_BENEATH, uintptr(unsafe.Pointer(&rule)), 0, 0, 0); errno != 0 {
		return fmt.Errorf("allowing %s: %w", path, errno)
	}
	return nil
}

// Close leaves the processes that were started as confined as they are.
func (r *Ruleset) Close() error { return r.file.Close() }

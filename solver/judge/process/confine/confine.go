// Package confine starts a process that can reach the files it is given, and nothing
// else: no other file, no network and no other process. It needs no privileges.
//
// On Linux, Landlock limits the files, and a seccomp filter lets through only the
// system calls that computing takes. Both are inherited and cannot be undone. Go runs
// no code between fork and exec, so the program starts itself again as a helper, which
// confines itself and then becomes the command. Importing this package is all that takes.
//
// Landlock does not hide whether a path exists, nor the size and dates of its file.
package confine

import "errors"

// ErrUnavailable is wrapped by the errors that say that this system cannot confine.
var ErrUnavailable = errors.New("programs cannot be confined here")

// Rules lists files and folders. Those that do not exist are passed over.
type Rules struct {
	Read        []string // and run
	Write       []string // and read
	MaxFileSize int64
}

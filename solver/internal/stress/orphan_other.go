//go:build unix && !linux

package stress

import "syscall"

// dieWithParent needs Linux.
func dieWithParent(*syscall.SysProcAttr) {}

package stress

import "syscall"

// dieWithParent covers the one signal that cannot be caught: SIGKILL to ourselves.
func dieWithParent(attr *syscall.SysProcAttr) { attr.Pdeathsig = syscall.SIGKILL }

//go:build linux && (amd64 || arm64)

package confine

import (
	"slices"
	"testing"

	"golang.org/x/sys/unix"
)

// interpret runs a filter on a call whose arguments are 0.
func interpret(program []unix.SockFilter, call uint32) uint32 {
	var loaded uint32
	for i := 0; ; i++ {
		switch step := program[i]; step.Code &^ unix.BPF_K {
		case unix.BPF_RET:
			return step.K
		case unix.BPF_LD | unix.BPF_W | unix.BPF_ABS:
			loaded = map[uint32]uint32{0: call, 4: architecture}[step.K]
		case unix.BPF_ALU | unix.BPF_AND:
			loaded &= step.K
		default:
			if loaded == step.K || step.Code&0xf0 == unix.BPF_JGE && loaded > step.K {
				i += int(step.Jt)
			} else {
				i += int(step.Jf)
			}
		}
	}
}

func TestTheFilterAnswersEveryCallAsTheListsDo(t *testing.T) {
	const x32 = 1 << 30
	program := filter(1234)
	for number := range uint32(1000) {
		for _, call := range []uint32{number, number | x32, ^number} {
			want := plainAnswer(call)
			if i := slices.IndexFunc(conditions(1234), func(c condition) bool { return c.call == call }); i >= 0 {
				c := conditions(1234)[i]
				if want = c.otherwise; slices.Contains(c.values, 0) {
					want = c.then
				}
			}
			if got := interpret(program, call); got != want {
				t.Errorf("call %d gets %#x, not %#x", call, got, want)
			}
		}
	}
}

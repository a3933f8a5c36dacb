//go:build linux

package process

import (
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"gridwalk/solver/judge"
	"gridwalk/solver/judge/process/confine"
	"gridwalk/solver/judge/source"
)

func program(name, text string, others ...source.File) source.Program {
	l, _ := source.LanguageOf(name)
	return source.Program{Language: l, Files: append([]source.File{{Name: name, Data: []byte(text)}}, others...)}
}

func built(t *testing.T, src source.Program, options Options) *Program {
	t.Helper()
	if options.Memory == 0 {
		options.Memory = DefaultMemory
	}
	p, err := Build(t.Context(), src, options)
	if err != nil {
		t.Fatalf("%v: %#v", err, err)
	}
	t.Cleanup(func() {
		if err := p.Close(); err != nil {
			t.Error(err)
		}
	})
	return p
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// obedient does what its input says.
const obedient = `import os, resource, socket, subprocess, sys
try:
    exec(sys.stdin.read())
    print("done")
except PermissionError:
    print("refused")`

// inBothWays runs steps with Python started for each run, and with it forked.
func inBothWays(t *testing.T, options Options, steps func(t *testing.T, do func(code string) judge.Run)) {
	for name, forks := range map[string]bool{"started": false, "forked": true} {
		t.Run(name, func(t *testing.T) {
			p := built(t, program("main.py", obedient), options)
			p.forks = forks
			steps(t, func(code string) judge.Run { return must(p.Run(t.Context(), []byte(code), 10*time.Second)) })
			if forked := p.idle[0].server != nil; forked != forks {
				t.Errorf("forked: %v", forked)
			}
		})
	}
}

func TestAProgramReachesNothingOutside(t *testing.T) {
	outside := t.TempDir()
	secret := filepath.Join(outside, "classmate.py")
	writeFile(t, secret, "mine")
	t.Setenv("A_TOKEN", "secret")
	listener, named := must(net.Listen("tcp", "127.0.0.1:0")), must(net.Listen("unix", filepath.Join(outside, "socket")))
	defer listener.Close()
	defer named.Close()
	bystander := exec.Command("sleep", "600")
	if err := bystander.Start(); err != nil {
		t.Fatal(err)
	}
	defer func() { _, _ = bystander.Process.Kill(), bystander.Wait() }()
	names := fmt.Sprintf("outside, secret, port, pid = %q, %q, %d, %d\n", outside, secret, listener.Addr().(*net.TCPAddr).Port, bystander.Process.Pid)

	// Each works for a program that is not confined, and none harms.
	attempts := []string{
		`open(secret).read()`, `os.listdir(outside)`, `open(secret, "a")`, `open(outside + "/new", "w"); os.remove(outside + "/new")`,
		`os.rename(secret, secret + "2"); os.rename(secret + "2", secret)`, `open(__file__, "a")`, `os.listdir("..")`,
		`socket.socket().connect(("127.0.0.1", port))`, `socket.socket(socket.AF_UNIX).connect(outside + "/socket")`,
		`socket.socketpair(type=socket.SOCK_DGRAM)`,
		`os.kill(pid, 0)`, `os.kill(os.getppid(), 0)`, `open(f"/proc/{pid}/environ")`, `resource.prlimit(pid, resource.RLIMIT_CORE)`,
		`subprocess.run("true", start_new_session=True)`,
		`if subprocess.run(["cat", secret], capture_output=True).returncode: raise PermissionError`,
		`if "A_TOKEN" not in os.environ: raise PermissionError`,
	}
	for options, want := range map[Options]string{{}: "refused\n", {Unconfined: true}: "done\n"} {
		inBothWays(t, options, func(t *testing.T, do func(string) judge.Run) {
			for _, attempt := range attempts {
				if run := do(names + attempt); string(run.Output) != want {
					t.Errorf("%s, with %+v: %s%s", attempt, options, run.Output, run.Stderr)
				}
			}
		})
	}
	before := must(os.Stat(secret))
	inBothWays(t, Options{InputFile: "in", OutputFile: "out"}, func(t *testing.T, do func(string) judge.Run) {
		for _, attempt := range []string{
			`os.chmod(secret, 0)`, `os.utime(secret, (1, 1))`, `os.truncate(secret, 0)`, `os.remove(secret)`, `os.symlink(secret, "out")`, `os.link(secret, "out")`,
		} {
			run, after := do(names+attempt), must(os.Stat(secret))
			if after.Mode() != before.Mode() || after.Size() != before.Size() || !after.ModTime().Equal(before.ModTime()) || string(run.Output) == "mine" {
				t.Fatalf("%s has worked", attempt)
			}
		}
	})
}

func TestAConfinedProgramHasWhatContestProgramsUse(t *testing.T) {
	inBothWays(t, Options{}, func(t *testing.T, do func(string) judge.Run) {
		for _, code := range []string{
			`open("/dev/stdin").read(); open("/dev/stderr", "w").write("x"); open(os.devnull, "w").write("x")`,
			`import shutil, tempfile; os.mkdir("d"); open("a", "w").write("x"); shutil.copy("a", "d"); tempfile.TemporaryFile()`,
			`import threading; threading.stack_size(1 << 26); t = threading.Thread(target=print, args=("",), kwargs={"end": ""}); t.start(); t.join()`,
			`os.system("true"); os.kill(os.getpid(), 0)`,
			// Nothing is left of the runs before.
			`assert not os.listdir() and not hasattr(os, "mark"); os.mark = 1; os.mkdir("hidden", 0o300); open("hidden/a", "w")`,
			`assert not os.listdir() and not hasattr(os, "mark") and __name__ == "__main__" and sys.argv == [__file__]`,
		} {
			if run := do(code); string(run.Output) != "done\n" {
				t.Errorf("%s: %s%s", code, run.Output, run.Stderr)
			}
		}
	})
}

func TestWhatPythonDoesAtItsEndIsDone(t *testing.T) {
	inBothWays(t, Options{InputFile: "in", OutputFile: "out"}, func(t *testing.T, do func(string) judge.Run) {
		for code, want := range map[string]string{
			`print(7, end=" ")`:                  "7 done\n",
			`f = open("out", "w"); f.write("7")`: "7",
			`sys.stdout = open("out", "w")`:      "done\n",
			`sys.stdout = open(1, "w")`:          "done\n",
			"class A:\n def __del__(self): out.write('7')\nout, a = sys.stdout, A()": "done\n7",
			`import atexit; atexit.register(print, 7)`:                               "done\n7\n",
			"class A:\n def __del__(self): print(7)\na = A()":                        "done\n7\n",
			"def g():\n try: yield\n finally: print(7)\na = g(); next(a)":            "done\n7\n",
			`import threading; threading.Timer(0.2, print, [7]).start()`:             "done\n7\n",
			`import ctypes; ctypes.CDLL(None).puts(b"7")`:                            "done\n7\n",
		} {
			if run := do(code); string(run.Output) != want || run.Ending != judge.Answered {
				t.Errorf("%s: %q %s", code, run.Output, run.Stderr)
			}
		}
	})
}

func TestAConfinedProgramIsKeptWithinLimits(t *testing.T) {
	inBothWays(t, Options{Memory: 100 << 20}, func(t *testing.T, do func(string) judge.Run) {
		for code, want := range map[string]judge.Ending{
			`open("output.txt", "w").writelines(["x" * 1000000] * 400)`:  judge.Flooded,
			`for i in range(40): open(str(i), "w").write("x" * 1000000)`: judge.Flooded,
			`for i in range(5000): open(str(i), "w")`:                    judge.Flooded,
			`while True: print("x" * 1000)`:                              judge.Flooded,
			`x = b"x" * (200 << 20)`:                                     judge.OutOfMemory,
			`os.system("for i in $(seq 150); do sleep 60 & done; wait")`: judge.Crashed,
			`sys.exit(3)`:                            judge.Crashed,
			`open("fits", "w").write("x" * 1000000)`: judge.Answered,
		} {
			// Many small processes may pass the memory limit first.
			if run := do(code); run.Ending != want && (run.Ending != judge.OutOfMemory || !strings.Contains(code, "seq")) {
				t.Errorf("%s: ending %d, %s %s", code, run.Ending, run.Status, run.Stderr)
			}
		}
		if run := do(`1 / 0`); !strings.HasPrefix(string(run.Stderr), "Traceback (most recent call last):\n  File \"main.py\", line 3,") {
			t.Errorf("the trace is %s", run.Stderr)
		}
	})
}

func TestACompilerReadsNothingOutside(t *testing.T) {
	header := filepath.Join(t.TempDir(), "classmate.h")
	writeFile(t, header, "int main(void) {}")
	copycat := program("a.c", fmt.Sprintf("#include %q", header))
	built(t, copycat, Options{Unconfined: true})
	_, err := Build(t.Context(), copycat, Options{})
	if refusal, ok := errors.AsType[*CompileError](err); !ok || !strings.Contains(refusal.Output, "Permission denied") {
		t.Errorf("got %#v", err)
	}
}

func TestAToolchainUnderTheHomeFolderOpensNoMoreOfIt(t *testing.T) {
	home := t.TempDir()
	// As a prefix, the home folder itself is the hardest case.
	if said, err := exec.Command("python3", "-m", "venv", "--without-pip", "--copies", home).CombinedOutput(); err != nil {
		t.Fatalf("%s%v", said, err)
	}
	writeFile(t, must(filepath.Glob(home + "/lib/*/site-packages"))[0]+"/installed.py", "")
	writeFile(t, home+"/diary", "")
	// A version manager's wrappers, which read its settings.
	for name, target := range map[string]string{"python3": home + "/bin/python3", "gcc": must(exec.LookPath("gcc"))} {
		wrapper := source.File{Name: "manager/shims/" + name, Data: fmt.Appendf(nil, "#!/bin/sh\ncat %s/diary && exec %s \"$@\"", home, target)}
		if err := errors.Join(writeFiles(home, wrapper), os.Chmod(home+"/"+wrapper.Name, 0o700)); err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv("HOME", home)
	t.Setenv("PATH", home+"/manager/shims:"+os.Getenv("PATH"))
	inBothWays(t, Options{}, func(t *testing.T, do func(string) judge.Run) {
		if run := do(`import installed; print("found"); open(os.path.expanduser("~/diary"))`); string(run.Output) != "found\nrefused\n" {
			t.Errorf("%s%s", run.Output, run.Stderr)
		}
	})
	if _, err := Build(t.Context(), program("right.c", "int main(void) {}"), Options{}); !errors.Is(err, confine.ErrUnavailable) {
		t.Errorf("a compiler that cannot work confined gives %#v", err)
	}
}

// Root is confined too, but it is no test of what takes privileges.
func TestConfiningNeedsNoPrivileges(t *testing.T) {
	const nobody = 65534
	folder := must(os.MkdirTemp("", "unprivileged"))
	defer os.RemoveAll(folder)
	end := withoutForks()
	err := errors.Join(os.Chmod(folder, 0o777), os.WriteFile(folder+"/test", must(os.ReadFile("/proc/self/exe")), 0o755))
	end()
	if err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command(folder+"/test", "-test.v", "-test.run", "ReachesNothing|ContestProgramsUse|CompilerReadsNothing|UnderTheHome")
	cmd.Dir, cmd.Env = folder, []string{"PATH=/usr/bin:/bin:" + os.Getenv("PATH"), "HOME=" + folder, "TMPDIR=" + folder}
	if os.Getuid() == 0 {
		cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	}
	if said, err := cmd.CombinedOutput(); err != nil || strings.Count(string(said), "\n--- PASS") != 4 {
		t.Errorf("%s%v", said, err)
	}
}

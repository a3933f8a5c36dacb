//go:build linux

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"runtime/metrics"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/txtar"
)

// rightStitchers returns the right programs for cross-stitch, by name.
func rightStitchers(b *testing.B) map[string]string {
	archive, err := txtar.ParseFile("../../judge/builtin/testdata/stitch.txtar")
	if err != nil {
		b.Fatal(err)
	}
	programs := map[string]string{}
	for _, file := range archive.Files {
		if name, isRight := strings.CutPrefix(file.Name, "right/"); isRight {
			programs[name] = string(file.Data)
		}
	}
	return programs
}

func save(b *testing.B, name, text string) {
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		b.Fatal(err)
	}
	if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
		b.Fatal(err)
	}
}

const clothGenerator = `import random, sys
random.seed(int(sys.argv[1]))
n, m = random.randint(1, 8), random.randint(1, 8)
print(n, m)
for _ in range(2 * n): print("".join(random.choice("./\\X") for _ in range(m)))`

// The loop calls the interpreter itself, since a version manager's wrapper would flatter us.
const shellLoop = `python=$(python3 -c 'import sys; print(sys.executable)')
for i in $(seq "$1"); do
	"$python" generate.py "$i" > in && "$python" reference.py < in > want && "$python" mine.py < in > got && cmp want got || exit 1
done`

// BenchmarkSmallInputs counts the cloths of up to 8 × 8 on which a right Python program is
// tried in a second: by a whole run of stress, and by the usual shell loop.
func BenchmarkSmallInputs(b *testing.B) {
	const rounds = 50
	program := rightStitchers(b)["recursive.py"]
	b.Chdir(b.TempDir())
	save(b, "mine.py", program)
	save(b, "reference.py", program)
	save(b, "generate.py", clothGenerator)
	var ours, theirs float64
	for b.Loop() {
		began := time.Now()
		stdout, stderr, _ := runInProcess(nil, "stress", "stitch", "--max-side", "8", "--", "mine.py")
		var passed int
		if _, err := fmt.Sscanf(stdout, "Passed %d inputs", &passed); err != nil {
			b.Fatal(stdout, stderr)
		}
		ours = max(ours, float64(passed)/time.Since(began).Seconds())

		began = time.Now()
		if said, err := exec.Command("sh", "-c", shellLoop, "loop", strconv.Itoa(rounds)).CombinedOutput(); err != nil {
			b.Fatalf("%s%v", said, err)
		}
		theirs = max(theirs, rounds/time.Since(began).Seconds())
	}
	b.ReportMetric(ours, "inputs/s")
	b.ReportMetric(theirs, "loop-inputs/s")
	b.ReportMetric(ours/theirs, "times-the-loop")
	b.ReportMetric(0, "ns/op")
}

// BenchmarkClass marks C, C++ and Python on cloths of up to 20 × 20, with reports. Half the programs are wrong.
func BenchmarkClass(b *testing.B) {
	right := rightStitchers(b)
	mistake := strings.NewReplacer(" : 1;", " : 0;", "//2 or 1", "//2")
	names := []string{"recursive.cpp", "recursive.py", "union_find.c"}
	for _, pupils := range []int{30, 300} {
		b.Run(fmt.Sprint(pupils, " pupils"), func(b *testing.B) {
			b.Chdir(b.TempDir())
			for i := range pupils {
				name := names[i%len(names)]
				program := right[name]
				if i%2 == 1 {
					program = mistake.Replace(program)
				}
				save(b, fmt.Sprintf("class/Pupil %d_%[1]d_assignsubmission_file_/%s", i, name), program)
			}
			peak, before := watchMemory(), cpuSeconds()
			for b.Loop() {
				stdout, stderr, _ := runInProcess(nil, "mark", "stitch", "--max-side", "20", "--report", "reports", "class")
				if !strings.Contains(stdout, fmt.Sprintf("\n%d of %d passed", pupils/2, pupils)) {
					b.Fatal(stdout, stderr)
				}
			}
			b.ReportMetric(float64(peak()>>20), "peak-MB")
			b.ReportMetric((cpuSeconds()-before)/float64(b.N), "cpu-s")
			b.ReportMetric(b.Elapsed().Seconds()/float64(b.N), "s")
			b.ReportMetric(0, "ns/op")
		})
	}
}

// cpuSeconds counts this process and its children that have ended.
func cpuSeconds() (total float64) {
	for _, who := range []int{syscall.RUSAGE_SELF, syscall.RUSAGE_CHILDREN} {
		var used syscall.Rusage
		_ = syscall.Getrusage(who, &used) // it fails only for another who
		total += time.Duration(used.Utime.Nano() + used.Stime.Nano()).Seconds()
	}
	return total
}

// watchMemory follows what this process holds, without its children, until peak is called.
func watchMemory() (peak func() uint64) {
	debug.FreeOSMemory()
	result := make(chan uint64)
	go func() {
		var most uint64
		held := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
		for tick := time.Tick(20 * time.Millisecond); ; {
			select {
			case <-tick:
				metrics.Read(held)
				most = max(most, held[0].Value.Uint64()-held[1].Value.Uint64())
			case result <- most:
				return
			}
		}
	}()
	return func() uint64 { return <-result }
}

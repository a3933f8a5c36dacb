package main

import (
	"encoding/json"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// A lab builds the programs, runs the rows that are asked for one at a time,
// and keeps what they measure.
type lab struct {
	dir      string
	filter   *regexp.Regexp
	results  map[string]comparison  // by row, such as thief/maze-1000/wasm
	commands map[string]measurement // by name
	// How to start the benchmark itself, on each platform.
	launch   map[string][]string
	root     string // of the module
	gridwalk string
}

type comparison struct{ ours, other measurement }

func (c comparison) gain() float64 { return float64(c.other.Best) / float64(c.ours.Best) }

var platforms = []string{"native", "wasm"}

// pathFinding stands in a row's name like a platform.
const pathFinding = "pathfinding"

func (l *lab) run() error {
	if err := l.build(); err != nil {
		return err
	}
	for _, j := range jobs() {
		if err := l.runJob(j); err != nil {
			return fmt.Errorf("%s: %w", j.id(), err)
		}
	}
	for _, c := range commands {
		if err := l.runCommand(c); err != nil {
			return fmt.Errorf("command/%s: %w", c.name, err)
		}
	}
	return nil
}

func (l *lab) build() error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	env, err := output(exec.Command("go", "env", "GOROOT", "GOMOD"))
	if err != nil {
		return err
	}
	goroot, gomod, _ := strings.Cut(strings.TrimSpace(string(env)), "\n")
	wasm := filepath.Join(l.dir, "bench.wasm")
	l.root, l.gridwalk = filepath.Dir(gomod), filepath.Join(l.dir, "gridwalk.exe")
	l.launch = map[string][]string{
		"native": {self},
		"wasm":   {"node", filepath.Join(goroot, "lib", "wasm", "wasm_exec_node.js"), wasm},
	}
	buildWasm := exec.Command("go", "build", "-o", wasm, "gridwalk/solver/internal/bench")
	buildWasm.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if _, err := output(buildWasm); err != nil {
		return err
	}
	_, err = output(exec.Command("go", "build", "-o", l.gridwalk, "gridwalk/solver/cmd/gridwalk"))
	return err
}

func (l *lab) wants(row string) bool {
	wanted := l.filter.MatchString(row)
	if wanted {
		log.Print(row)
	}
	return wanted
}

func (l *lab) runJob(j job) error {
	input, file := sync.OnceValue(j.input), filepath.Join(l.dir, "input")
	side := func(platform, side string) (measurement, error) {
		return measureChild(input().Pack(nil), file,
			slices.Concat(l.launch[platform], []string{"-patience", patience.String(), "-child", side, j.id(), file}))
	}
	compare := func(row, platform string, other func() (measurement, error)) (err error) {
		var c comparison
		if row = j.id() + "/" + row; !l.wants(row) {
			return nil
		}
		if c.ours, err = side(platform, sideOurs); err != nil {
			return err
		}
		if c.other, err = other(); err != nil {
			return err
		}
		if c.ours.Digest != c.other.Digest && c.ours.Digest != "" && c.other.Digest != "" {
			return fmt.Errorf("the answers differ in %s", row)
		}
		l.results[row] = c
		return nil
	}
	for _, platform := range platforms {
		if err := compare(platform, platform, func() (measurement, error) { return side(platform, sideBaseline) }); err != nil {
			return err
		}
	}
	if !j.pathFinding {
		return nil
	}
	return compare(pathFinding, "wasm", func() (measurement, error) {
		return measureChild(j.kind.Write(input()), file, []string{"node", filepath.Join(l.root, "web", "bench", "pathfinding.cjs"), file})
	})
}

func (l *lab) runCommand(c command) (err error) {
	if !l.wants("command/" + c.name) {
		return nil
	}
	file := filepath.Join(l.dir, "input")
	l.commands[c.name], err = measureChild(c.kind.Write(c.input()), file,
		slices.Concat(l.launch["native"], []string{"-child", sideCommand, l.gridwalk, c.kind.Info().Name, file}, c.flags))
	return err
}

// measureChild writes an input to a file, and runs a program that reads it.
func measureChild(input []byte, file string, argv []string) (m measurement, err error) {
	if err := os.WriteFile(file, input, 0o600); err != nil {
		return m, err
	}
	report, err := output(exec.Command(argv[0], argv[1:]...))
	if err != nil {
		return m, err
	}
	err = json.Unmarshal(report, &m)
	return m, err
}

func output(cmd *exec.Cmd) ([]byte, error) {
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", cmd.Args[0], err)
	}
	return out, nil
}

package site

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// Compiled is the half of the site that comes from Go code.
type Compiled struct {
	RawProgram  []byte
	Gzipped     []byte // the program, for the single file
	Program     []byte // compressed, since many hosts would not do it: by Brotli if there is a Decoder, else by gzip
	Judge       []byte // the program that tests students' programs, gzipped
	Charting    []byte // the program that converts pictures, finds floss and prints, gzipped
	Runtime     []byte // the toolchain's wasm_exec.js
	Prerendered Prerendered
	// AddParts fills in the rest. Without them, the site cannot test programs.
	Parts   Files
	Decoder Files
}

// Prerendered is what the page shows before the program runs, as the command
// wasm/prerender prints it.
type Prerendered struct {
	Phrases     map[string]map[string]string // by language, then by name
	Puzzle      string                       // the name of the puzzle in the poster
	Poster      string                       // HTML
	PosterStyle string                       // CSS
}

// These have no hot loops. Without inlining, they make the download some 160 kB smaller.
var coldPackages = []string{
	"./wasm/internal/ui", "./wasm/internal/workbench", "./wasm/internal/workbench/picker", "./wasm/internal/workbench/task", "./wasm/internal/workbench/charting",
	"./wasm/internal/store/...", "./wasm/internal/rpc/...", "./wasm/internal/programs/...", "./wasm/internal/platform/...",
	"./wasm/internal/board/...", "./wasm/internal/shell/...", "./wasm/internal/render/views/problemview",
	"./solver", "./solver/link", "./solver/puzzle", "./solver/judge/...", "./solver/problem", "./solver/chart", "./solver/.../contest",
	"github.com/maxence-charriere/...", "github.com/google/...", "github.com/hack-pad/...", "rsc.io/...",
	"archive/...", "context", "crypto/...", "embed", "encoding/csv", "encoding/json", "fmt", "io/fs", "log", "math/big", "net/...", "os", "reflect",
	"testing/...", "text/tabwriter", "time", "unique",
}

// Compile builds the Go code of the checkout at root.
func Compile(root string, effort Effort) (Compiled, error) {
	var c Compiled
	var err error
	if c.RawProgram, err = buildProgram(root, "./wasm/app"); err != nil {
		return c, err
	}
	if c.Gzipped, err = effort.gzipped(c.RawProgram); err != nil {
		return c, err
	}
	c.Program = c.Gzipped
	if c.Judge, err = effort.gzippedProgram(root, "./wasm/judge"); err != nil {
		return c, err
	}
	if c.Charting, err = effort.gzippedProgram(root, "./wasm/charting"); err != nil {
		return c, err
	}
	goRoot, err := goCommand(root, nil, "env", "GOROOT")
	if err != nil {
		return c, err
	}
	if c.Runtime, err = os.ReadFile(filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js")); err != nil {
		return c, err
	}
	// It runs as a command because only code under wasm/ may import the painters.
	printed, err := goCommand(root, nil, "run", "./wasm/prerender")
	if err != nil {
		return c, err
	}
	err = json.Unmarshal([]byte(printed), &c.Prerendered)
	return c, err
}

func (e Effort) gzippedProgram(root, pkg string) ([]byte, error) {
	program, err := buildProgram(root, pkg)
	if err != nil {
		return nil, err
	}
	return e.gzipped(program)
}

// buildProgram leaves pictures out of package chart, so that only the charting program carries them.
func buildProgram(root, pkg string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "gridwalk-site")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	modFile, err := withoutServer(root, dir)
	if err != nil {
		return nil, err
	}
	// Go leaves a program that is up to date as it is.
	output, err := filepath.Abs(filepath.Join(root, ".tools", "wasm", filepath.Base(pkg)+".wasm"))
	if err != nil {
		return nil, err
	}
	args := []string{"build", "-modfile", modFile, "-tags=nopictures", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", output}
	for _, pattern := range coldPackages {
		args = append(args, "-gcflags="+pattern+"=-l")
	}
	if _, err := goCommand(root, []string{"GOOS=js", "GOARCH=wasm"}, append(args, pkg)...); err != nil {
		return nil, err
	}
	program, err := os.ReadFile(output)
	if err != nil {
		return nil, err
	}
	return withOneSegment(program)
}

func goCommand(dir string, environment []string, args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Dir, command.Env, command.Stderr = dir, append(os.Environ(), environment...), os.Stderr
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(out)), nil
}

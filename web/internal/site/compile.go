package site

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// Programs is the compiled half of the site.
type Programs struct {
	App, Worker []byte // gzipped, since many hosts would not compress them
	RawSize     int    // of both together
	Runtime     []byte // the toolchain's wasm_exec.js
}

// These have no hot loops, and are smaller without inlining.
var coldPackages = []string{
	"./wasm/internal/ui", "./wasm/internal/workbench", "./wasm/internal/drafts", "./wasm/internal/job/...",
	"./solver", "./solver/link", "./solver/puzzle", "log", "unique", "context", "github.com/maxence-charriere/...", "github.com/google/...", "rsc.io/...",
	"archive/...", "crypto/...", "encoding/json", "fmt", "math/big", "net/...", "os", "reflect", "regexp/...", "time",
}

// Compile builds the two wasm programs of the checkout at root.
func Compile(root string) (Programs, error) {
	var p Programs
	dir, err := os.MkdirTemp("", "gridwalk-site")
	if err != nil {
		return p, err
	}
	defer os.RemoveAll(dir)
	modFile, err := withoutServer(root, dir)
	if err != nil {
		return p, err
	}
	args := []string{"build", "-modfile", modFile, "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", dir}
	for _, pattern := range coldPackages {
		args = append(args, "-gcflags="+pattern+"=-l")
	}
	if _, err := goCommand(root, append(args, "./wasm/app", "./wasm/worker")...); err != nil {
		return p, err
	}
	for name, packed := range map[string]*[]byte{"app": &p.App, "worker": &p.Worker} {
		raw, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			return p, err
		}
		if *packed, err = compress(raw); err != nil {
			return p, err
		}
		p.RawSize += len(raw)
	}
	goRoot, err := goCommand(root, "env", "GOROOT")
	if err != nil {
		return p, err
	}
	p.Runtime, err = os.ReadFile(filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js"))
	return p, err
}

func goCommand(dir string, args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Dir, command.Env, command.Stderr = dir, append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(out)), nil
}

func compress(data []byte) ([]byte, error) {
	var out bytes.Buffer
	writer, err := gzip.NewWriterLevel(&out, gzip.BestCompression)
	if err != nil {
		return nil, err
	}
	if _, err := writer.Write(data); err != nil {
		return nil, err
	}
	err = writer.Close()
	return out.Bytes(), err
}

package site

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
)

// The parts of the site that load on first use are made by the scripts in this folder.
const partsSource = "web/runtimes"

// MaxFileSize is the most that some hosts take in one file.
const MaxFileSize = 25 << 20

// A partsStep is a script that writes some parts. What it has made is kept in
// .tools until one of its inputs changes.
type partsStep struct {
	script string
	inputs []string // files and folders, besides the script and commonInputs
}

var commonInputs = []string{"package-lock.json", "prepare/files.js"}

var partsSteps = []partsStep{
	{"clang", []string{"cpp", "prepare/library.js", "sandbox/serve.js", "sandbox/support.js", "sandbox/wasi.js"}},
	{"python", []string{"python"}},
	{"scripts", []string{"brotli", "editor", "node", "sandbox", "NOTICE.txt"}},
}

var decoderSteps = []partsStep{{"brotli", []string{"brotli"}}}

// AddParts adds what comes from npm to a build of the checkout at root: the editor, the
// compiler, the interpreters and the Brotli decoder. The first time, that takes about a minute.
func (c *Compiled) AddParts(root string, effort Effort) error {
	decoder, err := prepare(root, decoderSteps)
	if err != nil {
		return err
	}
	var program []byte
	compressed := make(chan error)
	go func() {
		var err error
		program, err = brotli(root, "app", c.RawProgram, effort.program)
		compressed <- err
	}()
	parts, err := prepare(root, partsSteps)
	if err == nil {
		parts, err = effort.compressArchives(root, parts)
	}
	if err := errors.Join(err, <-compressed); err != nil {
		return err
	}
	c.Parts, c.Decoder, c.Program = parts, decoder, program
	return nil
}

func prepare(root string, steps []partsStep) (Files, error) {
	folders, err := prepareFolders(root, steps)
	parts := Files{}
	for _, folder := range folders {
		err = errors.Join(err, parts.load(folder))
	}
	return parts, err
}

// PartsFolders prepares the parts, and returns the folders that hold them before they are compressed.
func PartsFolders(root string) ([]string, error) {
	root, err := filepath.Abs(root)
	if err != nil {
		return nil, err
	}
	return prepareFolders(root, partsSteps)
}

func prepareFolders(root string, steps []partsStep) (folders []string, err error) {
	source, installed := filepath.Join(root, partsSource), false
	for _, step := range steps {
		key, err := step.key(os.DirFS(source))
		if err != nil {
			return nil, err
		}
		made := filepath.Join(root, ".tools", "parts", step.script+"-"+key)
		if _, missing := os.Stat(made); missing != nil {
			if !installed {
				err = installPackages(source)
			}
			if err != nil {
				return nil, err
			}
			installed = true
			if err := step.run(source, made); err != nil {
				return nil, err
			}
		}
		folders = append(folders, made)
	}
	return folders, nil
}

func (s partsStep) path() string { return "prepare/" + s.script + ".js" }

func (s partsStep) key(source fs.FS) (string, error) {
	sum := sha256.New()
	for _, input := range append(append([]string{s.path()}, commonInputs...), s.inputs...) {
		err := fs.WalkDir(source, input, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			data, err := fs.ReadFile(source, name)
			fmt.Fprintf(sum, "%s %d %s", name, len(data), data)
			return err
		})
		if err != nil {
			return "", err
		}
	}
	return fmt.Sprintf("%.6x", sum.Sum(nil)), nil
}

// installPackages does nothing if npm has installed them since the lock file changed.
func installPackages(source string) error {
	if _, err := exec.LookPath("npm"); err != nil {
		return errors.New("npm is not installed")
	}
	lock, err := os.Stat(filepath.Join(source, "package-lock.json"))
	if err != nil {
		return err
	}
	installed, err := os.Stat(filepath.Join(source, "node_modules", ".package-lock.json"))
	if err == nil && !installed.ModTime().Before(lock.ModTime()) {
		return nil
	}
	return runIn(source, "npm", "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error")
}

// run makes the folder whole or not at all.
func (s partsStep) run(source, folder string) error {
	fmt.Fprintf(os.Stderr, "Preparing %s, which is done only once…\n", s.script)
	if err := os.MkdirAll(filepath.Dir(folder), 0o755); err != nil {
		return err
	}
	scratch, err := os.MkdirTemp(filepath.Dir(folder), "unfinished")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	output, err := filepath.Abs(scratch)
	if err != nil {
		return err
	}
	if err := runIn(source, "node", s.path(), output); err != nil {
		return err
	}
	err = os.Rename(scratch, folder)
	if errors.Is(err, fs.ErrExist) {
		return nil // another build was quicker
	}
	return err
}

func runIn(dir, program string, args ...string) error {
	command := exec.Command(program, args...)
	command.Dir, command.Stderr = dir, os.Stderr
	if err := command.Run(); err != nil {
		return fmt.Errorf("%s %s: %w", program, args[0], err)
	}
	return nil
}

func (f Files) load(folder string) error {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		data, err := os.ReadFile(filepath.Join(folder, entry.Name()))
		if err != nil {
			return err
		}
		f[entry.Name()] = data
	}
	return nil
}

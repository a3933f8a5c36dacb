package site

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
)

// Effort says how hard a build compresses. The formats are the same for all.
type Effort struct {
	gzip              int
	program, archives int // Brotli's quality
}

var (
	// Quick is for tests.
	Quick = Effort{gzip.BestSpeed, 2, 2}
	// Local is for a site that is served on this machine: the app is as it ships, but not the compilers.
	Local = Effort{gzip.BestCompression, 11, 5}
	// Dense is for a site that is published. The first time, it takes minutes.
	Dense = Effort{gzip.BestCompression, 11, 11}
)

func (e Effort) gzipped(data []byte) ([]byte, error) {
	var out bytes.Buffer
	writer, err := gzip.NewWriterLevel(&out, e.gzip)
	if err != nil {
		return nil, err
	}
	if _, err := writer.Write(data); err != nil {
		return nil, err
	}
	err = writer.Close()
	return out.Bytes(), err
}

// compressArchives turns each NAME.tar into NAME.bin, side by side.
func (e Effort) compressArchives(root string, files Files) (Files, error) {
	var (
		result = Files{}
		errs   []error
		mutex  sync.Mutex
		all    sync.WaitGroup
	)
	for name, data := range files {
		all.Go(func() {
			var err error
			if stem, isArchive := strings.CutSuffix(name, ".tar"); isArchive {
				name = stem + ".bin"
				data, err = brotli(root, stem, data, e.archives)
			}
			if len(data) >= MaxFileSize {
				err = fmt.Errorf("%s is larger than %d MiB", name, MaxFileSize>>20)
			}
			mutex.Lock()
			defer mutex.Unlock()
			result[name], errs = data, append(errs, err)
		})
	}
	all.Wait()
	return result, errors.Join(errs...)
}

// brotli compresses with Node, and keeps the latest result for each name and quality in .tools.
func brotli(root, name string, data []byte, quality int) ([]byte, error) {
	kept := filepath.Join(root, ".tools", "compressed", fmt.Sprintf("%s-%d", name, quality))
	// The hash covers the result too, so that a half-written file is no match.
	seal := func(packed []byte) []byte {
		sum := sha256.New()
		sum.Write(data)
		sum.Write(packed)
		return sum.Sum(nil)
	}
	if file, err := os.ReadFile(kept); err == nil && len(file) > sha256.Size && bytes.HasPrefix(file, seal(file[sha256.Size:])) {
		return file[sha256.Size:], nil
	}
	if quality == Dense.archives {
		fmt.Fprintf(os.Stderr, "Compressing %s (%d MB), which is done again only if it changes…\n", name, len(data)/1e6)
	}
	command := exec.Command("node", filepath.Join(root, partsSource, "prepare", "compress.js"), strconv.Itoa(quality))
	command.Stdin, command.Stderr = bytes.NewReader(data), os.Stderr
	packed, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("compressing %s: %w", name, err)
	}
	if err := os.MkdirAll(filepath.Dir(kept), 0o755); err != nil {
		return nil, err
	}
	return packed, os.WriteFile(kept, append(seal(packed), packed...), 0o644)
}

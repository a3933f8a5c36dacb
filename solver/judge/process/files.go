package process

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"gridwalk/solver/judge"
	"gridwalk/solver/judge/source"
)

// writeFiles makes the folders that are needed. It writes nothing outside the given one.
func writeFiles(folder string, files ...source.File) error {
	for _, file := range files {
		name, err := filepath.Localize(strings.TrimSuffix(file.Name, "/"))
		if err != nil {
			return fmt.Errorf("%q is no name for a file here", file.Name)
		}
		path := filepath.Join(folder, name)
		if strings.HasSuffix(file.Name, "/") {
			err = os.MkdirAll(path, 0o700)
		} else {
			err = errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, file.Data, 0o600))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// walk visits what is in a folder, until visit returns false. It opens up the
// folders that a program has made unreadable.
func walk(folder string, visit func(fs.DirEntry) bool) {
	_ = filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || path == folder {
			return nil // the program has just removed it
		}
		if entry.IsDir() {
			_ = os.Chmod(path, 0o700)
		}
		if !visit(entry) {
			return fs.SkipAll
		}
		return nil
	})
}

// folderSize counts a block for each entry too, so that empty files are not free.
// It stops counting when the folder is too full for any run.
func folderSize(folder string) (size int64) {
	const block = 4 << 10
	walk(folder, func(entry fs.DirEntry) bool {
		if info, err := entry.Info(); err == nil {
			size += block + info.Size()
		}
		return size < 8*judge.MaxOutput
	})
	return size
}

// emptyFolder keeps the folder itself, which the rules of confinement go by.
func emptyFolder(folder string) error {
	entries, err := os.ReadDir(folder)
	if len(entries) > 0 {
		walk(folder, func(fs.DirEntry) bool { return true })
	}
	for _, entry := range entries {
		err = errors.Join(err, os.RemoveAll(filepath.Join(folder, entry.Name())))
	}
	return err
}

func fileSize(path string) int64 {
	info, err := os.Stat(path)
	if err != nil {
		return 0
	}
	return info.Size()
}

func readStart(path string, length int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, length))
}

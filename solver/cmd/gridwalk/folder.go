package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"os"
	"os/signal"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"gridwalk/solver/judge/pack"
	"gridwalk/solver/judge/process"
)

// unfinishedPrefix starts the name of a folder that is still being written.
const unfinishedPrefix = ".gridwalk-unfinished-"

// writeFolder makes files appear in a new or empty folder, all or none. They are
// written under a hidden name first, which a failure or a signal removes.
func writeFolder(cmd *cobra.Command, dir string, files iter.Seq2[pack.File, error], total int) error {
	ctx, stop := signal.NotifyContext(cmd.Context(), process.StopSignals...)
	defer stop()
	if dir == "" {
		return errors.New("the folder needs a name")
	}
	dir = filepath.Clean(dir)
	exists, err := checkEmpty(dir)
	if err != nil {
		return err
	}
	// A folder that exists may be a mount point or someone's current folder, so it is not replaced.
	parent := filepath.Dir(dir)
	if exists {
		parent = dir
	}
	unfinished := filepath.Join(parent, fmt.Sprint(unfinishedPrefix, os.Getpid()))
	if err := os.RemoveAll(unfinished); err != nil {
		return err
	}
	defer os.RemoveAll(unfinished)
	if err := writeAll(ctx, cmd, unfinished, files, total); err != nil {
		return err
	}
	if exists {
		return moveEntries(unfinished, dir)
	}
	return os.Rename(unfinished, dir)
}

// checkEmpty removes what a run that was killed has left, which is no reason to refuse.
func checkEmpty(dir string) (exists bool, err error) {
	entries, err := os.ReadDir(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	}
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), unfinishedPrefix) {
			return true, errors.New("this folder is not empty, and your own files could be overwritten")
		}
		err = errors.Join(err, os.RemoveAll(filepath.Join(dir, entry.Name())))
	}
	return true, err
}

func writeAll(ctx context.Context, cmd *cobra.Command, dir string, files iter.Seq2[pack.File, error], total int) error {
	bar, done := newProgressBar(cmd.ErrOrStderr()), 0
	defer bar.clear()
	for file, err := range files {
		if err != nil {
			return err
		}
		path := filepath.Join(dir, filepath.FromSlash(file.Name))
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(path, file.Data, 0o666); err != nil {
			return err
		}
		if ctx.Err() != nil {
			return fmt.Errorf("%w, so nothing was written", errInterrupted)
		}
		done++
		if isTerminal(cmd.ErrOrStderr()) {
			bar.show(done, total)
		}
	}
	return nil
}

// moveEntries moves all that is in one folder to another, or nothing.
func moveEntries(from, to string) error {
	entries, err := os.ReadDir(from)
	if err != nil {
		return err
	}
	for i, entry := range entries {
		if err := os.Rename(filepath.Join(from, entry.Name()), filepath.Join(to, entry.Name())); err != nil {
			for _, moved := range entries[:i] {
				os.RemoveAll(filepath.Join(to, moved.Name()))
			}
			return err
		}
	}
	return nil
}

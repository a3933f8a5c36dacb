package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"gridwalk/solver/judge/source"
)

// findPrograms lists the files that are named, and the programs in the folders
// that are. It tells notes of the files that it passes over, so that no student
// is left out unseen.
func findPrograms(args []string, notes io.Writer) ([]string, error) {
	var programs, others []string
	for _, arg := range args {
		if info, err := os.Stat(arg); err != nil || !info.IsDir() {
			programs = append(programs, arg) // if it is missing, its row will say so
			continue
		}
		// The separator makes the walk follow a link to a folder.
		root := arg + string(filepath.Separator)
		_ = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
			hidden := path != root && (strings.HasPrefix(entry.Name(), ".") || slices.Contains(toolFolders, entry.Name()))
			switch {
			case err != nil:
				programs = append(programs, path)
			case hidden && entry.IsDir():
				return fs.SkipDir
			case hidden || entry.IsDir():
			case looksLikeProgram(path):
				programs = append(programs, path)
			default:
				others = append(others, path)
			}
			return nil
		})
	}
	for i, name := range others {
		const mostNamed = 10
		if i == mostNamed {
			fmt.Fprintf(notes, "note: and %d more\n", len(others)-i)
			break
		}
		fmt.Fprintf(notes, "note: %s is not a program, so it is left out\n", printableName(name))
	}
	if len(programs) == 0 {
		return nil, errors.New("found no executable and no source file (" + source.UsualExtensions() + ")")
	}
	return withoutRepeats(programs), nil
}

// toolFolders are made by tools, and hold no student's work.
var toolFolders = []string{"__MACOSX", "__pycache__", "node_modules"}

// looksLikeProgram does not trust the mode alone: on a memory stick, every file is executable.
func looksLikeProgram(path string) bool {
	if source.Is(path) {
		return true
	}
	absolute, _ := filepath.Abs(path)
	_, err := exec.LookPath(absolute)
	return err == nil && slices.Contains([]string{"", ".exe", ".out", ".sh"}, strings.ToLower(filepath.Ext(path)))
}

func withoutRepeats(names []string) []string {
	seen := map[string]bool{}
	return slices.DeleteFunc(names, func(name string) bool {
		repeated := seen[filepath.Clean(name)]
		seen[filepath.Clean(name)] = true
		return repeated
	})
}

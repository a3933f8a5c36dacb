package main

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"gridwalk/solver/judge/class"
	"gridwalk/solver/judge/class/report"
)

func (f *runFlags) reportOptions(s *subject) report.Options {
	return report.Options{Title: s.Terms().Title, Address: f.base, Language: "en"}
}

// prepareReports finds out before the marking whether its reports can be written. They
// replace earlier reports, and no other file.
func prepareReports(dir string, pupils []*class.Pupil) error {
	for name := range (report.Options{}).Files(pupils) {
		name = filepath.Join(dir, name)
		old, err := os.ReadFile(name)
		if err == nil && !bytes.Contains(old, []byte(report.Signature)) {
			err = errors.New("this is no earlier report, and would be overwritten")
		}
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return inFile(name, err)
		}
	}
	return inFile(dir, os.MkdirAll(dir, 0o777))
}

func writeReports(dir string, options report.Options, pupils []*class.Pupil) error {
	for name, page := range options.Files(pupils) {
		if err := replaceFiles(map[string][]byte{filepath.Join(dir, name): page}); err != nil {
			return err
		}
	}
	return nil
}

package main

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"gridwalk/solver/judge/process"
	"gridwalk/solver/judge/process/confine"
	"gridwalk/solver/puzzle"
)

// runFlags are the flags that stress and mark share.
type runFlags struct {
	judge      bool
	seed       uint64
	maxSide    int
	timeout    time.Duration
	memory     memoryFlag
	base       string
	unconfined bool
	problemFlags
}

func (f *runFlags) addTo(cmd *cobra.Command) {
	f.memory = process.DefaultMemory
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.BoolVar(&f.judge, "judge", false, "insist on the original judge's input and output files, which a program may always use")
	flags.Uint64Var(&f.seed, "seed", 1, "another `N` gives other inputs")
	flags.IntVar(&f.maxSide, "max-side", 0, "try at most `N` rows and columns (default: all that the statement allows; for a FOLDER, this is the statement's limit)")
	flags.DurationVar(&f.timeout, "timeout", 0, "the CPU time for one run (default: from 3s, growing with the input so that slow programs pass)")
	flags.Var(&f.memory, "memory", "the memory for one run, such as 64 (in MB), 256MB or 1GB")
	flags.StringVar(&f.base, "base", localApp, "the `URL` of the app, for links")
	flags.BoolVar(&f.unconfined, "unconfined", false, "give programs all your rights, as where the system cannot confine them")
	f.problemFlags.addTo(cmd)
}

// check refuses flags that do not suit the puzzle.
func (f *runFlags) check(cmd *cobra.Command, kind puzzle.Contest, loose bool) error {
	info, given := kind.Info(), cmd.Flags().Changed
	if f.judge && info.InputFile == "" {
		return fmt.Errorf("--judge does not apply to %s, whose judge uses standard input and output", info.Name)
	}
	if !given("max-side") {
		return nil
	}
	// A bad size is better refused now than after all the smaller ones.
	thin := puzzle.Recipe{Style: info.Styles[0].Name, Rows: info.MinSide, Cols: f.maxSide, Loose: loose}
	if _, err := kind.Generate(thin); err != nil {
		return fmt.Errorf("--max-side: %w", err)
	}
	return nil
}

// checkConfinement refuses to go on where programs would have to run loose.
func (f *runFlags) checkConfinement() error {
	if f.unconfined {
		return nil
	}
	return confine.Check()
}

// A memoryFlag is a size in bytes. As on judges, a megabyte is 2²⁰ of them.
type memoryFlag int64

func (m *memoryFlag) Type() string   { return "SIZE" }
func (m *memoryFlag) String() string { return fmt.Sprintf("%dMB", *m>>20) }

func (m *memoryFlag) Set(value string) error {
	number := strings.TrimRight(value, "KMGkmgiIBb ")
	unit := strings.ToLower(strings.TrimSpace(value[len(number):]))
	shift, known := map[string]int{
		"k": 10, "kb": 10, "kib": 10, "": 20, "m": 20, "mb": 20, "mib": 20, "g": 30, "gb": 30, "gib": 30,
	}[unit]
	n, err := strconv.ParseFloat(number, 64)
	size := n * float64(int64(1)<<shift)
	if inRange := size >= 1<<20 && size <= 1<<40; err != nil || !known || !inRange {
		return errors.New("give a size from 1MB to 1024GB, such as 64MB")
	}
	*m = memoryFlag(size)
	return nil
}

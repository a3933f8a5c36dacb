package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os/signal"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"gridwalk/solver/judge"
	"gridwalk/solver/judge/class"
	"gridwalk/solver/judge/class/handin"
	"gridwalk/solver/judge/class/report"
	"gridwalk/solver/judge/process"
	"gridwalk/solver/judge/source"
)

type markCommand struct {
	flags     runFlags
	csv, json bool
	report    string
}

func newMarkCommand() *cobra.Command {
	c := &markCommand{}
	cmd := &cobra.Command{
		Use:   "mark PUZZLE|FOLDER ZIP|FOLDER|FILE...",
		Short: "Run a class's programs on the test pack",
		Long: `Run each pupil's program on the tests of "gen --pack", on all cores, and print a
table of verdicts with each smallest failure.

PUZZLE is one of ` + strings.Join(kindNames(), ", ") + `. A class is the download of Moodle, Canvas or
Classroom, or has a folder, a zip or a file for each pupil. A program is source
(` + source.UsualExtensions() + `) or an executable, and sees only its own files.

` + folderHelp,
		Example: `  gridwalk mark thief --report reports/ submissions.zip
  gridwalk mark stitch --timeout 500ms --memory 64MB --csv homework/ > marks.csv
  gridwalk mark labyrinth/ --reference accepted.cpp homework/`,
		Args: cobra.MinimumNArgs(2),
		RunE: c.run,
	}
	c.flags.addTo(cmd)
	cmd.Flags().BoolVar(&c.csv, "csv", false, "print the table for a spreadsheet")
	cmd.Flags().BoolVar(&c.json, "json", false, "print the table as JSON")
	cmd.Flags().StringVar(&c.report, "report", "", "write a page for each pupil, and an index by mistake, into `DIR`")
	cmd.MarkFlagsMutuallyExclusive("csv", "json")
	return cmd
}

func (c *markCommand) run(cmd *cobra.Command, args []string) error {
	ctx, stop := signal.NotifyContext(cmd.Context(), process.StopSignals...)
	defer stop()
	subject, err := c.flags.openSubject(ctx, cmd, args[0], false)
	if err != nil {
		return err
	}
	defer subject.close()
	subject.printShape(cmd.ErrOrStderr(), c.flags.shape != "")
	if err := c.flags.checkConfinement(); err != nil {
		return err
	}
	pupils, err := c.findPupils(args[1:], cmd.ErrOrStderr())
	if err != nil {
		return err
	}
	pack, err := judge.NewPack(ctx, subject, c.flags.seed, c.flags.maxSide)
	if err != nil {
		return err
	}
	subject.printNotes(cmd.ErrOrStderr())
	m := marker{
		pack: pack, timeout: c.flags.timeout, options: subject.options,
		cores:    make(cores, runtime.GOMAXPROCS(0)),
		progress: newMarkProgress(cmd.ErrOrStderr(), len(pupils), pack.Len()),
	}
	m.markAll(ctx, pupils)
	err = c.printTable(cmd.OutOrStdout(), pupils)
	if c.report != "" {
		if failed := writeReports(c.report, c.flags.reportOptions(subject), pupils); failed != nil {
			return errors.Join(err, failed)
		}
		fmt.Fprintf(cmd.ErrOrStderr(), "Wrote a report for each pupil. Start with %s.\n", filepath.Join(c.report, report.IndexName))
	}
	if err == nil && ctx.Err() != nil {
		return inFile("mark", errInterrupted)
	}
	return err
}

// findPupils tells of the files that it passes over, so that nobody is left out unseen.
func (c *markCommand) findPupils(names []string, notes io.Writer) ([]*class.Pupil, error) {
	const mostNamed = 10
	found, err := handin.FromDisk(names, c.report)
	for _, name := range found.LeftOut[:min(len(found.LeftOut), mostNamed)] {
		fmt.Fprintf(notes, "note: %s is not a program, so it is left out\n", printableName(name))
	}
	if more := len(found.LeftOut) - mostNamed; more > 0 {
		fmt.Fprintf(notes, "note: and %d more\n", more)
	}
	if err == nil && c.report != "" {
		err = prepareReports(c.report, found.Pupils)
	}
	return found.Pupils, err
}

func (c *markCommand) printTable(to io.Writer, pupils []*class.Pupil) error {
	var rows []class.Row
	for _, p := range pupils {
		rows = append(rows, p.Row(c.flags.base, nil))
	}
	out := bufio.NewWriter(to)
	switch {
	case c.csv:
		return flushed(out, class.WriteCSV(out, rows))
	case c.json:
		return flushed(out, writeMarksJSON(out, rows))
	}
	return flushed(out, printMarks(out, rows, c.flags.base))
}

package main

import (
	"bufio"
	"os/signal"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"gridwalk/solver/judge"
	"gridwalk/solver/judge/process"
	"gridwalk/solver/judge/source"
)

type markCommand struct {
	flags     runFlags
	csv, json bool
}

func newMarkCommand() *cobra.Command {
	c := &markCommand{}
	cmd := &cobra.Command{
		Use:   "mark PUZZLE|FOLDER FILE_OR_FOLDER...",
		Short: "Run a class's programs on the test pack",
		Long: `Run every program on the tests of "gen --pack", on all cores, and print a table
of verdicts with a link to each smallest failure.

PUZZLE is one of ` + strings.Join(kindNames(), ", ") + `. A program is a source file (` + source.UsualExtensions() + `)
or an executable. Folders are searched for them. Each sees only its own files.

` + folderHelp,
		Example: `  gridwalk mark thief homework/
  gridwalk mark stitch --timeout 500ms --memory 64MB --csv homework/ > marks.csv
  gridwalk mark labyrinth/ --reference accepted.cpp homework/`,
		Args: cobra.MinimumNArgs(2),
		RunE: c.run,
	}
	c.flags.addTo(cmd)
	cmd.Flags().BoolVar(&c.csv, "csv", false, "print the table for a spreadsheet")
	cmd.Flags().BoolVar(&c.json, "json", false, "print the table as JSON")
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
	names, err := findPrograms(args[1:], cmd.ErrOrStderr())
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
		progress: newMarkProgress(cmd.ErrOrStderr(), len(names), pack.Len()),
	}
	var rows []judge.Row
	for _, mark := range m.markAll(ctx, names) {
		rows = append(rows, mark.Row(c.flags.base, nil))
	}
	out := bufio.NewWriter(cmd.OutOrStdout())
	switch {
	case c.csv:
		err = judge.WriteCSV(out, rows)
	case c.json:
		err = writeMarksJSON(out, rows)
	default:
		err = printMarks(out, rows, c.flags.base)
	}
	if err == nil && ctx.Err() != nil {
		return flushed(out, inFile("mark", errInterrupted))
	}
	return flushed(out, err)
}

package main

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"text/tabwriter"

	"gridwalk/solver/internal/text"
	"gridwalk/solver/judge"
	"gridwalk/solver/judge/class"
)

func writeMarksJSON(out io.Writer, rows []class.Row) error {
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(rows)
}

// printMarks keeps sentences and links below the table, where they have room.
func printMarks(out io.Writer, rows []class.Row, base string) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "PUPIL\tVERDICT\tTESTS\tTIME\tMEMORY\tPROGRAM")
	passed := 0
	for _, r := range rows {
		time, memory := fmt.Sprintf("%.2f s", r.Seconds), fmt.Sprintf("%d MB", r.MemoryMiB)
		if r.Verdict == judge.Compile || r.Verdict == judge.Error {
			time = "-"
		}
		if r.MemoryMiB == 0 {
			memory = "-"
		}
		fmt.Fprintf(table, "%s\t%s\t%d/%d\t%s\t%s\t%s\n", r.Pupil, r.Verdict, r.Passed, r.Total, time, memory, printableName(r.Program))
		if r.Verdict == judge.Passed {
			passed++
		}
	}
	if err := table.Flush(); err != nil {
		return err
	}
	for _, r := range rows {
		printRemarks(out, r)
	}
	fmt.Fprintf(out, "\n%d of %d passed.", passed, len(rows))
	if base == localApp && slices.ContainsFunc(rows, func(r class.Row) bool { return r.Link != "" }) {
		fmt.Fprint(out, ` The links need the app, which "make run" serves; pupils get more from --report DIR.`)
	}
	fmt.Fprintln(out)
	return nil
}

func printRemarks(out io.Writer, r class.Row) {
	link := r.Link
	switch {
	case r.Test > 0:
		fmt.Fprintf(out, "\n%s fails test %02d. The smallest failure found:\n", r.Pupil, r.Test)
		if link == "" {
			link = `It is too large for a link; "gridwalk gen --pack" writes the test.`
		}
	case r.Notes != "":
		fmt.Fprintf(out, "\n%s:\n", r.Pupil)
	}
	for _, line := range []string{r.Summary, r.Cause, r.Notes, link} {
		if line != "" {
			fmt.Fprintln(out, " ", text.Printable(line, len(line)))
		}
	}
}

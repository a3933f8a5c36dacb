package class

import (
	"slices"
	"strconv"
	"strings"

	"gridwalk/solver/internal/text"
	"gridwalk/solver/judge"
	"gridwalk/solver/judge/source"
	"gridwalk/solver/puzzle"
)

// Refused is the result of a program that does not compile. It has failed every test.
func Refused(program source.Program, said string, total int) *Result {
	r := &Result{Verdict: judge.Compile, Total: total, Compiler: Shown([]byte(said))}
	r.Notes = []puzzle.Message{puzzle.Msg("It does not compile: {0}", firstError(said))}
	r.MarkLine(program, said, firstError(said))
	return r
}

// firstError picks the line of a compiler's output that says most. Python and
// Node name the place on a line of its own, which is put before it.
func firstError(said string) string {
	lines := strings.Split(strings.TrimSpace(said), "\n")
	i := slices.IndexFunc(lines, func(line string) bool {
		return strings.Contains(line, "error:") || strings.Contains(line, "Error:") || strings.Contains(line, "undefined")
	})
	if i < 0 {
		i = len(lines) - 1
	}
	line := strings.TrimSpace(lines[i])
	if i > 0 && strings.Contains(line, "Error:") {
		line = strings.TrimSpace(lines[0]) + ": " + line
	}
	return text.Printable(line, 300)
}

// MarkLine remarks on the line of the program that a compiler's error or a trace is about, if it names one.
func (r *Result) MarkLine(program source.Program, said, remark string) {
	lines := strings.Split(said, "\n")
	if i := slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, "error:") }); i >= 0 {
		lines = append(lines[i:], lines[:i]...) // notes on where a file was included come before it
	} else if program.Language == source.Python {
		slices.Reverse(lines) // its traces end with the innermost call
	}
	for _, line := range lines {
		for _, file := range program.Files {
			if number := lineAfter(line, program.Folder+file.Name); number > 0 {
				r.Remarks = []Remark{{File: file.Name, Line: number, Text: remark}}
				return
			}
		}
	}
}

// lineAfter reads the 12 of a.c:12, of "a.py", line 12 or of a.py on line 12, or returns 0.
func lineAfter(text, name string) int {
	before, after, _ := strings.Cut(text, name)
	if before != "" && !strings.ContainsAny(before[len(before)-1:], ` "(`) && !strings.HasSuffix(before, "file://") {
		return 0 // it is the end of another name
	}
	for _, joint := range []string{":", `", line `, " on line "} {
		if rest, found := strings.CutPrefix(after, joint); found {
			number, _ := strconv.Atoi(rest[:len(rest)-len(strings.TrimLeft(rest, "0123456789"))])
			return number
		}
	}
	return 0
}

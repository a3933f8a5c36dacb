package e2e

import (
	"fmt"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/txtar"
)

// The runtime warms up meanwhile.
const typingTime = 10 * time.Second

// BenchmarkTestMyProgram times a typical bug from Test to its shrunk picture: in a
// browser that has just started with the runtime stored, at once and after some
// seconds of typing; again after an edit; and with the command line.
func BenchmarkTestMyProgram(b *testing.B) {
	command := filepath.Join(b.TempDir(), "gridwalk")
	if output, err := exec.Command("go", "build", "-o", command, checkout+"/solver/cmd/gridwalk").CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, output)
	}
	for _, name := range []string{"sorted.cpp", "sorted.py", "sorted.js"} {
		b.Run(name, func(b *testing.B) {
			address, source := serve(b, built).address()+"#thief", sampleProgram("thief/"+name)
			p := newTab(b).show(address)
			p.choosePrograms(name, source)
			p.expectVerdict("wrong")
			slowest := map[string]float64{}
			measure := func(unit string, do func()) {
				began := time.Now()
				do()
				slowest[unit] = max(slowest[unit], time.Since(began).Seconds())
			}
			test := func() {
				p.click("#test-program")
				p.expectVerdict("wrong", "The smallest failing board")
				p.until(`$("#answer").textContent === $("#program-answer").textContent`)
			}
			for b.Loop() {
				p = p.restart().show(address)
				p.command("program")
				p.expectSource("hapset")
				measure("s-first", test)
				p = p.restart().show(address)
				p.command("program")
				p.expectSource("hapset")
				time.Sleep(typingTime)
				measure("s-first-after-typing", test)
				source += "\n" // the last round's edit has been saved
				p.typeProgram(source)
				time.Sleep(typingTime / 2)
				measure("s-after-edit", test)
				measure("s-command", func() {
					stress := exec.Command(command, "stress", "thief", "--", p.file(name, []byte(source)))
					stress.Dir = b.TempDir()             // it saves the failing case where it runs
					output, _ := stress.CombinedOutput() // a failure is its status too
					if !strings.Contains(string(output), "Likely cause") {
						b.Fatalf("%s", output)
					}
				})
			}
			for unit, seconds := range slowest {
				b.ReportMetric(seconds, unit)
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}

// BenchmarkCatchRate tests the wrong programs by which solver/judge measures its tests.
// Those of a puzzle share a tab, so earlier failures are tried first.
func BenchmarkCatchRate(b *testing.B) {
	for _, puzzle := range []string{"thief", "stitch", "leaper"} {
		b.Run(puzzle, func(b *testing.B) {
			p, programs := visit(b, puzzle), wrongPrograms(puzzle)
			for b.Loop() {
				caught := 0
				for _, program := range programs {
					began := time.Now()
					p.choosePrograms(program.Name, string(program.Data))
					verdict := p.verdict()
					fmt.Printf("%s/%s: %s in %.0f s\n", puzzle, program.Name, verdict, time.Since(began).Seconds())
					if strings.Contains("wrong crash time memory flood", verdict) {
						caught++
					}
				}
				b.ReportMetric(float64(caught), "caught")
			}
			b.ReportMetric(float64(len(programs)), "wrong-programs")
			b.ReportMetric(0, "ns/op")
		})
	}
}

// wrongPrograms makes the edits that solver/judge/catch_test.go describes.
func wrongPrograms(puzzle string) (programs []txtar.File) {
	right := map[string]string{}
	for _, file := range must(txtar.ParseFile(checkout + "/solver/judge/builtin/testdata/" + puzzle + ".txtar")).Files {
		name, source, old := path.Base(file.Name), "", ""
		if path.Dir(file.Name) == "right" {
			right[name] = string(file.Data)
			continue
		}
		for line := range strings.Lines(string(file.Data)) {
			key, value, _ := strings.Cut(line, ":")
			switch value = strings.TrimSpace(value); key {
			case "from":
				source = right[value]
			case "old":
				old = value
			case "new":
				source = strings.Replace(source, old, value, 1)
			}
		}
		programs = append(programs, txtar.File{Name: name, Data: []byte(source)})
	}
	return programs
}

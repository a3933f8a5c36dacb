// Bench times the solvers beside their baselines, natively and as wasm under
// Node, and times the command line. docs/performance.md has the main figures.
//
//	go run ./solver/internal/bench [-only REGEXP]
//
// Every measurement is made in a new process, so that its first call finds
// nothing warmed up.
package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"os"
	"regexp"
)

var (
	only       = flag.String("only", "", "run just the rows whose `name`, such as thief/maze-1000/wasm, matches this regular expression")
	chartFiles = flag.String("charts", "", "measure the plans of the OXS files that match this `pattern`, in place of generated charts")
	child      = flag.String("child", "", "used by the benchmark to start itself")
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	run := runAll
	if *child != "" {
		run = runChild
	}
	if err := run(); err != nil {
		log.Fatal("bench: ", err)
	}
}

func runAll() error {
	filter, err := regexp.Compile(*only)
	if err != nil {
		return err
	}
	dir, err := os.MkdirTemp("", "gridwalk-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	r := &runner{dir: dir, filter: filter, results: map[string]comparison{}, commands: map[string]measurement{}, planning: map[string]measurement{}}
	if err := r.run(); err != nil {
		return err
	}
	tables := r.tables()
	if len(tables) == 0 {
		return fmt.Errorf("no row matches %q", *only)
	}
	for _, t := range tables {
		fmt.Printf("\n## %s\n\n%s", t.name, t.markdown())
	}
	return nil
}

func runChild() error {
	var m measurement
	var err error
	if *child == sideCommand {
		m, err = measureCommand(flag.Args())
	} else {
		m, err = measureJob(*child, flag.Arg(0), flag.Arg(1))
	}
	if err != nil {
		return err
	}
	return json.NewEncoder(os.Stdout).Encode(m)
}

package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"gridwalk/solver"
	"gridwalk/solver/judge"
	"gridwalk/solver/judge/builtin"
	"gridwalk/solver/judge/custom"
	"gridwalk/solver/judge/process"
	"gridwalk/solver/judge/source"
	"gridwalk/solver/problem"
)

// problemFlags are the flags about a problem of the user's own.
type problemFlags struct {
	reference, shape, checker, compare string
	tolerance                          float64
}

var problemFlagNames = []string{"reference", "shape", "checker", "compare", "tolerance"}

const folderHelp = `A FOLDER is a problem of your own: its samples, as NAME.in with NAME.out or
NAME.ans, or an ICPC package. It may be a zip, or the JSON of Competitive
Companion or CPH. Inputs follow the shape of the samples, which is printed.`

func (f *problemFlags) addTo(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&f.reference, "reference", "", "for a FOLDER: the source `FILE` of a program that you trust, such as a brute force")
	flags.StringVar(&f.shape, "shape", "", "for a FOLDER: a `FILE` with the shape of its inputs, in place of the inferred one")
	flags.StringVar(&f.compare, "compare", "words", "for a FOLDER: compare all `words`, or only the first line or number")
	flags.Float64Var(&f.tolerance, "tolerance", 0, "for a FOLDER: how far numbers may differ, absolutely or relatively (default: 1e-6, for decimals)")
	flags.StringVar(&f.checker, "checker", "", "for a FOLDER: the source `FILE` of a checker, by the ICPC's or testlib's convention")
}

// A subject is a problem, ready for programs to be tested on it. The caller must close it.
type subject struct {
	judge.Problem
	// own is set for a problem of the user's own.
	own     *custom.Problem
	options process.Options
	// smallInput shows whether a command uses the judge's files.
	smallInput []byte
	// programs are the problem's own, such as the trusted one.
	programs []*process.Program
}

func (s *subject) close() {
	for _, program := range s.programs {
		program.Close()
	}
}

// openSubject takes the name of a puzzle, or else of a folder.
func (f *runFlags) openSubject(ctx context.Context, cmd *cobra.Command, name string, loose bool) (*subject, error) {
	if cmd.Flags().Changed("timeout") && f.timeout <= 0 {
		return nil, errors.New("--timeout must be more than 0")
	}
	s := &subject{options: process.Options{Memory: int64(f.memory), FilesOnly: f.judge, Unconfined: f.unconfined}}
	_, isPuzzle := solver.ByName(name)
	if _, err := os.Stat(name); err == nil && !isPuzzle || strings.ContainsAny(name, `/\.`) {
		if err := f.openOwn(ctx, cmd, s, name); err != nil {
			s.close()
			return nil, err
		}
		return s, nil
	}
	kind, err := contestNamed(name)
	if err != nil {
		return nil, err
	}
	if i := slices.IndexFunc(problemFlagNames, cmd.Flags().Changed); i >= 0 {
		return nil, fmt.Errorf("--%s is for a FOLDER of samples, and %s is a puzzle; for a folder of that name, write ./%[2]s", problemFlagNames[i], name)
	}
	s.Problem, s.smallInput = builtin.Problem(kind), kind.Write(kind.EdgeCases()[0])
	s.options.InputFile, s.options.OutputFile = kind.Info().InputFile, kind.Info().OutputFile
	return s, f.check(cmd, kind, loose)
}

func (f *runFlags) openOwn(ctx context.Context, cmd *cobra.Command, s *subject, folder string) error {
	for _, flag := range []string{"judge", "loose"} {
		if cmd.Flags().Changed(flag) {
			return fmt.Errorf("--%s applies only to the puzzles, and not to a FOLDER", flag)
		}
	}
	if cmd.Flags().Changed("max-side") && f.maxSide < 1 {
		return errors.New("--max-side must be at least 1")
	}
	bundle, err := readBundle(folder)
	if err != nil {
		return inFile(folder, err)
	}
	setup := custom.Setup{Statement: bundle.Statement, Tests: bundle.Tests}
	setup.SideLimit = cmp.Or(f.maxSide, setup.SideLimit)
	if err := f.amend(&setup.Statement); err != nil {
		return err
	}
	out := cmd.ErrOrStderr()
	for _, note := range bundle.Notes {
		fmt.Fprintln(out, "note:", note)
	}
	// A sample that fits no shape is better told of before anything is compiled.
	if _, err = setup.Shapes(); err == nil {
		err = f.buildOwn(ctx, out, s, bundle, &setup)
	}
	if err == nil {
		s.own, err = custom.New(ctx, setup)
	}
	if err != nil {
		return f.explainOwn(out, folder, err)
	}
	s.Problem = s.own
	return nil
}

func readBundle(name string) (*problem.Bundle, error) {
	info, err := os.Stat(name)
	switch {
	case err != nil:
		return nil, err
	case info.IsDir():
		return problem.ReadFiles(os.DirFS(name))
	case !info.Mode().IsRegular() || info.Size() > problem.MaxArchive:
		return nil, fmt.Errorf("a problem in one file must be a plain file of at most %d MB", problem.MaxArchive>>20)
	}
	data, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	return problem.ReadLoose([]source.File{{Name: filepath.Base(name), Data: data}})
}

func (f *problemFlags) amend(s *problem.Statement) error {
	extent, known := map[string]problem.Extent{"words": problem.Whole, "line": problem.FirstLine, "number": problem.FirstNumber}[f.compare]
	if !known {
		return errors.New("--compare must be words, line or number")
	}
	if !(f.tolerance >= 0 && f.tolerance <= 1e9) {
		return errors.New("--tolerance must be a number from 0 on, such as 1e-4")
	}
	s.Extent, s.Tolerance = extent, cmp.Or(f.tolerance, s.Tolerance)
	if f.shape == "" {
		return nil
	}
	data, err := os.ReadFile(f.shape)
	if err == nil {
		s.Shape, err = solver.DecodeText(data)
	}
	s.ByHand = true
	return inFile(f.shape, err)
}

// buildOwn builds the programs that flags name, or else those of the package.
func (f *runFlags) buildOwn(ctx context.Context, out io.Writer, s *subject, bundle *problem.Bundle, setup *custom.Setup) error {
	options := s.options
	options.Memory = max(options.Memory, process.DefaultMemory) // the limit is not for them
	build := func(name string, given *source.Program) (program *process.Program, err error) {
		if name == "" && given == nil {
			return nil, nil
		}
		if err := f.checkConfinement(); err != nil {
			return nil, err
		}
		switch {
		case name == "":
			name = given.Folder + given.Files[0].Name
			fmt.Fprintln(out, "Using", printableName(name))
			program, err = process.Build(ctx, *given, options)
		case source.Is(name):
			program, err = process.FromSource(ctx, name, nil, options)
		default:
			program, err = process.FromCommand(ctx, []string{name}, nil, options)
		}
		if refusal, refused := errors.AsType[*process.CompileError](err); refused {
			quote(out, "The compiler says", []byte(refusal.Output), compilerLinesQuoted)
		}
		if err == nil {
			s.programs = append(s.programs, program)
		}
		return program, inFile(name, err)
	}
	reference, err := build(f.reference, bundle.Accepted)
	if err != nil {
		return err
	} else if reference != nil {
		setup.Reference = reference
	}
	checker, err := build(f.checker, bundle.Checker)
	if err != nil {
		return err
	} else if checker != nil {
		setup.Checker = asTool(checker)
	}
	for _, validator := range bundle.Validators {
		built, err := build("", &validator)
		if err != nil {
			return err
		}
		setup.Validators = append(setup.Validators, asTool(built))
	}
	return nil
}

func asTool(program *process.Program) custom.Tool {
	const limit = 30 * time.Second
	return func(ctx context.Context, call custom.ToolCall) (status int, said string, err error) {
		result, err := program.Call(ctx, process.Call{Args: call.Args, Input: call.Input, Files: call.Files, Limit: limit, Collect: strings.Fields(call.Message)})
		return result.ExitCode, string(result.Files[call.Message]) + string(result.Stderr), err
	}
}

// explainOwn prints what helps to mend a problem that could not be opened.
func (f *runFlags) explainOwn(out io.Writer, folder string, err error) error {
	if untrusted, is := errors.AsType[*custom.Untrusted](err); is {
		quote(out, "Input", untrusted.Input, linesQuoted)
		quote(out, "The trusted program's output", untrusted.Run.Output, linesQuoted)
		quote(out, "The sample's answer", untrusted.Answer, linesQuoted)
		for _, detail := range untrusted.Details {
			fmt.Fprintln(out, detail)
		}
		printComparisonFlags(out, untrusted.Trial)
		return inFile(cmp.Or(f.reference, folder), err)
	}
	fault, is := errors.AsType[*problem.Fault](err)
	switch {
	case !is:
		return err
	case fault.InShape:
		return inFile(f.shape, err)
	case fault.Start != "":
		return inFile(folder, fmt.Errorf("%w\nCorrect the sample or, if it is right, write its shape in a file and give that with --shape. You can start from this:\n\n%s", err, indented(fault.Start)))
	}
	return inFile(folder, err)
}

// printComparisonFlags names the flags behind the hint that several answers may be right.
func printComparisonFlags(out io.Writer, trial judge.Trial) {
	if extent, passes := (problem.Comparison{}).Lesser(string(trial.Run.Output), string(trial.Answer)); passes {
		fmt.Fprintf(out, "  For a problem with several right answers: --compare %s, or --checker FILE.\n", extent)
	}
}

// printShape shows the shape in a form that can be saved as it is.
func (s *subject) printShape(out io.Writer, byHand bool) {
	if s.own != nil && !byHand {
		fmt.Fprintf(out, "The samples have this shape. To correct it, or to add the statement's limits, save it and use --shape FILE.\n\n%s\n\n", indented(s.own.Shape()))
	}
}

// printNotes tells what the inputs of a user's own problem have left untried.
func (s *subject) printNotes(out io.Writer) {
	if s.own != nil {
		for _, note := range s.own.Notes() {
			fmt.Fprintln(out, note)
		}
	}
}

func indented(lines string) string {
	var out []string
	for line := range strings.Lines(lines) {
		out = append(out, "  "+printableName(strings.TrimRight(line, "\n")))
	}
	return strings.Join(out, "\n")
}

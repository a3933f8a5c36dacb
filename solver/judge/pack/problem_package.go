package pack

import (
	"bytes"
	"context"
	"crypto/sha256"
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"time"

	"gridwalk/solver/internal/judging"
	"gridwalk/solver/puzzle"
)

//go:embed problem/strict.h
var validatorHeader []byte

// ProblemPackage yields the puzzle as an ICPC problem package, in the "legacy"
// version of the format, which both Kattis and DOMjudge read. Its secret data
// are the seed's TestPack, with the same numbers. An error is the last thing yielded.
func ProblemPackage(ctx context.Context, kind puzzle.Contest, seed uint64) iter.Seq2[File, error] {
	return func(yield func(File, error) bool) {
		files, tests, err := packageContents(kind, seed)
		if err != nil {
			yield(File{}, err)
			return
		}
		for _, file := range files {
			if !yield(file, nil) {
				return
			}
		}
		written := map[[sha256.Size]byte]bool{}
		for _, test := range tests {
			input, answer, err := solveCase(ctx, kind, test, puzzle.Options{One: true})
			if err != nil {
				yield(File{}, err)
				return
			}
			// The format's own tools warn of an input that comes twice.
			sum := sha256.Sum256(input)
			if !written[sum] && (!yield(File{test.Name + ".in", input}, nil) || !yield(File{test.Name + ".ans", answer}, nil)) {
				return
			}
			written[sum] = true
		}
	}
}

// ProblemPackageLen returns how many files ProblemPackage yields at most, for
// showing progress. It is 0 for a puzzle that has no package.
func ProblemPackageLen(kind puzzle.Contest) int {
	files, tests, _ := packageContents(kind, 0)
	return len(files) + 2*len(tests)
}

// packageContents names each test by its path, less the extension.
func packageContents(kind puzzle.Contest, seed uint64) ([]File, []judging.Case, error) {
	k, ok := kind.(judging.HasProblem)
	if !ok {
		return nil, nil, fmt.Errorf("%s has no problem package", kind.Info().Name)
	}
	problem := k.Problem()
	files, err := problemFiles(kind.Info(), problem, seed)
	if err != nil {
		return nil, nil, err
	}
	var tests []judging.Case
	for i, g := range problem.Samples {
		tests = append(tests, judging.Fixed(fmt.Sprintf("data/sample/%d", i+1), g))
	}
	for i, test := range judging.Pack(kind, seed) {
		test.Name = fmt.Sprintf("data/secret/%02d-%s", i+1, test.Name)
		tests = append(tests, test)
	}
	return files, tests, nil
}

func problemFiles(info puzzle.Info, problem judging.Problem, seed uint64) ([]File, error) {
	var errs []error
	read := func(name string) []byte {
		data, err := fs.ReadFile(problem.Files, "problem/"+name)
		errs = append(errs, err)
		return data
	}
	solution := read("solution.cpp")
	files := []File{
		{"problem.yaml", problemYAML(info, problem, seed)},
		{"domjudge-problem.ini", fmt.Appendf(nil, "timelimit=%d\n", problem.TimeLimit/time.Second)},
		{"problem_statement/problem.en.tex", read("statement.tex")},
		{"problem.html", statementHTML(info.Title.String(), read("statement.tex"))},
		{"input_validators/validate/strict.h", validatorHeader},
		{"input_validators/validate/validate.cpp", read("validate.cpp")},
		{"submissions/accepted/solution.cpp", solution},
	}
	if info.ManyAnswers {
		files = append(files, File{"output_validators/check/check.cpp", read("check.cpp")})
	}
	for _, edit := range problem.WrongSolutions {
		wrong := bytes.Replace(solution, []byte(edit.Old), []byte(edit.New), 1)
		files = append(files, File{"submissions/wrong_answer/" + edit.Name + ".cpp", wrong})
	}
	return files, errors.Join(errs...)
}

func problemYAML(info puzzle.Info, problem judging.Problem, seed uint64) []byte {
	// The same puzzle and seed are the same problem, so the UUID is a hash of them.
	id := sha256.Sum256(fmt.Append(nil, "gridwalk ", info.Name, seed))
	id[6], id[8] = id[6]&0x0f|0x80, id[8]&0x3f|0x80 // version 8, and the standard variant
	out := fmt.Appendf(nil, "name: %q\nuuid: %x-%x-%x-%x-%x\nsource: %q\n", info.Title.String(), id[:4], id[4:6], id[6:8], id[8:10], id[10:16], problem.Source)
	if problem.SourceURL != "" {
		out = fmt.Appendf(out, "source_url: %q\n", problem.SourceURL)
	}
	if info.ManyAnswers {
		out = append(out, "validation: custom\n"...)
	}
	return fmt.Appendf(out, "limits:\n  memory: %d\n", problem.MemoryMiB)
}

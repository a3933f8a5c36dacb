//go:build !js

package pack_test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"gridwalk/solver"
	"gridwalk/solver/judge/pack"
	"gridwalk/solver/judge/process/processtest"
)

// The exit statuses of a validator.
const accepted, rejected = 42, 43

// A writtenPackage is the folder of a problem package.
type writtenPackage struct {
	*testing.T
	dir string
}

func (p writtenPackage) write(name string, data []byte) {
	path := filepath.Join(p.dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		p.Fatal(err)
	}
	if err := os.WriteFile(path, data, 0o666); err != nil {
		p.Fatal(err)
	}
}

func (p writtenPackage) compile(name string) (binary string) {
	return processtest.Compile(p, filepath.Join(p.dir, name), "-std=c++11", "-Wall", "-Werror")
}

func (p writtenPackage) run(stdin []byte, binary string, args ...string) (stdout []byte, status int) {
	cmd := exec.Command(binary, args...)
	cmd.Dir, cmd.Stdin = p.dir, bytes.NewReader(stdin)
	stdout, _ = cmd.Output()
	return stdout, cmd.ProcessState.ExitCode()
}

// This is the heart of what verifyproblem checks. The programs are compiled
// without optimising, so the houses of full size are left out.
func TestProblemPackagesHoldTogether(t *testing.T) {
	illegal := map[string][]string{
		"thief":  {"3 3\n1 1\n1 0 1\n1 0 0\n1 1 1\n", "3 3\n1 1\n1 1 1\n1 0 1\n1 1 1\n", "3 3\n1 1\n0 1 1\n1 0 0\n1 1 1\n", "3 4\n1 1\n1 0 0 1\n1 0 0 1\n1 1 1 1\n"},
		"stitch": {"1 1\n/\n", "1 1\nx\n.\n", "01 1\n/\n/\n", "1 1\n/\n/\n\n"},
		"leaper": {"[]\n", "[[0, 1]]\n", "[[1, 1], [1, 1]]\n", "[[1, 301]]\n"},
	}
	for _, kind := range solver.Contests() {
		t.Run(kind.Info().Name, func(t *testing.T) {
			t.Parallel()
			p, files := writtenPackage{t, t.TempDir()}, map[string][]byte{}
			var tests, submissions []string
			for file, err := range pack.ProblemPackage(t.Context(), kind, 3) {
				if err != nil {
					t.Fatal(err)
				}
				p.write(file.Name, file.Data)
				files[file.Name] = file.Data
				if stem, ok := strings.CutSuffix(file.Name, ".in"); ok && len(file.Data) < 400_000 {
					tests = append(tests, stem)
				} else if strings.HasPrefix(file.Name, "submissions/") {
					submissions = append(submissions, file.Name)
				}
			}
			if len(tests) < 40 || len(submissions) < 3 || len(files) > pack.ProblemPackageLen(kind) {
				t.Fatalf("%d tests and %d submissions in %d files", len(tests), len(submissions), len(files))
			}

			if page := string(files["problem.html"]); strings.ContainsAny(page, `\${}`) || !strings.Contains(page, "<h2>Input</h2>\n<p>") {
				t.Errorf("the statement for DOMjudge is %s", page)
			}

			validate := p.compile("input_validators/validate/validate.cpp")
			for _, test := range tests {
				if _, status := p.run(files[test+".in"], validate); status != accepted {
					t.Errorf("the validator rejects %s", test)
				}
			}
			for _, input := range illegal[kind.Info().Name] {
				if _, status := p.run([]byte(input), validate); status != rejected {
					t.Errorf("the validator does not reject %q", input)
				}
			}

			isRight := func(test string, output []byte) bool { return bytes.Equal(output, files[test+".ans"]) }
			if kind.Info().ManyAnswers {
				check := p.compile("output_validators/check/check.cpp")
				isRight = func(test string, output []byte) bool {
					_, status := p.run(output, check, test+".in", test+".ans", ".")
					reading, _ := kind.Read(files[test+".in"])
					if verdict, _ := kind.Check(t.Context(), reading.Grid, output); verdict.Correct != (status == accepted) {
						t.Errorf("%s: the validator gives %q the status %d, but Check says: %v", test, output, status, verdict.Summary)
					}
					return status == accepted
				}
				for _, output := range []string{"", "None", "-1 -1", "2x1", "1-1", "(0, 0)", "99999999999999999999 1"} {
					isRight("data/sample/1", []byte(output))
					isRight("data/sample/2", []byte(output))
				}
			}
			for _, name := range submissions {
				binary, passes := p.compile(name), true
				for i := 0; i < len(tests) && passes; i++ {
					output, _ := p.run(files[tests[i]+".in"], binary)
					passes = isRight(tests[i], output)
				}
				if passes != strings.Contains(name, "/accepted/") {
					t.Errorf("%s: passes is %v", name, passes)
				}
			}
		})
	}
}

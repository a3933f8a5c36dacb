package problem

import (
	"archive/zip"
	"bytes"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"gridwalk/solver/judge/source"
)

func folder(namesAndTexts ...string) fstest.MapFS {
	files := fstest.MapFS{}
	for i := 0; i < len(namesAndTexts); i += 2 {
		files[namesAndTexts[i]] = &fstest.MapFile{Data: []byte(namesAndTexts[i+1])}
	}
	return files
}

func TestSamplesAreTheSameHoweverTheyWereSaved(t *testing.T) {
	for name, files := range map[string]fstest.MapFS{
		"oj":        folder("test/sample-1.in", "1 2\n.#\n", "test/sample-1.out", "1\n", "main.py", ""),
		"ans":       folder("1.in", "1 2\n.#", "1.ans", "1"),
		"windows":   folder("1.IN", "\ufeff1 2 \r\n.#\r\n\r\n", "1.OUT", "1\r\n", "__MACOSX/1.in", "x"),
		"utf-16":    folder("1.in", "\xff\xfe1\x00 \x002\x00\n\x00.\x00#\x00", "1.out", "1"),
		"companion": folder("a.json", `{"name":"A","tests":[{"input":"1 2\r\n.#\n","output":"1\n"}]}`, "package.json", "{}"),
		"cph":       folder(".cph/.a.cpp_1.prob", `{"tests":[{"id":1,"input":"1 2\n.#","output":"1"},{"input":"","output":""}]}`),
	} {
		b, err := ReadFiles(files)
		if err != nil || len(b.Samples) != 1 || b.Samples[0].Input != "1 2\n.#\n" || b.Samples[0].Output != "1\n" {
			t.Errorf("%s: %+v, %v", name, b, err)
		}
	}
}

func TestAPackageGivesItsProgramsAndSettings(t *testing.T) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	err := archive.AddFS(folder(
		"walls/problem.yaml", "name: Walls\nlimits:\n  memory: 256\nvalidator_flags: float_tolerance 1e-4\n",
		"walls/data/sample/1.in", "1 1\n#\n", "walls/data/sample/1.ans", "1\n",
		"walls/data/secret/g1/2.in", "1 1\n.\n", "walls/data/secret/g1/2.ans", "0\n",
		"walls/submissions/accepted/a.py", "print(1)", "walls/submissions/wrong_answer/b.py", "print(2)",
		"walls/input_validators/v.py", "exit(42)", "walls/output_validators/c/c.cpp", "int main() {}",
	))
	if err != nil || archive.Close() != nil {
		t.Fatal(err)
	}
	b, err := ReadLoose([]source.File{{Name: "walls.ZIP", Data: packed.Bytes()}})
	if err != nil {
		t.Fatal(err)
	}
	got := []any{b.Title, b.MemoryMB, b.Tolerance, len(b.Samples), len(b.Tests), b.Accepted.Files[0].Name, b.Checker.Files[0].Name, len(b.Validators)}
	if want := []any{"Walls", 256, 1e-4, 1, 1, "a.py", "c.cpp", 1}; !reflect.DeepEqual(got, want) {
		t.Errorf("%v", got)
	}
}

func TestFilesThatAreNoProblemAreRefused(t *testing.T) {
	for cause, files := range map[string]fstest.MapFS{
		"no sample here":                         folder("main.cpp", ""),
		"several problems":                       folder("a/1.in", "1", "b/1.in", "1"),
		"the limit is":                           folder("1.in", strings.Repeat("1\n", MaxSampleSize)),
		"a.json, line 2: this is not valid JSON": folder("a.json", "{\n\"tests\": [,]}"),
		"“timeLimit” has":                        folder("a.json", `{"tests": [], "timeLimit": "1"}`),
	} {
		if _, err := ReadFiles(files); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: %v", cause, err)
		}
	}
}

package class

import (
	"testing"

	"gridwalk/solver/judge/source"
)

func TestTheLineThatAToolNamesIsMarked(t *testing.T) {
	for said, want := range map[string]Remark{
		"In file included from a.c:1:\nlib/a.c:7:2: error: no":                         {File: "lib/a.c", Line: 7},
		"Traceback:\n  File \"a.py\", line 9, in <module>\n  File \"b.py\", line 4\nE": {File: "b.py", Line: 4},
		"SyntaxError: Non-UTF-8 code in file a.py on line 3, but":                      {File: "a.py", Line: 3},
		"Exception\n\tat B.f(B.java:5)\n\tat A.main(A.java:2)":                         {File: "B.java", Line: 5},
	} {
		program := source.Program{Language: source.C}
		for _, name := range []string{"a.c", "lib/a.c", "a.py", "b.py", "A.java", "B.java"} {
			program.Files = append(program.Files, source.File{Name: name})
		}
		program.Language, _ = source.LanguageOf(want.File)
		var r Result
		if r.MarkLine(program, said, ""); len(r.Remarks) != 1 || r.Remarks[0] != want {
			t.Errorf("%q: got %+v", said, r.Remarks)
		}
	}
}

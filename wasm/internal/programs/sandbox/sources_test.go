package sandbox

import (
	"slices"
	"strings"
	"testing"

	"gridwalk/wasm/internal/programs/program"
)

func TestImportsBecomeRequiresOnTheSameLines(t *testing.T) {
	for source, want := range map[string]string{
		`import fs from "fs";`:                      `const fs = require("fs");`,
		`  import * as rl from 'node:readline'`:     `const rl = require("node:readline");`,
		`import{a as b,c}from"m";b()`:               `const {a: b,c} = require("m");b()`,
		"import d, {\n  e,\n} from 'm'\nd()":        "const d = require(\"m\"), {\n  e,\n}  = require(\"m\");\nd()",
		"#!/usr/bin/node\nexport const a = 1":       "//#!/usr/bin/node\nconst a = 1",
		`important = "from"; imports.push("a")`:     `important = "from"; imports.push("a")`,
		`const fs = await import("fs"), a = "from"`: `const fs = await require("fs"), a = "from"`,
	} {
		if got := strings.TrimSuffix(asFunctionBody(source), "\n"); got != want {
			t.Errorf("%s\ngave %s\nwant %s", source, got, want)
		}
	}
}

func TestErrorsPointAtTheProgramsOwnLines(t *testing.T) {
	errs := parseErrors(`main.cpp:3:11: error: use of undeclared identifier 'x'
    3 |   cout << x ? a:b: c;
      |           ^
In file included from main.cpp:1:
/usr/include/c++/v1/__algorithm/comp.h:40:18: error: invalid operands to binary expression ('const P' and 'const P')
/usr/include/c++/v1/__algorithm/sort.h:956:3: note: in instantiation of function template specialization
main.cpp:9:3: note: in instantiation of function template specialization 'std::sort<P *>' requested here
`)
	want := []program.Remark{{Line: 3, Text: "use of undeclared identifier 'x'"}, {Line: 9, Text: "invalid operands to binary expression ('const P' and 'const P')"}}
	if !slices.Equal(errs.remarks(), want) || !errs.limit(true).IsZero() {
		t.Errorf("%+v", errs)
	}
}

func TestWhatGCCMayCompileIsNoCompileError(t *testing.T) {
	const clash = "main.cpp:5:1: error: reference to 'next' is ambiguous\n/usr/include/c++/v1/next.h:1:1: note: candidate"
	for output, want := range map[string]string{
		"main.cpp:1:10: fatal error: 'windows.h' file not found":                            "no header “windows.h”",
		"main.cpp:1:10: fatal error: 'iostrem' file not found":                              "",
		"main.cpp:4:3: error: use of undeclared identifier '__builtin_ia32_pause'":          "an extra of GCC's",
		"main.cpp:4:9: error: variable-sized object may not be initialized":                 "GCC allows",
		"main.cpp:4:5: error: use of undeclared identifier 'plasma'":                        "",
		"main.cpp:4:5: error: redefinition of 'n'\nmain.cpp:3:5: note: previous definition": "",
		clash: "“next” is taken",
	} {
		if got := parseErrors(output).limit(false).String(); !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%s: %q", output, got)
		}
	}
	if limit := parseErrors(clash).limit(true); !limit.IsZero() {
		t.Errorf("with all headers, GCC has the same clash: %s", limit)
	}
}

func TestGCCsHabitsAreRewritten(t *testing.T) {
	const sized = ": error: variable-sized object may not be initialized\n"
	errs := parseErrors("main.cpp:1:1: error: a type specifier is required for all declarations\n" + "main.cpp:2:8" + sized + "main.cpp:2:24" + sized + "main.cpp:3:7" + sized)
	got := errs.standardize(mainFile, "main() {\nbool a[n] = {false}, b[n][m]{{0}};\nint c[n] = {1};")
	want := "signed main() {\nbool a[n], *a_zeroed = (decltype(a_zeroed))__builtin_memset(a, 0, sizeof a), b[n][m], " +
		"*b_zeroed = (decltype(b_zeroed))__builtin_memset(b, 0, sizeof b);\nint c[n] = {1};"
	if got != want {
		t.Error(got)
	}
}

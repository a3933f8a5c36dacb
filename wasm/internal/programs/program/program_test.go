package program

import (
	"testing"

	"gridwalk/solver"
)

func TestEveryJudgedPuzzleHasAStarterInEachLanguage(t *testing.T) {
	for _, kind := range solver.Kinds() {
		for _, l := range Languages {
			starter, found := Starter(kind.Info().Name, l)
			if recognized, _ := Recognize(starter.Text); !found || recognized != l {
				t.Errorf("%s.%s: found %v, recognized as %q", kind.Info().Name, l, found, recognized)
			}
		}
	}
}

func TestLanguagesOfFiles(t *testing.T) {
	for name, want := range map[string]Language{"a.cpp": CPP, "A.CC": CPP, "a.C": CPP, "a.c": C, "a.b.PY": Python, "a.mjs": JavaScript, "a.java": "", "py": "", "hapset.gir": ""} {
		if got, _ := LanguageOf(name); got != want {
			t.Errorf("%s: %q", name, got)
		}
	}
}

func TestABoardOrAMixIsNoLanguage(t *testing.T) {
	for _, text := range []string{"", "3 3\n1 1\n1 0 1", "[[1,1],[2,3]]", "#.#\n#S#", "#include <cstdio>\n// like console.log(x)"} {
		if l, recognized := Recognize(text); recognized {
			t.Errorf("%q is %s", text, l)
		}
	}
}

func TestPastedCIsTakenAsC(t *testing.T) {
	for text, want := range map[string]Language{
		"#include <stdio.h>\nint new; // std::cout": C, "#include <cstdio>\nint main() {}": CPP,
		"#include <bits/stdc++.h>\nint main() {}": CPP, "#include <stdio.h>\nusing namespace std;": CPP,
	} {
		if got, _ := Recognize(text); got != want {
			t.Errorf("%q is %s", text, got)
		}
	}
}

func TestACodingLine(t *testing.T) {
	for text, want := range map[string]string{
		"# -*- coding: cp1254 -*-\r\n": "cp1254", "#!/usr/bin/python\n# vim: fileencoding=latin-1": "latin-1",
		"\n\n# coding: gbk": "", "open(name, encoding='ascii')": "",
	} {
		if got := Coding([]byte(text)); got != want {
			t.Errorf("%q names %q", text, got)
		}
	}
}

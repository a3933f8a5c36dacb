package report

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gridwalk/solver/judge"
	"gridwalk/solver/judge/class"
	"gridwalk/solver/judge/source"
	"gridwalk/solver/puzzle"
)

func failing(name, said, cause string) *class.Pupil {
	message := puzzle.Message{Text: said}
	return &class.Pupil{
		Name: name, Notes: []puzzle.Message{message},
		Source: source.Program{Files: []source.File{{Name: said, Data: []byte("first\n" + said)}}},
		Result: &class.Result{Verdict: judge.Wrong, Total: 9, Compiler: said, Remarks: []class.Remark{{File: said, Line: 2, Text: said}}, Mistake: &class.Mistake{
			Summary: message, Cause: puzzle.Message{Text: cause}, Input: said, Output: said, Answer: said, Stderr: said, Fragment: said,
			Pictures: []class.Picture{{Title: message, SVG: said}},
		}},
	}
}

func TestWhatPupilsWroteStaysText(t *testing.T) {
	const hostile = `"><script>alert(1)</script><x y='`
	var pupils []*class.Pupil
	for _, name := range []string{hostile, "../up", "Index", "con", "Ada", "ADA", "-rf", "", strings.Repeat("ğ", 300)} {
		pupils = append(pupils, failing(name, hostile, hostile))
	}
	files := maps.Collect(Options{Address: "https://example.org/"}.Files(pupils))
	if len(files) != len(pupils)+1 || files["ADA (2).html"] == nil || files["Index (2).html"] == nil || files["con.html"] != nil {
		t.Errorf("the files are %q", slices.Collect(maps.Keys(files)))
	}
	for name, page := range files {
		if !regexp.MustCompile(`^[\pL_][\pL\d_ ()]{0,60}\.html$`).MatchString(name) || regexp.MustCompile(`<script|<x|y='`).Match(page) {
			t.Errorf("%q: %s", name, page)
		}
	}
}

func TestAReportIsItsPupilsAlone(t *testing.T) {
	pupils := []*class.Pupil{failing("Ada", "hers", "loops"), failing("Bob", "his", "parity"), failing("Cy", "theirs", "parity"), {Name: "Di"}}
	files := maps.Collect(Options{Address: "http://127.0.0.1:8080/"}.Files(pupils))
	if page := string(files["Ada.html"]); regexp.MustCompile(`Bob|his<|parity|127\.0|href`).MatchString(page) || !strings.Contains(page, `<li class="marked">hers`) {
		t.Error(page)
	}
	if page := (Options{Address: "https://example.org/"}).Page(pupils[0]); !strings.Contains(string(page), `href="https://example.org/#hers"`) {
		t.Errorf("%s", page)
	}
	if index := files[IndexName]; !regexp.MustCompile(`2 pupils.*parity.*Bob.html.*Cy.html.*1 pupil.*loops.*Ada.html.*Not tested.*Di.html.*waiting`).Match(index) {
		t.Errorf("%s", index)
	}
}

package e2e

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"testing"

	"gridwalk/solver"
	"gridwalk/solver/judge/pack"
	"gridwalk/solver/link"
	"gridwalk/solver/puzzle"
)

func TestCheckingJumpsToTheFirstMistake(t *testing.T) {
	t.Parallel()
	p := visit(t, "thief")
	right := p.string(`$("#answer").textContent`)
	p.click("#tab-check")
	p.fill("#attempt", "6\n0 6\n6 0\n14 13\n14 3\n11 22\n3 22")
	p.click("#check")
	p.expectText("#verdict.wrong", "25 steps away, but the one at row 14, column 3 is only 15")
	p.expectText("#caption", "Exit 3 of 6")
	p.expectMotion()
	p.fill("#attempt", "6\n0 x")
	p.keys("Ctrl+Enter")
	p.expectText("[role=alert]", "line 2")
	p.fill("#attempt", right)
	p.click("#check")
	p.until(`$("#verdict.right")`)
}

func TestALinkWithAnAnswerOpensOnItsMistake(t *testing.T) {
	t.Parallel()
	p := newTab(t).show(serve(t, built).address() + linkTo("stitch", timusSample, link.Link{Answer: "3\n"}))
	p.until(`$("#verdict.wrong") && $("#attempt").value === "3\n"`)
}

func TestGeneratingMatchesTheNativeBuild(t *testing.T) {
	t.Parallel()
	for _, kind := range solver.Contests() {
		info := kind.Info()
		p, style := visit(t, info.Name), info.Styles[1]
		p.command("generate")
		p.click(`[data-style="` + style.Name + `"]`)
		for field, text := range map[string]string{"1": "13", "2": "17", "4": "42"} {
			p.fill("#dialog .field:nth-child("+field+") input", text)
		}
		p.click("#generate")
		text, answer := generated(info.Name, puzzle.Recipe{Style: style.Name, Seed: 42, Rows: 13, Cols: 17, Density: style.Density})
		p.expectAnswer(answer)
		p.click("#tab-text") // which wraps a list between its squares
		p.until(`$("#editor").value.replaceAll("],\n ", "], ") === %s`, string(text))
		p.finish()
	}
}

func TestAProblemPackageIsTheCommandLinesAsAZip(t *testing.T) {
	t.Parallel()
	p := visit(t, "thief")
	p.command("generate")
	p.fill("#dialog .field:nth-child(4) input", "42")
	p.click("#problem-package")
	file := p.download("thief.zip")
	archive := must(zip.NewReader(bytes.NewReader(file), int64(len(file))))
	kind, _ := solver.ContestNamed("thief")
	for want, err := range pack.ProblemPackage(t.Context(), kind, 42) {
		if got, readErr := fs.ReadFile(archive, want.Name); err != nil || readErr != nil || !bytes.Equal(got, want.Data) {
			t.Errorf("%s differs: %v, %v", want.Name, err, readErr)
		}
	}
}

func TestATestPackIsAZip(t *testing.T) {
	t.Parallel()
	p := visit(t, "stitch")
	p.command("generate")
	p.fill("#dialog .field:nth-child(4) input", "42")
	p.click("#test-pack")
	file := p.download("stitch-tests-seed-42.zip")
	kind, _ := solver.ContestNamed("stitch")
	if files := must(zip.NewReader(bytes.NewReader(file), int64(len(file)))).File; len(files) != pack.TestPackLen(kind) || files[1].Name != "01.out" || files[1].Modified.Year() < 2026 {
		t.Errorf("%d files", len(files))
	}
}

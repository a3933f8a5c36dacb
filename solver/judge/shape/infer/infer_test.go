package infer

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
	"pgregory.net/rapid"

	"gridwalk/solver/judge/shape"
)

var update = flag.Bool("update", false, "write what is inferred into testdata")

func TestSamplesGetTheirShapes(t *testing.T) {
	const name = "testdata/samples.txtar"
	archive, err := txtar.ParseFile(name)
	if err != nil {
		t.Fatal(err)
	}
	for i, file := range archive.Files {
		samples, want, _ := strings.Cut(string(file.Data), "=>\n")
		shapes, err := Shapes(strings.Split(samples, "===\n"))
		var got string
		if misfit, is := errors.AsType[*Misfit](err); is {
			got = fmt.Sprintf("sample %d, line %d: %s\n%s", misfit.Sample+1, misfit.Line, misfit.Cause, misfit.Start)
		} else {
			got = shapes[0].String()
		}
		if got != want && !*update {
			t.Errorf("%s: got\n%swant\n%s", file.Name, got, want)
		}
		archive.Files[i].Data = []byte(samples + "=>\n" + got)
	}
	if *update {
		if err := os.WriteFile(name, txtar.Format(archive), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

// Whatever the samples are, a shape that comes of them can be read again, and they keep it.
func TestSamplesKeepTheirShape(t *testing.T) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	if err := flag.Set("rapid.shrinktime", "1s"); err != nil {
		t.Fatal(err)
	}
	line := rapid.OneOf(
		rapid.StringMatching(`[0-3]( [0-3]){0,3}`), rapid.StringMatching(`[.#S]{1,3}`), rapid.StringMatching(`[.#]{2}`), rapid.Just("2 2"),
		rapid.SampledFrom([]string{"", "0 0", "-1", "a-z", "space", `"`, "é 1", "of to", "9000000000000000000", "1000000000 1000000000", " # ", "007"}),
	)
	sample := rapid.Map(rapid.SliceOfN(line, 1, 6), func(lines []string) string { return strings.Join(lines, "\n") })
	rapid.Check(t, func(t *rapid.T) {
		samples := rapid.SliceOfN(sample, 1, 2).Draw(t, "samples")
		shapes, _ := Shapes(samples)
		for _, inferred := range shapes {
			s, err := shape.Parse(inferred.String())
			if err != nil || s.String() != inferred.String() {
				t.Fatalf("%v in\n%s", err, inferred)
			}
			for _, sample := range samples {
				in, err := s.Read(sample)
				if err == nil {
					err = in.Check()
				}
				if err != nil {
					t.Fatalf("%v by\n%s", err, s)
				}
			}
		}
	})
}

package solver

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"strings"
	"testing"

	"gridwalk/solver/chart"
	"gridwalk/solver/link"
	"gridwalk/solver/puzzle"
)

const tinyChart = `<chart><palette><palette_item index="1" color="000000"/></palette><fullstitches><stitch x="0" y="0" palindex="1"/></fullstitches></chart>`

func TestAFileFormatGoesToItsNearestPuzzle(t *testing.T) {
	greys := image.NewGray(image.Rect(0, 0, 16, 16))
	for i := range greys.Pix {
		greys.Pix[i] = byte(i)
	}
	var photo bytes.Buffer
	if err := png.Encode(&photo, greys); err != nil {
		t.Fatal(err)
	}
	huge := tinyChart[:50] + strings.Repeat(" ", 11<<20)
	for _, c := range []struct{ kind, input, other, cause string }{
		{"thief", photo.String(), "", ""},
		{"thief", photo.String()[:60], "", "damaged"},
		{"chart", photo.String(), "", ""},
		{"stitch", photo.String(), "chart", "another puzzle"},
		{"leaper", photo.String(), "thief", "another puzzle"},
		{"thief", tinyChart, "chart", "another puzzle"},
		{"stitch", huge, "chart", "another puzzle"},
		{"leaper", tinyChart, "chart", "another puzzle"},
		{"chart", "1 2\n\\.\n./\n", "stitch", "another puzzle"},
	} {
		kind, _ := ByName(c.kind)
		_, err := Read(kind, []byte(c.input))
		refusal, refused := errors.AsType[*puzzle.Error](err)
		if refused != (c.cause != "") || refused && (refusal.OtherKind != c.other || !strings.Contains(err.Error(), c.cause)) {
			t.Errorf("%.20q in %s: %v", c.input, c.kind, err)
		}
	}
}

func TestAChartHasLinksButIsNotAmongTheKindsWithAJudge(t *testing.T) {
	for _, kind := range Kinds() {
		if _, hasJudge := kind.(puzzle.Contest); !hasJudge {
			t.Errorf("%s has no judge", kind.Info().Name)
		}
	}
	reading, err := Read(chart.Kind, []byte(tinyChart))
	if err != nil {
		t.Fatal(err)
	}
	l, err := ReadLink(link.Encode(link.Link{Kind: "chart", Grid: reading.Grid, Challenge: true, Answer: "1"}))
	if err != nil || !l.Grid.Equal(reading.Grid) || l.Challenge || l.Answer != "" {
		t.Errorf("%+v, %v", l, err)
	}
}

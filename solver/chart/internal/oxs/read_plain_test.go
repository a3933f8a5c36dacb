package oxs

import (
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
)

// A tab after its name sends a cross the slow way, and moves nothing in the file.
func TestPlainCrossesReadAsTheyDoThroughTheDecoder(t *testing.T) {
	r := rand.New(rand.NewPCG(27, 2))
	oneOf := func(usual string, others ...string) string {
		if r.IntN(8) > 0 {
			return usual
		}
		return others[r.IntN(len(others))]
	}
	number := func() string {
		return oneOf(string(rune('1'+r.IntN(2))), "0", "007", "12", "", "-1", "1.0", "&#49;", oneOf("3", "1000", "99999999999999999999"))
	}
	for range 1000 {
		file := oneOf("", `<?xml version="1.0" encoding="latin1"?>`) + `<chart><palette><palette_item index="1"/><palette_item index="2"/></palette><fullstitches>`
		for range 8 {
			file += `<stitch x="` + number() + `" y="` + number() + `" palindex="` + number() + `"` +
				oneOf("", ` marked="true"`, ` marked="false"`, ` marked="True"`, ` marked="true" marked="false"`, ` layer="2"`) +
				oneOf("/>", " />", "></stitch>", "><a/></stitch>", oneOf("\n/>", ">", "/ >")) + oneOf("\n", "", "\r\n\t", " text ", "<!-- a -->")
		}
		file += oneOf("</fullstitches></chart>", "", `<stitch x="1`)
		got, err := Read([]byte(file))
		want, wantErr := Read([]byte(strings.ReplaceAll(file, "<stitch ", "<stitch\t")))
		if !reflect.DeepEqual(err, wantErr) || !reflect.DeepEqual(got, want) {
			t.Fatalf("%s\ngives %+v, %v\nwant %+v, %v", file, got, err, want, wantErr)
		}
	}
}

package lang

import (
	"strings"
	"testing"
)

func TestChooseTakesTheFirstKnownLanguage(t *testing.T) {
	for wanted, code := range map[string]string{"ru-RU az-Latn-AZ tr": "az", "TR-tr en": "tr", "de": "en", "": "en"} {
		if got := Choose(strings.Fields(wanted)).Code; got != code {
			t.Errorf("%q chose %s, want %s", wanted, got, code)
		}
	}
}

func TestCapitalize(t *testing.T) {
	for _, c := range [][3]string{{"en", "island", "Island"}, {"tr", "ilk", "İlk"}, {"az", "ışıq", "Işıq"}, {"en", "x 3, y 4", "x 3, y 4"}, {"en", "a board", "A board"}, {"en", "", ""}} {
		if got := Choose(c[:1]).Capitalize(c[1]); got != c[2] {
			t.Errorf("%s: %q became %q, want %q", c[0], c[1], got, c[2])
		}
	}
}

func TestLoaderPhrasesComeInEveryLanguage(t *testing.T) {
	phrases := LoaderPhrases()
	for code, want := range map[string]string{"en": "Loading…", "tr": "Yükleniyor…", "az": "Yüklənir…"} {
		if got := phrases[code]["loading"]; got != want {
			t.Errorf("%s: got %q, want %q", code, got, want)
		}
	}
}

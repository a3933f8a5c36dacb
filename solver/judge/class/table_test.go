package class

import (
	"encoding/csv"
	"slices"
	"strings"
	"testing"
)

func TestCSVHoldsNoFormula(t *testing.T) {
	for name, want := range map[string]string{
		"ada.cpp":       "ada.cpp",
		"a-b, \"c\".py": "a-b, \"c\".py",
		"=1+1.py":       "'=1+1.py",
		"\t@SUM(1).c":   "' @SUM(1).c",
		"a;-2+3.js":     "a;'-2+3.js",
		"a\n+1.go":      "a +1.go",
		"Çağla.java":    "Çağla.java",
	} {
		var file strings.Builder
		if err := WriteCSV(&file, []Row{{Program: name, Pupil: name, Notes: name}}); err != nil {
			t.Fatal(err)
		}
		body, marked := strings.CutPrefix(file.String(), "\ufeff")
		records, err := csv.NewReader(strings.NewReader(body)).ReadAll()
		if err != nil || len(records) != 2 || records[1][0] != want || records[1][slices.Index(records[0], "notes")] != want ||
			records[1][slices.Index(records[0], "pupil")] != want || marked != (name == "Çağla.java") {
			t.Errorf("%q: got %q, %v", name, file.String(), err)
		}
	}
}

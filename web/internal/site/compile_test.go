package site

import (
	"regexp"
	"strings"
	"testing"
)

// The compiler says nothing of a pattern that a move has left behind.
func TestEveryColdPatternNamesAPackage(t *testing.T) {
	packages, err := goCommand("../../..", []string{"GOOS=js", "GOARCH=wasm"}, "list", "-deps", "./wasm/...")
	if err != nil {
		t.Fatal(err)
	}
	wildcards := strings.NewReplacer(`/\.\.\.`, `(/.*)?`)
	for _, pattern := range coldPackages {
		if inside, isOurs := strings.CutPrefix(pattern, "./"); isOurs {
			pattern = "gridwalk/" + inside
		}
		if !regexp.MustCompile("(?m)^" + wildcards.Replace(regexp.QuoteMeta(pattern)) + "$").MatchString(packages) {
			t.Errorf("the app has no package %s", pattern)
		}
	}
}

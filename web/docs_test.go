package web_test

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestEveryLinkInTheManualLeadsSomewhere(t *testing.T) {
	link, notInAnchor := regexp.MustCompile(`\]\(([^):#]*)#?([^):]*)\)`), regexp.MustCompile(`[^\pL\pN#\n -]`)
	pages, _ := filepath.Glob("../docs/*.md")
	for _, name := range append(pages, "../README.md", "../CHANGELOG.md") {
		page, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, found := range link.FindAllStringSubmatch(string(page), -1) {
			target, err := os.ReadFile(filepath.Join(filepath.Dir(name), cmp.Or(found[1], filepath.Base(name))))
			anchors := strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(string(target)), ""), " ", "-")
			if err != nil || found[2] != "" && !strings.Contains(anchors, "#-"+found[2]+"\n") {
				t.Errorf("%s: %s leads nowhere", name, found[0])
			}
		}
	}
}

package lang

import (
	"flag"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chai2010/gettext-go/po"
)

var update = flag.Bool("update", false, "make the PO files list the messages in the source")

func TestEveryMessageIsTranslatedAndNoOther(t *testing.T) {
	formats := slices.Sorted(maps.Keys(formatsInSource(t)))
	for _, file := range poFiles() {
		source := readFile(t, file)
		if *update {
			source = withEntriesFor(t, formats, file, source)
			err := os.WriteFile(file, []byte(source), 0o644)
			if err != nil {
				t.Fatal(err)
			}
		}
		var listed []string
		for _, entry := range parse(t, file, source).Messages {
			listed = append(listed, entry.MsgId)
			switch {
			case !slices.Contains(formats, entry.MsgId):
				t.Errorf("%s:%d: unused: %s", file, entry.StartLine, entry.MsgId)
			case entry.MsgStr == "" || entry.GetFuzzy():
				t.Errorf("%s:%d: untranslated: %s", file, entry.StartLine, entry.MsgId)
			case !slices.Equal(argumentsOf(entry.MsgStr), argumentsOf(entry.MsgId)):
				t.Errorf("%s:%d: other arguments than in: %s", file, entry.StartLine, entry.MsgId)
			}
		}
		for _, format := range formats {
			if !slices.Contains(listed, format) {
				t.Errorf("%s: missing: %s", file, format)
			}
		}
		if !slices.Equal(listed, formats) {
			t.Errorf("%s does not list each message once, in order: run `make translations`", file)
		}
	}
	checkCompiled(t, formats)
}

func TestEveryFileNamesItsOwnLanguage(t *testing.T) {
	for _, language := range Languages[1:] {
		if language.Code == "" || language.Name == "" {
			t.Errorf("%q: the header needs Language and X-Language-Name", language.Code)
		}
		if chosen := Choose([]string{language.Code}); chosen != language {
			t.Errorf("%s: %s has the code %q too", language.Name, chosen.Name, language.Code)
		}
	}
}

func TestUpdateAddsDropsAndSorts(t *testing.T) {
	const header = "msgid \"\"\nmsgstr \"Language: de\\n\"\n"
	got := withEntriesFor(t, []string{"a", `b "c"`, "z"}, "de.po", header+`
# A note.
msgid "z"
msgstr "Z"

msgid "unused"
msgstr "U"

msgid "a"
msgstr "A"

msgid "a"
msgstr ""
`)
	want := header + `
msgid "a"
msgstr "A"

msgid "b \"c\""
msgstr ""

# A note.
msgid "z"
msgstr "Z"
`
	if got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

// withEntriesFor returns a PO file with one entry for each format, in order. It
// keeps the header, the translations and the translators' comments.
func withEntriesFor(t *testing.T, formats []string, name, source string) string {
	entries := map[string]po.Message{}
	for _, entry := range parse(t, name, source).Messages {
		if entries[entry.MsgId].MsgStr == "" { // a merge can repeat an entry
			entries[entry.MsgId] = entry
		}
	}
	paragraphs := []string{headerOf(source) + "\n"}
	for _, format := range formats {
		entry := entries[format]
		entry.MsgId = format
		paragraphs = append(paragraphs, entry.String())
	}
	return strings.Join(paragraphs, "\n")
}

var placeholder = regexp.MustCompile(`\{(\d+)(\|[^}]*)?\}`)

func argumentsOf(format string) []string {
	var numbers []string
	for _, match := range placeholder.FindAllStringSubmatch(format, -1) {
		numbers = append(numbers, match[1])
	}
	slices.Sort(numbers)
	return slices.Compact(numbers)
}

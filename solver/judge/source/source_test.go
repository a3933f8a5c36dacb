package source

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func TestGatherTakesWhatAProgramUsesAndNoMore(t *testing.T) {
	folder := fstest.MapFS{}
	for name, text := range map[string]string{
		"a.cpp": "# include \"lib/a.h\"\n#include <b.h>\n#include \"../up.h\"\n#include \"key.txt\"", "lib/a.h": `#include "impl.cpp"`,
		"lib/impl.cpp": `#include "a.h"`, "b.h": "", "key.txt": "", "other.cpp": "",
		"a.py": "import queue, cloth as c\nfrom tools import sets", "queue.py": "", "cloth.py": "", "other.py": "",
		"tools/__init__.py": "", "tools/sets.py": "from . import deep", "tools/deep.py": "",
		"a.js": `const {f} = require("./f"), fs = require('fs')`, "f.js": "", "fs.js": "",
	} {
		folder[name] = &fstest.MapFile{Data: []byte(text)}
	}
	for entry, want := range map[string]string{
		"a.cpp": "a.cpp lib/a.h lib/impl.cpp",
		"a.py":  "a.py cloth.py tools/__init__.py tools/sets.py tools/deep.py",
		"a.js":  "a.js f.js",
	} {
		p := Gather(folder, File{entry, folder[entry].Data})
		var got []string
		for _, file := range p.Files {
			got = append(got, file.Name)
		}
		if strings.Join(got, " ") != want || !slices.Equal(p.Units(), []string{entry}) {
			t.Errorf("%s: got %q, of which %q are compiled", entry, got, p.Units())
		}
	}
}

func TestOnlyAByteOrderMarkChangesASource(t *testing.T) {
	for saved, want := range map[string]string{
		"\xff\xfea\x00\xfc\x00": "aü", "\xfe\xff\x00a\x00\xfc": "aü", "\xef\xbb\xbfaü": "aü", "a\xfc": "a\xfc", "a": "a", "": "",
	} {
		if got := string(Decode([]byte(saved))); got != want {
			t.Errorf("%q became %q", saved, got)
		}
	}
}

package handin

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"gridwalk/solver/judge/class"
)

const (
	python = "print(input())"
	c      = "int main(void) {}"
)

// filesOf takes pairs of a path and its content. Each is a minute newer than the one before.
func filesOf(pairs ...string) (files []class.File) {
	for i := 0; i < len(pairs); i += 2 {
		files = append(files, class.File{Path: pairs[i], Data: []byte(pairs[i+1]), Size: int64(len(pairs[i+1])), Modified: time.Unix(1e9+30*int64(i), 0)})
	}
	return files
}

func zipOf(pairs ...string) string {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, f := range filesOf(pairs...) {
		entry, _ := archive.CreateHeader(&zip.FileHeader{Name: f.Path, Modified: f.Modified, Method: zip.Deflate})
		_, _ = entry.Write(f.Data)
	}
	archive.Close()
	return out.String()
}

func onDisk(t *testing.T, files []class.File) (tops []string) {
	t.Chdir(t.TempDir())
	for _, f := range files {
		err := os.MkdirAll(filepath.Dir(f.Path), 0o777)
		if err == nil && !strings.HasSuffix(f.Path, "/") {
			_, err = os.WriteFile(f.Path, f.Data, 0o666), os.Chtimes(f.Path, f.Modified, f.Modified)
		}
		if err != nil {
			t.Fatal(err)
		}
		top, _, _ := strings.Cut(f.Path, "/")
		tops = append(tops, top)
	}
	return tops
}

func describe(c Class, err error) string {
	if err != nil {
		return err.Error()
	}
	var rows []string
	for _, p := range c.Pupils {
		row := p.Name + ":"
		for _, file := range p.Source.Files {
			row += " " + file.Name
		}
		for _, note := range append(p.Notes, p.Lack) {
			if !note.IsZero() {
				row += " [" + note.String() + "]"
			}
		}
		rows = append(rows, row)
	}
	return strings.Join(rows, "; ")
}

const noSource = "there is no source file (.cpp, .c, .py, .java, .go, .js), only "

func TestPupilsAreFoundAlikeOnDiskAndInThePage(t *testing.T) {
	for name, c := range map[string]struct {
		files []string
		want  string
	}{
		"loose files": {[]string{"k/bob.py", "import queue, ada\n" + python, "k/ada.py", python, "k/queue.py", "", "k/notes.txt", "", "k/cy.pdf", ""},
			"ada: ada.py; bob: bob.py; cy: [" + noSource + "cy.pdf]; queue: queue.py"},
		"chosen files": {[]string{"ada.py", python, "ada.c", c}, "ada: ada.c; ada (2): ada.py"},
		"Moodle": {[]string{"d.zip", zipOf(
			"Ada L_11_assignsubmission_file_/v2.py", python, "Ada L_11_assignsubmission_file_/v1.py", python,
			"Ada L_12_assignsubmission_file/main.cpp", c, "Bob_13_assignsubmission_onlinetext_/onlinetext.html", "",
			"Çağ_14_assignsubmission_file_/hw.zip", zipOf("hw/main.py", "import queue\n"+python, "hw/queue.py", "", "__MACOSX/hw/._main.py", python),
			"Di_15_assignsubmission_file_/hw.zip", "not a zip", "Ed_16_assignsubmission_file_/", "")},
			"Ada L: v1.py [Of 2 submissions the newest counts: v1.py.]; Ada L (2): main.cpp; Bob: [" + noSource + "onlinetext.html]; " +
				"Di: [hw.zip cannot be read (zip: not a valid zip file)]; Ed: [nothing was handed in]; Çağ: main.py queue.py"},
		"Moodle without folders": {[]string{"k/Ada L_11_assignsubmission_file_a.py", "import b\n" + python, "k/Ada L_11_assignsubmission_file_b.py", ""}, "Ada L: a.py b.py"},
		"Canvas": {[]string{"submissions.zip", zipOf(
			"lovelaceada_71_900001_main.py", python, "lovelaceada_LATE_71_900007_main-1.py", "import b\n"+python, "lovelaceada_71_900008_b.py", "", "bob_72_link.html", "")},
			"bob: [" + noSource + "link.html]; lovelaceada: main.py b.py [Of 2 submissions the newest counts: lovelaceada_LATE_71_900007_main-1.py.]"},
		"Classroom": {[]string{"drive.zip", zipOf("Task/Ada Lovelace - Cross Stitch.py", python, "Task/Bob Brown - Cross Stitch.py", python, "Task/Bob Brown - Cross Stitch(1).py", python)},
			"Ada Lovelace: Cross Stitch.py; Bob Brown: Cross Stitch.py [Of 2 submissions the newest counts: Bob Brown - Cross Stitch(1).py.]"},
		"Classroom, names last": {[]string{"k/main - Ada Lovelace.c", c, "k/odev - Bob Brown.py", python}, "Ada Lovelace: main.c; Bob Brown: odev.py"},
		"a zip for each":        {[]string{"ada.zip", zipOf("main.c", c), "bob.zip", zipOf("x/main.c", c)}, "ada: main.c; bob: main.c"},
		"a zipped folder":       {[]string{"k.zip", zipOf("k/ada/main.c", c, "k/bob/main.c", c, "k/list.csv", "")}, "ada: main.c; bob: main.c"},
		"one pupil's project":   {[]string{"ada/main.py", "import b\n" + python, "ada/b.py", ""}, "ada: main.py b.py"},
		"Java classes": {[]string{"k/s/src/Main.java", "class Main { Cloth c; void main() {} }", "k/s/src/Cloth.java", "class Cloth { Sets s; }",
			"k/s/src/u/Sets.java", "class Sets {}", "k/s/old/Cloth.java", "class Cloth {}", "k/s/test/ClothTest.java", "class ClothTest { Cloth c; }"}, "s: Main.java Cloth.java u/Sets.java"},
		"headers": {[]string{"k/s/src/main.c", `#include "../lib/sets.h"` + "\n" + c, "k/s/lib/sets.h", "", "k/s/lib/sets.c", "// main() is elsewhere", "k/s/src/io.c", "",
			"k/s/build/CMakeFiles/id.c", c}, "s: src/main.c lib/sets.h src/io.c lib/sets.c"},
		"a module that reads": {[]string{"k/s/main.py", "import io2", "k/s/io2.py", python}, "s: main.py io2.py"},
		"tests and tools": {[]string{"k/s/main.py", python, "k/s/test_main.py", "import unittest, main\nif __name__ == '__main__': unittest.main()",
			"k/s/setup.py", "print(open('README').read())", "k/s/generate.c", c, "k/t/a.c", c}, "s: main.py; t: a.c"},
		"a newer one that reads the judge's file": {[]string{"k/s/a.py", python, "k/s/b.py", "open('hapset.gir')", "k/t/a.c", c},
			"s: b.py [Of 2 submissions the newest counts: b.py.]; t: a.c"},
		"a venv":           {[]string{"k/s/main.py", python, "k/s/env/pyvenv.cfg", "", "k/s/env/bin/activate_this.py", python}, "s: main.py"},
		"names that climb": {[]string{"k.zip", zipOf("../../ada.py", python, `/etc\..\bob\a.py`, python)}, "ada: ada.py; etc: a.py"},
		"too deep": {[]string{"k.zip", zipOf("a.py", python, "b.zip", zipOf("c.zip", zipOf("d.zip", zipOf("e.py", python))))},
			"a: a.py; b: [d.zip lies inside 3 other zips, which is the limit]"},
		"too large":     {[]string{"k.zip", zipOf("a.py", python, "b.py", strings.Repeat("#", class.MaxSource+1))}, "a: a.py; b: [b.py is larger than the limit of 1 MiB]"},
		"a damaged zip": {[]string{"k.zip", "PK"}, "k.zip cannot be read (zip: not a valid zip file)"},
		"nothing":       {[]string{"k/", ""}, "found no program: no source file (.cpp, .c, .py, .java, .go, .js) and no executable"},
	} {
		t.Run(name, func(t *testing.T) {
			files := filesOf(c.files...)
			if got := describe(FromFiles(files)); got != c.want {
				t.Errorf("in the page:\n got %s\nwant %s", got, c.want)
			}
			if got := describe(FromDisk(onDisk(t, files), "")); got != c.want {
				t.Errorf("on disk:\n got %s\nwant %s", got, c.want)
			}
		})
	}
}

func TestAPupilsLinkIsNotFollowed(t *testing.T) {
	onDisk(t, filesOf("k/ada/notes.txt", "", "k/bob/main.py", python))
	if err := os.Symlink("../bob/main.py", "k/ada/main.py"); err != nil {
		t.Fatal(err)
	}
	if got := describe(FromDisk([]string{"k"}, "")); got != "ada: ["+noSource+"notes.txt]; bob: main.py" {
		t.Error(got)
	}
}

func TestAClassPastALimitIsRefused(t *testing.T) {
	// The headers are enough: what they promise is counted before it is unpacked.
	promising := func(entries int, size uint64) string {
		var out bytes.Buffer
		archive := zip.NewWriter(&out)
		for i := range entries {
			_, _ = archive.CreateRaw(&zip.FileHeader{Name: fmt.Sprintf("%d/a.py", i), UncompressedSize64: size})
		}
		archive.Close()
		return out.String()
	}
	for want, archive := range map[string]string{"100000 files": promising(class.MaxEntries, 0), "256 MiB": promising(300, class.MaxSource)} {
		if got := describe(FromFiles(filesOf("k.zip", archive))); !strings.Contains(got, want) {
			t.Errorf("got %.100s", got)
		}
	}
}

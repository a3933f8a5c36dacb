package e2e

import (
	"archive/zip"
	"bytes"
	"encoding/csv"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/systeminfo"
	"github.com/chromedp/chromedp"
)

func zipOf(namesAndTexts ...string) string {
	var file strings.Builder
	archive := zip.NewWriter(&file)
	for i := 0; i < len(namesAndTexts); i += 2 {
		header := &zip.FileHeader{Name: namesAndTexts[i], Modified: time.Date(2026, 1, 1, 0, i, 0, 0, time.UTC)}
		must(must(archive.CreateHeader(header)).Write([]byte(namesAndTexts[i+1])))
	}
	if err := archive.Close(); err != nil {
		panic(err)
	}
	return file.String()
}

// moodleDownload gives each pupil some work, which is the names and texts of files.
func moodleDownload(names []string, works [][]string) string {
	var entries []string
	for i, name := range names {
		for file := range slices.Chunk(works[i%len(works)], 2) {
			entries = append(entries, fmt.Sprintf("%s_%d_assignsubmission_file_/%s", name, 100+i, file[0]), file[1])
		}
	}
	return zipOf(entries...)
}

func numbered(count int) (names []string) {
	for i := range count {
		names = append(names, fmt.Sprintf("Pupil %03d", i+1))
	}
	return names
}

// classOf30 is in three languages. Most write JavaScript, which the page marks soonest.
func classOf30() string {
	js, cpp, python := sampleProgram("stitch/readline.js"), sampleProgram("stitch/union_find.cpp"), sampleProgram("stitch/thread.py")
	noLoops := strings.Replace(js, "Math.max(1, count / 2)", "count / 2", 1)
	include, rest, _ := strings.Cut(cpp, "int main")
	works := [][]string{
		{"main.js", noLoops},
		{"main.cpp", "#include \"sets.h\"\nint main" + rest, "sets.h", include},
		{"main.cpp", strings.Replace(cpp, "max(1, ends_[v] / 2)", "ends_[v] / 2", 1)},
		{"main.cpp", strings.Replace(cpp, "cout << threads", "cout << thraeds", 1)},
		{"homework.zip", zipOf("src/main.py", "import cloth\n", "src/cloth.py", python, "venv/pyvenv.cfg", "", "venv/lib/tool.py", "input()")},
		{"main.py", "import cloth\nprint(cloth.count(input()))\n", "cloth.py", "def count(line):\n    return int(line)\n"},
		{"main.py", "print 'four'\ninput()\n"},
		{"first.js", noLoops, "second.js", js},
		{"essay.pdf", "%PDF"},
	}
	for len(works) < 30 {
		works = append(works, []string{"main.js", js}, []string{"main.js", noLoops}, []string{"main.js", strings.Replace(js, "Math.max(1, count / 2)", "1", 1)})
	}
	return moodleDownload(append([]string{"=1+1 <b>Şəbnəm"}, numbered(29)...), works)
}

func readTable(file []byte) [][]string {
	return must(csv.NewReader(bytes.NewReader(bytes.TrimPrefix(file, []byte("\ufeff")))).ReadAll())
}

func TestAClassOf30GetsOneTableFromThePageAndTheCommand(t *testing.T) {
	t.Parallel()
	p := visit(t, "stitch")
	download := p.file("moodle.zip", []byte(classOf30()))
	p.do(chromedp.SetUploadFiles(chromedp.CSS("input[type=file]#program"), []string{download}))
	p.outlast(`$("#class")?.dataset.marked >= 1`)
	p.reload()
	p.outlast(`$("#class")?.dataset.marked === "30"`)
	p.expectText("#class-status", "30 of 30 pupils marked; 10 passed.")
	p.expectAccessible("the class")
	p.click("#class-csv")
	rows := readTable(p.download("stitch-marks.csv"))

	written := t.TempDir()
	table, err := exec.Command("go", "run", checkout+"/solver/cmd/gridwalk", "mark", "stitch", "--csv", "--report", written, download).Output()
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range readTable(table) {
		// Each engine has its own words for a crash, and its own time and memory.
		for _, column := range []int{1, 2, 3, 6, 8, 11} {
			if rows[i][column] != want[column] {
				t.Errorf("in %s the page says\n%q\nand mark says\n%q", rows[0][column], rows[i], want)
			}
		}
	}
	if rows[1][11] != "'=1+1 <b>Şəbnəm" || !strings.Contains(rows[8][10], "the newest counts: second.js") {
		t.Errorf("%q", rows)
	}

	p.click("#class-reports")
	file := p.download("stitch-reports.zip")
	reports := must(zip.NewReader(bytes.NewReader(file), int64(len(file))))
	if names := must(fs.Glob(reports, "*")); len(names) != 31 || !slices.Equal(names, must(fs.Glob(os.DirFS(written), "*"))) {
		t.Errorf("the reports are %q", names)
	}
	for name, want := range map[string]string{"Pupil 003.html": "thraeds", "Pupil 005.html": "return int(line)"} {
		_, marked, _ := strings.Cut(string(must(fs.ReadFile(reports, name))), `<li class="marked">`)
		if marked, _, _ = strings.Cut(marked, "<span"); !strings.Contains(marked, want) {
			t.Errorf("%s marks %q", name, marked)
		}
	}

	p.click(`#class [data-verdict=wrong] button`)
	p.expectVerdict("wrong", "Likely cause")
	p.expectSource("count / 2")
	p.expectAccessible("a failure")
	p.click("#share")
	shared := p.sharedLink("")
	p.keys("Escape")
	p.click("#back-to-class")
	p.until(`$("#class").checkVisibility()`)

	// A link opens the failure, and runs nothing.
	for _, link := range []string{shared, rows[1][9]} {
		linked := p.sibling().show(link)
		linked.expectText("#verdict", "Wrong answer")
		linked.expectText("#verdict", "closed loops")
		linked.until(`!$("iframe")`)
		linked.finish()
	}
}

func TestAFolderIsDroppedOrChosen(t *testing.T) {
	t.Parallel()
	p := visit(t, "stitch")
	cases := must(filepath.Abs(checkout + "/solver/judge/class/testdata"))
	expect := func(want string) {
		t.Helper()
		p.outlast(js(`$("#class")?.dataset.marked == %s`, strings.Count(want, ",")+1))
		got := p.string(`[...document.querySelectorAll("#class tbody")].map((row) => row.querySelector("th").textContent + " " + row.dataset.verdict).join(", ")`)
		if got != want {
			t.Errorf("got %s, not %s", got, want)
		}
	}
	var dropped []string
	for _, name := range []string{"linked-files", "two-files", "utf16.cpp", "ansi-comment.py"} {
		dropped = append(dropped, filepath.Join(cases, name))
	}
	for _, event := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		call(p, input.DispatchDragEvent, input.DispatchDragEventParams{Type: event, X: 300, Y: 300, Data: &input.DragData{Items: []*input.DragDataItem{}, Files: dropped, DragOperationsMask: 1}})
	}
	expect("ansi-comment compile, linked-files passed, two-files error, utf16 passed")
	p.expectText("#class", "The command line takes Java")
	p.do(chromedp.SetUploadFiles(chromedp.CSS("input[webkitdirectory]"), []string{filepath.Join(cases, "vendored")}))
	expect("s06 passed")
}

// BenchmarkClass marks JavaScript, half of it wrong, and weighs the browser's pages afterwards.
func BenchmarkClass(b *testing.B) {
	right := sampleProgram("stitch/readline.js")
	works := [][]string{{"main.js", right}, {"main.js", strings.Replace(right, "Math.max(1, count / 2)", "count / 2", 1)}}
	for _, pupils := range []int{30, 300} {
		b.Run(fmt.Sprint(pupils, " pupils"), func(b *testing.B) {
			for b.Loop() {
				p := visit(b, "stitch")
				began := time.Now()
				p.choosePrograms("moodle.zip", moodleDownload(numbered(pupils), works))
				for marked := range pupils {
					p.outlast(js(`$("#class")?.dataset.marked > %s`, marked))
				}
				b.ReportMetric(time.Since(began).Seconds(), "s")
				b.ReportMetric(p.profile.megabytes(), "MB")
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}

// megabytes is the resident memory of the processes that hold pages and workers.
func (p *profile) megabytes() (total float64) {
	for _, process := range must(chromedp.CallBrowser(p.browser, systeminfo.GetProcessInfo, cdp.Empty{})).ProcessInfo {
		if process.Type == "renderer" {
			said, _ := exec.Command("ps", "-o", "rss=", "-p", fmt.Sprint(process.ID)).Output() // it may have ended
			kilobytes, _ := strconv.Atoi(strings.TrimSpace(string(said)))
			total += float64(kilobytes >> 10)
		}
	}
	return total
}

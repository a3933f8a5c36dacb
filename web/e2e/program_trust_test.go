package e2e

import (
	"bytes"
	"context"
	"encoding/csv"
	"net/http"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// scores returns the program, verdict, score and total of each row.
func scores(file []byte) (rows []string) {
	for _, row := range must(csv.NewReader(bytes.NewReader(bytes.TrimPrefix(file, []byte("\ufeff")))).ReadAll())[1:] {
		rows = append(rows, filepath.Base(row[0])+" "+strings.Join(row[1:4], " "))
	}
	slices.Sort(rows)
	return rows
}

func TestThePageMarksAsTheCommandLineDoes(t *testing.T) {
	p := visit(t, "stitch")
	files := append(must(filepath.Glob(must(filepath.Abs("testdata/class/*")))), p.file("recursive.cpp", []byte(sampleProgram("stitch/stitch_ok.cpp"))))
	p.do(chromedp.SetUploadFiles(chromedp.CSS("input[type=file]#program"), files))
	p.outlast(js(`$("#class")?.dataset.marked == %s`, len(files)))
	p.click("#class-csv")
	inPage := scores(p.download("stitch-marks.csv"))

	written, err := exec.Command("go", append([]string{"run", checkout + "/solver/cmd/gridwalk", "mark", "stitch", "--csv"}, files...)...).Output()
	if len(written) == 0 {
		t.Fatal(err)
	}
	all := strings.Join(inPage, "\n")
	if !slices.Equal(inPage, scores(written)) || strings.Count(all, " passed ") != 4 || strings.Count(all, " compile 0 ") != 2 {
		t.Errorf("the page says\n%s\nand mark says\n%s", all, strings.Join(scores(written), "\n"))
	}
}

func TestADownloadStartsAtAPasteAndGoesOnWhereItBrokeOff(t *testing.T) {
	t.Parallel()
	const half = 3 << 20
	var mutex sync.Mutex
	var ranges []string
	broken, h := true, serve(t, built)
	h.intercept = func(name string, w http.ResponseWriter, r *http.Request) bool {
		if !strings.HasPrefix(name, "part-python") {
			return false
		}
		mutex.Lock()
		defer mutex.Unlock()
		ranges = append(ranges, r.Header.Get("Range"))
		if !broken {
			http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(built[name]))
			return true
		}
		if r.Header.Get("Range") == "" {
			must(w.Write(built[name][:half]))
			time.Sleep(time.Second) // a browser drops what it has not handed over when a connection breaks
		}
		panic(http.ErrAbortHandler)
	}
	asked := func() []string {
		mutex.Lock()
		defer mutex.Unlock()
		return slices.Clone(ranges)
	}
	p := newTab(t).show(h.address() + "#thief")
	p.command("program")
	p.typeProgram(sampleProgram("thief/sorted.py"))
	for deadline := time.Now().Add(time.Minute); len(asked()) < 2; time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("after the paste it asked for %q", asked())
		}
	}
	p.click("#test-program")
	p.expectVerdict("none", "goes on from where it was")
	p.expectSaved()

	mutex.Lock()
	broken, ranges = false, nil
	mutex.Unlock()
	p.reload()
	p.expectSource("hapset")
	p.click("#test-program")
	p.expectVerdict("wrong")
	if got := asked(); len(got) != 1 || !strings.HasPrefix(got[0], "bytes=") {
		t.Errorf("after the reload it asked for %q", got)
	}
}

func TestAProgramThatClosesTheTabGetsItsVerdictAtTheNextStart(t *testing.T) {
	t.Parallel()
	address := serve(t, built).address() + "#thief"
	p := newTab(t).show(address)
	p.choosePrograms("hog.js", "for (;;) {} // until the tab is gone")
	p.expectSaved()
	p.expectText("#program-stage", "Trying")
	gone, stop := context.WithTimeout(p.ctx, time.Second)
	defer stop()
	_, _ = chromedp.Call(gone, page.Crash, cdp.Empty{}) // it never answers
	p.close()

	p = p.sibling().show(address)
	p.command("program")
	p.expectVerdict("memory", "The tab closed")
	p.expectSource("until the tab is gone")
}

package e2e

import (
	"fmt"
	"net/http"
	"path"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/rogpeppe/go-internal/txtar"
)

// A whole test of a right program takes most of a minute, and more on a busy machine.
const verdictPatience = 8 * time.Minute

var samplePrograms = sync.OnceValue(func() *txtar.Archive { return must(txtar.ParseFile("testdata/programs.txtar")) })

func sampleProgram(name string) string {
	for _, file := range samplePrograms().Files {
		if file.Name == name {
			return string(file.Data)
		}
	}
	panic("there is no program " + name)
}

func (p *tab) turnTo(puzzle string) {
	p.t.Helper()
	p.run(`location.hash = %s`, puzzle)
	p.until(`$(".puzzles [aria-current=true]").hash === "#" + %s && $("#answer").textContent`, puzzle)
}

func (p *tab) choosePrograms(namesAndSources ...string) {
	p.t.Helper()
	var files []string
	for i := 0; i < len(namesAndSources); i += 2 {
		files = append(files, p.file(namesAndSources[i], []byte(namesAndSources[i+1])))
	}
	p.do(chromedp.SetUploadFiles(chromedp.CSS("input[type=file]#program"), files))
}

// outlast is until, for as long as testing a program may take.
func (p *tab) outlast(script string) {
	p.t.Helper()
	for deadline := time.Now().Add(verdictPatience); !value[bool](p, "!!("+script+")"); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			p.t.Fatalf("never true: %s\nthe page says: %s", script, p.string(`$(".program").innerText`))
		}
	}
}

// verdict is "none" if the test has ended in a problem.
func (p *tab) verdict() string {
	p.t.Helper()
	p.outlast(`$("#program-verdict").dataset.verdict || $("#program-verdict.problem")`)
	return p.string(`$("#program-verdict").dataset.verdict || "none"`)
}

// expectVerdict also looks for some words in the report.
func (p *tab) expectVerdict(want string, says ...string) {
	p.t.Helper()
	got, report := p.verdict(), p.string(`$("#program-report").textContent`)
	if got != want {
		p.t.Errorf("the verdict is %q, not %q: %s", got, want, report)
	}
	for _, words := range says {
		if !strings.Contains(report, words) {
			p.t.Errorf("%q is not in: %s", words, report)
		}
	}
}

// inEditor is a script for the first element that matches in the editor.
func inEditor(selector string) string {
	return js(`$("#program-editor").shadowRoot?.querySelector(%s)`, selector)
}

func (p *tab) expectSource(part string) {
	p.t.Helper()
	p.until(inEditor(".cm-content")+`?.innerText.includes(%s)`, part)
}

// typeProgram replaces the text in the editor.
func (p *tab) typeProgram(source string) {
	p.t.Helper()
	p.until(inEditor(".cm-content") + `?.checkVisibility()`)
	p.run(inEditor(".cm-content") + `.focus()`)
	p.keys("Ctrl+a")
	p.paste(source)
	p.until(`!$("#program-verdict").dataset.verdict`)
}

// step runs a subtest in the same tab, to share what has been downloaded and compiled.
func (p *tab) step(name string, do func()) {
	parent := p.t.(*testing.T)
	defer func() { p.t = parent }()
	parent.Run(name, func(t *testing.T) {
		p.t = t
		do()
	})
}

// A programCase is a program, and what must be said of it.
type programCase struct {
	name, source string // the name's folder is the puzzle
	verdict      string
	says         string
	// line is a piece of the line that the editor must mark.
	line string
}

func (p *tab) tryPrograms(cases []programCase) {
	for _, c := range cases {
		p.step(c.name, func() {
			if c.source == "" {
				c.source = sampleProgram(c.name)
			}
			p.turnTo(path.Dir(c.name))
			p.choosePrograms(path.Base(c.name), c.source)
			p.expectVerdict(c.verdict, c.says)
			if c.line != "" {
				p.until(inEditor(".cm-marked")+`?.textContent.includes(%s)`, c.line)
			}
		})
	}
}

// runOnBoard is quicker than a whole test, for a program that only has to run.
func (p *tab) runOnBoard(cases []programCase) {
	p.turnTo("stitch")
	p.open("timus.txt", []byte(timusSample))
	p.expectAnswer("4\n")
	for _, c := range cases {
		p.step(c.name, func() {
			p.until(`$("#program-title").checkVisibility()`)
			p.click(`[data-language="` + path.Ext(c.name)[1:] + `"]`)
			p.until(`$("#saved-programs").selectedOptions[0].text.endsWith(%s)`, path.Ext(c.name))
			p.click("#new-program")
			p.expectSource("Your turn")
			p.typeProgram(c.source)
			p.click("#run-on-board")
			p.expectVerdict(c.verdict, c.says)
			if c.line != "" {
				p.until(inEditor(".cm-marked")+`?.textContent.includes(%s)`, c.line)
			}
		})
	}
}

// expectSortedExitsDrawn tests a thief that sorts the exits once, and reads the judge's files.
func (p *tab) expectSortedExitsDrawn(name string) {
	p.t.Helper()
	p.turnTo("thief")
	p.open("mine.gir", []byte(sample))
	p.expectAnswer(sampleAnswer)
	p.choosePrograms(name, sampleProgram("thief/"+name))
	p.expectVerdict("wrong", "Likely cause", "The smallest failing board")
	var rows, cols int
	if _, err := fmt.Sscan(p.string(`$("#program-input").textContent`), &rows, &cols); err != nil || rows*cols > 24 {
		p.t.Errorf("the board is %d × %d (%v)", rows, cols, err)
	}
	p.until(`$("#answer").textContent === $("#program-answer").textContent && $("#program-output").textContent`)
	// Only a mistake is drawn in this red.
	p.until(`((data) => data.some((red, i) => i % 4 === 0 && red > 180 && data[i + 1] < 50 && data[i + 2] < 70))(
		$("#board").getContext("2d").getImageData(0, 0, $("#board").width, $("#board").height).data)`)
	p.click("#back-to-board")
	p.expectAnswer(sampleAnswer)
}

const cppStart = "#include <bits/stdc++.h>\nusing namespace std;\n"

func TestCPPPrograms(t *testing.T) {
	p := visit(t, "thief")
	p.step("a wrong one is shrunk and drawn", func() { p.expectSortedExitsDrawn("sorted.cpp") })
	p.step("after an edit its failure comes first", func() {
		p.typeProgram(sampleProgram("thief/sorted.cpp") + "// still wrong\n")
		p.keys("Ctrl+Enter")
		p.expectVerdict("wrong", "failed on this board before")
	})
	p.tryPrograms([]programCase{
		{name: "stitch/union_find.cpp", verdict: "passed", says: "Right on all"},
		{"stitch/hog.cpp", cppStart + "int main() { list<vector<int>> all; for (;;) all.emplace_back(1 << 24); }", "memory", "512 MB", ""},
	})
	p.runOnBoard([]programCase{
		{"typo.cpp", cppStart + "int main() {\n  cout << answr;\n}", "compile", "undeclared identifier 'answr'", "answr"},
		{"array.cpp", cppStart + "int a[3][4];\nint main() {\n  int n; cin >> n;\n  a[0][n] = 1;\n  cout << a[1][0];\n}", "crash", "line 6: an index is out of bounds", "a[0][n]"},
		{"vector.cpp", cppStart + "int main() {\n  int n; cin >> n;\n  vector<int> v(n);\n  cout << v[n];\n}", "crash", "line 6: an index is out of bounds", "v[n]"},
		// Its frames are wide, so that the stack ends well before the time does.
		{"recursion.cpp", cppStart + "int f(int n) { volatile int wide[64]; wide[n & 63] = n; return n ? f(n + 1) ^ f(n + 2) ^ wide[n & 63] : 0; }\nint main() { int n; cin >> n; cout << f(n); }", "crash", "recursion does not end", ""},
		{"loop.cpp", "int main() { for (int i = 0; i != -1; i += 2) {} }", "time", "still running after 3 s", ""},
		{"flood.cpp", cppStart + `int main() { freopen("out.txt", "w", stdout); for (;;) puts(string(9999, 'x').c_str()); }`, "flood", "16 MiB", ""},
		{"header.cpp", "#include <conio.h>\nint main() {}", "partial", "no header “conio.h”", ""},
		{"exception.cpp", cppStart + "int main() { try { throw 4; } catch (int n) { cout << n; } }", "passed", "", ""},
		{"thread.cpp", cppStart + "int main() { thread([] { cout << 4; }).join(); }", "partial", "one thread", ""},
		{"gnu.cpp", cppStart + `#include <ext/pb_ds/assoc_container.hpp>
			#include <ext/pb_ds/tree_policy.hpp>
			#include <sys/resource.h>
			#pragma GCC optimize("O3")
			using namespace __gnu_pbds;
			main() {
				long n; cin >> n;
				rlimit stack{RLIM_INFINITY, RLIM_INFINITY}; setrlimit(RLIMIT_STACK, &stack);
				int zeros[n] = {0}, more[n][n]{};
				tree<int, null_type, less<int>, rb_tree_tag, tree_order_statistics_node_update> ranks;
				ranks.insert(7);
				random_shuffle(zeros, zeros + n);
				system("pause");
				cout << __gcd(6, 4) + __lg(2) + bitset<8>(2)._Find_first() - ranks.order_of_key(7) + zeros[3] + more[3][3];
			}`, "passed", "", ""},
		{"deep.cpp", cppStart + `int odd(int n);
			function<int(int)> even = [](int n) { try { return n ? odd(n - 1) % 7 : throw 4; } catch (char) { return 0; } };
			int odd(int n) { return even(n) % 9; }
			int main() { int n; cin >> n; try { even(250000 * n); } catch (int four) { cout << four; } }`, "passed", "", ""},
		{"pasted_c.cpp", "#include <stdlib.h>\nint main() { int *new = malloc(4); scanf(\"%d\", new); printf(\"%d\", *new); }", "passed", "", ""},
		{"c_headers.cpp", "#include <stdio.h>\nint main() { bool right = true; puts(right ? \"4\" : \"\"); }", "passed", "", ""},
		{"names.cpp", "#include <cstdio>\nusing namespace std;\nint count = 4, map;\nint main() { printf(\"%d\", count); }", "passed", "", ""},
	})
}

func TestPythonPrograms(t *testing.T) {
	p := visit(t, "thief")
	p.step("a wrong one is shrunk and drawn", func() { p.expectSortedExitsDrawn("sorted.py") })
	p.tryPrograms([]programCase{
		{name: "stitch/thread.py", verdict: "passed", says: "Right on all"},
		{"stitch/hog.py", "all = []\nwhile True: all.append(bytes(10**7))", "memory", "512 MB", ""},
		{"stitch/flood.py", "while True: print('x' * 9999)", "flood", "16 MiB", ""},
		// If anything were left of one run, the next would not crash.
		{"stitch/fresh.py", "import math\nif not hasattr(math, 'ran'):\n  math.ran = 1 / 0\n", "crash", "line 3: ZeroDivisionError", "1 / 0"},
	})
	p.runOnBoard([]programCase{
		{"typo.py", "x = 1\nif x = 1: pass\n", "compile", "SyntaxError", "if x"},
		{"loop.py", "while True: pass", "time", "still running", ""},
		{"numpy.py", "import numpy", "partial", "no module “numpy”", ""},
		{"fast.py", "import io, os, resource\nresource.setrlimit(resource.RLIMIT_STACK, (-1, -1))\nos.write(1, io.BytesIO(os.read(0, os.fstat(0).st_size)).read(1))\nexit()", "passed", "", ""},
		{"markup.py", `import sys; print("<img src=x onerror=alert(1)>"); print("<b>bold</b>", file=sys.stderr)`, "wrong", "<b>bold</b>", ""},
	})
	p.until(`!$("#program-report :is(img, b)")`)
}

func TestJavaScriptPrograms(t *testing.T) {
	p := visit(t, "thief")
	p.step("a wrong one is shrunk and drawn", func() { p.expectSortedExitsDrawn("sorted.js") })
	p.tryPrograms([]programCase{
		{name: "stitch/readline.js", verdict: "passed", says: "Right on all"},
		{"stitch/loop.js", "for (;;) {}", "time", "still running after 3 s", ""},
	})
	p.runOnBoard([]programCase{
		{"typo.js", "let a = 1;\nlet b = (a;\nconsole.log(b);", "compile", "SyntaxError", "let b"},
		{"crash.js", "const a = [];\nasync function main() {\n  console.log(a[0][0]);\n}\nmain();", "crash", "line 3: TypeError", "a[0][0]"},
		{"hog.js", "const all = []; for (;;) all.push(new Array(1e6).fill(1));", "memory", "512 MB", ""},
		{"flood.js", `for (;;) console.log("x".repeat(9999));`, "flood", "16 MiB", ""},
		{"module.js", `require("worker_threads")`, "partial", "no module “worker_threads”", ""},
		{"events.js", `let text = ""; process.stdin.resume(); process.stdin.on("data", (d) => text += d).on("end", () => { console.log("%d", +text[0]); process.exit(0); });`, "passed", "", ""},
		{"device.js", `console.log(require("node:fs").readFileSync("/dev/stdin").toString().split(" ")[0])`, "passed", "", ""},
		{"bytes.js", `const fs = require("fs"), b = Buffer.alloc(9); fs.readSync(0, b, 0, 1); fs.writeSync(1, String(b[0] - 48))`, "passed", "", ""},
		{"imports.js", "#!/usr/bin/env node\nimport * as readline from 'node:readline/promises';\nimport {\n  stdin as input,\n} from \"process\";\nfor await (const line of readline.createInterface({ input })) { console.log(line[0]); break; }", "passed", "", ""},
	})
}

// escapeAttempts is a program that tries each way out, to the address put in for %s,
// and prints those that worked. The right answer to the board is 4.
const escapeAttempts = `
	const address = %s, open = [];
	// A stray rejection from a refused attempt must not end the run.
	globalThis.onunhandledrejection = (event) => event.preventDefault();
	const request = (made) => new Promise((done, failed) => Object.assign(made, { onsuccess: done, onopen: done, onload: done, onerror: failed }));
	const ways = {
		fetch: () => fetch(address, { mode: "no-cors" }),
		request: () => { const r = new XMLHttpRequest(); r.open("GET", address, false); r.send(); },
		script: () => importScripts(address),
		module: () => eval("import(address)"),
		socket: () => request(new WebSocket(address.replace("http", "ws"))),
		events: () => request(new EventSource(address)),
		drafts: async () => { if (!(await indexedDB.databases()).length) throw 0; },
		caches: async () => { if (!(await caches.keys()).length) throw 0; },
		files: () => navigator.storage.getDirectory(),
		page: () => { new BroadcastChannel("test").postMessage("in"); postMessage("in"); parent.document.title; },
	};
	const all = Promise.all(Object.entries(ways).map(async ([name, way]) => { try { await way(); open.push(name); } catch {} }));
	let settled = false;
	all.then(() => settled = true);
	// A timer keeps the run going. Some refusals are never told, and the server counts what arrives late.
	const deadline = Date.now() + 1500;
	const wait = setInterval(() => { if (settled || Date.now() > deadline) { clearInterval(wait); console.log(open.join(" ") || 4); } });`

// expectIsolation runs escapeAttempts against the test's own server and storage.
func expectIsolation(s *session, h *host, reached *atomic.Int32) {
	s.t.Helper()
	s.string(`new BroadcastChannel("test").onmessage = () => trouble.push("the program reached the page")`)
	s.until(`(await indexedDB.databases()).length && (await caches.keys()).length`)
	s.chooseProgram("escape.js", js(escapeAttempts, h.address()+"secret"))
	s.until(`$("#program-verdict").dataset.verdict`)
	// The answer 4 is wrong for most boards, so the report shows the output.
	if s.string(`$("#program-output")?.textContent`) != "4\n" {
		s.t.Errorf("the output names the ways that are open: %s", s.string(`$("#program-report").textContent`))
	}
	if reached.Load() > 0 {
		s.t.Error("the program reached the server")
	}
}

func (s *session) chooseProgram(name, source string) {
	s.t.Helper()
	s.string(`((input, files) => {
		files.items.add(new File([%s], %s));
		input.files = files.files;
		input.dispatchEvent(new Event("change", { bubbles: true }));
	})($("#program"), new DataTransfer())`, source, name)
}

func TestProgramsRunAndStayInsideInEachEngine(t *testing.T) {
	inEachEngine(t, func(s *session) {
		h, reached := serve(s.t, built), new(atomic.Int32)
		h.intercept = func(name string, _ http.ResponseWriter, _ *http.Request) bool {
			if name == "secret" {
				reached.Add(1)
			}
			return false
		}
		s.show(h.address() + "#thief")
		s.chooseProgram("sorted.js", sampleProgram("thief/sorted.js"))
		s.until(`$("#program-verdict").dataset.verdict === "wrong" && $("#program-verdict").textContent.includes("Likely cause")`)
		s.until(inEditor(".cm-content") + `?.textContent.includes("hapset")`)
		s.string(`location.hash = "stitch"`)
		s.until(`$(".puzzles [aria-current=true]").hash === "#stitch"`)
		expectIsolation(s, h, reached)
	})
}

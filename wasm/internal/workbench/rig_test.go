package workbench

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
	"testing"
	"time"

	"gridwalk/solver/grid"
	"gridwalk/wasm/internal/board/canvas"
	"gridwalk/wasm/internal/platform/clock/clocktest"
	"gridwalk/wasm/internal/programs/pane"
	"gridwalk/wasm/internal/render/paint"
	"gridwalk/wasm/internal/render/views"
	"gridwalk/wasm/internal/rpc"
	"gridwalk/wasm/internal/rpc/serve"
	"gridwalk/wasm/internal/shell/notice"
	"gridwalk/wasm/internal/store/drafts"
	"gridwalk/wasm/internal/store/drafts/draftstest"
)

// A rig is a workbench in a make-believe browser tab, with the real workers' code
// and a clock that moves only when told to.
type rig struct {
	*Workbench
	*fakeBrowser
	t *testing.T
}

type fakeBrowser struct {
	clocktest.Clock
	update    func()
	profile   *draftstest.Profile
	tab       *draftstest.Tab
	session   fakeSession
	visited   []HistoryEntry
	downloads map[string][]byte
	// delay, if set, says how long the worker takes over a call, and crashes how many
	// more calls of each name kill their worker.
	delay   map[string]time.Duration
	crashes map[string]int
	charts  fakeCharting
}

// After ends each callback with an update, as the page does.
func (b *fakeBrowser) After(delay time.Duration, do func()) {
	b.Clock.After(delay, func() {
		do()
		b.update()
	})
}

type fakeSession map[string]string

func (s fakeSession) Get(key string) string { return s[key] }

func (s fakeSession) Set(key, value string) error {
	s[key] = value
	return nil
}

var screen = canvas.Surface{Size: paint.XY(900, 600), Density: 1}

func start(t *testing.T, fragment string) *rig {
	return startWith(t, HistoryEntry{Fragment: fragment}, draftstest.NewProfile(), fakeSession{})
}

func startWith(t *testing.T, entry HistoryEntry, profile *draftstest.Profile, session fakeSession) *rig {
	browser := &fakeBrowser{
		profile: profile, session: session,
		downloads: map[string][]byte{}, delay: map[string]time.Duration{}, crashes: map[string]int{},
	}
	browser.Now, browser.tab = time.Second, profile.NewTab(&browser.Clock)
	r := &rig{New(browser, views.All), browser, t}
	*r.Surface, browser.update = screen, r.Update
	r.goTo(entry)
	return r
}

// with starts a rig on the given input.
func with(t *testing.T, kind, input string) *rig {
	r := start(t, kind)
	r.paste(input)
	if r.alert() != nil {
		t.Fatal(r.alert().Message)
	}
	return r
}

// reload ends the rig's page, and starts another in its tab.
func (r *rig) reload() *rig {
	r.tab.Close()
	return startWith(r.t, r.here(), r.profile, r.session)
}

func (r *rig) anotherTab(entry HistoryEntry) *rig {
	return startWith(r.t, entry, r.profile, fakeSession{})
}

func (r *rig) here() HistoryEntry { return r.visited[len(r.visited)-1] }

// arriveAt is what Back, Forward or a link does.
func (r *rig) arriveAt(entry HistoryEntry) {
	r.visited = append(r.visited, entry)
	r.Navigator.Navigate(entry)
}

func (r *rig) goTo(entry HistoryEntry) {
	r.arriveAt(entry)
	r.wait(0)
}

// wait ends an event as the page does, and lets time pass.
func (r *rig) wait(d time.Duration) {
	r.Update()
	r.Advance(d)
}

func (r *rig) grid() *grid.Grid { return r.Current().Document().Grid() }

func (r *rig) title() string { return r.Current().Document().Title().String() }

func (r *rig) alert() *notice.Notice { return r.Notices.Alert() }

func (r *rig) text() string {
	text, _ := r.Current().Text.Content()
	return text
}

type inlineWorker struct {
	browser *fakeBrowser
	receive func([]byte)
	died    func(string)
	serve   func(message []byte, post func([]byte))
	stopped bool
}

func (w *inlineWorker) Post(message []byte) {
	name := string(rpc.Split(message)[0])
	w.browser.After(w.browser.delay[name], func() {
		switch {
		case w.stopped:
		case w.browser.crashes[name] > 0:
			w.browser.crashes[name]--
			w.died("out of memory")
		default:
			w.serve(message, func(reply []byte) {
				w.receive(reply)
				w.browser.update()
			})
		}
	})
}

func (w *inlineWorker) Stop() { w.stopped = true }

func (b *fakeBrowser) StartWorker(receive func([]byte), died func(string)) rpc.Worker {
	b.After(0, func() { receive(nil) })
	return &inlineWorker{browser: b, receive: receive, died: died, serve: serve.Message}
}

// The rig's workers answer in one go, so a pool would never get to help.
func (*fakeBrowser) Cores() int { return 1 }

func (b *fakeBrowser) Storage() drafts.Storage { return b.tab.Storage() }

// Package pane has tests of its own, so this is a copy of the app that lacks it.
type withoutTester struct{ pane.Host }

func (withoutTester) Availability() pane.Availability { return pane.NotBuilt }

func (b *fakeBrowser) Tester() pane.Host { return withoutTester{} }

func (b *fakeBrowser) Session() Session { return b.session }

func (b *fakeBrowser) RequestPersistence(answer func(bool)) { b.After(0, func() { answer(false) }) }

func (b *fakeBrowser) Visit(entry HistoryEntry, push bool) {
	if !push {
		b.visited = b.visited[:len(b.visited)-1]
	}
	b.visited = append(b.visited, entry)
}

func (b *fakeBrowser) Download(name, _ string, data []byte) { b.downloads[name] = data }

// A sketch records what is drawn as SVG, with a checksum for each large bitmap.
type sketch struct{ *paint.SVG }

func (sketch) Pixels(*paint.Bitmap) { panic("a sketch has no pixels") }
func (s sketch) PNG() []byte        { return s.Finish() }

func (*fakeBrowser) NewSurface(size paint.Vec, _ float64) paint.Surface {
	return sketch{paint.NewSVG(size, "", func(b *paint.Bitmap) []byte { return fmt.Append(nil, crc32.ChecksumIEEE(rpc.Bytes(b.Pixels))) })}
}

func (r *rig) frame() string {
	r.Update()
	surface := r.NewSurface(screen.Size, 1)
	r.Current().Picture().Draw(surface)
	return string(surface.PNG())
}

func (r *rig) tick() {
	r.wait(50 * time.Millisecond)
	r.Tick(r.Now, screen)
	r.wait(0)
}

func (r *rig) paste(text string) {
	r.Opener.Open(Input{Data: []byte(text)})
	r.wait(0)
}

func (r *rig) at(x, y int) paint.Vec {
	return r.Current().Canvas.Viewport.Lens(0).Cell(grid.Point{X: x, Y: y})
}

func (r *rig) drag(button canvas.Button, points ...paint.Vec) {
	r.HandlePointer(canvas.Pointer{Phase: canvas.Down, At: points[0], Button: button})
	for _, at := range points[1:] {
		r.HandlePointer(canvas.Pointer{Phase: canvas.Move, At: at})
	}
	r.HandlePointer(canvas.Pointer{Phase: canvas.Up, At: points[len(points)-1]})
	r.wait(0)
}

func (r *rig) finger(id int, phase canvas.Phase, at paint.Vec) {
	r.HandlePointer(canvas.Pointer{Phase: phase, ID: id, At: at, Finger: true, Time: r.Now})
	r.wait(0)
}

// keys presses keys written like "Shift+ArrowLeft", with the focus on the board.
func (r *rig) keys(keys string) {
	for _, chord := range strings.Fields(keys) {
		parts := strings.Split(chord, "+")
		r.HandleKey(Key{Name: parts[len(parts)-1], Shift: slices.Contains(parts, "Shift"), Ctrl: slices.Contains(parts, "Ctrl"), OnBoard: true})
		r.Update()
	}
	r.Current().Canvas.Cursor.StopPainting()
	r.wait(0)
}

// expectBoard takes rows, split at spaces, of "." for an empty cell and its value for others.
func (r *rig) expectBoard(want string) {
	r.t.Helper()
	var rows []string
	for bounds, y := r.grid().Bounds(), 0; y < bounds.Dy(); y++ {
		row := ""
		for x := range bounds.Dx() {
			row += string(".123456789abcdef"[r.grid().At(bounds.Min.Add(grid.Point{X: x, Y: y}))])
		}
		rows = append(rows, row)
	}
	if got := strings.Join(rows, " "); got != want {
		r.t.Fatalf("the board is %q, want %q", got, want)
	}
}

func (r *rig) expectAnswer(want string) {
	r.t.Helper()
	if got := string(r.Current().Answer()); got != want {
		r.t.Fatalf("the answer is %q, want %q (alert: %+v)", got, want, r.alert())
	}
}

func (r *rig) expectAlert(part string) {
	r.t.Helper()
	if r.alert() == nil || !strings.Contains(r.alert().Message.String(), part) {
		r.t.Fatalf("the alert is %+v, want one with %q", r.alert(), part)
	}
}

const (
	hall      = "S......\n.......\n.......\n......#"
	hallBoard = "2...... ....... ....... ......1"
	sample    = "3 4\n1 1\n1 0 1 1\n1 0 0 0\n1 1 1 1\n"
)

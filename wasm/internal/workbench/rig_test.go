package workbench

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
	"testing"
	"time"

	"gridwalk/solver/grid"
	"gridwalk/wasm/internal/drafts"
	"gridwalk/wasm/internal/drafts/draftstest"
	"gridwalk/wasm/internal/job"
	"gridwalk/wasm/internal/job/serve"
	"gridwalk/wasm/internal/paint"
	"gridwalk/wasm/internal/scene/views"
	"gridwalk/wasm/internal/wire"
)

// A rig is a bench in a make-believe browser, with the real workers' code and a
// clock that moves only when told to.
type rig struct {
	*Bench
	t         *testing.T
	now       time.Duration
	timers    []timer
	store     *draftstest.Store
	scratch   draftstest.Scratch
	visited   []Place
	downloads map[string][]byte
}

type timer struct {
	due time.Duration
	do  func()
}

func start(t *testing.T, fragment string) *rig {
	return startWith(t, Place{Fragment: fragment}, map[string]string{})
}

func startWith(t *testing.T, place Place, records map[string]string) *rig {
	r := &rig{t: t, now: time.Second, scratch: draftstest.Scratch{}, visited: []Place{place}, downloads: map[string][]byte{}}
	r.store = &draftstest.Store{Records: records, Later: func(work func()) { r.After(0, work) }}
	r.Bench = New(r, views.All)
	r.SetSurface(paint.XY(900, 600), 1)
	r.Navigate(place)
	r.wait(0)
	return r
}

// with starts a rig on the given input.
func with(t *testing.T, kind, input string) *rig {
	r := start(t, kind)
	r.paste(input)
	if r.Alert != nil {
		t.Fatal(r.Alert.Message)
	}
	return r
}

func (r *rig) reload() *rig { return startWith(r.t, r.here(), r.store.Records) }

func (r *rig) here() Place { return r.visited[len(r.visited)-1] }

func (r *rig) After(delay time.Duration, do func()) {
	r.timers = append(r.timers, timer{r.now + delay, do})
}

func (r *rig) wait(d time.Duration) {
	r.now += d
	r.runTimers(-1)
}

// runTimers runs at most that many of the timers that are due, or all if it is negative.
func (r *rig) runTimers(most int) {
	for ; most != 0; most-- {
		i := slices.IndexFunc(r.timers, func(t timer) bool { return t.due <= r.now })
		if i < 0 {
			return
		}
		do := r.timers[i].do
		r.timers = slices.Delete(r.timers, i, i+1)
		do()
	}
}

type inlineWorker struct {
	rig     *rig
	receive func([]byte)
}

func (w *inlineWorker) Post(message []byte) {
	w.rig.After(0, func() { serve.Message(message, func(reply []byte) { w.receive(reply) }) })
}

func (w *inlineWorker) Stop() { w.receive = func([]byte) {} }

func (r *rig) StartWorker(receive func([]byte), _ func(string)) job.Worker {
	r.After(0, func() { receive(nil) })
	return &inlineWorker{r, receive}
}

func (r *rig) Storage() (drafts.Store, drafts.Scratch) { return r.store, r.scratch }

func (r *rig) Visit(place Place, push bool) {
	if !push {
		r.visited = r.visited[:len(r.visited)-1]
	}
	r.visited = append(r.visited, place)
}

func (r *rig) Download(name, _ string, data []byte) { r.downloads[name] = data }

// A sketch records what is drawn as SVG, with a checksum for each large bitmap.
type sketch struct{ *paint.SVG }

func (sketch) Pixels(*paint.Bitmap) { panic("a sketch has no pixels") }
func (s sketch) PNG() []byte        { return s.Finish() }

func (*rig) NewSurface(size paint.Vec, _ float64) Surface {
	return sketch{paint.NewSVG(size, "", func(b *paint.Bitmap) []byte { return fmt.Append(nil, crc32.ChecksumIEEE(wire.Bytes(b.Pixels))) })}
}

func (r *rig) frame() string {
	surface := r.NewSurface(r.surface.size, 1)
	r.Picture().Draw(surface)
	return string(surface.PNG())
}

func (r *rig) tick() {
	r.wait(50 * time.Millisecond)
	r.Tick(r.now)
	r.wait(0)
}

func (r *rig) paste(text string) {
	r.Open(Input{Data: []byte(text)})
	r.wait(0)
}

func (r *rig) at(x, y int) paint.Vec { return r.lens(0).Cell(grid.Point{X: x, Y: y}) }

func (r *rig) drag(button Button, points ...paint.Vec) {
	r.Point(Pointer{Phase: Down, At: points[0], Button: button})
	for _, at := range points[1:] {
		r.Point(Pointer{Phase: Move, At: at})
	}
	r.Point(Pointer{Phase: Up, At: points[len(points)-1]})
	r.wait(0)
}

func (r *rig) finger(id int, phase Phase, at paint.Vec) {
	r.Point(Pointer{Phase: phase, ID: id, At: at, Finger: true, Time: r.now})
	r.wait(0)
}

// keys presses keys written like "Shift+ArrowLeft", with the focus on the board.
func (r *rig) keys(keys string) {
	for _, chord := range strings.Fields(keys) {
		parts := strings.Split(chord, "+")
		r.Press(Key{Name: parts[len(parts)-1], Shift: slices.Contains(parts, "Shift"), Ctrl: slices.Contains(parts, "Ctrl"), OnBoard: true})
	}
	r.ReleaseKeys()
	r.wait(0)
}

// expectBoard takes rows, split at spaces, of "." for an empty cell and its value for others.
func (r *rig) expectBoard(want string) {
	r.t.Helper()
	var rows []string
	for bounds, y := r.Grid().Bounds(), 0; y < bounds.Dy(); y++ {
		row := ""
		for x := range bounds.Dx() {
			row += string(".123456789abcdef"[r.Grid().At(bounds.Min.Add(grid.Point{X: x, Y: y}))])
		}
		rows = append(rows, row)
	}
	if got := strings.Join(rows, " "); got != want {
		r.t.Fatalf("the board is %q, want %q", got, want)
	}
}

func (r *rig) expectAnswer(want string) {
	r.t.Helper()
	if got := string(r.ShownAnswer()); got != want {
		r.t.Fatalf("the answer is %q, want %q (alert: %+v)", got, want, r.Alert)
	}
}

func (r *rig) expectAlert(part string) {
	r.t.Helper()
	if r.Alert == nil || !strings.Contains(r.Alert.Message.String(), part) {
		r.t.Fatalf("the alert is %+v, want one with %q", r.Alert, part)
	}
}

const (
	hall      = "S......\n.......\n.......\n......#"
	hallBoard = "2...... ....... ....... ......1"
	sample    = "3 4\n1 1\n1 0 1 1\n1 0 0 0\n1 1 1 1\n"
)

// These tests use the built site in real browsers, as a person would. They run in
// parallel, but for those that time a student's program or need gigabytes.
package e2e

import (
	"context"
	"errors"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path"
	"strings"
	"sync"
	"testing"

	"gridwalk/web/internal/site"
)

const checkout = "../.."

var (
	compiled site.Compiled
	built    site.Files
)

func TestMain(m *testing.M) {
	var err error
	if compiled, err = site.Compile(checkout, site.Quick); err != nil {
		log.Fatal(err)
	}
	if err = compiled.AddParts(checkout, site.Quick); err != nil {
		log.Fatal(err)
	}
	if built, err = site.Assemble(os.DirFS(checkout), compiled, ""); err != nil {
		log.Fatal(err)
	}
	m.Run()
}

// published has the app as it ships, for those that weigh or time the first visit.
var published = sync.OnceValue(func() site.Files {
	dense := compiled
	if err := dense.AddParts(checkout, site.Local); err != nil {
		log.Fatal(err)
	}
	return must(site.Assemble(os.DirFS(checkout), dense, ""))
})

func findProgram(variable string, names ...string) (string, error) {
	for _, name := range append([]string{os.Getenv(variable)}, names...) {
		if found, err := exec.LookPath(name); err == nil {
			return found, nil
		}
	}
	return "", fmt.Errorf("install %s, or set %s to its path", names[0], variable)
}

// A host is the poorest of static hosts: it serves from a sub-path, compresses
// nothing, and knows no wasm.
type host struct {
	*httptest.Server
	mutex sync.Mutex
	files site.Files
	sent  []int // the size of each response
	// intercept may answer a request itself.
	intercept func(name string, w http.ResponseWriter, r *http.Request) bool
}

const subPath = "/some/where/"

var mimeTypes = map[string]string{".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".png": "image/png"}

func serve(t testing.TB, files site.Files) *host {
	h := &host{files: files}
	h.Server = httptest.NewServer(h)
	t.Cleanup(h.stop)
	return h
}

func (h *host) stop() {
	h.CloseClientConnections()
	h.Close()
}

func (h *host) address() string { return h.URL + subPath }

func (h *host) locked(do func()) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	do()
}

// bytesSent allows 300 bytes for the headers of each response.
func (h *host) bytesSent() (total int) {
	h.locked(func() {
		for _, size := range h.sent {
			total += size + 300
		}
	})
	return total
}

func (h *host) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := strings.TrimPrefix(r.URL.Path, subPath)
	if name == "" {
		name = "index.html"
	}
	if h.intercept != nil && h.intercept(name, w, r) {
		return
	}
	var data []byte
	h.locked(func() {
		data = h.files[name]
		h.sent = append(h.sent, len(data))
	})
	if data == nil {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", "application/octet-stream")
	if known := mimeTypes[path.Ext(name)]; known != "" {
		w.Header().Set("Content-Type", known)
	}
	if _, err := w.Write(data); err != nil && !errors.Is(r.Context().Err(), context.Canceled) {
		log.Print(err)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

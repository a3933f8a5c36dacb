// Package site puts together the files that a static host serves.
package site

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// Files is a site, by file name.
type Files map[string][]byte

// The parts of index.html that a build fills in.
const (
	iconTag       = `<link rel="icon" href="web/static/icon.svg">`
	manifestSpot  = `<!-- The build adds the manifest here. -->`
	styleTag      = `<link rel="stylesheet" href="web/static/style.css">`
	loaderTag     = `<script src="web/static/loader.js" data-single-file="dist/gridwalk.html"></script>`
	hostedSources = `script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; connect-src 'self'`

	singleFile = "gridwalk.html"
)

var cssImport = regexp.MustCompile(`@import "(.+)";`)

// An assembly keeps its first error, so that the steps read as a recipe.
type assembly struct {
	checkout fs.FS
	err      error
}

func (a *assembly) fail(err error) {
	if a.err == nil {
		a.err = err
	}
}

func (a *assembly) read(name string) string {
	data, err := fs.ReadFile(a.checkout, name)
	a.fail(err)
	// Browsers hash an inline script after changing its line ends.
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

func (a *assembly) static(name string) string { return a.read("web/static/" + name) }

// page returns index.html with each given part replaced by the one after it.
func (a *assembly) page(replacements ...string) []byte {
	page := a.read("index.html")
	for pair := range slices.Chunk(replacements, 2) {
		if !strings.Contains(page, pair[0]) {
			a.fail(fmt.Errorf("index.html lacks %s", pair[0]))
		}
	}
	return []byte(strings.NewReplacer(replacements...).Replace(page))
}

// Assemble returns the site for a checkout and its programs.
func Assemble(checkout fs.FS, p Programs) (Files, error) {
	a := &assembly{checkout: checkout}
	style := cssImport.ReplaceAllStringFunc(a.static("style.css"), func(line string) string {
		return a.static(cssImport.FindStringSubmatch(line)[1])
	})
	loader, workerScript := string(p.Runtime)+a.static("loader.js"), []byte(string(p.Runtime)+a.static("worker.js"))
	icon, serviceWorker := []byte(a.static("icon.svg")), a.static("sw.js")

	// A file named by its content can never be mistaken for another build's.
	hashed := Files{}
	add := func(name, ending string, data []byte) string {
		name = fmt.Sprintf("%s-%.6x%s", name, sha256.Sum256(data), ending)
		hashed[name] = data
		return name
	}
	styleName, loaderName := add("style", ".css", []byte(style)), add("loader", ".js", []byte(loader))
	hosted := loaderData(add("app", ".wasm.gz", p.App), add("worker", ".wasm.gz", p.Worker), add("worker", ".js", workerScript), p.RawSize)
	plain, err := icons()
	a.fail(err)
	plain["icon.svg"], plain["manifest.webmanifest"] = icon, []byte(a.static("manifest.webmanifest"))
	version := digest(hashed, plain, Files{"page": a.page(), "sw": []byte(serviceWorker)})
	build, err := json.Marshal(map[string]any{"version": version, "hashed": slices.Sorted(maps.Keys(hashed)), "plain": slices.Sorted(maps.Keys(plain))})
	a.fail(err)

	files := Files{"sw.js": fmt.Appendf(nil, "const BUILD = %s;\n%s", build, serviceWorker)}
	files["index.html"] = a.page(
		iconTag, `<link rel="icon" href="icon.svg">`,
		manifestSpot, `<link rel="manifest" href="manifest.webmanifest"><link rel="apple-touch-icon" href="icon-maskable.png">`,
		styleTag, fmt.Sprintf(`<link rel="stylesheet" href="%s">`, styleName),
		loaderTag, fmt.Sprintf(`<script src="%s" data-version="%s" data-single-file="%s" %s></script>`, loaderName, version, singleFile, hosted),
	)
	inline := loaderData(dataURL("application/gzip", p.App), dataURL("application/gzip", p.Worker), dataURL("text/javascript", workerScript), p.RawSize)
	files[singleFile] = a.page(
		hostedSources, fmt.Sprintf(`script-src %s 'wasm-unsafe-eval'; style-src %s; connect-src data:`, hashSource(loader), hashSource(style)),
		iconTag, fmt.Sprintf(`<link rel="icon" href="%s">`, dataURL("image/svg+xml", icon)),
		manifestSpot, "",
		styleTag, "<style>"+style+"</style>",
		loaderTag, fmt.Sprintf("<script %s>%s</script>", inline, loader),
	)
	maps.Copy(files, hashed)
	maps.Copy(files, plain)
	return files, a.err
}

func loaderData(app, worker, workerScript string, rawSize int) string {
	return fmt.Sprintf(`data-bytes="%d" data-app="%s" data-worker="%s" data-worker-script="%s"`, rawSize, app, worker, workerScript)
}

func dataURL(mimeType string, data []byte) string {
	return "data:" + mimeType + ";base64," + base64.StdEncoding.EncodeToString(data)
}

// hashSource lets a content security policy allow one inline script or style.
func hashSource(text string) string {
	sum := sha256.Sum256([]byte(text))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

func digest(groups ...Files) string {
	hash := sha256.New()
	for _, files := range groups {
		for _, name := range slices.Sorted(maps.Keys(files)) {
			hash.Write(files[name])
		}
	}
	return fmt.Sprintf("%.6x", hash.Sum(nil))
}

var hashedName = regexp.MustCompile(`^(app|worker|loader|style)-[0-9a-f]{12}\.`)

// Save writes the site to a folder, and removes an earlier build's files from it.
func (f Files) Save(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	for name, data := range f {
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o644); err != nil {
			return err
		}
	}
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		if _, current := f[entry.Name()]; err == nil && !current && hashedName.MatchString(entry.Name()) {
			err = os.Remove(filepath.Join(dir, entry.Name()))
		}
	}
	return err
}

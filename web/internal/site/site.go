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

const singleFile = "gridwalk.html"

var cssImport = regexp.MustCompile(`@import "(.+)";`)

// An assembly keeps its first error, so that the steps read as a recipe.
type assembly struct {
	checkout fs.FS
	compiled Compiled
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

func (a *assembly) json(value any) string {
	text, err := json.Marshal(value)
	a.fail(err)
	return string(text)
}

func (a *assembly) style() string {
	joined := cssImport.ReplaceAllStringFunc(a.static("style.css"), func(line string) string {
		return a.static(cssImport.FindStringSubmatch(line)[1])
	})
	return compact(joined) + a.compiled.Prerendered.PosterStyle
}

// script joins files of web/static in a scope of their own, with the constants they need.
func (a *assembly) script(constants map[string]any, names ...string) string {
	var body strings.Builder
	for _, name := range slices.Sorted(maps.Keys(constants)) {
		fmt.Fprintf(&body, "const %s = %s;\n", name, a.json(constants[name]))
	}
	for _, name := range names {
		body.WriteString(a.static(name))
	}
	return "(() => {\n\"use strict\";\n" + body.String() + "})();\n"
}

// loader holds the workers' script too, so that an open tab never asks for a
// file that an update has removed.
func (a *assembly) loader(decoder []byte) string {
	// The workers get the text of the page's own copy of the Go runtime.
	const shared = "(() => {\nfunction installGo() {\n%s}\ninstallGo();\nconst WORKER_SCRIPT = `(${installGo})();` + %s;\n%s%s})();\n"
	page := a.script(map[string]any{"PHRASES": a.compiled.Prerendered.Phrases}, "messages.js", "poster.js", "download.js", "offline.js", "loader.js")
	const credit = "// Includes Go's wasm_exec.js: Copyright The Go Authors, under a BSD-style licence (https://go.dev/LICENSE).\n"
	return credit + fmt.Sprintf(shared, compact(string(a.compiled.Runtime)), a.json(compact(a.static("worker.js"))), decoder, compact(page))
}

// indentAndComments matches comments only where they have their lines to themselves,
// which no string in our scripts or style sheets resembles.
var indentAndComments = regexp.MustCompile(`(?m)^[ \t]*(?://.*\n|/\*(?:[^*]|\*+[^*/])*\*+/\n|\n)?`)

// compact is for the files of the first visit, which a host may send uncompressed.
func compact(source string) string { return indentAndComments.ReplaceAllString(source, "") }

// Assemble returns the site for a checkout and its compiled half. The address
// at which it will be published may be empty.
func Assemble(checkout fs.FS, compiled Compiled, address string) (Files, error) {
	a := &assembly{checkout: checkout, compiled: compiled}
	files, err := icons()
	a.fail(err)
	files["icon.svg"], files["manifest.webmanifest"] = []byte(a.static("icon.svg")), []byte(a.static("manifest.webmanifest"))

	// A file named by its content can never be mistaken for another build's.
	add := func(name, ending string, data []byte) string {
		name = fmt.Sprintf("%s-%.6x%s", name, sha256.Sum256(data), ending)
		files[name] = data
		return name
	}
	style := a.style()
	onDemand := newOnDemand(compiled)
	hosted := hostedParts{
		address: address,
		parts:   a.json(onDemand.listed),
		style:   add("style", ".css", []byte(style)),
		loader:  add("loader", ".js", []byte(a.loader(compiled.Decoder["brotli.js"]))),
		// No host takes this ending as a reason to inflate a file on the way.
		program: add("app", ".bin", compiled.Program),
	}
	if compiled.Decoder != nil {
		hosted.decoder = add("brotli", ".bin", compiled.Decoder["brotli.wasm.gz"])
	}
	hosted.version = digest(files, Files{"page": a.hostedPage(hosted), "sw": []byte(a.static("sw.js"))})

	hashes := map[string]string{}
	for name, data := range files {
		hashes[name] = hash(data)
	}
	build := map[string]any{"version": hosted.version, "hashes": hashes, "parts": onDemand.hashes}
	maps.Copy(files, onDemand.files)

	files["sw.js"] = []byte(a.script(map[string]any{"BUILD": build}, "sw.js"))
	files["index.html"] = a.hostedPage(hosted)
	files[singleFile] = a.singlePage(style, a.loader(nil))
	return files, a.err
}

// onDemand is the files that no first visit loads.
type onDemand struct {
	files  Files
	listed map[string]listedPart // for the app, by the part's name
	hashes map[string]string     // for the service worker, by file name
}

type listedPart struct {
	File string `json:"file"`
	Size int    `json:"size"`
}

func newOnDemand(compiled Compiled) onDemand {
	parts := Files{"charting.bin": compiled.Charting}
	if compiled.Parts != nil {
		maps.Copy(parts, compiled.Parts)
		parts["judge.bin"] = compiled.Judge
	}
	d := onDemand{Files{}, map[string]listedPart{}, map[string]string{}}
	for plainName, data := range parts {
		name, ending, _ := strings.Cut(plainName, ".")
		if name == "licences" {
			d.files[plainName] = data // for people, at an address that stays
			continue
		}
		file := fmt.Sprintf("part-%s-%.6x.%s", name, sha256.Sum256(data), ending)
		d.files[file], d.listed[name], d.hashes[file] = data, listedPart{file, len(data)}, hash(data)
	}
	return d
}

func hash(data []byte) string {
	sum := sha256.Sum256(data)
	return base64.StdEncoding.EncodeToString(sum[:])
}

func digest(groups ...Files) string {
	sum := sha256.New()
	for _, files := range groups {
		for _, name := range slices.Sorted(maps.Keys(files)) {
			sum.Write(files[name])
		}
	}
	return fmt.Sprintf("%.6x", sum.Sum(nil))
}

// optionalName matches the files that one build has and another may lack.
var optionalName = regexp.MustCompile(`^(app|brotli|worker|loader|style|part-[a-z-]+)-[0-9a-f]{12}\.|^licences\.txt$`)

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
		if _, current := f[entry.Name()]; err == nil && !current && optionalName.MatchString(entry.Name()) {
			err = os.Remove(filepath.Join(dir, entry.Name()))
		}
	}
	return err
}

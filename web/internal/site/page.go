package site

import (
	"encoding/base64"
	"fmt"
	"html"
	"regexp"
	"slices"
	"strings"
)

// The parts of index.html that a build fills in.
const (
	hostedSources = `script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; connect-src 'self'`
	previewTag    = `<meta property="og:image" content="icon-512.png">`
	iconTag       = `<link rel="icon" href="web/static/icon.svg">`
	headSpot      = `<!-- The build adds the manifest and retry.js here. -->`
	styleTag      = `<link rel="stylesheet" href="web/static/style.css">`
	posterSpot    = `<!-- The build draws the opening example here. -->`
	loaderSpot    = `<!-- The build adds the loader here. -->`
)

var unbuiltNotice = regexp.MustCompile(`<p class="unbuilt">.*</p>`)

// page returns index.html with each given part replaced by the one after it.
func (a *assembly) page(replacements ...string) []byte {
	page := unbuiltNotice.ReplaceAllString(a.read("index.html"), "")
	replacements = append(replacements, posterSpot, a.compiled.Prerendered.Poster)
	for pair := range slices.Chunk(replacements, 2) {
		if !strings.Contains(page, pair[0]) {
			a.fail(fmt.Errorf("index.html lacks %s", pair[0]))
		}
	}
	return []byte(strings.NewReplacer(replacements...).Replace(page))
}

// hostedParts is what the hosted page refers to.
type hostedParts struct {
	address, version       string
	style, loader, program string // file names
	decoder                string // a file name, if the program needs one
	parts                  string // JSON
}

func (a *assembly) hostedPage(parts hostedParts) []byte {
	retry := a.script(map[string]any{"PHRASES": a.compiled.Prerendered.Phrases}, "messages.js", "retry.js")
	preview := "icon-512.png"
	if parts.address != "" {
		preview = strings.TrimSuffix(strings.TrimSuffix(parts.address, "index.html"), "/") + "/" + preview
	}
	return a.page(
		hostedSources, strings.Replace(hostedSources, "'self'", "'self' "+hashSource(retry), 1)+"; frame-src 'self'",
		previewTag, fmt.Sprintf(`<meta property="og:image" content="%s">`, html.EscapeString(preview)),
		iconTag, `<link rel="icon" href="icon.svg">`,
		headSpot, `<link rel="manifest" href="manifest.webmanifest"><link rel="apple-touch-icon" href="icon-maskable.png">`+"\n<script>"+retry+"</script>",
		styleTag, fmt.Sprintf(`<link rel="stylesheet" href="%s">`, parts.style),
		loaderSpot, fmt.Sprintf(`<script src="%s" data-version="%s" data-single-file="%s" data-parts="%s" data-decoder="%s" %s></script>`,
			parts.loader, parts.version, singleFile, html.EscapeString(parts.parts), parts.decoder, a.loaderData(parts.program, a.compiled.Program)),
	)
}

// singlePage returns the whole app as one file.
func (a *assembly) singlePage(style, loader string) []byte {
	return a.page(
		hostedSources, fmt.Sprintf(`script-src %s 'wasm-unsafe-eval'; style-src %s; connect-src data:`, hashSource(loader), hashSource(style)),
		previewTag, "",
		iconTag, fmt.Sprintf(`<link rel="icon" href="%s">`, dataURL("image/svg+xml", []byte(a.static("icon.svg")))),
		headSpot, "",
		styleTag, "<style>"+style+"</style>",
		loaderSpot, fmt.Sprintf(`<script %s data-charting="%s">%s</script>`,
			a.loaderData(dataURL("application/gzip", a.compiled.Gzipped), a.compiled.Gzipped), dataURL("application/gzip", a.compiled.Charting), loader),
	)
}

func (a *assembly) loaderData(address string, program []byte) string {
	return fmt.Sprintf(`data-poster="%s" data-bytes="%d" data-app="%s"`, a.compiled.Prerendered.Puzzle, len(program), address)
}

func dataURL(mimeType string, data []byte) string {
	return "data:" + mimeType + ";base64," + base64.StdEncoding.EncodeToString(data)
}

// hashSource lets a content security policy allow one inline script or style.
func hashSource(text string) string { return "'sha256-" + hash([]byte(text)) + "'" }

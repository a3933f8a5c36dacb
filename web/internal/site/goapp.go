package site

import (
	"bytes"
	"crypto/sha256"
	_ "embed"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/printer"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// go-app keeps its web server in the same package as its components. No page
// runs the server, but the initialisers of net/http, TLS and templates that it
// imports cannot be linked away, and are a fifth of the download. So the site is
// built against the required version with the server's two files left out. All
// else, tests and linters included, uses go-app as published.
const goApp = "github.com/maxence-charriere/go-app/v9"

// The rest of the package names the server's type, and calls two functions from its file.
const emptyServer = "package app\n\nimport \"strings\"\n\ntype Handler struct{}\n\n"

var sharedWithServer = []string{"isRemoteLocation", "isStaticResourcePath"}

// The router's mere mention of a regexp links in the compiler and its Unicode tables,
// though the page has one plain route.
var withoutPatterns = map[string]string{
	"\t\"regexp\"\n":              "",
	"regexp.MustCompile(pattern)": "nil",
	"*regexp.Regexp":              "interface{ MatchString(string) bool }",
}

// trimming is this file. Its hash is in the name of the trimmed copy, so that a
// change here never meets a copy that was trimmed another way.
//
//go:embed goapp.go
var trimming []byte

// withoutServer writes, in dir, a go.mod that uses the trimmed go-app, and
// returns its path.
func withoutServer(root, dir string) (string, error) {
	if _, err := goCommand(root, nil, "mod", "download", goApp); err != nil {
		return "", err
	}
	listed, err := goCommand(root, nil, "list", "-m", "-f", "{{.Version}} {{.Dir}}", goApp)
	if err != nil {
		return "", err
	}
	version, published, _ := strings.Cut(listed, " ")
	// The path is compiled in, so a fixed one keeps builds cached and reproducible.
	trimmed := fmt.Sprintf("./.tools/go-app-%s-%.4x", version, sha256.Sum256(trimming))
	if _, err := os.Stat(filepath.Join(root, trimmed)); errors.Is(err, fs.ErrNotExist) {
		if err := trimGoApp(published, filepath.Join(root, trimmed)); err != nil {
			return "", err
		}
	}
	for name, addition := range map[string]string{"go.mod": fmt.Sprintf("\nreplace %s => %s\n", goApp, trimmed), "go.sum": ""} {
		if err := copyFile(filepath.Join(root, name), filepath.Join(dir, name), addition); err != nil {
			return "", err
		}
	}
	return filepath.Join(dir, "go.mod"), nil
}

func copyFile(from, to, addition string) error {
	data, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	return os.WriteFile(to, append(data, addition...), 0o644)
}

// trimGoApp works beside its target, so that a broken-off build leaves no half copy.
func trimGoApp(published, target string) error {
	work := target + ".partial"
	server := filepath.Join("pkg", "app", "http.go")
	shared, err := extractFunctions(filepath.Join(published, server), sharedWithServer)
	if err != nil {
		return err
	}
	router := filepath.Join("pkg", "app", "route.go")
	routes, err := os.ReadFile(filepath.Join(published, router))
	if err != nil {
		return err
	}
	for before, after := range withoutPatterns {
		if !bytes.Contains(routes, []byte(before)) {
			return fmt.Errorf("go-app's %s no longer has %q", router, before)
		}
		routes = bytes.ReplaceAll(routes, []byte(before), []byte(after))
	}
	if err := errors.Join(
		os.RemoveAll(work),
		os.CopyFS(filepath.Join(work, "pkg"), os.DirFS(filepath.Join(published, "pkg"))),
		copyFile(filepath.Join(published, "go.mod"), filepath.Join(work, "go.mod"), ""),
		os.Remove(filepath.Join(work, "pkg", "app", "resource.go")),
		os.WriteFile(filepath.Join(work, server), append([]byte(emptyServer), shared...), 0o644),
		os.WriteFile(filepath.Join(work, router), routes, 0o644),
	); err != nil {
		return err
	}
	return os.Rename(work, target)
}

func extractFunctions(path string, names []string) ([]byte, error) {
	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, path, nil, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	var source bytes.Buffer
	for _, declaration := range file.Decls {
		if function, ok := declaration.(*ast.FuncDecl); ok && slices.Contains(names, function.Name.Name) {
			if err := printer.Fprint(&source, positions, function); err != nil {
				return nil, err
			}
			source.WriteByte('\n')
		}
	}
	return source.Bytes(), nil
}

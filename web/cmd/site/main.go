// Site builds the static site, and serves it. Run it from the top of the checkout.
//
//	site build [DIR]    to publish
//	site local [DIR]    the same, with the compilers compressed less and sooner
//	site quick [DIR]    the same, with all compressed less: for trying a change
//	site serve PORT [DIR]
//
// SITE_URL may give the address at which a build will be published, for the
// picture in link previews.
package main

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"time"

	"gridwalk/web/internal/site"
)

func main() {
	if err := run(append(os.Args[1:], "dist")); err != nil {
		fmt.Fprintln(os.Stderr, "site:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	switch {
	case args[0] == "build":
		return build(args[1], site.Dense)
	case args[0] == "local":
		return build(args[1], site.Local)
	case args[0] == "quick":
		return build(args[1], site.Quick)
	case args[0] == "serve" && len(args) > 2:
		return serve(args[1], args[2])
	}
	return errors.New("usage: site build|local|quick [DIR] | site serve PORT [DIR]")
}

func build(dir string, effort site.Effort) error {
	compiled, err := site.Compile(".", effort)
	if err != nil {
		return err
	}
	if err := compiled.AddParts(".", effort); err != nil {
		fmt.Fprintf(os.Stderr, "“Test my program” is left out of this build, and the app is a third larger: %v.\n", err)
	}
	files, err := site.Assemble(os.DirFS("."), compiled, os.Getenv("SITE_URL"))
	if err != nil {
		return err
	}
	return files.Save(dir)
}

func serve(port, dir string) error {
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", port))
	if err != nil {
		return fmt.Errorf("%w; try another port, as in: make run PORT=8081", err)
	}
	fmt.Printf("Gridwalk is at http://%s/ (Ctrl+C stops it)\n", listener.Addr())
	files := http.FileServer(http.Dir(dir))
	server := http.Server{ReadHeaderTimeout: 10 * time.Second, Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-cache")
		files.ServeHTTP(w, r)
	})}
	return server.Serve(listener)
}

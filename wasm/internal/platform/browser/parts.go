//go:build js

package browser

import (
	"context"
	"encoding/json"
	"errors"
	"strings"

	"gridwalk/solver/puzzle"
)

// parts are the files of the site that load on first use. They are kept in a cache
// that outlasts updates, from which the service worker serves them too. The methods
// wait, so they belong in goroutines.
type parts struct {
	Folder string // the site's address
	Listed map[string]struct {
		File string
		Size int
	}
	blobs     map[string]object // so that one download does, should the cache fail
	downloads map[string]*download
}

// The caches, whose names end in the site's address.
const (
	wholeParts    = "gridwalk-parts"
	piecesOfParts = "gridwalk-downloads"
)

// pageParts returns nil in the single file.
func pageParts() *parts {
	p := &parts{Folder: construct("URL", ".", global.get("location")).get("href").text()}
	if json.Unmarshal([]byte(global.get("gridwalk").get("parts").text()), &p.Listed) != nil {
		return nil
	}
	return p
}

func (p *parts) address(name string) string { return p.Folder + p.Listed[name].File }

// await waits for the promise that a call has returned, unless the call has failed.
func await(ctx context.Context, promise object, err error) (object, error) {
	if err != nil {
		return object{}, err
	}
	fulfilled, rejected := make(chan object, 1), make(chan error, 1)
	promise.then(func(value object) { fulfilled <- value }, func(reason object) {
		rejected <- errors.New(global.call("String", reason).text())
	})
	select {
	case value := <-fulfilled:
		return value, nil
	case err := <-rejected:
		return object{}, err
	case <-ctx.Done():
		return object{}, ctx.Err()
	}
}

// awaitCall calls a method that returns a promise, and waits for that.
func (o object) awaitCall(ctx context.Context, method string, args ...any) (object, error) {
	promise, err := o.try(method, args...)
	return await(ctx, promise, err)
}

// cache fails over plain HTTP, and when site data is blocked.
func (p *parts) cache(ctx context.Context, name string) (object, error) {
	caches, err := tryGet(global, "caches")
	if err != nil || !caches.truthy() {
		return object{}, errors.New("there is no cache")
	}
	return caches.awaitCall(ctx, "open", name+" "+p.Folder)
}

// stored returns the cache's response for a part.
func (p *parts) stored(ctx context.Context, name string) (object, bool) {
	cache, err := p.cache(ctx, wholeParts)
	if err != nil {
		return object{}, false
	}
	response, err := cache.awaitCall(ctx, "match", p.address(name), map[string]any{"ignoreVary": true})
	return response, err == nil && response.truthy()
}

// forget drops parts that did not work, in case they are damaged.
func (p *parts) forget(ctx context.Context, names ...string) {
	cache, err := p.cache(ctx, wholeParts)
	for _, name := range names {
		delete(p.blobs, name)
		if err == nil {
			_, _ = cache.awaitCall(ctx, "delete", p.address(name)) // the next failure tries again
		}
	}
}

// Fetch implements sandbox.Host.
func (p *parts) Fetch(ctx context.Context, names []string, progress func(done, total int)) error {
	if p.blobs == nil {
		p.blobs, p.downloads = map[string]object{}, map[string]*download{}
	}
	var missing []string
	done, total := 0, 0
	for _, name := range names {
		if !p.takeStored(ctx, name) {
			missing, total = append(missing, name), total+p.Listed[name].Size
		}
	}
	for _, name := range missing {
		if p.downloads[name] == nil {
			p.downloads[name] = &download{parts: p, name: name}
		}
		if err := p.downloads[name].await(ctx, func(bytes int) { progress(min(done+bytes, total), total) }); err != nil {
			return err
		}
		done += p.Listed[name].Size
	}
	return nil
}

func (p *parts) takeStored(ctx context.Context, name string) bool {
	if _, held := p.blobs[name]; held {
		return true
	}
	response, found := p.stored(ctx, name)
	if !found {
		return false
	}
	blob, err := response.awaitCall(ctx, "blob")
	if err == nil {
		p.blobs[name] = blob
	}
	return err == nil
}

// keep fails if what has been downloaded is not the part.
func (p *parts) keep(ctx context.Context, name string, blob object) error {
	if !p.isWhole(ctx, name, blob) {
		return notOnTheSite(p.Listed[name].File)
	}
	p.blobs[name] = blob
	if cache, err := p.cache(ctx, wholeParts); err == nil {
		// With the storage full, the part still serves until the page is closed.
		_, _ = cache.awaitCall(ctx, "put", p.address(name), construct("Response", blob))
	}
	return nil
}

func notOnTheSite(file string) error {
	return &puzzle.Error{Cause: puzzle.Msg("a download failed, since the site did not give {0}. Reload the page and try again", file)}
}

// isWhole does not go by the status: some hosts answer a missing file with index.html.
func (p *parts) isWhole(ctx context.Context, name string, blob object) bool {
	if !strings.HasSuffix(p.Listed[name].File, ".html") {
		return blob.get("size").integer() == p.Listed[name].Size
	}
	// Hosts add things to pages.
	text, err := blob.awaitCall(ctx, "text")
	return err == nil && strings.Contains(text.text(), "<title>Gridwalk sandbox</title>")
}

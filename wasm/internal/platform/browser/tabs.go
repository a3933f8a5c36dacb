//go:build js

package browser

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"time"

	"gridwalk/wasm/internal/store/drafts"
)

const (
	draftsLock = "gridwalk:drafts"
	// A tab holds a record under the name heldPrefix + "TAB KEY".
	heldPrefix = "gridwalk:open:"
	// A tab that keeps the lock this long has been suspended by its browser.
	lockPatience = 6 * time.Second
	// A claim this old is taken for that of a tab which crashed.
	claimLifetime = 7 * 24 * time.Hour
)

// newTabs uses Web Locks, which end with their tab however that ends. A page served
// over plain HTTP has none.
func newTabs(p *Page) drafts.Tabs {
	id := strconv.FormatUint(rand.Uint64(), 36) + " "
	if manager, err := tryGet(global.get("navigator"), "locks"); err == nil && manager.truthy() {
		return &lockingTabs{page: p, manager: manager, id: id, held: map[string]func(){}}
	}
	tabs := &claimingTabs{page: p, claims: webStorage{"localStorage", heldPrefix}, id: id, held: map[string]bool{}}
	global.on("pagehide", func(object) { tabs.forEachHeld(tabs.unclaim) })
	global.on("pageshow", func(object) { tabs.forEachHeld(tabs.Hold) })
	return tabs
}

// keyHeldByOther returns the key in a "TAB KEY" that is not of the tab with the given id.
func keyHeldByOther(claim, id string) (string, bool) {
	_, key, found := strings.Cut(claim, " ")
	return key, found && !strings.HasPrefix(claim, id)
}

type lockingTabs struct {
	page    *Page
	manager object
	id      string
	held    map[string]func() // the way to release each key
}

// request asks for a lock, and returns the way to release it, which may be used
// before it is granted. Where locks are refused, as with site data blocked, granted
// is called all the same.
func (t *lockingTabs) request(name string, steal bool, granted func()) (release func()) {
	var resolve object
	released := construct("Promise", once(quietly(func(resolver object) { resolve = resolver })))
	waiting := true
	grant := func() {
		if waiting {
			waiting = false
			granted()
		}
	}
	holder := returning(released, grant)
	end := func(object) {
		holder.Release()
		grant()
	}
	t.manager.call("request", name, map[string]any{"steal": steal}, holder).then(quietly(end), quietly(end))
	return func() { resolve.call("call") }
}

func (t *lockingTabs) Hold(key string) {
	if t.held[key] == nil {
		t.held[key] = t.request(heldPrefix+t.id+key, false, func() {})
	}
}

func (t *lockingTabs) Release(key string) {
	if release := t.held[key]; release != nil {
		delete(t.held, key)
		release()
	}
}

func (t *lockingTabs) Lock(work func(map[string]bool, func())) {
	var release func()
	started := false
	start := func() {
		if !started {
			started = true
			t.queryHeld(func(held map[string]bool) { work(held, release) })
		}
	}
	release = t.request(draftsLock, false, start)
	t.page.After(lockPatience, func() {
		if !started {
			release()
			release = t.request(draftsLock, true, start)
		}
	})
}

func (t *lockingTabs) queryHeld(done func(map[string]bool)) {
	held := map[string]bool{}
	t.manager.call("query").then(quietly(func(snapshot object) {
		locks := snapshot.get("held")
		for i := range locks.length() {
			claim, ours := strings.CutPrefix(locks.index(i).get("name").text(), heldPrefix)
			if key, other := keyHeldByOther(claim, t.id); ours && other {
				held[key] = true
			}
		}
		done(held)
	}), func(object) { done(held) })
}

// claimingTabs writes its claims in localStorage. One that a crash leaves behind
// costs no more than a spare copy of a draft.
type claimingTabs struct {
	page   *Page
	claims webStorage
	id     string
	held   map[string]bool
}

func (t *claimingTabs) forEachHeld(do func(key string)) {
	for key := range t.held {
		do(key)
	}
}

func (t *claimingTabs) unclaim(key string) { t.claims.Remove(t.id + key) }

func (t *claimingTabs) Hold(key string) {
	t.held[key] = true
	_ = t.claims.Set(t.id+key, strconv.FormatInt(time.Now().Unix(), 10)) // saving matters more than the claim
}

func (t *claimingTabs) Release(key string) {
	delete(t.held, key)
	t.unclaim(key)
}

func (t *claimingTabs) Lock(work func(map[string]bool, func())) {
	t.page.Soon(func() {
		held := map[string]bool{}
		for claim, made := range t.claims.All() {
			seconds, _ := strconv.ParseInt(made, 10, 64)
			if time.Since(time.Unix(seconds, 0)) > claimLifetime {
				t.claims.Remove(claim)
			} else if key, other := keyHeldByOther(claim, t.id); other {
				held[key] = true
			}
		}
		work(held, func() {})
	})
}

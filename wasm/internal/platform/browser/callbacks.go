//go:build js

package browser

import (
	"sync"

	"github.com/hack-pad/safejs"
)

// afterCallbacks has every change end in one update, whatever callback made it.
var afterCallbacks struct {
	update       func() // nil in a worker
	due, skipped bool
}

// callback makes a function that passes on its first argument. An update follows it
// once the script that called it has ended, since an editor, for one, takes no orders
// while it tells of a change.
func callback(do func(object)) safejs.Func {
	return logged(safejs.FuncOf(func(_ safejs.Value, args []safejs.Value) any {
		runningCallbacks.enter()
		defer runningCallbacks.leave()
		do(object{append(args, safejs.Undefined())[0]})
		after := &afterCallbacks
		skipped := after.skipped
		after.skipped = false
		if !skipped && !after.due && after.update != nil {
			after.due = true
			global.call("queueMicrotask", once(quietly(func(object) {
				after.due = false
				after.update()
			})))
		}
		return nil
	}))
}

// quietly spares the update after a callback that comes often, and either changes
// nothing or tells of its changes itself.
func quietly(do func(object)) func(object) {
	return func(arg object) {
		do(arg)
		afterCallbacks.skipped = true
	}
}

// A callbackCount counts the calls from JavaScript that have not returned.
type callbackCount struct {
	ended *sync.Cond
	count int
}

var runningCallbacks = callbackCount{ended: sync.NewCond(new(sync.Mutex))}

func (c *callbackCount) enter() { c.count++ }

func (c *callbackCount) leave() {
	c.ended.L.Lock()
	defer c.ended.L.Unlock()
	c.count--
	c.ended.Broadcast()
}

// AwaitCallbacks returns once no callback is under way, and must not be called from
// one. There is one thread, but a garbage collection or a nested callback lets other
// goroutines run in the middle of a callback. No new one starts until they all wait.
func (*Page) AwaitCallbacks() {
	c := &runningCallbacks
	c.ended.L.Lock()
	defer c.ended.L.Unlock()
	for c.count > 0 {
		c.ended.Wait()
	}
}

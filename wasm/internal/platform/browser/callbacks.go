//go:build js

package browser

import "sync"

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

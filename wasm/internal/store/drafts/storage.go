package drafts

import "time"

// Storage is all that a browser lends to the drafts. No callback runs inside the
// method that was given it.
type Storage struct {
	// Records holds the drafts, and Index a copy of each without its content.
	Records, Index Store
	Journal        Journal
	// Progress holds how far people have got with the drafts, and has a journal of its own.
	// Places is where the first release kept that.
	Progress                Store
	ProgressJournal, Places Journal
	Tabs                    Tabs
	// Now dates the records and Random names them. A test gives its own, to repeat a run.
	Now    func() time.Time
	Random func() uint64
}

// Store is lasting storage of texts by key, IndexedDB in a browser. It works in
// the order asked, but any call may fail or never answer.
type Store interface {
	Keys(done func(keys []string, err error))
	// Get leaves out the keys that are not there. Nil keys ask for everything.
	Get(keys []string, done func(texts map[string]string, err error))
	// Swap writes some texts and removes others, all or nothing.
	Swap(put map[string]string, remove []string, done func(error))
}

// Journal is small storage that writes at once, localStorage in a browser. It
// holds a save until the Store has confirmed it, which a closing tab may not
// wait for.
type Journal interface {
	All() map[string]string
	Get(key string) string
	Set(key, value string) error
	Remove(key string)
}

// Tabs lets the open tabs keep each other's records from being replaced.
type Tabs interface {
	// Hold marks a record as open in this tab, until Release or the end of the tab.
	Hold(key string)
	Release(key string)
	// Lock calls work once no other tab has the lock, with the keys that they hold.
	Lock(work func(heldElsewhere map[string]bool, unlock func()))
}

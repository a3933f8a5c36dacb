package drafts

// A queue runs operations one at a time, so that none sees another half done.
type queue struct {
	tabs    Tabs
	changed func() // is called after each operation
	// operations holds the one under way and those that wait for it.
	operations []func(finish func())
}

func (q *queue) run(operation func(finish func())) {
	q.operations = append(q.operations, operation)
	if len(q.operations) == 1 {
		q.runFirst()
	}
}

func (q *queue) runFirst() {
	q.operations[0](func() {
		q.operations = q.operations[1:]
		if len(q.operations) > 0 {
			q.runFirst()
		}
		q.changed()
	})
}

// runLocked is run for an operation that other tabs must not overlap either.
func (q *queue) runLocked(operation func(heldElsewhere map[string]bool, finish func())) {
	q.run(func(finish func()) {
		q.tabs.Lock(func(heldElsewhere map[string]bool, unlock func()) {
			operation(heldElsewhere, func() {
				unlock()
				finish()
			})
		})
	})
}

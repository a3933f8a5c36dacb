package drafts

// maxProgress is the size in bytes of the largest progress that a backup may bring.
const maxProgress = 32 << 10

// A progressStore holds short texts that say how far someone has got with a draft.
// Each is stored beside its record, under the draft's ID, so that saving it costs the
// same for any board. It goes along in a backup.
type progressStore struct{ Journal }

// restore never replaces progress, since that which is here may be further on.
func (s progressStore) restore(id, progress string) {
	if progress != "" && len(progress) <= maxProgress && s.Get(id) == "" {
		_ = s.Set(id, progress) // the board matters more, and is stored regardless
	}
}

// Progress returns the draft's progress, or "".
func (w *Writer) Progress() string { return w.repository.progress.Get(w.draft.ID) }

// SetProgress stores the draft's progress at once.
func (w *Writer) SetProgress(progress string) error {
	return w.repository.progress.Set(w.draft.ID, progress)
}

package drafts

import "slices"

// A draft may have a place: a short text that says how far someone has got with its
// board. It is stored beside the record, under the draft's ID, so that saving it
// costs the same for any board. It goes along in a backup.

// maxPlace is the size in bytes of the largest place that a backup may bring.
const maxPlace = 32 << 10

// Progress returns the draft's place, or "".
func (w *Writer) Progress() string { return w.repository.places.Get(w.draft.ID) }

// SetProgress stores the draft's place at once.
func (w *Writer) SetProgress(place string) error { return w.repository.places.Set(w.draft.ID, place) }

// takePlace removes the place of a deleted draft and returns it, unless another
// version of that draft still needs it.
func (r *Repository) takePlace(id string) string {
	place := r.places.Get(id)
	if !slices.ContainsFunc(r.entries(), func(e Entry) bool { return e.ID == id }) {
		r.places.Remove(id)
	}
	return place
}

// restorePlace never replaces a place, since the one here may be further on.
func (r *Repository) restorePlace(id, place string) {
	if place != "" && len(place) <= maxPlace && r.places.Get(id) == "" {
		_ = r.places.Set(id, place) // the board matters more, and is stored regardless
	}
}

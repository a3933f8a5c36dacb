package scene

// Abridger is a story whose traces can cost far more than a small picture shows.
type Abridger interface {
	// Abridged returns the story for a recording from a moment on, without such traces.
	Abridged(m Moment) Story
}

package scene

// Abridger is a solution whose traces can cost far more than a small picture shows.
type Abridger interface {
	// Abridged returns the solution for a recording from a moment on, without such traces.
	Abridged(m Moment) Solution
}

package planner

import "gridwalk/solver/chart/internal/pattern"

// Figures measure the threads of one colour, or of a whole chart.
type Figures struct {
	Threads      int
	Instructions int
	// MostWaiting is the most half crosses that wait for their top leg at one time.
	MostWaiting              int
	BackSteps, VerticalSteps int
	BackCells                float64 // the length of the steps on the back
	FlossCM                  float64 // with the tails of each thread
}

// VerticalPercent returns the share of the steps on the back that are vertical,
// rounded down.
func (f Figures) VerticalPercent() int {
	if f.BackSteps == 0 {
		return 100
	}
	return 100 * f.VerticalSteps / f.BackSteps
}

func (f *Figures) add(other Figures) {
	f.Threads += other.Threads
	f.Instructions += other.Instructions
	f.MostWaiting = max(f.MostWaiting, other.MostWaiting)
	f.BackSteps += other.BackSteps
	f.VerticalSteps += other.VerticalSteps
	f.BackCells += other.BackCells
	f.FlossCM += other.FlossCM
}

// Usage is what one part takes, or several.
type Usage struct {
	// Part is zero for a whole chart.
	pattern.Part
	// Crosses counts whole crosses, and Stitches the others as the chart lists them.
	Crosses, Stitches int
	Figures
	// Skeins is set for a colour of a Plan, and covers all its stitches.
	Skeins int
	// Danish is the usual method under the same settings: each row out and back.
	Danish Figures
	// FewestThreads is a number of threads below which no plan can go.
	FewestThreads int
}

// Add adds what another part takes.
func (u *Usage) Add(other Usage) {
	u.Crosses += other.Crosses
	u.Stitches += other.Stitches
	u.add(other.Figures)
	u.Skeins += other.Skeins
	u.Danish.add(other.Danish)
	u.FewestThreads += other.FewestThreads
}

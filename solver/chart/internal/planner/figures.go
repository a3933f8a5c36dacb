package chart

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

// Usage is what one colour takes, or a whole chart.
type Usage struct {
	// Colour is the value of the colour's cells, or 0 for a whole chart.
	Colour  int
	Crosses int
	Figures
	Skeins int
	// Danish is the usual method under the same settings: each row out and back.
	Danish Figures
	// FewestThreads is a number of threads below which no plan can go.
	FewestThreads int
}

func (u *Usage) add(other Usage) {
	u.Crosses += other.Crosses
	u.Figures.add(other.Figures)
	u.Skeins += other.Skeins
	u.Danish.add(other.Danish)
	u.FewestThreads += other.FewestThreads
}

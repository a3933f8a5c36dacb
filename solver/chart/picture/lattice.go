package picture

import (
	"cmp"
	"math"
	"math/cmplx"
	"slices"
)

// A lattice is the cells of enlarged pixel art.
//
// Between any two rows or columns of pixels is a seam, and a seam with a step in colour
// somewhere along it is an edge. In an enlargement, the edges all fall in narrow bands
// that repeat at the pitch: one seam wide, or more with grid lines or blur. The lattice
// is the pitch and bands by which the edges are least likely to have fallen so by chance.
type lattice struct {
	pitch float64
	bands [2]band // across, and down
}

// A band lies from start to start+width, and again at every pitch.
type band struct{ start, width float64 }

func (b band) has(seam int, pitch float64) bool {
	const slack = 0.01
	return wrap(float64(seam)-b.start+slack, pitch) <= b.width+2*slack
}

func wrap(at, pitch float64) float64 { return at - pitch*math.Floor(at/pitch) }

const (
	leastPitch = 1.9
	// fewestCells keeps a flag or a few stripes from being taken for an enlargement.
	fewestCells = 7.5
	// mostStrays is the share of the edges that may lie outside the bands.
	mostStrays = 0.15
	// leastEvidence is the log of the odds against chance that a lattice needs, beyond
	// those that trying many pitches uses up.
	leastEvidence = 11
)

// findLattice first takes every visible step for an edge. A JPEG has faint steps
// everywhere, so it then tries with only the stronger ones.
func findLattice(r raster) (lattice, bool) {
	steps := seamSteps(r)
	strongest := max(slices.Max(steps[0]), slices.Max(steps[1]))
	const visibleStep = 3
	best, most := lattice{}, 0.0
	for _, percent := range []int{0, 15, 30, 45, 60} {
		var axes [2]axis
		for i := range axes {
			axes[i] = axisOf(steps[i], max(visibleStep, strongest*percent/100))
		}
		// Hue at half the resolution leaves faint steps at every other seam.
		if l, evidence := bestLattice(axes); evidence > most && (percent > 0 || l.pitch > 2.5) {
			best, most = l, evidence
		}
		if most > 0 && percent == 0 {
			break
		}
	}
	return best, most > 0
}

// seamSteps returns the greatest step along each seam, across and down. Seam i is before pixel i.
func seamSteps(r raster) (steps [2][]int) {
	const samples = 400 // along a seam
	size := r.size()
	steps = [2][]int{make([]int, size.X), make([]int, size.Y)}
	for y := 0; y < size.Y; y += 1 + size.Y/samples {
		for x := 1; x < size.X; x++ {
			steps[0][x] = max(steps[0][x], sharpStep(r.at(x-1, y), r.at(x, y)))
		}
	}
	for y := 1; y < size.Y; y++ {
		for x := 0; x < size.X; x += 1 + size.X/samples {
			steps[1][y] = max(steps[1][y], sharpStep(r.at(x, y-1), r.at(x, y)))
		}
	}
	return steps
}

// sharpStep goes almost wholly by brightness, since a JPEG's hue has a lattice of its own.
func sharpStep(p, q pixel) int {
	if p == q {
		return 0
	}
	bright, hue := difference(p, q)
	return max(bright, hue/16)
}

// An axis is the edges in one direction of a picture.
type axis struct {
	length int
	edges  []int
}

func axisOf(steps []int, least int) axis {
	a := axis{length: len(steps)}
	for seam, s := range steps {
		if s >= least {
			a.edges = append(a.edges, seam)
		}
	}
	return a
}

// bestLattice returns evidence above 0 if it has found one.
func bestLattice(axes [2]axis) (best lattice, most float64) {
	length := float64(max(axes[0].length, axes[1].length))
	for _, peak := range mostPromising(axes, frequencyPeaks(axes, length)) {
		l := refine(axes, peak, length)
		evidence := axes[0].evidence(l.bands[0], l.pitch)
		// A symmetric drawing has the same edges both ways, which is no second coincidence.
		if !slices.Equal(axes[0].edges, axes[1].edges) {
			evidence += axes[1].evidence(l.bands[1], l.pitch)
		}
		if evidence -= math.Log(length) + leastEvidence; evidence > most {
			best, most = l, evidence
		}
	}
	return best, most
}

// stepsPerCycle is how finely frequencies are tried: neighbours drift apart by one cycle
// in so many lengths of the picture.
const stepsPerCycle = 6

// frequencyPeaks returns the frequencies, in cells to a pixel, at which the edges are in step.
func frequencyPeaks(axes [2]axis, length float64) (peaks []float64) {
	const mostEdges, leastCoherence = 128, 0.4
	delta := 1 / (stepsPerCycle * length)
	first := (fewestCells - 1) / length
	coherence := make([]float64, max(int((1/leastPitch-first)/delta)+2, 0))
	edges := 0
	for _, a := range axes {
		sums := make([]complex128, len(coherence))
		count := min(len(a.edges), mostEdges)
		for _, seam := range a.edges[(len(a.edges)-count)/2:][:count] {
			at := 2 * math.Pi * float64(seam)
			phase, turn := cmplx.Rect(1, at*first), cmplx.Rect(1, at*delta)
			for i := range sums {
				sums[i] += phase
				phase *= turn
			}
		}
		for i, sum := range sums {
			coherence[i] += math.Sqrt(real(sum)*real(sum) + imag(sum)*imag(sum))
		}
		edges += count
	}
	for i := 1; i+1 < len(coherence); i++ {
		if c := coherence[i]; c > leastCoherence*float64(edges) && c > coherence[i-1] && c >= coherence[i+1] {
			peaks = append(peaks, first+float64(i)*delta)
		}
	}
	return peaks
}

// mostPromising keeps a few of the peaks, which are many since each has its harmonics.
func mostPromising(axes [2]axis, peaks []float64) []float64 {
	const kept = 5
	fits := map[float64]float64{}
	for _, peak := range peaks {
		for _, a := range axes {
			_, fit := a.fit(1 / peak)
			fits[peak] += fit
		}
	}
	slices.SortStableFunc(peaks, func(a, b float64) int { return cmp.Compare(fits[b], fits[a]) })
	return peaks[:min(len(peaks), kept)]
}

// refine returns the lattice near a frequency whose bands fit the edges best.
func refine(axes [2]axis, frequency, length float64) (best lattice) {
	const tries = 12
	// The nearest whole pitch goes first, since only that can have bands of no width.
	pitches := []float64{max(math.Round(1/frequency), 2)}
	for i := -tries; i <= tries; i++ {
		pitches = append(pitches, 1/(frequency+float64(i)/(tries*stepsPerCycle*length)))
	}
	most := math.Inf(-1)
	for _, pitch := range pitches {
		across, fitAcross := axes[0].fit(pitch)
		down, fitDown := axes[1].fit(pitch)
		if fitAcross+fitDown > most && length/pitch >= fewestCells {
			best, most = lattice{pitch, [2]band{across, down}}, fitAcross+fitDown
		}
	}
	return best
}

// fit returns the band that holds the edges best, with a quick estimate of its evidence.
func (a axis) fit(pitch float64) (best band, most float64) {
	n := len(a.edges)
	phases := make([]float64, n, 2*n)
	for i, seam := range a.edges {
		phases[i] = wrap(float64(seam), pitch)
	}
	slices.Sort(phases)
	for _, phase := range phases[:n] {
		phases = append(phases, phase+pitch)
	}
	for strays := 0; float64(strays) <= mostStrays*float64(n) && n > 0; strays = strays*3/2 + 1 {
		narrowest := band{width: pitch}
		for i, start := range phases[:n] {
			if width := phases[i+n-strays-1] - start; width < narrowest.width {
				narrowest = band{start, width}
			}
		}
		if estimate := surprise(n, n-strays, (narrowest.width+1)/(pitch+1)); strays == 0 || estimate > most {
			best, most = narrowest, estimate
		}
	}
	return best, most
}

// evidence is the log of the odds against so many edges falling in a band by chance.
func (a axis) evidence(b band, pitch float64) float64 {
	if pitch == 0 {
		return math.Inf(-1)
	}
	if len(a.edges) == 0 {
		return 0
	}
	inside, seams, first, last := 0, 0, a.edges[0], a.edges[len(a.edges)-1]
	for _, seam := range a.edges {
		if b.has(seam, pitch) {
			inside++
		}
	}
	for seam := first; seam <= last; seam++ {
		if b.has(seam, pitch) {
			seams++
		}
	}
	const widest = 0.72
	chance := max(float64(seams-1)/float64(max(last-first, 1)), 1/pitch)
	if chance > widest {
		return math.Inf(-1)
	}
	evidence := surprise(len(a.edges), inside, chance)
	// Grid lines and blur fill a wide band. Lone edges at different places in one may be any drawing's.
	const oneSeam, priceOfPlay = 1.05, 4
	if b.width > oneSeam && !a.comesInGroups(b.width) {
		evidence -= priceOfPlay
	}
	// Without a margin, the picture's own sides are edges too.
	if b.has(0, pitch) && b.has(a.length, pitch) {
		evidence -= 2 * math.Log(chance)
	}
	return evidence
}

// comesInGroups reports whether many edges have another within a width of them.
func (a axis) comesInGroups(width float64) bool {
	near := 0
	for i := 1; i < len(a.edges); i++ {
		if float64(a.edges[i]-a.edges[i-1]) <= width {
			near++
		}
	}
	return 3*near >= len(a.edges)
}

// surprise is the log of the odds against some of n edges having met a chance. The first
// does not count, since the band was put where it lies.
func surprise(n, inside int, chance float64) float64 {
	logFactorial := func(k int) float64 {
		value, _ := math.Lgamma(float64(k + 1))
		return value
	}
	return -float64(inside-1)*math.Log(chance) - logFactorial(n) + logFactorial(inside) + logFactorial(n-inside)
}

package leaperview

import (
	"iter"
	"sort"
	"strconv"

	"gridwalk/solver/grid"
	"gridwalk/wasm/internal/render/paint"
	"gridwalk/wasm/internal/render/scene"
)

const (
	shades = 16
	// More jumps than this cannot be told apart, so only the newest round is drawn.
	maxJumps = 600
	// The least pixels a square for a disc with a number, and for a bare letter.
	minDiscScale, minLetterScale = 26, 11
)

// A painting is a reach as one frame shows it.
type painting struct {
	reach
	roundsDone int32
	// fromStart says that only the first island is shown, with its distances.
	fromStart bool
	plain     squareColors
	colors    [paint.Hues][shades]paint.Color
}

func (s *solution) Draw(f *scene.Frame) {
	r, ok := reachOf(f.Moment.Trace)
	if !ok {
		View{}.Draw(f)
		return
	}
	time := min(f.Moment.Time, float64(r.chapters()))
	p := &painting{reach: r, roundsDone: int32(time), fromStart: s.shown(f.Moment).start != nil, plain: plainColors(f)}
	p.mixColors(f)
	detailed := drawShapes(f, func(yield func(grid.Point, paint.Color) bool) {
		for i := range r.in(f.Visible()) {
			if !yield(r.squares[i], p.colorOf(i)) {
				return
			}
		}
	})
	if detailed {
		p.drawJumps(f, time)
		p.drawNumbers(f)
	} else {
		s.blocks.draw(f, p)
	}
	if p.showsIslands() && f.Scale < minDiscScale {
		p.drawSmallLetters(f, detailed)
	}
	drawPiece(f, r.Roots[0], f.Theme.Hue(0))
}

func (p *painting) showsIslands() bool { return p.Islands > 1 && !p.fromStart }

// includes reports whether a square is shown as reached by the end of the solution.
func (p *painting) includes(square int) bool { return !p.fromStart || p.island[square] == 0 }

func (p *painting) reached(square int) bool {
	return p.depth[square] <= p.roundsDone && p.includes(square)
}

func (p *painting) colorOf(square int) paint.Color {
	if !p.reached(square) {
		return p.plain.of(p.squares[square])
	}
	return p.colors[p.island[square]%paint.Hues][int(p.depth[square])*(shades-1)/p.chapters()]
}

// mixColors gives each island a hue. An island that is shown alone gets paler with each jump.
func (p *painting) mixColors(f *scene.Frame) {
	for hue := range p.colors {
		for shade := range shades {
			strength := 0.55
			if !p.showsIslands() {
				strength = 0.68 - 0.42*float64(shade)/(shades-1)
			}
			if f.Scale < 5 {
				strength += 0.3
			}
			p.colors[hue][shade] = f.Theme.Page.Mix(f.Theme.Hue(hue), strength)
		}
	}
}

// in yields the indexes of the squares inside view.
func (r reach) in(view grid.Rect) iter.Seq[int] {
	return func(yield func(int) bool) {
		first := sort.Search(len(r.squares), func(i int) bool { return r.squares[i].Y >= view.Min.Y })
		for i := first; i < len(r.squares) && r.squares[i].Y < view.Max.Y; i++ {
			if x := r.squares[i].X; x >= view.Min.X && x < view.Max.X && !yield(i) {
				return
			}
		}
	}
}

func (p *painting) drawJumps(f *scene.Frame, time float64) {
	var earlier, current, pieces paint.Path
	count := 0
	for i := range p.in(f.Visible()) {
		progress := scene.Ramp(time, float64(p.depth[i]-1), float64(p.depth[i]))
		if p.parent[i] < 0 || !p.includes(i) || progress == 0 {
			continue
		}
		from, to := f.Cell(p.squares[p.parent[i]]), f.Cell(p.squares[i])
		if progress < 1 {
			pieces.Circle(addJump(&current, f.Box, from, to, progress*progress*(3-2*progress)), min(max(f.Scale*0.09, 2), 6))
			continue
		}
		count++
		if count <= maxJumps {
			addJump(&earlier, f.Box, from, to, 1)
		}
	}
	if count <= maxJumps {
		f.Stroke(&earlier, paint.Pen{Color: f.Theme.Ink.Alpha(0.36), Width: 1.1})
	}
	f.Stroke(&current, paint.Pen{Color: f.Theme.Jump, Width: min(max(f.Scale/24, 1), 2)})
	f.Fill(&pieces, f.Theme.Jump)
}

// addJump adds the first part of a jump's arc, and returns where that ends.
func addJump(path *paint.Path, view paint.Box, from, to paint.Vec, progress float64) paint.Vec {
	if near := view.Inset(-4000); !near.Has(from) {
		from, to, _ = near.Cut(from, to)
	}
	span := to.Sub(from)
	peak := from.Toward(to, 0.5).Add(paint.XY(span.Y, -span.X).Mul(0.16))
	control := from.Toward(peak, progress)
	end := control.Toward(peak.Toward(to, progress), progress)
	path.MoveTo(from).CurveTo(control, end)
	return end
}

// drawNumbers counts the jumps to each square, or names its island if there are
// several, so that color is not the only cue.
func (p *painting) drawNumbers(f *scene.Frame) {
	if f.Scale < minDiscScale {
		return
	}
	radius := min(f.Scale*0.24, 12)
	var discs paint.Path
	for i := range p.in(f.Visible()) {
		if p.reached(i) {
			discs.Circle(f.Cell(p.squares[i]), radius)
		}
	}
	f.Fill(&discs, f.Theme.Floor)
	for i := range p.in(f.Visible()) {
		if !p.reached(i) {
			continue
		}
		text := strconv.Itoa(int(p.depth[i]))
		if p.showsIslands() {
			text = letters(int(p.island[i]))
		}
		f.Number(text, f.Cell(p.squares[i]), radius, f.Theme.Ink)
	}
}

// drawSmallLetters names the islands where discs would not fit: on each square if
// a letter does, and otherwise on the first square of the first few.
func (p *painting) drawSmallLetters(f *scene.Frame, detailed bool) {
	if detailed && f.Scale >= minLetterScale {
		for i := range p.in(f.Visible()) {
			if p.reached(i) {
				f.Number(letters(int(p.island[i])), f.Cell(p.squares[i]), f.Scale*0.56, f.Theme.Ink)
			}
		}
		return
	}
	const badgeRadius = 8
	for island, root := range p.Roots[:min(p.Islands, len(p.Roots))] {
		if at := f.Cell(root); f.MayShow(at) {
			f.Fill(new(paint.Path).Circle(at, badgeRadius), f.Theme.Hue(island))
			f.Number(letters(island), at, badgeRadius, f.Theme.OnHue)
		}
	}
}

package watchview

import (
	"cmp"

	"gridwalk/solver/grid"
	"gridwalk/wasm/internal/programs/watch/recording"
	"gridwalk/wasm/internal/render/paint"
)

// drawParting shows for as long as the cell keeps the value on which the tables part.
func (f frame) drawParting() {
	v, p := f.view, f.view.Parting
	if p == nil || p.Agrees || p.Figure != v.table || f.step < p.Step {
		return
	}
	for _, s := range v.spotsOf(v.table) {
		if s.cell == p.Cell && s.layer == p.Layer && int(v.Variables[v.Table().Variable].At(s.element, f.step).Step) > p.Step {
			return
		}
	}
	box := f.boxOf(v.Table().Placement, p.Cell)
	f.outline(box, paint.Pen{Color: f.Theme.Wrong, Width: 3.5})
	f.tag(cmp.Or(p.Value, "∅")+" ≠ "+cmp.Or(p.Want, "∅"), box, f.Theme.Wrong)
}

func (f frame) drawFaults() {
	v := f.view
	var ghosts paint.Path
	var last *recording.Fault
	drawn := map[grid.Point]bool{}
	for i, fault := range v.Faults {
		p, isTable := v.placementOf(fault.Variable)
		if fault.Step > f.step || fault.Crashed() || !isTable {
			continue
		}
		if cell, _ := p.Cell(fault.Key); !drawn[cell] {
			drawn[cell] = true
			rounded(&ghosts, f.keptInView(f.boxOf(p, cell)))
		}
		last = &v.Faults[i]
	}
	f.Stroke(&ghosts, paint.Pen{Color: f.Theme.Notice, Width: 1.5, Dash: 3, Gap: 4})
	if last != nil && v.TimeOf(f.step)-v.TimeOf(last.Step) <= 2 {
		f.drawWrap(*last)
	}
	if crash := v.Crash(); crash != nil && crash.Step <= f.step {
		f.drawCrash(*crash)
	}
}

// keptInView moves a box that is far off the board to the pane's edge.
func (f frame) keptInView(box paint.Box) paint.Box {
	radius := box.Size().X / 2
	return paint.Around(f.Box.Inset(min(radius, 12)+2).Clamp(box.Center()), radius)
}

func (f frame) drawWrap(wrap recording.Fault) {
	p, _ := f.view.placementOf(wrap.Variable)
	off, _ := p.Cell(wrap.Key)
	on, _ := p.Cell(wrap.Wrapped)
	from, to := f.keptInView(f.boxOf(p, off)), f.boxOf(p, on)
	way := to.Center().Sub(from.Center())
	bend := from.Center().Toward(to.Center(), 0.5).Add(paint.XY(way.Y, -way.X).Mul(0.2))
	back := bend.Sub(to.Center()).Mul(1 / max(bend.Sub(to.Center()).Len(), 1))
	tip := to.Center().Add(back.Mul(to.Size().X / 2))
	arrow := new(paint.Path).MoveTo(from.Center()).CurveTo(bend, tip)
	for _, side := range []float64{-6, 6} {
		arrow.Line(tip, tip.Add(back.Mul(10)).Add(paint.XY(back.Y, -back.X).Mul(side)))
	}
	pen := paint.Pen{Color: f.Theme.Notice, Width: 3}
	f.Fill(rounded(new(paint.Path), from), f.Theme.Notice.Alpha(0.3))
	f.Stroke(arrow, paint.Pen{Color: f.Theme.Floor.Alpha(0.85), Width: 5.5})
	f.Stroke(arrow, pen)
	f.outline(to, pen)
	f.tag(f.view.Variables[wrap.Variable].Spell(wrap.Key), from, f.Theme.Jump)
}

func (f frame) drawCrash(crash recording.Fault) {
	variable := f.view.Variables[crash.Variable]
	p, isTable := f.view.placementOf(crash.Variable)
	if !isTable {
		return
	}
	cell, _ := p.Cell(crash.Key)
	box := f.keptInView(f.boxOf(p, cell))
	box = box.Inset(min(box.Size().X/2-8, 0))
	cross := box.Inset(box.Size().X * 0.3)
	f.Fill(rounded(new(paint.Path), box), f.Theme.Floor.Mix(f.Theme.Wrong, 0.25))
	f.outline(box, paint.Pen{Color: f.Theme.Wrong, Width: 2.5, Dash: 5, Gap: 5})
	f.Stroke(new(paint.Path).Line(cross.Min, cross.Max).Line(paint.XY(cross.Min.X, cross.Max.Y), paint.XY(cross.Max.X, cross.Min.Y)), paint.Pen{Color: f.Theme.Wrong, Width: 3})
	f.tag(variable.Spell(crash.Key), box, f.Theme.Wrong)
}

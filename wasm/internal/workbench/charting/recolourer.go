package charting

import (
	"strings"

	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/board/canvas"
	"gridwalk/wasm/internal/board/document"
	"gridwalk/wasm/internal/render/scene"
	"gridwalk/wasm/internal/rpc"
	"gridwalk/wasm/internal/rpc/calls"
	"gridwalk/wasm/internal/shell/notice"
)

// NewColour stands for a colour that is being added.
const NewColour = -1

// Recolourer finds floss for one colour of a chart. Each change is one step of its editor.
type Recolourer struct {
	// Found is the floss that matches the words, the best first.
	Found []scene.Floss

	client  *rpc.Client
	call    *rpc.Call
	notices *notice.Center
	editor  *document.Editor
	drawing *canvas.Drawing
	colour  int
	words   string
	// after is called once the palette has changed.
	after func()
}

// Start turns to a colour, by its index in the palette, or to NewColour.
func (r *Recolourer) Start(editor *document.Editor, drawing *canvas.Drawing, colour int, after func()) {
	r.editor, r.drawing, r.colour, r.after, r.Found = editor, drawing, colour, after, nil
	r.Search("")
}

// Colour returns the colour that is being changed, unless one is being added.
func (r *Recolourer) Colour() (scene.Tool, bool) {
	if palette := r.drawing.Palette(); r.colour != NewColour && r.colour < len(palette) {
		return palette[r.colour], true
	}
	return scene.Tool{}, false
}

// Words returns what is being searched for.
func (r *Recolourer) Words() string { return r.words }

// Searching reports whether Found is still that of other words.
func (r *Recolourer) Searching() bool { return r.call.Pending() }

// Search looks for a number or a name. No words find the floss that is most like the colour.
func (r *Recolourer) Search(words string) {
	r.words = words
	r.search(func() {})
}

func (r *Recolourer) search(done func()) {
	query := calls.FlossQuery{Words: r.words}
	if colour, changing := r.Colour(); changing {
		query.Like = new(colour.Swatch.Color.Hex())
	}
	r.call = calls.FindFloss.Call(r.client, query, func(found []scene.Floss, failure *rpc.Failure) {
		if r.Found = found; failure != nil {
			r.notices.Fail(failure.Cause)
		}
		done()
	})
}

// TakeFirst takes the best match for the words, if there are any.
func (r *Recolourer) TakeFirst() {
	r.search(func() {
		if len(r.Found) > 0 && strings.TrimSpace(r.words) != "" {
			r.Take(r.Found[0])
		}
	})
}

// Others returns the chart's other colours that have the words in their names, by their indexes.
func (r *Recolourer) Others() (indexes []int) {
	for i, other := range r.drawing.Palette() {
		name, matches := strings.ToLower(other.Label.String()), r.colour != NewColour && i != r.colour
		for word := range strings.FieldsSeq(strings.ToLower(r.words)) {
			matches = matches && strings.Contains(name, word)
		}
		if matches {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// Take gives the colour a floss, or adds that.
func (r *Recolourer) Take(f scene.Floss) {
	g, charting := r.editor.Document().Grid(), r.editor.Puzzle().Spec.Charting
	if _, changing := r.Colour(); changing {
		r.change(charting.Swap(g, r.colour, f))
	} else {
		r.change(charting.Add(g, f))
	}
}

// MergeInto gives the colour's stitches another colour of the chart.
func (r *Recolourer) MergeInto(other int) {
	r.change(r.editor.Puzzle().Spec.Charting.Merge(r.editor.Document().Grid(), r.colour, other))
}

func (r *Recolourer) change(g *grid.Grid, colour int) {
	before, changing := r.Colour()
	colours := len(r.drawing.Palette())
	if g == nil {
		r.notices.Fail(puzzle.Msg("a chart can have from 1 to {0} colours", colours))
		return
	}
	changed := r.editor.Replace(g)
	if !changing {
		r.editor.Document().SetEditing(true) // a colour is added to draw with
	}
	r.drawing.SetColour(colour)
	r.after()
	if !changed {
		return
	}
	now, revision := r.drawing.Palette()[colour].Label, r.editor.Revision()
	news := puzzle.Msg("Added {0}.", now)
	if len(r.drawing.Palette()) < colours {
		news = puzzle.Msg("Merged {0} into {1}.", before.Label, now)
	} else if changing {
		news = puzzle.Msg("Swapped {0} for {1}.", before.Label, now)
	}
	editor := r.editor
	r.notices.Tell(news, notice.Offer{Label: puzzle.Msg("Undo"), Take: editor.Undo}).While = func() bool { return editor.Revision() == revision }
}

// Close ends the search.
func (r *Recolourer) Close() { r.call.Cancel() }

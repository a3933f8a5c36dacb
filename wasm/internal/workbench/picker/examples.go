package picker

import (
	"gridwalk/wasm/internal/board/document"
	"gridwalk/wasm/internal/rpc"
	"gridwalk/wasm/internal/rpc/calls"
)

// Examples is the list of one puzzle's examples.
type Examples struct {
	client      *rpc.Client
	illustrator Illustrator

	cards []Card
	call  *rpc.Call
}

// NewExamples returns a list that is closed.
func NewExamples(client *rpc.Client, illustrator Illustrator) *Examples {
	return &Examples{client: client, illustrator: illustrator}
}

// Cards returns the examples, in their order.
func (e *Examples) Cards() []Card { return e.cards }

// Open lists a puzzle's examples, and starts drawing their thumbnails.
func (e *Examples) Open(p *document.Puzzle) {
	e.cards = nil
	for _, example := range p.Spec.Examples {
		e.cards = append(e.cards, Card{Name: example.Name, Detail: example.Lesson})
	}
	e.illustrateFrom(p, 0)
}

// Close stops the drawing.
func (e *Examples) Close() { e.call.Cancel() }

func (e *Examples) illustrateFrom(p *document.Puzzle, i int) {
	if i == len(e.cards) {
		return
	}
	e.call = p.LoadExample(e.client, i, func(example calls.Opened, failure *rpc.Failure) {
		// A card does without its picture; opening it tells of any failure.
		if failure == nil {
			e.cards[i].Thumbnail = e.illustrator.thumbnail(p, p.Unpack(example.Grid))
		}
		e.illustrateFrom(p, i+1)
	})
}

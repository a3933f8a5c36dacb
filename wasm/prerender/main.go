// Prerender prints, as JSON, what the page shows before the app runs: the
// loader's phrases, and a poster of the opening example. The site's build runs it.
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"log"
	"os"

	"gridwalk/solver"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/render/scene"
	"gridwalk/wasm/internal/render/views"
	"gridwalk/wasm/internal/shell/lang"
)

// output has the fields of site.Prerendered.
type output struct {
	Phrases     map[string]map[string]string
	Puzzle      string
	Poster      string
	PosterStyle string
}

func main() {
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	view := views.All[0]
	info, example := view.Kind().Info(), view.Spec().Examples[0]
	reading, err := solver.Read(view.Kind(), []byte(example.Text))
	if err != nil {
		return fmt.Errorf("reading the opening example: %w", err)
	}
	result, err := view.Solve(context.Background(), reading.Grid, ignorePartial)
	if err != nil {
		return fmt.Errorf("solving the opening example: %w", err)
	}
	p := poster{view: view, board: reading.Grid, solution: view.Open(reading.Grid, result)}
	captions := map[string]puzzle.Message{"exampleName": example.Name, "exampleHeadline": p.solution.Headline(), "exampleRules": info.Rules}
	return json.NewEncoder(os.Stdout).Encode(output{Phrases: phrasesWith(captions), Puzzle: info.Name, Poster: p.html(), PosterStyle: p.css()})
}

func ignorePartial(scene.Result) {}

func phrasesWith(messages map[string]puzzle.Message) map[string]map[string]string {
	phrases := lang.LoaderPhrases()
	for _, language := range lang.Languages {
		catalog := language.Catalog()
		for name, message := range messages {
			phrases[language.Code][name] = message.Translate(catalog)
		}
	}
	return phrases
}

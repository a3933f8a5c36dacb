package lang

import "gridwalk/solver/puzzle"

// LoaderPhrases returns what the page's loader says while the app is not
// running, by language code and then by the loader's name for the phrase.
func LoaderPhrases() map[string]map[string]string {
	messages := map[string]puzzle.Message{
		"loading": puzzle.Msg("Loading…"),
		"example": puzzle.Msg("An example, while Gridwalk loads"),
		"failed":  puzzle.Msg("Gridwalk could not be loaded."),
		"died":    puzzle.Msg("Gridwalk has stopped because of an error. Your saved drafts are safe."),
		"onDisk":  puzzle.Msg("This page needs to be built and served: run “make run”. Without a server, open the single file:"),
		"reload":  puzzle.Msg("Reload"),
	}
	phrases := map[string]map[string]string{}
	for _, language := range Languages {
		catalog := language.Catalog()
		phrases[language.Code] = map[string]string{}
		for name, message := range messages {
			phrases[language.Code][name] = message.Translate(catalog)
		}
	}
	return phrases
}

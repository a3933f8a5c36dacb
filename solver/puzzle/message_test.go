package puzzle

import "testing"

func TestMessageFillsItsFormat(t *testing.T) {
	catalog := map[string]string{"{0} takes {1} {1|step|steps}": "{1} adım: {0}", "the thief": "hırsız"}
	for _, c := range []struct {
		message          Message
		english, turkish string
	}{
		{Msg("{0} takes {1} {1|step|steps}", Msg("the thief"), 1), "the thief takes 1 step", "1 adım: hırsız"},
		{Msg("{0} takes {1} {1|step|steps}", "the thief", 2), "the thief takes 2 steps", "2 adım: the thief"},
		{Msg("{x} and {7} stay, {0} too", "{0}"), "{x} and {7} stay, {0} too", "{x} and {7} stay, {0} too"},
	} {
		if got := c.message.String(); got != c.english {
			t.Errorf("got %q, want %q", got, c.english)
		}
		if got := c.message.Translate(catalog); got != c.turkish {
			t.Errorf("got %q, want %q", got, c.turkish)
		}
	}
}

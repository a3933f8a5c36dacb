package link

import (
	"strings"
	"unicode"

	"gridwalk/solver/internal/text"
)

// Is reports whether pasted looks like a link, even a cut or altered one: a
// fragment with or without its '#', or a URL, perhaps with Markdown, punctuation
// or a few words around it. It turns a puzzle down after its first few lines.
func Is(pasted string) bool {
	fragment, rest := locate(pasted)
	if !onlyWrapping(rest) {
		return false
	}
	if after, ok := strings.CutPrefix(fragment, magic); ok {
		return after == "" || text.IsDigit(after[0]) || strings.Contains(after, "-")
	}
	// What is left of a link that was cut to one letter, or altered near its start.
	head, digits, _ := strings.Cut(fragment, "-")
	return fragment == magic[:1] ||
		len(head) <= 4 && len(digits) >= 20 && strings.ToLower(digits[:20]) != digits[:20] && !strings.Contains(digits[12:], "-")
}

// locate returns the link in pasted if there is one, and the lines after it.
func locate(pasted string) (fragment, rest string) {
	const longestLead = 2048
	lead := pasted[:min(len(pasted), longestLead)]
	// In [text](address) the address counts, and the text may be a shortened link.
	start := strings.LastIndex(lead, "#"+magic)
	if start < 0 {
		start = strings.LastIndex(lead, "\n"+magic)
	}
	if start < 0 && strings.Contains(lead, "://") {
		start = strings.IndexByte(lead, '#')
	}
	if start++; start == 0 {
		start = len(lead) - len(strings.TrimLeft(lead, wrapping+"#"))
	}
	fragment = linkCharacters(pasted[start:])
	_, rest, _ = strings.Cut(pasted[start+len(fragment):], "\n")
	return strings.TrimRight(fragment, "-"), rest
}

const wrapping = " \t\r\n`*_~<>()[]\"'“”‘’«».,;:!?\ufeff\u00a0"

func linkCharacters(s string) string {
	for i := range len(s) {
		if b := s[i]; !text.IsLetter(b) && !text.IsDigit(b) && b != '-' {
			return s[:i]
		}
	}
	return s
}

// onlyWrapping reports whether the lines after a link are words or more of the
// link. If they are anything else, the link is just the title of a puzzle.
func onlyWrapping(rest string) bool {
	for line := range strings.Lines(rest) {
		if line = strings.TrimSpace(line); strings.Trim(line, "`~") == "" {
			continue
		}
		letters := 0
		for _, r := range line {
			if unicode.IsLetter(r) && r|0x20 != 'x' && r|0x20 != 's' {
				letters++
			}
		}
		return 3*letters > len(line)
	}
	return true
}

// candidates returns the link in pasted, and the same with the following lines
// joined to it, in case an e-mail program wrapped it.
func candidates(pasted string) []string {
	fragment, rest := locate(pasted)
	return []string{fragment, fragment + linkCharacters(strings.Join(strings.Fields(rest), ""))}
}

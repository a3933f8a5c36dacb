package pack

import (
	"html"
	"strings"
)

// The statements use no more of TeX than this.
var (
	texSigns    = strings.NewReplacer(`\le`, "≤", `{\i}`, "ı", "``", "“", "''", "”")
	texCommands = map[string]string{`\problemname{`: "h1", `\section*{`: "h2", `\texttt{`: "code"}
)

// statementHTML is for DOMjudge, which does not read TeX.
func statementHTML(title string, tex []byte) []byte {
	text := html.EscapeString(texSigns.Replace(string(tex)))
	for command, tag := range texCommands {
		text = enclose(text, command, "}", tag)
	}
	page := "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<title>" + html.EscapeString(title) + "</title>\n"
	for paragraph := range strings.SplitSeq(strings.ReplaceAll(enclose(text, "$", "$", "var"), "</h2>", "</h2>\n"), "\n\n") {
		if !strings.HasPrefix(paragraph, "<h") {
			paragraph = "<p>" + strings.TrimSpace(paragraph) + "</p>"
		}
		page += paragraph + "\n"
	}
	return []byte(page + "</html>\n")
}

// enclose turns each stretch from start to end into an element.
func enclose(text, start, end, tag string) string {
	before, rest, found := strings.Cut(text, start)
	if !found {
		return text
	}
	inside, after, _ := strings.Cut(rest, end)
	return before + "<" + tag + ">" + inside + "</" + tag + ">" + enclose(after, start, end, tag)
}

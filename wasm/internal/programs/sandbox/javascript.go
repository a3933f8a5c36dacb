package sandbox

import (
	"context"
	"strings"
	"time"

	"gridwalk/solver/judge"
	"gridwalk/solver/puzzle"
)

// A rehearsal is a run in a slow interpreter that can limit memory, which the
// browser's engine cannot. See web/runtimes/sandbox/rehearsal.js.
const (
	largestRehearsal = 20 << 10
	rehearsalTime    = 10 * time.Second
)

var javaScriptRuntime = Runtime{Script: "run-javascript", Archives: []string{"quickjs"}}

type javaScript struct{ *instance }

func buildJavaScript(ctx context.Context, w *workers, source string) (language, error) {
	j := javaScript{&instance{workers: w, runtime: javaScriptRuntime, program: map[string][]byte{"main.js": []byte(asFunctionBody(source))}}}
	result, err := j.start(ctx)
	if err != nil || result.succeeded() {
		return j, err
	}
	j.close()
	message, place, _ := strings.Cut(string(result.Stderr), "\n")
	// What is left open shows only in the line that closes the function around the program.
	line := min(firstNumberAfter(place, "main.js:"), strings.Count(strings.TrimRight(source, "\n"), "\n")+1)
	return nil, &Refusal{Output: message, Remarks: remarkAt(line, message)}
}

func (j javaScript) run(ctx context.Context, command Command, limit time.Duration) (Result, error) {
	if len(command.Stdin) <= largestRehearsal {
		rehearsal := command
		rehearsal.Args = append([]string{"rehearse"}, command.Args[1:]...)
		result, err := j.instance.run(ctx, rehearsal, limit+rehearsalTime)
		if err != nil || result.Stop == OutOfMemory {
			return result, err
		}
	}
	return j.instance.run(ctx, command, limit)
}

func (javaScript) explain(result Result) explanation {
	switch {
	case result.Stop == Missing:
		return unsupported(noModule(result.Error))
	case result.Stop == "":
		return exited(result.Status)
	case containsAny(strings.ToLower(result.Error), "out of memory", "allocation failed", "allocation size overflow", "invalid string length"):
		return explanation{ending: judge.OutOfMemory}
	}
	return crashed(puzzle.Message{Text: brief(result.Error)})
}

func (j javaScript) locate(_ context.Context, result Result) explanation {
	why := j.explain(result)
	why.line = firstNumberAfter(result.Stack, "main.js:")
	return why
}

// asFunctionBody turns what only a file may have, such as imports, into plain
// statements. Every line keeps its number.
func asFunctionBody(source string) string {
	if strings.HasPrefix(source, "#!") {
		source = "//" + source
	}
	source = strings.ReplaceAll(source, "import.meta", `({ url: "file:///main.js" })`)
	source = strings.ReplaceAll(source, "await import(", "await require(")
	var body strings.Builder
	for source != "" {
		indented := strings.TrimLeft(source, " \t")
		if statement, rest, ok := cutImport(indented); ok {
			body.WriteString(statement)
			source = strings.TrimPrefix(rest, ";")
			continue
		}
		line, rest, _ := strings.Cut(source, "\n")
		if exported, ok := strings.CutPrefix(line, "export "); ok {
			line = strings.TrimPrefix(exported, "default ")
		}
		body.WriteString(line + "\n")
		source = rest
	}
	return body.String()
}

// cutImport rewrites the import that a text starts with, if it does.
func cutImport(text string) (statement, rest string, ok bool) {
	text, ok = strings.CutPrefix(text, "import")
	quote := strings.IndexAny(text, `"'`)
	if !ok || quote < 1 || !strings.Contains(" {*", text[:1]) {
		return "", "", false
	}
	name, rest, closed := strings.Cut(text[quote+1:], text[quote:quote+1])
	names, named := strings.CutSuffix(strings.TrimRight(text[:quote], " "), "from")
	if !closed || !named {
		return "", "", false
	}
	module := ` = require("` + name + `")`
	whole, members, _ := strings.Cut(names, "{")
	var bindings []string
	for binding := range strings.SplitSeq(whole, ",") {
		if words := strings.Fields(binding); len(words) > 0 {
			bindings = append(bindings, words[len(words)-1]+module) // "fs" or "* as fs"
		}
	}
	if members != "" {
		bindings = append(bindings, "{"+strings.ReplaceAll(members, " as ", ": ")+module)
	}
	return "const " + strings.Join(bindings, ", ") + ";" + strings.Repeat("\n", strings.Count(whole, "\n")), rest, true
}

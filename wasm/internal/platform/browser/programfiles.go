//go:build js

package browser

import (
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/programs/program"
	"gridwalk/wasm/internal/workbench"
)

// OnPrograms tests the files that are chosen in the input with the given id. It
// calls chosen at once, since reading them takes a moment.
func (p *Page) OnPrograms(id string, bench *workbench.Workbench, chosen func()) {
	input := p.element(id)
	input.on("change", func(object) {
		if files := input.get("files"); files.length() > 0 {
			chosen()
			readPrograms(files, bench)
		}
		input.set("value", "") // so that the same file can be chosen again
	})
}

func namesOf(files object) []string {
	names := make([]string, files.length())
	for i := range names {
		names[i] = files.index(i).get("name").text()
	}
	return names
}

// readPrograms reads one byte more than a source may have, which is enough to refuse it.
func readPrograms(files object, bench *workbench.Workbench) {
	open, names := bench.Programs.Expect(), namesOf(files)
	inputs, left := make([]workbench.Input, len(names)), len(names)
	finish := func() {
		left--
		if left == 0 {
			open(inputs)
		}
	}
	for i, name := range names {
		inputs[i].Name = name
		files.index(i).call("slice", 0, program.MaxSource+1).call("arrayBuffer").then(func(buffer object) {
			inputs[i].Data = fromArray(construct("Uint8Array", buffer))
			finish()
		}, func(object) {
			bench.Notices.Fail(puzzle.Msg("the browser could not read {0}", name))
		})
	}
}

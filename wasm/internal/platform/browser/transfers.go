//go:build js

package browser

import (
	"slices"
	"time"

	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/board/canvas"
	"gridwalk/wasm/internal/board/document"
	"gridwalk/wasm/internal/store/drafts"
	"gridwalk/wasm/internal/workbench"
)

// OnFile calls use with each file that is chosen in the input with the given id.
func (p *Page) OnFile(id string, bench *workbench.Workbench, use func(workbench.Input)) {
	input := p.element(id)
	input.on("change", func(object) {
		if file := input.get("files").index(0); file.truthy() {
			readFile(file, bench, use)
		}
		input.set("value", "") // so that the same file can be chosen again
	})
}

func (p *Page) listenToTransfers(bench *workbench.Workbench) {
	p.document.on("dragover", quietly(func(event object) { event.call("preventDefault") }))
	p.document.on("drop", func(event object) {
		transfer := event.get("dataTransfer")
		switch files, folders, names := dropped(transfer); {
		case len(folders) > 0 || slices.ContainsFunc(names, bench.Programs.Takes):
			event.call("preventDefault")
			p.readFiles(files, folders, bench, bench.Programs.Expect())
		case len(files) > 0:
			event.call("preventDefault")
			readFile(files[0], bench, bench.Opener.Receive)
		case !event.get("defaultPrevented").truthy(): // or else the code editor has taken it
			receive(event, transfer, bench)
		}
	})
	byMiddleButton := p.watchMiddleButton()
	p.document.on("paste", func(event object) {
		if byMiddleButton() {
			event.call("preventDefault")
			return
		}
		receive(event, event.get("clipboardData"), bench)
	})
}

// watchMiddleButton returns a way to tell whether the middle button has just been
// let go outside any text field. On Linux that pastes the selection, wherever the
// focus is, though the user only meant to pan.
func (p *Page) watchMiddleButton() (justReleased func() bool) {
	released := false
	p.document.onCapture("pointerup", func(event object) {
		released = buttonOf(event) == canvas.MiddleButton && !takesText(event.get("target"))
		if released {
			p.After(500*time.Millisecond, func() { released = false })
		}
	})
	p.document.onCapture("keydown", func(object) { released = false })
	return func() bool { return released }
}

// receive opens what was pasted or dropped, unless a field can hold it. Text
// wins over a file, since spreadsheets also copy a picture of their cells.
func receive(event, transfer object, bench *workbench.Workbench) {
	text, target := transfer.call("getData", "text/plain").text(), event.get("target")
	role := ""
	if takesText(target) {
		role = target.get("dataset").get("takes").text()
		if role == "" || text != "" && len(text) <= document.MaxTextBytes {
			return
		}
	}
	event.call("preventDefault")
	switch files := transfer.get("files"); {
	case text != "" && role == "answer":
		bench.Current().Quiz.Give(text)
	case text != "":
		bench.Opener.Receive(workbench.Input{Data: []byte(text)})
	case files.length() > 0:
		readFile(files.index(0), bench, bench.Opener.Receive)
	}
}

// readFile looks at a file's start first, since that decides how large it may be.
func readFile(file object, bench *workbench.Workbench, use func(workbench.Input)) {
	in := workbench.Input{Name: file.get("name").text()}
	read := func(blob object, done func([]byte)) {
		blob.call("arrayBuffer").then(func(buffer object) {
			done(fromArray(construct("Uint8Array", buffer)))
		}, func(object) {
			bench.Notices.Fail(puzzle.Msg("the browser could not read {0}", in.Name))
		})
	}
	read(file.call("slice", 0, drafts.BackupHead), func(head []byte) {
		if limit := workbench.SizeLimit(head); file.get("size").number() > float64(limit) {
			in.Limit = limit
			use(in)
			return
		}
		read(file, func(data []byte) {
			in.Data = data
			use(in)
		})
	})
}

//go:build js

package browser

import (
	"context"
	"errors"
	"path"
	"slices"
	"strings"
	"time"

	"gridwalk/solver/judge/class"
	"gridwalk/solver/problem"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/programs/pane"
	"gridwalk/wasm/internal/workbench"
)

// OnFiles reads the files or the folder that are chosen in the input with the given id. It calls
// expect at once, since that takes a moment, and then what expect returns: with none, if they cannot be read.
func (p *Page) OnFiles(id string, bench *workbench.Workbench, expect func() (open func([]pane.File))) {
	input := p.element(id)
	input.on("change", func(object) {
		if files := itemsOf(input.get("files")); len(files) > 0 {
			p.readFiles(files, nil, bench, expect())
		}
		input.set("value", "") // so that the same file can be chosen again
	})
}

func itemsOf(list object) []object {
	items := make([]object, list.length())
	for i := range items {
		items[i] = list.index(i)
	}
	return items
}

// dropped returns the files and the folders of a drop, and their names. A folder's ends in a slash.
func dropped(transfer object) (files, folders []object, names []string) {
	for _, item := range itemsOf(transfer.get("items")) {
		if item.get("kind").text() != "file" {
			continue
		}
		if entry := item.call("webkitGetAsEntry"); entry.truthy() && entry.get("isDirectory").truthy() {
			folders, names = append(folders, entry), append(names, entry.get("name").text()+"/")
		} else if file := item.call("getAsFile"); file.truthy() {
			files, names = append(files, file), append(names, file.get("name").text())
		}
	}
	return files, folders, names
}

func (p *Page) readFiles(files, folders []object, bench *workbench.Workbench, open func([]pane.File)) {
	go func() {
		var r fileReader
		err := r.addAll(files, folders)
		p.Soon(func() {
			if refusal, refused := errors.AsType[*puzzle.Error](err); refused {
				bench.Notices.Fail(refusal.Cause)
				r.files = nil
			}
			open(r.files)
		})
	}()
}

// A fileReader reads what matters of files and folders. It waits, so it needs a goroutine of
// its own. Its errors are of type *puzzle.Error.
type fileReader struct {
	files []pane.File
	tally class.Tally
}

func (r *fileReader) addAll(files, folders []object) error {
	for _, file := range files {
		// A chosen folder comes as its files, each with a path.
		name := file.get("webkitRelativePath").text()
		if slices.ContainsFunc(strings.Split(name, "/")[1:], class.IsPassedOver) {
			continue
		}
		if err := r.addFile(path.Join(path.Dir(name), file.get("name").text()), file); err != nil {
			return err
		}
	}
	for _, folder := range folders {
		if err := r.addEntry(folder.get("name").text(), folder); err != nil {
			return err
		}
	}
	return nil
}

func (r *fileReader) addFile(name string, file object) error {
	f := pane.File{Name: name, Size: int64(file.get("size").number()), Modified: time.UnixMilli(int64(file.get("lastModified").number()))}
	if class.IsRead(name, f.Size) || problem.IsRead(name, f.Size) {
		if err := r.tally.Add(0, f.Size); err != nil {
			return err
		}
		buffer, err := file.awaitCall(context.Background(), "arrayBuffer")
		if err != nil {
			return unreadable(name)
		}
		f.Data = fromArray(construct("Uint8Array", buffer))
	}
	r.files = append(r.files, f)
	return r.tally.Add(1, 0)
}

func (r *fileReader) addEntry(name string, entry object) error {
	if !entry.get("isDirectory").truthy() {
		file, ok := callBack(entry, "file")
		if !ok {
			return unreadable(name)
		}
		return r.addFile(name, file)
	}
	r.files = append(r.files, pane.File{Name: name + "/"})
	err := r.tally.Add(1, 0)
	for reader := entry.call("createReader"); err == nil; {
		batch, ok := callBack(reader, "readEntries")
		if !ok {
			return unreadable(name)
		} else if batch.length() == 0 {
			break
		}
		for _, child := range itemsOf(batch) {
			if base := child.get("name").text(); err == nil && !class.IsPassedOver(base) {
				err = r.addEntry(name+"/"+base, child)
			}
		}
	}
	return err
}

// callBack waits for a method that takes one function for success and one for failure.
func callBack(o object, method string) (result object, ok bool) {
	done := make(chan bool, 1)
	o.call(method, firstOf(func(value object) {
		result = value
		done <- true
	}, func(object) { done <- false })...)
	ok = <-done
	return result, ok
}

func unreadable(name string) error {
	return &puzzle.Error{Cause: puzzle.Msg("the browser could not read {0}", name)}
}

package export

import (
	"fmt"

	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/rpc"
	"gridwalk/wasm/internal/rpc/calls"
	"gridwalk/wasm/internal/workbench/task"
)

// TestPack downloads a zip of numbered tests.
func (e *Exporter) TestPack(seed uint64) {
	e.downloadZip(calls.TestPack, seed, puzzle.Msg("Making the test pack…"), fmt.Sprintf("%s-tests-seed-%d.zip", e.info().Name, seed))
}

// ProblemPackage downloads a zip for a contest judge, which takes the file's name
// for the problem's short name.
func (e *Exporter) ProblemPackage(seed uint64) {
	e.downloadZip(calls.ProblemPackage, seed, puzzle.Msg("Making the problem package…"), e.info().Name+".zip")
}

func (e *Exporter) downloadZip(call rpc.Method[calls.GenerateRequest, calls.File], seed uint64, doing puzzle.Message, name string) {
	t := e.tasks.Start(doing)
	progress := func(partial calls.File) { t.Done, t.Total = partial.Done, partial.Total }
	task.Call(t, call, calls.GenerateRequest{Kind: e.info().Name, Recipe: puzzle.Recipe{Seed: seed}}, progress, func(zip calls.File) {
		t.Finish()
		e.browser.Download(name, "application/zip", zip.Data)
	})
}

//go:build !js

package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestClasses(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: "testdata/class", RequireExplicitExec: true, Setup: func(env *testscript.Env) error {
		return os.CopyFS(filepath.Join(env.WorkDir, "sent"), os.DirFS("../../judge/class/testdata"))
	}})
}

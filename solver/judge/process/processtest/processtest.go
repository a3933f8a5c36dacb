// Package processtest compiles the programs of tests, once for all runs.
package processtest

import (
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

var compilerVersion = sync.OnceValue(func() []byte {
	version, _ := exec.Command("g++", "--version").Output() // compiling will say that it is missing
	return version
})

// Compile returns the executable of a file of C or C++. It is kept in the user's cache, by the
// compiler, the flags and the sources and headers of the file's folder.
func Compile(t testing.TB, name string, flags ...string) string {
	t.Helper()
	headers, _ := filepath.Glob(filepath.Join(filepath.Dir(name), "*.h"))
	sum := sha256.New()
	fmt.Fprintln(sum, string(compilerVersion()), flags)
	for _, file := range append(headers, name) {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		sum.Write(data)
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		cache = t.TempDir()
	}
	binary := filepath.Join(cache, "gridwalk-tests", fmt.Sprintf("%.12x.exe", sum.Sum(nil)))
	if _, err := os.Stat(binary); err == nil {
		return binary
	}
	compiler, unfinished := "g++", fmt.Sprint(binary, os.Getpid())
	if strings.HasSuffix(name, ".c") {
		compiler = "gcc"
	}
	if err := os.MkdirAll(filepath.Dir(binary), 0o777); err != nil {
		t.Fatal(err)
	}
	if said, err := exec.Command(compiler, append([]string{"-o", unfinished, name}, flags...)...).CombinedOutput(); err != nil {
		t.Fatalf("%s: %s%v", name, said, err)
	}
	if err := os.Rename(unfinished, binary); err != nil {
		t.Fatal(err)
	}
	return binary
}

package process

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"gridwalk/solver/judge/source"
)

// A toolchain is an installed compiler or interpreter, with all that it needs when it is confined.
type toolchain struct {
	tool  string
	read  []string // files and folders, besides the system's
	cache []string // folders that it writes to, when it builds
	env   []string
}

// A search finds a language's toolchain once for each PATH and folder, by which
// version managers go.
type search struct {
	language     source.Language
	path, folder string
}

var toolchains sync.Map // by search, a func() (*toolchain, error)

func findToolchain(l source.Language) (*toolchain, error) {
	folder, _ := os.Getwd()
	find, _ := toolchains.LoadOrStore(search{l, os.Getenv("PATH"), folder}, sync.OnceValues(func() (*toolchain, error) {
		r := recipes[l]
		for _, name := range r.tools {
			path, err := exec.LookPath(name)
			found := toolchain{tool: path}
			if err == nil && r.locate != nil {
				found, err = r.locate(path) // fails for Python 2, or the stub that Windows has for Python
			}
			if err == nil {
				found.read = append(found.read, installedWith(found.tool)...)
				return &found, nil
			}
		}
		return nil, fmt.Errorf("%s is not installed: found no %s on the PATH", l.Name(), strings.Join(r.tools, " or "))
	}))
	return find.(func() (*toolchain, error))()
}

// ask returns the lines that a tool prints, if there are as many as wanted.
func ask(lines int, tool string, args ...string) ([]string, error) {
	printed, err := exec.Command(tool, args...).Output()
	answer := strings.Split(strings.TrimSpace(strings.ReplaceAll(string(printed), "\r", "")), "\n")
	if err == nil && len(answer) != lines {
		err = errors.New("it gave a strange answer")
	}
	return answer, err
}

func locatePython(tool string) (toolchain, error) {
	// -I keeps the current folder's modules from being imported, unconfined.
	paths, err := ask(3, tool, "-I", "-X", "utf8", "-c", `import site, sys; print(sys.executable, sys.base_prefix, site.getusersitepackages(), sep="\n")`)
	if err != nil {
		return toolchain{}, err
	}
	return toolchain{tool: paths[0], read: append(installedUnder(paths[1]), paths[2])}, nil
}

func locateNode(tool string) (toolchain, error) {
	paths, err := ask(1, tool, "-p", "process.execPath")
	return toolchain{tool: paths[0], env: []string{"OPENSSL_CONF=" + os.DevNull}}, err
}

func locateGo(tool string) (toolchain, error) {
	paths, err := ask(2, tool, "env", "GOROOT", "GOCACHE")
	if err == nil {
		tool, err = exec.LookPath(filepath.Join(paths[0], "bin", "go"))
	}
	if err != nil {
		return toolchain{}, err
	}
	// With no cache, each build would compile Go's library. Only the compiler gets it.
	_ = os.MkdirAll(paths[1], 0o777) // go will say what is wrong
	return toolchain{tool: tool, read: paths[:1], cache: paths[1:], env: []string{"GOROOT=" + paths[0], "GOCACHE=" + paths[1]}}, nil
}

var javaHome = regexp.MustCompile(`java\.home = ([^\r\n]+)`)

// locateJava finds the kit of a javac. The java on the PATH may be too old for its classes.
func locateJava(tool string) (toolchain, error) {
	printed, err := exec.Command(tool, "-J-XshowSettings:properties", "-version").CombinedOutput()
	found := javaHome.FindSubmatch(printed)
	if err != nil || found == nil {
		return toolchain{}, errors.Join(err, errors.New("it names no home"))
	}
	// Up to Java 8, the home is a folder inside the kit.
	kit := strings.TrimSuffix(string(found[1]), string(filepath.Separator)+"jre")
	tool, err = exec.LookPath(filepath.Join(kit, "bin", "javac"))
	return toolchain{tool: tool, read: []string{kit}}, err
}

// installedWith lists what has been installed with a program, under its own name and its target's.
func installedWith(tool string) []string {
	target, _ := filepath.EvalSymlinks(tool)
	return slices.Concat([]string{tool}, installedUnder(filepath.Dir(filepath.Dir(tool))), installedUnder(filepath.Dir(filepath.Dir(target))))
}

// installedUnder leaves out the rest of a prefix, which may be the home folder.
func installedUnder(prefix string) []string {
	if !filepath.IsAbs(prefix) {
		return nil
	}
	return matching(prefix, "bin", "lib", "lib32", "lib64", "libexec", "include", "*-linux-gnu", "Cellar", "pyvenv.cfg")
}

func matching(folder string, patterns ...string) []string {
	var found []string
	for _, pattern := range patterns {
		names, _ := fs.Glob(os.DirFS(folder), pattern)
		for _, name := range names {
			found = append(found, filepath.Join(folder, name))
		}
	}
	return found
}

// systemFiles are those that every confined program may read.
var systemFiles = sync.OnceValue(func() []string {
	return slices.Concat(installedUnder("/"), installedUnder("/usr"), installedUnder("/usr/local"), matching("/",
		"usr/share", "nix/store", "gnu/store", "etc/ld.so.*", "etc/ld-musl-*", "etc/localtime", "etc/java*", "etc/python*", "etc/crypto-policies",
		"dev/zero", "dev/random", "dev/urandom", "proc/cpuinfo", "proc/meminfo", "proc/stat", "sys/devices/system/cpu"))
})

// These variables name folders of a toolchain.
var searchPaths = []string{"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH", "LD_LIBRARY_PATH"}

// surroundings returns the environment of a confined program, which has none of the
// user's secrets, and all that it may read.
func (t *toolchain) surroundings() (env, read []string) {
	path := []string{filepath.Dir(t.tool), "/usr/local/bin", "/usr/bin", "/bin"}
	env = []string{"PATH=" + strings.Join(path, ":"), "CCACHE_DISABLE=1"}
	read = slices.Concat(systemFiles(), t.read)
	for _, setting := range os.Environ() {
		switch name, value, _ := strings.Cut(setting, "="); {
		case slices.Contains(searchPaths, name):
			env = append(env, setting)
			read = append(read, slices.DeleteFunc(filepath.SplitList(value), func(folder string) bool { return !filepath.IsAbs(folder) })...)
		case name == "HOME" || name == "LANG" || name == "TZ" || strings.HasPrefix(name, "LC_"):
			env = append(env, setting)
		}
	}
	return append(env, t.env...), read
}

// toolsOnPath is the toolchain of an executable, which may be a script.
func toolsOnPath() *toolchain {
	t := &toolchain{}
	var path []string
	for _, folder := range filepath.SplitList(os.Getenv("PATH")) {
		if filepath.IsAbs(folder) && filepath.Base(folder) == "bin" {
			path, t.read = append(path, folder), append(t.read, installedUnder(filepath.Dir(folder))...)
		}
	}
	t.env = []string{"PATH=" + strings.Join(path, ":"), "OPENSSL_CONF=" + os.DevNull}
	return t
}

package process

import (
	"bytes"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
)

var (
	javaCommentOrText = regexp.MustCompile(`(?s)//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`)
	javaPublicType    = regexp.MustCompile(`\bpublic\s+(?:(?:final|abstract|strictfp)\s+)*(?:class|interface|enum|record)\s+([\pL\pN_$]+)`)
)

// javaFileName is the name that javac demands, whatever the student's file is
// called: that of its public top-level class.
func javaFileName(source []byte) string {
	code := javaCommentOrText.ReplaceAll(source, []byte(" "))
	for _, match := range javaPublicType.FindAllSubmatchIndex(code, -1) {
		if before := code[:match[0]]; bytes.Count(before, []byte("{")) == bytes.Count(before, []byte("}")) {
			return string(code[match[2]:match[3]]) + ".java"
		}
	}
	return "Main.java"
}

// javaMainClass finds the compiled class with a method named main, preferring
// the one that the source file is named after.
func javaMainClass(build, sourceName string) string {
	usual := strings.TrimSuffix(sourceName, ".java")
	found, classes := "", os.DirFS(build)
	_ = fs.WalkDir(classes, ".", func(path string, _ fs.DirEntry, _ error) error {
		name, isClass := strings.CutSuffix(path, ".class")
		// A name in a class file comes after its length.
		data, _ := fs.ReadFile(classes, path)
		if isClass && bytes.Contains(data, []byte("\x00\x04main")) && (found == "" || strings.HasSuffix("/"+name, "/"+usual)) {
			found = strings.ReplaceAll(name, "/", ".")
		}
		return nil
	})
	if found == "" {
		return usual // java will say that it has no main method
	}
	return found
}

// javaBeside returns the java of the same kit as a javac. The one on the PATH
// may be too old for its classes.
func javaBeside(javac string) string {
	if target, err := filepath.EvalSymlinks(javac); err == nil {
		if java, err := exec.LookPath(filepath.Join(filepath.Dir(target), "java")); err == nil {
			return java
		}
	}
	return "java"
}

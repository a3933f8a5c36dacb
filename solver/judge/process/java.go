package process

import (
	"bytes"
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"

	"gridwalk/solver/judge/source"
)

var (
	javaCommentOrText = regexp.MustCompile(`(?s)//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`)
	javaPublicType    = regexp.MustCompile(`\bpublic\s+(?:(?:final|abstract|strictfp)\s+)*(?:class|interface|enum|record)\s+([\pL\pN_$]+)`)
)

// asJavacWantsIt names a file after its public top-level class, whatever the student's is called.
func asJavacWantsIt(file source.File) source.File {
	file.Data = asUTF8(file.Data)
	code := javaCommentOrText.ReplaceAll(file.Data, []byte(" "))
	for _, match := range javaPublicType.FindAllSubmatchIndex(code, -1) {
		if before := code[:match[0]]; bytes.Count(before, []byte("{")) == bytes.Count(before, []byte("}")) {
			file.Name = path.Join(path.Dir(file.Name), string(code[match[2]:match[3]])+".java")
			return file
		}
	}
	file.Name = strings.TrimSuffix(file.Name, path.Ext(file.Name)) + ".java"
	return file
}

// javaMainClass finds the compiled class with a method named main, preferring
// the one that the source file is named after.
func javaMainClass(build, sourceName string) string {
	usual := strings.TrimSuffix(sourceName, ".java")
	found, classes := "", os.DirFS(build)
	_ = fs.WalkDir(classes, ".", func(file string, _ fs.DirEntry, _ error) error {
		name, isClass := strings.CutSuffix(file, ".class")
		// A name in a class file comes after its length.
		data, _ := fs.ReadFile(classes, file)
		if isClass && bytes.Contains(data, []byte("\x00\x04main")) && (found == "" || path.Base(name) == usual) {
			found = strings.ReplaceAll(name, "/", ".")
		}
		return nil
	})
	if found == "" {
		return usual // java will say that it has no main method
	}
	return found
}

package problem

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
	"testing/fstest"

	"gridwalk/solver/grid"
	"gridwalk/solver/internal/text"
	"gridwalk/solver/judge/source"
	"gridwalk/solver/puzzle"
)

// These limit what is read of a folder or a zip.
const (
	maxEntries = 5000
	maxDepth   = 6
	maxFile    = 8 << 20
	maxRead    = 64 << 20
)

// Bundle is all that a problem's files hold.
type Bundle struct {
	Title string
	Statement
	// Tests are inputs with known answers that are secret, or too large to be samples.
	Tests []Sample
	// The programs are those of an ICPC package.
	Accepted, Checker *source.Program
	Validators        []source.Program
	// Input is the one that was on the board, if the problem was saved from there.
	Input string
	// Notes tell of what has been left out.
	Notes []puzzle.Message
}

// Document returns the problem as it is first shown. It has an ID and, if one fits, a shape.
func (b *Bundle) Document() *grid.Grid {
	b.Identify()
	b.Infer()
	return b.Grid(cmp.Or(b.Input, b.Samples[0].Input))
}

// IsFile reports whether a file is plainly a whole problem: an ICPC package as a zip, or such JSON as FromCompanion reads.
func IsFile(name string, data []byte) bool {
	has := func(part string) bool { return bytes.Contains(data, []byte(part)) }
	if strings.EqualFold(path.Ext(name), ".zip") {
		return has("data/sample/") // a zip has its names in plain text
	}
	return len(data) < maxFile && has(`"tests"`) && has(`"input"`) && has(`"output"`) && bytes.HasPrefix(bytes.TrimLeft(data, "\ufeff \r\n"), []byte("{"))
}

// IsSampleFile reports whether a file has the name of a sample's input or answer.
func IsSampleFile(name string) bool {
	return slices.Contains([]string{".in", ".out", ".ans"}, strings.ToLower(path.Ext(name)))
}

// IsRead reports whether ReadLoose may have a use for a file, apart from programs and zips.
func IsRead(name string, size int64) bool {
	return size <= maxFile && (IsSampleFile(name) || slices.Contains([]string{".json", ".prob", ".yaml"}, strings.ToLower(path.Ext(name))))
}

// ReadFiles reads samples as online-judge-tools saves them, an ICPC package, or the
// JSON of Competitive Companion or CPH. Its error is a *Fault.
func ReadFiles(files fs.FS) (*Bundle, error) {
	r := &fileReader{files: files, bundle: new(Bundle)}
	if err := r.list(); err != nil {
		return nil, err
	}
	root, isPackage := r.packageRoot()
	var err error
	if isPackage {
		err = r.readPackage(root)
	} else if err = r.readNearestSamples(); err == nil && len(r.bundle.Samples) == 0 {
		err = r.readCompanion()
	}
	if err == nil && len(r.bundle.Samples) == 0 {
		err = &Fault{Cause: puzzle.Msg("there is no sample here; a sample is a file NAME.in, with its answer in NAME.out or NAME.ans")}
	}
	return r.bundle, err
}

// MaxArchive is the size in bytes of the largest zip that is opened.
const MaxArchive = 256 << 20

// ReadLoose is ReadFiles for files that are at hand. A single one may be a zip of all.
func ReadLoose(files []source.File) (*Bundle, error) {
	folder := fstest.MapFS{}
	for _, file := range files {
		if strings.EqualFold(path.Ext(file.Name), ".zip") && len(files) == 1 {
			archive, err := zip.NewReader(bytes.NewReader(file.Data), int64(len(file.Data)))
			if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
				return nil, unreadable(file.Name, err)
			}
			return ReadFiles(archive)
		}
		folder[path.Clean(file.Name)] = &fstest.MapFile{Data: file.Data}
	}
	return ReadFiles(folder)
}

type fileReader struct {
	files  fs.FS
	names  []string
	read   int // bytes, so far
	bundle *Bundle
}

func (r *fileReader) list() error {
	entries := 0
	return fs.WalkDir(r.files, ".", func(name string, entry fs.DirEntry, err error) error {
		base := path.Base(name)
		unwanted := name != "." && (base[0] == '.' && base != ".cph" && !strings.HasSuffix(base, ".prob") || base == "__MACOSX" || base == "gridwalk-failure")
		switch entries++; {
		case err != nil:
			return unreadable(name, err)
		case entries > maxEntries:
			return &Fault{Cause: puzzle.Msg("a problem may have {0} files at most", maxEntries)}
		case entry.IsDir() && (unwanted || strings.Count(name, "/") >= maxDepth):
			return fs.SkipDir
		case !entry.IsDir() && !unwanted:
			r.names = append(r.names, name)
		}
		return nil
	})
}

func unreadable(name string, err error) error {
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = inner.Err
	}
	return &Fault{Source: puzzle.Message{Text: name}, Cause: puzzle.Message{Text: err.Error()}}
}

var errTooLarge = errors.New("too large")

func (r *fileReader) bytes(name string) ([]byte, error) {
	info, err := fs.Stat(r.files, name)
	switch {
	case err != nil:
		return nil, unreadable(name, err)
	case !info.Mode().IsRegular() || info.Size() > maxFile || r.read+int(info.Size()) > maxRead:
		return nil, errTooLarge
	}
	data, err := fs.ReadFile(r.files, name)
	if r.read += len(data); err != nil {
		return nil, unreadable(name, err)
	}
	return data, nil
}

func (r *fileReader) text(name string) (string, error) {
	data, err := r.bytes(name)
	if err != nil {
		return "", err
	}
	decoded, err := text.Decode(data)
	return string(decoded.Bytes()), faultIn(puzzle.Message{Text: name}, err)
}

// answerTo returns the name of an input's answer, or "".
func (r *fileReader) answerTo(input string) string {
	stem := strings.TrimSuffix(input, path.Ext(input))
	for _, ending := range []string{".ans", ".out"} {
		if i := slices.IndexFunc(r.names, func(name string) bool { return strings.EqualFold(name, stem+ending) }); i >= 0 {
			return r.names[i]
		}
	}
	return ""
}

// readNearestSamples takes those of the one folder that is nearest to the top.
func (r *fileReader) readNearestSamples() error {
	var folders []string
	for _, name := range r.names {
		if isInput(name) && !slices.Contains(folders, path.Dir(name)) {
			folders = append(folders, path.Dir(name))
		}
	}
	depth := func(folder string) int { return strings.Count(path.Join("top", folder), "/") }
	slices.SortStableFunc(folders, func(a, b string) int { return cmp.Compare(depth(a), depth(b)) })
	if len(folders) > 1 && depth(folders[0]) == depth(folders[1]) {
		return severalProblems(folders[0], folders[1])
	}
	return r.readSamples(slices.DeleteFunc(slices.Clone(r.names), func(name string) bool { return len(folders) == 0 || path.Dir(name) != folders[0] }), nil)
}

func isInput(name string) bool { return strings.EqualFold(path.Ext(name), ".in") }

func severalProblems(one, other string) error {
	return &Fault{Cause: puzzle.Msg("there are several problems here, such as {0} and {1}; name one", one, other)}
}

// readSamples takes the inputs among some files. Small ones are samples, unless they are secret.
func (r *fileReader) readSamples(names []string, isSecret func(name string) bool) error {
	inputs := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !isInput(name) })
	// So that sample-10 comes after sample-9.
	slices.SortStableFunc(inputs, func(a, b string) int {
		return cmp.Or(cmp.Compare(path.Dir(a), path.Dir(b)), cmp.Compare(len(a), len(b)))
	})
	b, size, leftOut := r.bundle, 0, 0
	for _, name := range inputs {
		sample := Sample{Name: path.Base(name)}
		var err error
		sample.Input, err = r.text(name)
		if answer := r.answerTo(name); err == nil && answer != "" {
			sample.Output, err = r.text(answer)
		}
		sample.Input, sample.Output = Tidy(sample.Input), Tidy(sample.Output)
		switch length := len(sample.Input) + len(sample.Output); {
		case errors.Is(err, errTooLarge):
			leftOut++
		case err != nil:
			return err
		case isSecret != nil && isSecret(name) || size+length > MaxSampleSize || len(b.Samples) == MaxSamples:
			b.Tests = append(b.Tests, sample)
		default:
			b.Samples, size = append(b.Samples, sample), size+length
		}
	}
	if leftOut > 0 {
		b.Notes = append(b.Notes, puzzle.Msg("{0} {0|test is|tests are} left out, for being past {1} MB each or {2} MB together.", leftOut, maxFile>>20, maxRead>>20))
	}
	if len(b.Samples) == 0 && len(b.Tests)+leftOut > 0 && isSecret == nil {
		return &Fault{Cause: pastLimit()}
	}
	return nil
}

func (r *fileReader) readCompanion() error {
	var found []string
	var damage error
	for _, name := range r.names {
		if ending := strings.ToLower(path.Ext(name)); ending != ".json" && ending != ".prob" {
			continue
		}
		content, err := r.text(name)
		if err != nil {
			continue // it is some other program's file
		}
		if bundle, is := FromCompanion(content); is {
			r.bundle, found = bundle, append(found, name)
		} else if damage == nil {
			damage = companionFault(name, content)
		}
	}
	if len(found) > 1 {
		return severalProblems(found[0], found[1])
	} else if len(found) == 0 {
		return damage
	}
	return nil
}

package handin

import (
	"path"
	"regexp"
	"strings"
	"unicode"
)

// A sender is whose a file or a folder is, by its name.
type sender struct {
	key, name string
	file      string // what the pupil called it; empty for the pupil's folder
}

var (
	// Ada Lovelace_1234_assignsubmission_file_ is a folder, or comes before the name of a file.
	moodle = regexp.MustCompile(`^(.+)_(\d+)_assignsubmission_[a-z]+(?:_(.*))?$`)
	// lovelaceada_LATE_1234_567890_main.py, or lovelaceada_1234_text.html
	canvas = regexp.MustCompile(`^([^_\s]+)_(?:(?i:late)_)?(\d+)_(?:\d{5,}_(.+)|((?:text|link)\.html))$`)
	// Canvas and Google Drive number a file that is handed in again.
	canvasCopy, driveCopy = regexp.MustCompile(`-\d+(\.\w+)$`), regexp.MustCompile(` ?\(\d+\)(\.\w+)?$`)
)

// sendersOf finds the layouts of Moodle, Canvas and Classroom among the entries of one folder.
func sendersOf(entries []*node) map[*node]sender {
	senders := classroomSenders(entries)
	for _, n := range entries {
		if found := moodle.FindStringSubmatch(n.name); found != nil {
			senders[n] = sender{"moodle " + found[1] + found[2], found[1], found[3]}
		} else if found := canvas.FindStringSubmatch(n.name); found != nil {
			senders[n] = sender{"canvas " + found[2], found[1], canvasCopy.ReplaceAllString(found[3], "$1") + found[4]}
		}
	}
	return senders
}

// classroomSenders reads "Ada Lovelace - main.py" and "main - Ada Lovelace.py". The
// pupils are on the side that differs more, and that looks more like people's names.
func classroomSenders(entries []*node) map[*node]sender {
	var sides [2]map[*node]sender
	var scores [2]int
	for side := range sides {
		sides[side] = map[*node]sender{}
		names := map[string]bool{}
		for _, n := range entries {
			name := driveCopy.ReplaceAllString(n.name, "$1")
			before, after, found := strings.Cut(stem(name), " - ")
			if side == 1 && found {
				last := strings.LastIndex(name, " - ")
				before, after = stem(name)[last+len(" - "):], name[:last]
			}
			if found && (n.read != nil) {
				sides[side][n], names[before] = sender{"classroom " + before, strings.TrimSpace(before), after + path.Ext(name)}, true
			}
		}
		for name := range names {
			if scores[side]++; isFullName(name) {
				scores[side] += 2
			}
		}
	}
	if scores[1] > scores[0] {
		return sides[1]
	}
	return sides[0]
}

func isFullName(name string) bool {
	return len(strings.Fields(name)) > 1 && !strings.ContainsFunc(name, func(r rune) bool { return unicode.IsDigit(r) || r == '_' })
}

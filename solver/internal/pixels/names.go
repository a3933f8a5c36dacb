package pixels

import (
	"bytes"

	"gridwalk/solver/puzzle"
)

// signatures tells the kinds of file that people take for pictures, besides those of FormatOf.
var signatures = []struct {
	name   string
	offset int
	start  string
}{
	{webP, 8, "WEBP"}, {"AVIF", 4, "ftypavi"}, {"HEIC", 4, "ftyphei"}, {"HEIC", 4, "ftypmif1"},
	{"TIFF", 0, "II*\x00"}, {"TIFF", 0, "MM\x00*"}, {"JPEG XL", 0, "\xff\x0a"}, {"JPEG XL", 4, "JXL "},
	{"Photoshop", 0, "8BPS"}, {"GIMP", 0, "gimp xcf"}, {"Aseprite", 4, "\xe0\xa5"}, {pdf, 0, "%PDF-"},
}

const (
	webP = "WebP"
	pdf  = "PDF"
)

func hasAt(input []byte, offset int, signature string) bool {
	return len(input) >= offset && bytes.HasPrefix(input[offset:], []byte(signature))
}

// NameOf names the kind of picture or document that input is, or returns "".
func NameOf(input []byte) string {
	if format, known := FormatOf(input); known {
		return format.Name
	}
	for _, s := range signatures {
		if hasAt(input, s.offset, s.start) {
			return s.name
		}
	}
	if bytes.Contains(input[:min(len(input), 1024)], []byte("<svg")) {
		return "SVG"
	}
	return ""
}

// IsCommon reports whether input is of a kind that FormatOf knows, or WebP.
func IsCommon(input []byte) bool {
	_, known := FormatOf(input)
	return known || NameOf(input) == webP
}

// Unreadable is the error for a file that NameOf knows, and that could not be decoded.
func Unreadable(input []byte) *puzzle.Error {
	switch name := NameOf(input); {
	case IsCommon(input):
		return &puzzle.Error{Cause: puzzle.Msg("this {0} image is damaged, or of a rare kind that cannot be read", name)}
	case name == pdf:
		return &puzzle.Error{Cause: puzzle.Msg("this is a PDF, which cannot be read; open the pattern's OXS file, or a screenshot of its picture")}
	default:
		return &puzzle.Error{Cause: puzzle.Msg("{0} files cannot be read here; save the picture as PNG or JPEG", name)}
	}
}

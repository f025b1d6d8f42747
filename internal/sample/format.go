package sample

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
)

// Medium is what a set's samples are. They all share one, so that the kind of player gives nobody away.
type Medium string

// The media.
const (
	Audio Medium = "audio"
	Image Medium = "image"
	Video Medium = "video"
	Text  Medium = "text"
)

// Media lists them all.
var Media = []Medium{Audio, Image, Video, Text}

// format is a type of file whose metadata we know how to remove.
type format struct {
	medium                       Medium
	name, extension, contentType string
	// strip copies what is needed to show or play a file, and re-encodes nothing.
	// It returns nil if the content is no whole file of this format.
	strip func([]byte) []byte
}

var formats = []format{
	{Audio, "WAV", ".wav", "audio/wav", stripWAV},
	{Audio, "MP3", ".mp3", "audio/mpeg", stripMP3},
	{Image, "PNG", ".png", "image/png", stripPNG},
	{Image, "JPEG", ".jpg", "image/jpeg", stripJPEG},
	{Image, "WebP", ".webp", "image/webp", stripWebP},
	{Video, "MP4", ".mp4", "video/mp4", stripMP4},
	{Text, "UTF-8 text", ".txt", "text/plain; charset=utf-8", stripText},
}

func formatOf(contentType string) format {
	if i := slices.IndexFunc(formats, func(f format) bool { return f.contentType == contentType }); i >= 0 {
		return formats[i]
	}
	return format{}
}

// Formats names the types of file that the medium takes: "WAV or MP3".
func (m Medium) Formats() string {
	var names []string
	for _, f := range formats {
		if f.medium == m {
			names = append(names, f.name)
		}
	}
	last := len(names) - 1
	if last < 1 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:last], ", ") + " or " + names[last]
}

// minSearchedName is the length from which a name is not expected to turn up by chance in MaxBytes of media.
const minSearchedName = 6

// blindCopy tells a file's type from its content alone, and makes the copy that scorers get.
func blindCopy(medium Medium, content []byte, names []string) (contentType string, blind []byte, err error) {
	if len(content) == 0 {
		return "", nil, Refusal("the file is empty")
	}
	if len(content) > MaxBytes {
		return "", nil, ErrTooLarge
	}
	for _, f := range formats {
		if f.medium != medium {
			continue
		}
		blind = f.strip(content)
		if blind == nil {
			continue
		}
		if medium == Text {
			return f.contentType, blind, nil // its names are hidden when scoring begins
		}
		if name := nameIn(blind, names); name != "" {
			const advice = "the file holds %q in a place that we cannot clear, where a scorer could find it; export it again without that"
			return "", nil, Refusal(fmt.Sprintf(advice, name))
		}
		return f.contentType, blind, nil
	}
	return "", nil, Refusal(fmt.Sprintf("this set takes %s, and the file's content is something else, or is cut short", medium.Formats()))
}

// nameIn returns the first of the names that the content holds in any letter case, or "".
func nameIn(content []byte, names []string) string {
	lower := lowerASCII(content)
	for _, name := range names {
		if len(name) >= minSearchedName && bytes.Contains(lower, lowerASCII([]byte(name))) {
			return name
		}
	}
	return ""
}

func lowerASCII(content []byte) []byte {
	lower := slices.Clone(content)
	for i, c := range lower {
		if 'A' <= c && c <= 'Z' {
			lower[i] += 'a' - 'A'
		}
	}
	return lower
}

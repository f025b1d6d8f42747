package sample

import (
	"encoding/binary"
	"slices"
	"strings"
)

// mp4Boxes names, for each box that is looked into, the boxes in it that playing needs.
var mp4Boxes = map[string][]string{
	"":     strings.Fields("ftyp moov mdat moof mfra sidx styp"),
	"moov": strings.Fields("mvhd trak mvex"),
	"trak": strings.Fields("tkhd tref edts mdia"),
	"mdia": strings.Fields("mdhd hdlr minf"),
}

// stripMP4 blanks boxes where they stand, because the file finds its frames by offset.
func stripMP4(content []byte) []byte {
	if len(content) < 8 || string(content[4:8]) != "ftyp" {
		return nil
	}
	kept, seen := slices.Clone(content), map[string]bool{}
	if !blankBoxes(kept, "", seen) || !seen["vide"] || !seen["mdat"] {
		return nil
	}
	return kept
}

// blankBoxes notes in seen the boxes that it kept and the kinds of track. It reports whether every box was whole.
func blankBoxes(data []byte, parent string, seen map[string]bool) bool {
	for len(data) >= 8 {
		size, kind, header := uint64(binary.BigEndian.Uint32(data)), string(data[4:8]), uint64(8)
		if size == 0 {
			size = uint64(len(data))
		} else if size == 1 && len(data) >= 16 {
			size, header = binary.BigEndian.Uint64(data[8:]), 16
		}
		if size < header || size > uint64(len(data)) {
			return false
		}
		body := data[header:size]
		switch {
		case !slices.Contains(mp4Boxes[parent], kind):
			copy(data[4:], "free")
			clear(body)
		case mp4Boxes[kind] != nil:
			if !blankBoxes(body, kind, seen) {
				return false
			}
		case kind == "hdlr" && len(body) >= 12:
			seen[string(body[8:12])] = true
			clear(body[12:]) // the handler's name
		case strings.HasSuffix(kind, "hd") && len(body) >= 20:
			// When it was made and changed, in 32 or 64 bits each by the box's version.
			clear(body[4 : 12+8*min(body[0], 1)])
		default:
			seen[kind] = true
		}
		data = data[size:]
	}
	return len(data) == 0
}

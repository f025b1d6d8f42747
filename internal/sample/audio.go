package sample

import (
	"bytes"
)

func stripWAV(content []byte) []byte {
	return stripRIFF(content, "WAVE", []string{"fmt ", "fact"}, []string{"data"})
}

// stripMP3 keeps the frames of sound, and so drops tags of any kind before, between and after them.
func stripMP3(content []byte) []byte {
	const id3Header, id3Footer, minFrames = 10, 0x10, 2
	var kept []byte
	frames := 0
	for rest := content; len(rest) > 0; {
		size := mp3FrameSize(rest)
		switch {
		case size > 0 && size <= len(rest):
			kept = append(kept, rest[:size]...)
			frames++
		case len(rest) >= id3Header && bytes.HasPrefix(rest, []byte("ID3")):
			for _, sevenBits := range rest[6:id3Header] {
				size = size<<7 | int(sevenBits&0x7F)
			}
			size += id3Header
			if rest[5]&id3Footer != 0 {
				size += id3Header
			}
		case frames >= minFrames || rest[0] == 0 && len(rest) < len(content):
			// Read on rather than stop, or a scorer would hear only part of a damaged file.
			size = 1 + nextMP3Frames(rest[1:])
		default:
			return nil
		}
		rest = rest[min(size, len(rest)):]
	}
	if frames < minFrames {
		return nil
	}
	return kept
}

// nextMP3Frames finds two frames in a row, since a tag's bytes can look like one.
func nextMP3Frames(data []byte) int {
	for i := range data {
		if size := mp3FrameSize(data[i:]); size > 0 && i+size < len(data) && mp3FrameSize(data[i+size:]) > 0 {
			return i
		}
	}
	return len(data)
}

// The bit rates in kbit/s, by their index in a frame's header.
var (
	mpeg1Bitrates = [...]int{0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320}
	mpeg2Bitrates = [...]int{0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160}
)

// mp3FrameSize is zero unless data starts with the header of a layer III frame.
func mp3FrameSize(data []byte) int {
	if len(data) < 4 || data[0] != 0xFF || data[1]&0xE6 != 0xE2 {
		return 0
	}
	version := (data[1] >> 3) & 3
	bitrate := data[2] >> 4
	rate := (data[2] >> 2) & 3
	padding := int((data[2] >> 1) & 1)
	if version == 1 || bitrate == 0 || bitrate == 15 || rate == 3 {
		return 0
	}
	hertz := [...]int{44100, 48000, 32000}[rate]
	if version == 3 { // MPEG-1
		return 144_000*mpeg1Bitrates[bitrate]/hertz + padding
	}
	hertz /= 2
	if version == 0 { // MPEG-2.5
		hertz /= 2
	}
	return 72_000*mpeg2Bitrates[bitrate]/hertz + padding
}

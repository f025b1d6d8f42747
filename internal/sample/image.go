package sample

import (
	"bytes"
	"encoding/binary"
	"slices"
	"strings"
)

const pngSignature = "\x89PNG\r\n\x1a\n"

var pngChunks = strings.Fields("IHDR PLTE IDAT IEND tRNS gAMA cHRM sRGB cICP acTL fcTL fdAT")

func stripPNG(content []byte) []byte {
	rest, ok := bytes.CutPrefix(content, []byte(pngSignature))
	const frame = 12 // length, type and checksum
	kept, drawn := []byte(pngSignature), false
	for ok && len(rest) >= frame {
		size, kind := frame+uint64(binary.BigEndian.Uint32(rest)), string(rest[4:8])
		if size > uint64(len(rest)) {
			return nil
		}
		if slices.Contains(pngChunks, kind) {
			kept = append(kept, rest[:size]...)
		}
		drawn = drawn || kind == "IDAT"
		if drawn && kind == "IEND" {
			return kept
		}
		rest = rest[size:]
	}
	return nil
}

// The JPEG markers that matter here.
const (
	jpegFill      = 0xFF
	jpegEnd       = 0xD9
	jpegScan      = 0xDA
	jpegFirstApp  = 0xE0
	jpegTransform = 0xEE // says how to read the colours, and nothing else
)

func stripJPEG(content []byte) []byte {
	rest, ok := bytes.CutPrefix(content, []byte("\xFF\xD8"))
	kept, drawn := []byte("\xFF\xD8"), false
	for ok && len(rest) >= 2 && rest[0] == jpegFill {
		marker := rest[1]
		switch {
		case marker == jpegFill:
			rest = rest[1:]
			continue
		case marker == jpegEnd && drawn:
			return append(kept, rest[:2]...)
		case len(rest) < 4:
			return nil
		}
		size := 2 + int(binary.BigEndian.Uint16(rest[2:]))
		if size > len(rest) {
			return nil
		}
		if marker == jpegScan {
			size += jpegScanLength(rest[size:])
			drawn = true
		}
		if marker < jpegFirstApp || marker == jpegTransform {
			kept = append(kept, rest[:size]...)
		}
		rest = rest[size:]
	}
	return nil
}

// jpegScanLength finds the next marker that is neither an escaped 0xFF nor a restart.
func jpegScanLength(data []byte) int {
	for i := 0; i+1 < len(data); i++ {
		next := data[i+1]
		isEscape, isRestart := next == 0, 0xD0 <= next && next <= 0xD7
		if data[i] == jpegFill && !isEscape && !isRestart {
			return i
		}
	}
	return len(data)
}

func stripWebP(content []byte) []byte {
	kept := stripRIFF(content, "WEBP", []string{"VP8X", "ALPH", "ANIM"}, []string{"VP8 ", "VP8L", "ANMF"})
	const flags, profileExifXMP = 20, 0x2C
	if len(kept) > flags && string(kept[12:16]) == "VP8X" {
		kept[flags] &^= profileExifXMP
	}
	return kept
}

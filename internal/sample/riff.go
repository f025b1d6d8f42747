package sample

import (
	"encoding/binary"
	"slices"
)

// stripRIFF reads the container that WAV and WebP share, and keeps only the chunks named in headers and payloads.
// It returns nil unless some payload has content.
func stripRIFF(content []byte, form string, headers, payloads []string) []byte {
	if len(content) < 12 || string(content[:4]) != "RIFF" || string(content[8:12]) != form {
		return nil
	}
	kept, found := slices.Clone(content[:12]), false
	for rest := content[12:]; len(rest) >= 8; {
		kind, size, body := string(rest[:4]), uint64(binary.LittleEndian.Uint32(rest[4:])), rest[8:]
		// Speech services stream WAV with a length that they could not know yet.
		if kind == "data" && (size == 0 || size > MaxBytes) {
			size = uint64(len(body))
		}
		if size > uint64(len(body)) {
			break
		}
		padding := size % 2
		isPayload := slices.Contains(payloads, kind)
		if isPayload || slices.Contains(headers, kind) {
			kept = append(kept, kind...)
			kept = binary.LittleEndian.AppendUint32(kept, uint32(size))
			kept = append(kept, body[:size]...)
			kept = append(kept, make([]byte, padding)...)
		}
		if isPayload && size > 0 {
			found = true
		}
		rest = body[min(size+padding, uint64(len(body))):]
	}
	if !found {
		return nil
	}
	binary.LittleEndian.PutUint32(kept[4:], uint32(len(kept)-8))
	return kept
}

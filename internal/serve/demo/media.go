package demo

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/png"
	"math"
)

// sunriseColours has, for each service, the colours of the sky, the sun, the far hills and the near hills.
var sunriseColours = [][]uint32{
	{0xFBE3C0, 0xF08A3C, 0x7FA88B, 0x35614F},
	{0x3D3A6B, 0xF6C667, 0x6A4F86, 0x231F45},
	{0xCFE8F3, 0xFFD23F, 0x8CB8D0, 0x3F7196},
}

// sunrise draws a sky, a sun and two ranges of hills, differently for each service.
func sunrise(service int) ([]byte, error) {
	const width, height = 480, 270
	const sun, farHills, nearHills = 1, 2, 3 // places in the palette
	var palette color.Palette
	for _, rgb := range sunriseColours[service%len(sunriseColours)] {
		palette = append(palette, color.RGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 0xFF})
	}
	picture := image.NewPaletted(image.Rect(0, 0, width, height), palette)
	shift := float64(service)
	for i := range picture.Pix {
		switch x, y := float64(i%width), float64(i/width); {
		case y > 215+18*math.Sin(x/70+2*shift):
			picture.Pix[i] = nearHills
		case y > 165+24*math.Sin(x/(55+15*shift)+shift):
			picture.Pix[i] = farHills
		case math.Hypot(x-150-90*shift, y-130) < 62-8*shift:
			picture.Pix[i] = sun
		}
	}
	var file bytes.Buffer
	err := png.Encode(&file, picture)
	return file.Bytes(), err
}

// chimeNotes has three notes for each service, in hertz.
var chimeNotes = [][]float64{{523, 659, 784}, {880, 698, 1047}, {392, 392, 587}}

const samplesASecond = 16000

// chime is three fading notes as a WAV file, a different three for each service.
func chime(service int) ([]byte, error) {
	const samplesANote = 6000
	var sound []byte
	for _, hertz := range chimeNotes[service%len(chimeNotes)] {
		for i := range samplesANote {
			seconds := float64(i) / samplesASecond
			sound = append(sound, byte(128+60*math.Exp(-9*seconds)*math.Sin(2*math.Pi*hertz*seconds)))
		}
	}
	return wav(sound)
}

// wav puts a file's header before 8-bit mono samples.
func wav(sound []byte) ([]byte, error) {
	type tag = [4]byte
	type wavHeader struct {
		RIFF                 tag
		Size                 uint32
		Form, Format         tag
		FormatSize           uint32
		Encoding, Channels   uint16
		Rate, BytesPerSecond uint32
		FrameBytes, Bits     uint16
		Data                 tag
		DataSize             uint32
	}
	const headerBytesAfterSize, pcm = 36, 1
	header, err := binary.Append(nil, binary.LittleEndian, wavHeader{
		RIFF:           tag([]byte("RIFF")),
		Size:           uint32(headerBytesAfterSize + len(sound)),
		Form:           tag([]byte("WAVE")),
		Format:         tag([]byte("fmt ")),
		FormatSize:     16,
		Encoding:       pcm,
		Channels:       1,
		Rate:           samplesASecond,
		BytesPerSecond: samplesASecond,
		FrameBytes:     1,
		Bits:           8,
		Data:           tag([]byte("data")),
		DataSize:       uint32(len(sound)),
	})
	return append(header, sound...), err
}

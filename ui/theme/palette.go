// Package theme is the app's one theme, light and dark: colours, fonts and icons.
package theme

import (
	"image/color"
	"math"
)

// Palette holds the colours that differ between light and dark.
type Palette struct {
	Background color.NRGBA // the window
	Card       color.NRGBA // panels that stand on the window
	Control    color.NRGBA // buttons at rest
	Plate      color.NRGBA // under a board
	Socket     color.NRGBA // an empty cell on the plate
	Text       color.NRGBA
	Muted      color.NRGBA // secondary text
	Faint      color.NRGBA // what is disabled
	AccentText color.NRGBA // the accent, dark or light enough to read
	Good       color.NRGBA
	Bad        color.NRGBA
}

// Colours that are the same in both themes.
var (
	Accent = RGB(0xFFB627)
	// Success edges a board that is won.
	Success = RGB(0x2FC77B)
	Ink     = RGB(0x14161F)
	White   = RGB(0xFFFFFF)
	// LampCase is under a Lights Out board: lights look lit only against the dark.
	LampCase = RGB(0x2B3044)
	// Witness outlines the lights that prove a board unsolvable.
	Witness = RGB(0x5EEBF5)
	// LampInk writes on a black light without making it look lit.
	LampInk = RGB(0x8A90A8)
	// Switch is a button that stands apart from the lights.
	Switch = RGB(0xC3C8DA)
	// Lamps are the colours of lights: black, red, green, blue, yellow and violet.
	Lamps = [...]color.NRGBA{RGB(0x0D0F16), RGB(0xFF5252), RGB(0x2FD47F), RGB(0x4499FF), RGB(0xFFD93D), RGB(0xC086FF)}
	// MoreLamps follow those, for dials of many positions: orange, aqua, pink and white.
	MoreLamps = [...]color.NRGBA{RGB(0xFF9A3C), RGB(0x7FE3E8), RGB(0xFFB0CB), RGB(0xF2F4FA)}
	// Dial is the face of a thing that shows an arrow or a number.
	Dial = RGB(0xE9DFC8)
	// Tiles are the colours of SameGame: red, green, blue, orange, violet and aqua.
	Tiles = [...]color.NRGBA{RGB(0xF7555F), RGB(0x35C77B), RGB(0x4A94F7), RGB(0xFFA62B), RGB(0xBC84F7), RGB(0x7FE3E8)}
	// Pieces are the colours of the pentominoes, from F to Z.
	Pieces = [...]color.NRGBA{
		RGB(0xF7656E), RGB(0x5AC8FA), RGB(0xFF9A3C), RGB(0x3FC98A), RGB(0xFFB0CB), RGB(0x6F96FF),
		RGB(0xFFD84D), RGB(0xB08CF7), RGB(0xA9DB52), RGB(0xE668DA), RGB(0x2FC7C2), RGB(0xCF9F76),
	}
)

var (
	light = Palette{
		Background: RGB(0xF6F3EC), Card: RGB(0xFFFFFF), Control: RGB(0xE9E4D8),
		Plate: RGB(0xD5CDBA), Socket: RGB(0xF8F5EE),
		Text: RGB(0x1D2030), Muted: RGB(0x5A5D6E), Faint: RGB(0xA6A49F),
		AccentText: RGB(0x8F5600), Good: RGB(0x12713F), Bad: RGB(0xC0222F),
	}
	dark = Palette{
		Background: RGB(0x14161F), Card: RGB(0x1D202D), Control: RGB(0x2B3044),
		Plate: RGB(0x2F3449), Socket: RGB(0x171A25),
		Text: RGB(0xF1F2F7), Muted: RGB(0xA7ACC2), Faint: RGB(0x60667E),
		AccentText: Accent, Good: RGB(0x5BDC9A), Bad: RGB(0xFF7078),
	}
)

// RGB returns the opaque colour written 0xRRGGBB.
func RGB(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xFF}
}

// Mix returns a, moved a share t of the way to b.
func Mix(a, b color.NRGBA, t float32) color.NRGBA {
	mix := func(x, y uint8) uint8 { return uint8(float32(x) + (float32(y)-float32(x))*t + 0.5) }
	return color.NRGBA{R: mix(a.R, b.R), G: mix(a.G, b.G), B: mix(a.B, b.B), A: mix(a.A, b.A)}
}

// Fade returns c with a share of its opacity.
func Fade(c color.NRGBA, opacity float32) color.NRGBA {
	c.A = uint8(float32(c.A) * opacity)
	return c
}

// InkOn returns whichever of Ink and White reads better on a colour.
func InkOn(c color.NRGBA) color.NRGBA {
	if Contrast(Ink, c) >= Contrast(White, c) {
		return Ink
	}
	return White
}

// Contrast returns the WCAG contrast ratio of two opaque colours, from 1 to 21.
func Contrast(a, b color.NRGBA) float64 {
	la, lb := luminance(a), luminance(b)
	return (max(la, lb) + 0.05) / (min(la, lb) + 0.05)
}

func luminance(c color.NRGBA) float64 {
	linear := func(v uint8) float64 {
		s := float64(v) / 255
		if s <= 0.04045 {
			return s / 12.92
		}
		return math.Pow((s+0.055)/1.055, 2.4)
	}
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}

// Package skin is how a board looked in a picture, and what the picture screen
// hands to a game's Solve screen.
package skin

import (
	"bytes"
	"encoding/base64"
	"encoding/hex"
	"image"
	"image/color"
	"image/jpeg"
	"slices"
	"strings"

	"golang.org/x/image/draw"

	"hirameki/model/puzzle"
)

// Board is a puzzle that was read from a picture. Cells are counted from the top left.
type Board struct {
	// Puzzle has the usual rules wherever the picture could not tell them.
	Puzzle puzzle.Puzzle
	Skin   Skin
	// Doubtful lists the cells that may have been misread.
	Doubtful []image.Point

	// Answer, if set, lists the taps of an answer that was found before, and
	// Played those that were made since. Only the save of a picture in format 2 has them.
	Answer, Played []image.Point
	Proven         bool
}

// Skin has a colour, and perhaps a tile, for each class of cell in a picture. It
// is comparable and takes a few kilobytes, so a deal can hold it. The zero Skin
// has neither, and so has any part of one that is damaged.
type Skin struct {
	// Colors has six hex digits for each class.
	Colors string `json:"colors,omitempty"`
	// Tiles is a JPEG in base64, with a square for each class from the left.
	Tiles string `json:"tiles,omitempty"`
	// Order has a letter for each colour or piece of the puzzle: its class, from
	// 'a'. If it is empty, they are numbered alike.
	Order string `json:"order,omitempty"`
}

const (
	// tileSide is a multiple of JPEG's blocks, so that no tile bleeds into the next.
	tileSide    = 64
	tileQuality = 85
	// mostClasses bounds the picture that a saved skin can ask to have decoded.
	mostClasses = 64
)

// New returns the skin of so many colours, of which the first ones have a tile.
func New(colors []color.RGBA, tiles []image.Image) Skin {
	var s Skin
	for _, c := range colors {
		s.Colors += hex.EncodeToString([]byte{c.R, c.G, c.B})
	}
	if len(tiles) > 0 {
		strip := image.NewRGBA(image.Rect(0, 0, len(tiles)*tileSide, tileSide))
		for class, tile := range tiles {
			draw.BiLinear.Scale(strip, tileRect(class), tile, tile.Bounds(), draw.Src, nil)
		}
		var file bytes.Buffer
		_ = jpeg.Encode(&file, strip, &jpeg.Options{Quality: tileQuality}) // A buffer takes all that it is given.
		s.Tiles = base64.StdEncoding.EncodeToString(file.Bytes())
	}
	return s
}

func tileRect(class int) image.Rectangle {
	return image.Rect(class*tileSide, 0, (class+1)*tileSide, tileSide)
}

// Class returns the class behind a colour or piece of the puzzle. A negative one, for an empty cell, is its own.
func (s Skin) Class(value int) int {
	if value < 0 || value >= len(s.Order) {
		return value
	}
	return int(s.Order[value]) - 'a'
}

// Reordered returns the skin for a puzzle whose colour i was colour from[i].
func (s Skin) Reordered(from []int) Skin {
	if s.Colors != "" || !slices.IsSorted(from) {
		order := make([]byte, len(from))
		for i, value := range from {
			order[i] = byte('a' + s.Class(value))
		}
		s.Order = string(order) + s.Order[min(len(from), len(s.Order)):]
	}
	return s
}

// Color returns the mean colour that a colour or piece of the puzzle had, if the picture showed it.
func (s Skin) Color(value int) (color.NRGBA, bool) {
	rgb, _ := hex.DecodeString(s.Colors)
	at := 3 * s.Class(value)
	if at < 0 || at+3 > len(rgb) {
		return color.NRGBA{}, false
	}
	return color.NRGBA{rgb[at], rgb[at+1], rgb[at+2], 0xFF}, true
}

// DecodeTiles returns the tiles, by class.
func (s Skin) DecodeTiles() (tiles []image.Image) {
	file := func() *strings.Reader { return strings.NewReader(s.Tiles) }
	size, err := jpeg.DecodeConfig(base64.NewDecoder(base64.StdEncoding, file()))
	if err != nil || size.Height != tileSide || size.Width > mostClasses*tileSide {
		return nil
	}
	decoded, _ := jpeg.Decode(base64.NewDecoder(base64.StdEncoding, file()))
	if strip, ok := decoded.(*image.YCbCr); ok {
		for class := range size.Width / tileSide {
			tiles = append(tiles, strip.SubImage(tileRect(class)))
		}
	}
	return tiles
}

// Package fakegame draws, from a seed, screenshots and photos of games that do
// not exist, so that the picture reader can be tested on styles without number.
package fakegame

import (
	"image"
	"math/rand/v2"
	"strings"

	"hirameki/model/puzzle"
)

// Trial is a kind of difficulty.
type Trial string

// The trials. Each draws both games, unless it says otherwise.
const (
	Plain     Trial = "plain"      // a window
	Late      Trial = "late"       // SameGame with at most a quarter of its tiles left
	Seamless  Trial = "seamless"   // no lines between cells
	Selected  Trial = "selected"   // SameGame with one group highlighted
	OneColor  Trial = "one-colour" // every cell alike
	Symbols   Trial = "symbols"    // colours differ only by shape or letter
	Shrunk    Trial = "shrunk"     // to 40–70%
	JPEG      Trial = "jpeg"       // at quality 35–70
	Tilted    Trial = "tilted"     // by up to 10°
	Desktop   Trial = "desktop"    // among other windows, on a 1080p screen
	Photo     Trial = "photo"      // perspective, blur, uneven light and noise
	Boardless Trial = "no-board"   // windows, but no game
	Glow      Trial = "glow"       // Lights Out whose lights shine on their neighbours
	Hinted    Trial = "hinted"     // Lights Out with some presses dotted, ringed or tinted
	Hovered   Trial = "hovered"    // one cell under the pointer
	PixelArt  Trial = "pixel-art"  // a few pixels a cell, much magnified
	TwoBoards Trial = "two-boards" // side by side, or one above the other
	Ragged    Trial = "ragged"     // SameGame with thin towers and low tails
	Gaps      Trial = "gaps"       // SameGame whose empty columns do not close
	SmallPile Trial = "small-pile" // a whole SameGame that is small, or of two colours
	Scenery   Trial = "scenery"    // small tiles on a picture
	Numbers   Trial = "numbers"    // Minesweeper or sudoku, and so no board

	BeadPhoto   Trial = "bead-photo"   // a tray of glossy beads, on a table
	PegPhoto    Trial = "peg-photo"    // a peg square with its blocks
	BoxPhoto    Trial = "box-photo"    // a box of pentominoes, with no lines between cells
	TrayDiagram Trial = "tray-diagram" // any of the three, as a booklet or a program draws it
)

// Trials lists them all.
var Trials = []Trial{
	Plain, Late, Seamless, Selected, OneColor, Symbols, Shrunk, JPEG, Tilted, Desktop, Photo, Boardless,
	Glow, Hinted, Hovered, PixelArt, TwoBoards, Ragged, Gaps, SmallPile, Scenery, Numbers,
	BeadPhoto, PegPhoto, BoxPhoto, TrayDiagram,
}

// What a cell may hold besides a colour or a piece.
const (
	Empty = -1
	Peg   = -2
)

// Picture is a drawing, with the truth about it.
type Picture struct {
	Image image.Image
	Game  puzzle.Kind
	// Rows are top first. A SameGame is cropped to its tiles. A tray has the indexes of pieces.
	Rows [][]int
	// Set names a tray's pieces.
	Set string
	// Other is a second board in the picture, or nil.
	Other [][]int
	// Corners are the x and y of the corners of Rows, clockwise from the top left.
	Corners [4][2]float64
}

// random adds conveniences to a seeded source.
type random struct{ *rand.Rand }

func (r random) chance(p float64) bool            { return r.Float64() < p }
func (r random) between(low, high int) int        { return low + r.IntN(high-low+1) }
func (r random) within(low, high float64) float64 { return low + r.Float64()*(high-low) }

func pick[T any](r random, choices ...T) T { return choices[r.IntN(len(choices))] }

// Draw returns the same picture for the same trial and seed.
func Draw(trial Trial, seed uint64) Picture {
	stream := uint64(0)
	for _, letter := range trial {
		stream = stream*31 + uint64(letter)
	}
	r := random{rand.New(rand.NewPCG(seed, stream))}
	if trial == Boardless {
		return Picture{Image: drawDesktop(r, image.Pt(r.between(500, 1400), r.between(500, 900)))}
	}
	if trial == Numbers {
		return Picture{Image: drawNumberPuzzle(r)}
	}
	if trial == BeadPhoto || trial == PegPhoto || trial == BoxPhoto || trial == TrayDiagram {
		return drawTray(r, trial)
	}
	b := deal(r, trial)
	s := newStyle(r, trial, b)
	rows, box := b.cropped()
	p := Picture{Game: b.game, Rows: rows}
	var origin image.Point
	switch trial {
	case PixelArt:
		p.Image, origin = drawPixelArt(r, &s, b)
	case TwoBoards:
		other := b.shuffled(r)
		p.Image, origin = drawTwoBoards(r, s, b, other)
		p.Other, _ = other.cropped()
	default:
		var window *image.RGBA
		window, origin = drawWindow(r, s, b)
		s.decorate(r, trial, window, origin, b)
		p.Image = window
	}
	for i, c := range [4]image.Point{box.Min, {box.Max.X, box.Min.Y}, box.Max, {box.Min.X, box.Max.Y}} {
		p.Corners[i] = [2]float64{float64(origin.X + c.X*s.cell.X), float64(origin.Y + c.Y*s.cell.Y)}
	}
	p.wear(r, trial)
	return p
}

// Text writes rows joined by /, with . for Empty and o for a Peg. Colours are numbered as they
// first occur, so boards that differ only in that have the same text.
func Text(rows [][]int) string {
	digits, lines := map[int]byte{Empty: '.', Peg: 'o'}, make([]string, len(rows))
	for y, row := range rows {
		line := make([]byte, len(row))
		for x, color := range row {
			if digits[color] == 0 {
				digits[color] = '0' + byte(len(digits)-2)
			}
			line[x] = digits[color]
		}
		lines[y] = string(line)
	}
	return strings.Join(lines, "/")
}

package board

import (
	"strings"
	"sync"

	"hirameki/model/puzzleid"
	"hirameki/solver/polyomino"
)

// Figure names a shape of the gallery.
type Figure uint8

// The classic boards, then drawings of our own. A test tiles each.
const (
	Rect6x10 Figure = iota
	Rect5x12
	Rect4x15
	Rect3x20
	Holed8x8
	Heart
	House
	Tree
	Mushroom
	Crown
	Boat
	Gate
	Mug
	Cat
	Bulb
	Rocket
	Stairs
	// Figures is the number of figures.
	Figures
)

var drawings = [Figures]string{
	Rect6x10: rectangle(10, 6),
	Rect5x12: rectangle(12, 5),
	Rect4x15: rectangle(15, 4),
	Rect3x20: rectangle(20, 3),
	Holed8x8: "########/########/########/###..###/###..###/########/########/########",
	Heart:    ".##...##./####.####/#########/#########/#########/.#######./..#####../...###.../....#....",
	House:    "....##..../...####.../..######../.########./##########/.########./.###..###./.###..###.",
	Tree:     "....#..../...###.../..#####../.#######./..#####../.#######./#########/#########/...###.../...###.../...###...",
	Mushroom: "..######../.########./##########/##########/##########/...####.../...####.../...####.../...####...",
	Crown:    "#...##...#/##.####.##/##########/##########/##########/.########.",
	Boat:     "....##...../....###..../....####.../....#####../....##...../###########/###########/.#########./..########.",
	Gate:     "###########/###########/.###...###./.#########./.###...###./.###...###./.###...###.",
	Mug:      "#######.../##########/#######..#/#######..#/##########/#######.../.#####..../.#####....",
	Cat:      "##.....##/###...###/#########/##.###.##/#########/####.####/.#######./..#####..",
	Bulb:     "..####../.######./########/########/########/########/.######./..####../..####../..####..",
	Rocket:   "...#.../..###../.#####./.#####./.##.##./.#####./.#####./.#####./#######/#######/##.#.##/#..#..#",
	Stairs:   "........##/........##/......####/......####/....######/....######/..########/..########/##########/##########",
}

// FiguresByID returns the figures by the ids of their puzzles.
var FiguresByID = sync.OnceValue(func() map[string]Figure {
	figures := map[string]Figure{}
	for f := range Figures {
		figures[puzzleid.Packing(f.Puzzle())] = f
	}
	return figures
})

func rectangle(width, height int) string {
	return strings.Repeat("/"+strings.Repeat("#", width), height)[1:]
}

// Puzzle returns the figure, to be filled with any of the twelve pieces.
func (f Figure) Puzzle() polyomino.Puzzle {
	shape, _ := polyomino.Squares.ParseShape(drawings[f]) // A test tiles each.
	return WithPentominoes(shape, Pentominoes)
}

package play

import (
	"strings"
	"sync"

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

var figuresByID = sync.OnceValue(func() map[string]Figure {
	figures := map[string]Figure{}
	for f := range Figures {
		figures[OwnDeal(f.Puzzle()).ID] = f
	}
	return figures
})

// FigureOf returns the figure that a deal lays out, if it is one.
func FigureOf(d Deal) (Figure, bool) {
	f, ok := figuresByID()[d.ID]
	return f, ok && !d.Made
}

func rectangle(width, height int) string {
	return strings.Repeat("/"+strings.Repeat("#", width), height)[1:]
}

// Puzzle returns the figure, to be filled with any of the twelve pieces.
func (f Figure) Puzzle() polyomino.Puzzle {
	lines := strings.Split(drawings[f], "/")
	shape, _ := shapeOf(len(lines[0]), len(lines), func(x, y int) bool { return lines[y][x] == '#' }) // Each is within the limits.
	return withPentominoes(shape, Pentominoes)
}

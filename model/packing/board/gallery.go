package board

import (
	"fmt"
	"strings"
	"sync"

	"hirameki/model/puzzleid"
	"hirameki/resources/words"
	"hirameki/solver/polyomino"
)

// Figure is one of our shapes.
type Figure struct {
	Name    words.Message
	drawing string
}

// Figures are the classic boards, then drawings of our own. A test tiles each.
var Figures = []Figure{
	rectangle(10, 6), rectangle(12, 5), rectangle(15, 4), rectangle(20, 3),
	{words.Plain("8×8"), "########/########/########/###..###/###..###/########/########/########"},
	{words.M("pentomino.heart"), ".##...##./####.####/#########/#########/#########/.#######./..#####../...###.../....#...."},
	{words.M("pentomino.house"), "....##..../...####.../..######../.########./##########/.########./.###..###./.###..###."},
	{words.M("pentomino.tree"), "....#..../...###.../..#####../.#######./..#####../.#######./#########/#########/...###.../...###.../...###..."},
	{words.M("pentomino.mushroom"), "..######../.########./##########/##########/##########/...####.../...####.../...####.../...####..."},
	{words.M("pentomino.crown"), "#...##...#/##.####.##/##########/##########/##########/.########."},
	{words.M("pentomino.boat"), "....##...../....###..../....####.../....#####../....##...../###########/###########/.#########./..########."},
	{words.M("pentomino.gate"), "###########/###########/.###...###./.#########./.###...###./.###...###./.###...###."},
	{words.M("pentomino.mug"), "#######.../##########/#######..#/#######..#/##########/#######.../.#####..../.#####...."},
	{words.M("pentomino.cat"), "##.....##/###...###/#########/##.###.##/#########/####.####/.#######./..#####.."},
	{words.M("pentomino.bulb"), "..####../.######./########/########/########/########/.######./..####../..####../..####.."},
	{words.M("pentomino.rocket"), "...#.../..###../.#####./.#####./.##.##./.#####./.#####./.#####./#######/#######/##.#.##/#..#..#"},
	{words.M("pentomino.stairs"), "........##/........##/......####/......####/....######/....######/..########/..########/##########/##########"},
}

// The figures that are used by name.
var (
	Rect6x10 = Figures[0]
	Holed8x8 = Figures[4]
	Heart    = Figures[5]
)

// FiguresByID returns the indexes in Figures, by the ids of their puzzles.
var FiguresByID = sync.OnceValue(func() map[string]int {
	indexes := map[string]int{}
	for i, f := range Figures {
		indexes[puzzleid.Packing(f.Puzzle())] = i
	}
	return indexes
})

func rectangle(width, height int) Figure {
	return Figure{words.Plain(fmt.Sprintf("%d×%d", height, width)), strings.Repeat(strings.Repeat("#", width)+"/", height)}
}

// Puzzle returns the figure, to be filled with any of the twelve pieces.
func (f Figure) Puzzle() polyomino.Puzzle {
	shape, _ := polyomino.Squares.ParseShape(f.drawing) // A test tiles each.
	return WithPentominoes(shape, Pentominoes)
}

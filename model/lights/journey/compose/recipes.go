package main

import (
	"slices"
	"strings"

	"hirameki/model/lights/journey"
	"hirameki/solver/lights"
)

// A recipe asks for one board of each length, in moves, that ends in a goal.
type recipe struct {
	goal    lights.Board
	lengths []int
	// wants, if set, says which solutions show the chapter's idea.
	wants func(b lights.Board, presses []uint8) bool
}

func of(goal lights.Board, lengths ...int) recipe { return recipe{goal: goal, lengths: lengths} }

// The first board of each chapter stays first: it is the one that the game plays along with.
var recipes = [journey.Chapters][]recipe{
	journey.FirstLights: {of(plain(3, 2), 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 5)},
	journey.Chasing: {
		{goal: plain(5, 2), lengths: []int{5, 2, 3, 4, 4, 5, 6, 7, 8}, wants: chased},
		{goal: plain(5, 2), lengths: []int{6, 7, 8}, wants: usesTopRow},
	},
	journey.Holes: {
		of(drawn(2, ".../._./..."), 2, 3),
		of(drawn(2, "__.__/_..._/...../_..._/__.__"), 3, 5),
		of(drawn(2, "...../._._./...../._._./....."), 4, 7),
		of(drawn(2, "_._._/...../...../_..._/__.__"), 4, 6),
		of(drawn(2, "_...._/....../..__../..__../....../_...._"), 6, 8),
		of(drawn(2, "__..__/__..__/....../....../__..__/__..__"), 6, 8),
	},
	journey.ThreeColors: {of(plain(3, 3), 2, 2, 3, 4), of(plain(4, 3), 4, 4, 6), of(plain(5, 3), 3, 5, 6, 7, 8)},
	journey.Rings: {
		of(ring(8, 2), 2, 3, 4), of(ring(7, 2), 3), of(ring(10, 2), 3, 4, 6), of(ring(12, 2), 5),
		of(ring(5, 3), 4), of(ring(6, 3), 3), of(ring(8, 3), 5, 7),
	},
	journey.Wrapping:     {wrapping(5, 2, 1, 2, 3, 4, 5), wrapping(4, 2, 2, 4, 6), wrapping(6, 2, 6, 8), wrapping(5, 3, 4, 6)},
	journey.RowAndColumn: {of(lines(5, 2), 1, 2, 3), of(lines(4, 2), 2, 2, 3, 4, 6), of(lines(6, 2), 4, 6), of(lines(5, 3), 3, 4)},
	journey.Honeycomb:    {of(honeycomb(3, 2), 1, 2, 3, 3, 4, 5), of(honeycomb(4, 2), 4, 6, 7, 9), of(honeycomb(3, 3), 4, 6)},
	journey.Pictures: {
		of(drawn(2, ".1.1./11111/11111/.111./..1.."), 2),                           // a heart
		of(drawn(2, "..1../.111./1.1.1/..1../..1.."), 3),                           // an arrow
		of(drawn(2, ".1.1./.1.1./...../1...1/.111."), 3),                           // a smile
		of(drawn(2, "..1../.111./11111/.1.1./.1.1."), 4),                           // a house
		of(drawn(2, "11111/.111./..1../.1.1./11111"), 5),                           // an hourglass
		of(drawn(2, "1.1.1/1.1.1/11111/11111/....."), 6),                           // a crown
		of(drawn(2, "1.1.1/.1.1./1.1.1/.1.1./1.1.1"), 7),                           // a chessboard
		of(drawn(3, "1.1.1/11111/.111./2.2.2/.222."), 4),                           // a tulip
		of(drawn(3, "..2../.222./22222/..1../..1.."), 5),                           // a tree
		of(drawn(3, "11.11/11211/..2../11211/1...1"), 6),                           // a butterfly
		of(drawn(2, "..11../.1111./1.11.1/111111/.1..1./1....1"), 8),               // a visitor from space
		of(drawn(3, "...2.../..222../.11211./1111111/1111111/1111111/.11.11."), 9), // an apple
	},
	journey.FourColors: {of(plain(5, 4), 3, 3, 5, 6, 7, 8, 9, 11), of(plain(4, 4), 4, 6), of(ring(8, 4), 6), of(honeycomb(3, 4), 6)},
}

func plain(side, colors int) lights.Board {
	return lights.NewBoard(lights.Rules{Width: side, Height: side, Colors: colors})
}

func ring(length, colors int) lights.Board {
	return lights.NewBoard(lights.Rules{Width: length, Height: 1, Colors: colors, Wrap: true})
}

func usesTopRow(b lights.Board, presses []uint8) bool { return slices.Max(presses[:b.Width]) > 0 }

// chased reports whether chasing the lights down makes just these presses.
func chased(b lights.Board, presses []uint8) bool { return !usesTopRow(b, presses) }

// wrapping asks for boards whose solutions reach across an edge.
func wrapping(side, colors int, lengths ...int) recipe {
	b := plain(side, colors)
	b.Wrap = true
	return recipe{b, lengths, usesTopRow}
}

func lines(side, colors int) lights.Board {
	b := plain(side, colors)
	b.Pattern = lights.Lines
	return b
}

// honeycomb is a hexagon with so many cells along each edge.
func honeycomb(edge, colors int) lights.Board {
	b := plain(2*edge-1, colors)
	b.Pattern, b.Holes = lights.Hex, make([]bool, len(b.Cells))
	for cell := range b.Holes {
		slant := cell%b.Width + cell/b.Width
		b.Holes[cell] = slant < edge-1 || slant > 3*(edge-1)
	}
	return b
}

// drawn reads the rows of a square: a dot is black, a digit a colour to reach, and _ a hole.
func drawn(colors int, rows string) lights.Board {
	b := plain(strings.Count(rows, "/")+1, colors)
	b.Holes, b.Target = make([]bool, len(b.Cells)), b.Cells
	for cell, symbol := range strings.ReplaceAll(rows, "/", "") {
		if b.Holes[cell] = symbol == '_'; symbol != '_' && symbol != '.' {
			b.Cells[cell] = uint8(symbol - '0')
		}
	}
	return b
}

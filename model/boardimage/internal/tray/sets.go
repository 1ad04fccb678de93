package tray

import (
	"image"
	"slices"
	"sync"

	"hirameki/model/boardimage/internal/geom"
	"hirameki/solver/polyomino"
)

// set is a set of pieces, with every way that each can lie.
type set struct {
	polyomino.Set
	orientations [][][]polyomino.Cell
}

// toys are the sets that are tried when none is named, the commonest first.
var toys = []string{"beads", "beads2", "pegs", "pentominoes"}

// readable are the flat sets whose board is a rectangle.
var readable = sync.OnceValue(func() (sets []*set) {
	for _, s := range polyomino.Sets() {
		if s.Board.Grid().Solid() || s.Labels != nil {
			continue
		}
		one := &set{Set: s}
		for _, piece := range s.Pieces {
			one.orientations = append(one.orientations, piece.Orientations(s.Flip))
		}
		sets = append(sets, one)
	}
	return sets
})

// SetNames lists the sets that can be read.
func SetNames() (names []string) {
	for _, s := range readable() {
		names = append(names, s.Name)
	}
	return names
}

func setsFor(name string) (sets []*set) {
	names := toys
	if name != "" {
		names = []string{name}
	}
	for _, name := range names {
		sets = append(sets, readable()[slices.Index(SetNames(), name)])
	}
	return sets
}

// boardSize is that of the set's own board, or zero.
func (s *set) boardSize() image.Point { return image.Pt(s.Board.Width(), s.Board.Height()) }

func (s *set) hasBoard(size image.Point) bool {
	return size == s.boardSize() || image.Pt(size.Y, size.X) == s.boardSize()
}

// sliderSide is the width of a box of pentominoes whose length is set by a slider.
const sliderSide = 5

// prior scores how usual a box is for the set.
func (s *set) prior(size image.Point, round bool) float64 {
	const (
		ownBoard, exactFit, slider = 7, 5, 3
		chessboard                 = 8 // which pentominoes fill but for four cells
		wrongShape                 = 2.5
	)
	area, score := 0, 0.
	for _, piece := range s.Pieces {
		area += piece.Area()
	}
	switch {
	case s.hasBoard(size):
		return ownBoard
	case s.Board.Area() > 0:
	case geom.Area(image.Rectangle{Max: size}) == area || size == image.Pt(chessboard, chessboard):
		score = exactFit
	case size.X == sliderSide || size.Y == sliderSide:
		score = slider
	}
	if round != s.Beads {
		score -= wrongShape
	}
	return score
}

// usualColors are roughly those in which the bead sets are sold, by piece. The sets have
// nine shapes in common, so often only the colours tell which is in the tray.
var usualColors = map[string][]rgb{
	"beads": {
		{20, 60, 180}, {20, 130, 90}, {210, 30, 30}, {235, 210, 60}, {140, 200, 235}, {210, 60, 150},
		{160, 165, 175}, {245, 200, 200}, {80, 50, 150}, {150, 225, 150}, {250, 120, 20}, {230, 230, 225},
	},
	"beads2": {
		{245, 140, 30}, {225, 30, 35}, {235, 110, 165}, {130, 205, 180}, {145, 195, 50}, {20, 155, 220},
		{120, 40, 130}, {250, 215, 20}, {20, 70, 160}, {10, 145, 100}, {160, 30, 40}, {150, 210, 245},
	},
}

// maxColorScore is the most that the colours of all the pieces count for.
const maxColorScore = 2 * closeRival

// colorScore is above 0 if a piece has the colour in which it is sold.
func (s *set) colorScore(piece int, seen rgb) float64 {
	const near, score = 50, 1.2
	if usual := usualColors[s.Name]; usual != nil && usual[piece].distance(seen) < near {
		return score
	}
	return 0
}

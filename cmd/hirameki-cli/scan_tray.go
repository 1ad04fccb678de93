package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"hirameki/model/boardimage"
	"hirameki/model/puzzle"
	"hirameki/solver/polyomino"
)

// traySet names the set that the options give, or is "" if they leave it to the picture.
func traySet(o puzzle.Options) (string, error) {
	if o.ShapeGrid().Solid() {
		return "", errors.New("only a flat tray can be read from a picture")
	} else if o.Given&puzzle.Pieces == 0 {
		return "", nil
	}
	for _, set := range polyomino.Sets() {
		if slices.Contains(boardimage.TraySets(), set.Name) && puzzle.SamePieces(set.Pieces, o.Packing.Pieces) {
			return set.Name, nil
		}
	}
	// Some of the pentominoes, as --pieces gives them, are read as the whole set.
	if puzzle.IsClassic(polyomino.Puzzle{Pieces: o.Packing.Pieces, Flip: true}) {
		return puzzle.Pentominoes().Name, nil
	}
	return "", fmt.Errorf("only these sets can be read from a picture: %s", strings.Join(boardimage.TraySets(), ", "))
}

// trayOf builds the puzzle of a tray. It goes by way of its rows of letters, so that
// flags apply to it as they do to a typed one.
func trayOf(r boardimage.Reading, o puzzle.Options) (puzzle.Puzzle, error) {
	seen, err := boardimage.Packing(r.Sets[0], r.Rows())
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	if o.Given&puzzle.Pieces == 0 {
		o.Packing.Pieces = seen.Pieces
	}
	if o.Given&puzzle.Moves == 0 {
		o.Packing.Flip = seen.Flip
	}
	if o.Given |= puzzle.Moves; len(r.Sets) == 1 {
		o.Given |= puzzle.Pieces
	}
	var grid puzzle.Grid
	for _, row := range puzzle.PackingRows(seen, seen.Placed, '#', '.') {
		grid.Rows = append(grid.Rows, []rune(row))
	}
	return grid.Packing(o)
}

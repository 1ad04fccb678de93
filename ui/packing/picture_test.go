package packing

import (
	"image"
	"image/color"
	"maps"
	"testing"

	"hirameki/model/packing/board"
	"hirameki/model/puzzle"
	"hirameki/ui/theme"
)

func TestEveryKindOfPieceHasItsOwnReadableColor(t *testing.T) {
	seen := map[color.NRGBA]bool{}
	for n := range puzzle.AppLimits().Pieces {
		c := pieceColor(n)
		if contrast := theme.Contrast(c, theme.InkOn(c)); seen[c] || contrast < 4.5 {
			t.Errorf("colour %d is taken already (%t), or its letter has a contrast of only %.2f", n, seen[c], contrast)
		}
		seen[c] = true
	}
}

func TestHolesAreEnclosedCellsOnly(t *testing.T) {
	face := map[image.Point]bool{{2, 3}: true, {6, 3}: true, {4, 5}: true}
	if got := holes(board.Figures[13].Puzzle().Shape); !maps.Equal(got, face) {
		t.Errorf("the cat's holes are %v", got)
	}
	if got := holes(board.Figures[6].Puzzle().Shape); len(got) > 0 {
		t.Errorf("the house's door and eaves are taken for holes: %v", got)
	}
}

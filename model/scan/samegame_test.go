package scan

import (
	"reflect"
	"strings"
	"testing"

	"hirameki/model/puzzle"
	"hirameki/solver/samegame"
)

func TestASameGameGetsTheGameThatItsSizeAndColumnsSuggest(t *testing.T) {
	for _, c := range []struct {
		row    string
		height int
		want   string
	}{
		{"0123012", 9, "former"},
		{"012.30.", 9, "former"},
		{"01.2", 3, "former"},
		{"01234012340", 12, "jawbreaker"},
		{"..012", 3, "jawbreaker"},
		{"012012012012012", 10, "standard"},
		{"0123401234", 10, "popstar"},
		{"012..", 3, "standard"},
	} {
		state := reading(t, puzzle.SameGame, strings.Repeat("/"+c.row, c.height)[1:], Unsettled{}).State()
		b, err := state.Board()
		game, _ := samegame.PresetOf(b.Puzzle.Rules)
		if err != nil || game.Name != c.want || b.Puzzle.Assumed == 0 || !reflect.DeepEqual(b.Puzzle.SameGame.Rows(), state.Rows()) {
			t.Errorf("%d rows of %s are %s, want %s, with the tiles %v: %v", c.height, c.row, game.Name, c.want, b.Puzzle.SameGame.Rows(), err)
		}
	}
}

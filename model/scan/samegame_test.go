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
		{"abcdabc", 9, "former"},
		{"abc.da.", 9, "former"},
		{"ab.c", 3, "former"},
		{"abcdeabcdea", 12, "jawbreaker"},
		{"..abc", 3, "jawbreaker"},
		{"abcabcabcabcabc", 10, "standard"},
		{"abcdeabcde", 10, "popstar"},
		{"abc..", 3, "standard"},
	} {
		state := reading(t, puzzle.SameGame, strings.Repeat("/"+strings.ReplaceAll(c.row, ".", "`"), c.height)[1:], Unsettled{}).State()
		b, err := state.Board()
		game, _ := samegame.PresetOf(b.Puzzle.Rules)
		if err != nil || game.Name != c.want || b.Puzzle.Assumed == 0 || !reflect.DeepEqual(b.Puzzle.SameGame.Rows(), state.Rows()) {
			t.Errorf("%d rows of %s are %s, want %s, with the tiles %v: %v", c.height, c.row, game.Name, c.want, b.Puzzle.SameGame.Rows(), err)
		}
	}
}

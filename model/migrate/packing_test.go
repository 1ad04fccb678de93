package migrate_test

import (
	"errors"
	"fmt"
	"testing"

	"hirameki/model/packing/play"
	"hirameki/model/packing/solve"
)

type packing struct {
	play  *play.Game
	solve *solve.Game
}

func restorePacking(s struct {
	Play  play.Saved
	Solve solve.Saved
},
) (packing, error) {
	playing, playErr := play.Restore(s.Play)
	solving, solveErr := solve.Restore(s.Solve)
	return packing{playing, solving}, errors.Join(playErr, solveErr)
}

func TestPackingGamesFindTheirScreens(t *testing.T) {
	g := imported(t, "pentomino", restorePacking)
	w := g.solve.Watch
	want(t, "the search", fmt.Sprint(g.solve.Watching, w.Tried(), w.CanUndo(), w.CanRedo()), "true 253 true true")
	var got []string
	for _, k := range g.play.KeptGames() {
		got = append(got, fmt.Sprintf("%s:%d:%d:%d", k.Deal.Mode, k.State.Puzzle.Shape.Area(), len(k.State.Puzzle.Placed), k.Help))
	}
	for _, k := range g.solve.Listed() {
		got = append(got, fmt.Sprintf("draft:%d", k.State.Puzzle.Shape.Area()))
	}
	// Help with a position on 6×10 is help with that board.
	want(t, "modes, areas, pieces and help", fmt.Sprint(got), "[own:5:0:0 daily:30:1:1 own:60:1:1 own:60:1:1 own:60:2:0 ladder:15:1:0 draft:5]")
}

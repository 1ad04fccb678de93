package play

import (
	"testing"

	"pgregory.net/rapid"

	"hirameki/model"
	"hirameki/model/packing/board"
	"hirameki/solver/polyomino"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t rapid.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func tiling(t *testing.T, p polyomino.Puzzle) []polyomino.Placement {
	t.Helper()
	found, _, err := polyomino.Solve(t.Context(), p, polyomino.Options{})
	check(t, err)
	return found
}

func TestALongGameReloadsAsItStands(t *testing.T) {
	g := must(Restore(First()))
	answer := tiling(t, g.State().Puzzle)
	for i := range 400 {
		check(t, g.Do(g.State().Put(answer[i%2])))
	}
	if g = must(Restore(g.Saved())); len(g.Moves()) == 400 || g.Result().Mine != 400 || len(g.State().Puzzle.Placed) != 2 {
		t.Errorf("%d moves laid %d pieces, and left %v", len(g.Moves()), g.Result().Mine, g.State().Puzzle.Placed)
	}
}

func TestImpossibleDealsAndMovesAreRefused(t *testing.T) {
	first := must(Rung(1, 1).Lay())
	answer := tiling(t, first.Puzzle)
	for _, game := range []model.Game[Deal, board.Move]{
		{Deal: Deal{ID: Rung(1, 1).ID, Mode: Daily, Day: "soon"}},
		{Deal: Rung(1, 1), Moves: []board.Move{{Tiling: Rung(1, 1).ID}}},
		{Deal: Rung(1, 1), Moves: []board.Move{{Position: Rung(1, 2).ID}}},
		{Deal: Rung(1, 1), Moves: []board.Move{{Cells: [][3]int{{0, 0}}}}},
		{Deal: Rung(1, 1), Moves: []board.Move{{Piece: "L", Cells: [][3]int{{0, 0}}}}},
		{Deal: Rung(1, 1), Moves: []board.Move{first.Show(answer), first.Put(answer[0])}},
	} {
		saved := First()
		saved.Kept = append(saved.Kept, game)
		if _, err := Restore(saved); err == nil {
			t.Errorf("%+v is taken", game)
		}
	}
}

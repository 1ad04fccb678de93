package scan

import (
	"image"
	"slices"
	"strings"
	"testing"

	"hirameki/model/puzzle"
	"hirameki/model/skin"
)

// reading starts a game from rows of letters, as if a picture had been read so.
func reading(t *testing.T, kind puzzle.Kind, rows string, open Unsettled) *Game {
	t.Helper()
	cells := strings.ReplaceAll(rows, "/", "")
	g, err := Restore(First())
	if err == nil {
		err = g.Start(Deal{
			Game: kind, Width: strings.IndexByte(rows, '/'), Cells: cells, Seconds: cells, Doubts: strings.Repeat("-", len(cells)),
			Skin: skin.Skin{Colors: strings.Repeat("102030", int(slices.Max([]byte(cells))-'a')+1)}, Unsettled: open,
		})
	}
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestWhatAPictureLeavesOpenIsAskedInTurn(t *testing.T) {
	g := reading(t, puzzle.SameGame, "ab/bb", Unsettled{AskGame: true})
	g.ChooseGame(puzzle.Lights, func(err error) {
		if s := g.State(); err != nil || s.AskGame || !s.AsksGoal() {
			t.Fatalf("after the game was chosen: %+v, %v", s.Unsettled, err)
		}
	})
	if err := g.Do(Move{Goal: new(1)}); err != nil || g.State().AsksGoal() {
		t.Fatalf("the goal is still open: %v", err)
	}
	b, err := g.State().Board()
	if err != nil || !slices.Equal(b.Puzzle.Lights.Cells, []uint8{1, 0, 0, 0}) || b.Skin.Class(0) != 1 || b.Puzzle.Assumed&puzzle.Moves == 0 {
		t.Errorf("the board is %+v, %v", b, err)
	}
}

func TestAReadingThatIsNoPuzzleSaysWhyBeforeItIsChecked(t *testing.T) {
	for rows, cause := range map[string]string{"abcdefg/abcdefg": "6", "ab/`b": "row 1, column 1"} {
		if _, err := reading(t, puzzle.SameGame, rows, Unsettled{}).State().Board(); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: %v, want %q in it", rows, err, cause)
		}
	}
}

func TestManyMendsMergeAndStayRight(t *testing.T) {
	g := reading(t, puzzle.Lights, "aba/bbb", Unsettled{AskGoal: true})
	for range 1001 {
		if err := g.Mend(image.Pt(0, 0), false); err != nil {
			t.Fatal(err)
		}
	}
	g, err := Restore(g.Saved())
	if err != nil || len(g.Moves()) > 1000 || g.State().Rows()[0][0] != 1 || !g.State().AsksGoal() {
		t.Errorf("%d moves leave %v: %v", len(g.Moves()), g.State().Rows(), err)
	}
}

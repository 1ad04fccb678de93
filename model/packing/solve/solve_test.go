package solve

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"hirameki/internal/property"
	"hirameki/model/packing/board"
	"hirameki/model/puzzleid"
	"hirameki/model/skin"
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

// mixed returns a small puzzle with copies, one-sided pieces and pieces of two sizes.
func mixed(loose bool) polyomino.Puzzle {
	p := polyomino.Puzzle{Shape: must(polyomino.Rectangle(4, 4)), Loose: loose}
	for _, drawing := range []string{"#./#./##", "#./#./##", "##/##", "##", "##"} {
		p.Pieces = append(p.Pieces, must(polyomino.ParsePiece(drawing)))
	}
	if loose {
		p.Pieces = p.Pieces[:4]
	}
	return p
}

func tiling(t *testing.T, p polyomino.Puzzle) []polyomino.Placement {
	t.Helper()
	found, _, err := polyomino.Solve(t.Context(), p, polyomino.Options{})
	check(t, err)
	return found
}

func TestTheEditorKeepsAValidPuzzleThroughASave(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		g := must(Restore(First()))
		check(t, g.Add(mixed(false), Blank, skin.Skin{}))
		for range 8 {
			p, cell := g.Position(), polyomino.Cell{X: rapid.IntRange(0, 4).Draw(t, "x"), Y: rapid.IntRange(0, 4).Draw(t, "y")}
			switch op := rapid.IntRange(0, 8).Draw(t, "op"); {
			case op == 0:
				check(t, g.Toggle(cell))
			case op == 1:
				check(t, g.Resize(polyomino.Cell{X: cell.X + 1, Y: cell.Y + 1, Z: cell.X%2 + 1}))
			case op == 2:
				p.Flip = !p.Flip
				check(t, g.Change(p))
			case op == 3:
				check(t, g.ChooseSet(rapid.SampledFrom(polyomino.Sets()).Draw(t, "set")))
			case op == 4 || len(p.Pieces) == 0:
				check(t, g.AddPiece(board.Pentomino('N')))
			case op == 5:
				check(t, g.RemovePiece(cell.X%len(g.State().Set.Kinds)))
			default:
				if places := board.Without(p, cell.Y%len(p.Pieces)).Placements(cell.Y % len(p.Pieces)); len(places) > 0 {
					check(t, g.Do(g.State().Put(places[cell.X%len(places)])))
				}
			}
			check(t, g.Position().Validate())
		}
		placed := len(g.Position().Placed)
		check(t, g.Trim())
		if got, want := puzzleid.Packing(must(Restore(g.Saved())).Position()), puzzleid.Packing(g.Position()); got != want || len(g.Position().Placed) != placed {
			t.Fatalf("%s, with %d pieces down, comes back as %s", want, placed, got)
		}
	})
}

func TestAnsweredCalendarsAreOverAndEraseNothing(t *testing.T) {
	g := must(Restore(First()))
	check(t, g.Add(mixed(false), Blank, skin.Skin{}))
	check(t, g.AddPiece(board.Pentomino('X')))
	own := puzzleid.Packing(g.Position())
	for day := range 220 {
		check(t, g.Add(board.SetNamed("calendar").OnDate(time.Date(2027, 1, 1+day, 0, 0, 0, 0, time.UTC)), Blank, skin.Skin{}))
		if check(t, g.Do(g.State().Show(tiling(t, g.Position())))); !g.State().Over() {
			t.Fatalf("day %d is not over", day)
		}
	}
	if kept := must(Restore(g.Saved())).KeptGames(); len(kept) != 1 || puzzleid.Packing(kept[0].State.Puzzle) != own {
		t.Errorf("%d puzzles are kept, want only the person's own", len(kept))
	}
}

func TestStepsFollowAnAnswerWhateverCopyIsDown(t *testing.T) {
	g := must(Restore(First()))
	check(t, g.Add(mixed(false), Blank, skin.Skin{}))
	answer := tiling(t, g.Position())
	check(t, g.Do(g.State().Show(answer)))
	other := answer[slices.IndexFunc(answer, func(p polyomino.Placement) bool { return p.Piece == 0 })]
	other.Piece = 1
	check(t, g.Do(g.State().Put(other)))
	for range len(answer) - 1 {
		check(t, g.Step())
	}
	if !g.Position().Solved() {
		t.Errorf("the steps left %v", g.Position().Placed)
	}
}

func TestEachWatchedFrameDiffersByOnePieceAndStepsBack(t *testing.T) {
	for _, p := range []polyomino.Puzzle{board.Box("LPVY"), board.Box("FPX"), mixed(false)} {
		solutions, tried := must(polyomino.Count(t.Context(), p, board.SearchOptions)).Total, map[bool]int64{}
		for _, pruning := range []bool{true, false} {
			w := must(Restore(First())).Watch
			check(t, w.Open(p))
			check(t, w.SetPruning(pruning))
			view := func() string {
				return fmt.Sprint(w.Stage(), w.Placed(), w.Tried(), w.Found(), w.saved().History.Games[2].Deal.Frames)
			}
			var views []string
			for w.CanStep() {
				before := len(w.Placed())
				views = append(views, view())
				w.Step()
				if now := len(w.Placed()); now != before+1 && now != before-1 || (w.Stage() == Found) != (now == len(p.Pieces)) ||
					!slices.Equal(w.Depths(2), []int{before, now}) {
					t.Fatalf("%d pieces follow %d at stage %d, with depths %v", now, before, w.Stage(), w.Depths(2))
				}
			}
			if tried[pruning] = w.Tried(); w.Found() != solutions || w.Tried() != w.TakenBack() {
				t.Errorf("%d solutions of %d, %d tried, %d taken back", w.Found(), solutions, w.Tried(), w.TakenBack())
			}
			for _, want := range slices.Backward(views) {
				if !w.StepBack() || view() != want {
					t.Fatalf("a step back gives %s, want %s", view(), want)
				}
			}
		}
		if solutions > 0 && tried[true] >= tried[false] {
			t.Errorf("pruning saves nothing: %v", tried)
		}
	}
}

func TestAFarSearchCatchesUpAfterReloading(t *testing.T) {
	saved := First()
	const frames = replayFrames + 3*skipFrames/2
	saved.Watch.History.Games[0].Deal = Subject{ID: puzzleid.Packing(board.Rect6x10.Puzzle()), Frames: frames}
	w := must(Restore(saved)).Watch
	if !w.Behind() || w.saved().History.Games[0].Deal.Frames != frames || w.Skip() || !w.Skip() || w.frames() != frames {
		t.Errorf("the search is at frame %d of %d", w.frames(), frames)
	}
}

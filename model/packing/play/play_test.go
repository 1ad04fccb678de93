package play

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"hirameki/internal/property"
	"hirameki/model"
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

func TestEveryFigureHasATiling(t *testing.T) {
	for f := range Figures {
		if must(NthTiling(t.Context(), f.Puzzle(), 0)) == nil {
			t.Errorf("figure %d has none", f)
		}
	}
}

func TestEveryTurnLandsAtEveryEdgeAndCorner(t *testing.T) {
	g := must(Restore(First()))
	check(t, g.Start(OwnDeal(Rect6x10.Puzzle())))
	for piece, form := range g.Position().Pieces {
		hand, turns := g.Pick(piece), map[string]bool{}
		for range 8 {
			hand = hand.Cycled(true)
			turns[must(polyomino.NewPiece(hand.Cells)).String()] = true
			for _, cell := range CellsOf(g.Position().Shape) {
				at, fits := Landing(g.Position(), hand, cell)
				q := g.Position()
				if q.Placed = []polyomino.Placement{at}; !fits || q.Validate() != nil {
					t.Errorf("%v, aimed at %v, lands on %v", hand, cell, at.Cells)
				}
			}
		}
		if len(turns) != len(form.Orientations(true)) {
			t.Errorf("cycling %v gives only %v", form, turns)
		}
	}
}

func TestFollowingHintsAlwaysFillsTheBoard(t *testing.T) {
	deals := []Deal{Rung(1, 4), Rung(14, 2), CalendarDeal(time.February, 29), OwnDeal(mixed(false)), OwnDeal(mixed(true))}
	property.Check(t, func(t *rapid.T) {
		g := must(Restore(First()))
		check(t, g.Start(rapid.SampledFrom(deals).Draw(t, "deal")))
		for piece := range g.Position().Pieces {
			cell := rapid.SampledFrom(CellsOf(g.Position().Shape)).Draw(t, "cell")
			if at, fits := Landing(g.Position(), g.Pick(piece), cell); fits {
				check(t, g.Put(at))
			}
		}
		for hints := 0; g.Phase() != Solved; hints++ {
			h := must(FindHint(t.Context(), g.Position()))
			followed := h.Advice == PutDown && g.Put(h.Placement) == nil || h.Advice >= TakeBack && g.TakeBack(h.Placement.Piece)
			if !followed || hints > 16 {
				t.Fatalf("hint %d is %+v", hints, h)
			}
		}
		if must(Restore(g.Saved())).Phase() != Solved {
			t.Fatal("the game does not come back solved")
		}
	})
}

func TestALongGameReloadsAsItStands(t *testing.T) {
	g := must(Restore(First()))
	tiling := must(NthTiling(t.Context(), g.Position(), 0))
	for i := range 400 {
		check(t, g.Put(tiling[i%2]))
	}
	if g = must(Restore(g.Saved())); len(g.Moves()) == 400 || g.Result().Mine != 400 || len(g.Position().Placed) != 2 {
		t.Errorf("%d moves laid %d pieces, and left %v", len(g.Moves()), g.Result().Mine, g.Position().Placed)
	}
}

func TestTheCalendarLeavesItsDateUncovered(t *testing.T) {
	deal, days := CalendarDeal(time.January, 1), map[Deal]bool{}
	for ; !days[deal]; deal = deal.DaysOn(1) {
		days[deal] = true
		var open []Label
		shape := must(deal.Lay()).puzzle.Shape
		for c, label := range calendarLabels() {
			if !shape.Has(c.X, c.Y) {
				open = append(open, label)
			}
		}
		if date := deal.Day.Time(); len(open) != 2 || !slices.Contains(open, Label{Month: date.Month()}) || !slices.Contains(open, Label{Day: date.Day()}) {
			t.Fatalf("%s leaves %v", deal.Day, open)
		}
	}
	april, _ := CalendarDeal(time.March, 31).WithLabel(Label{Month: time.April})
	if _, ok := april.WithLabel(Label{Day: 31}); len(days) != 366 || april != CalendarDeal(time.April, 30) || ok {
		t.Errorf("%d days; 31 March gives %s, whose day 31 is %t", len(days), april.Day, ok)
	}
}

// Whatever is done in the editor, its puzzle stays valid, and comes back from a save.
func TestTheEditorKeepsAValidPuzzle(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		g := must(Restore(First()))
		check(t, g.Edit(mixed(false)))
		for range 12 {
			cell := polyomino.Cell{X: rapid.IntRange(0, 4).Draw(t, "x"), Y: rapid.IntRange(0, 4).Draw(t, "y")}
			switch op, pieces := rapid.IntRange(0, 8).Draw(t, "op"), len(g.Position().Pieces); {
			case op == 0:
				check(t, g.Toggle(cell))
			case op == 1:
				check(t, g.Resize(cell.X+1, cell.Y+1))
			case op == 2:
				check(t, g.SetFlip(!g.Position().Flip))
			case op == 3:
				check(t, g.ChooseSet(rapid.SampledFrom(polyomino.Sets()).Filter(func(s polyomino.Set) bool { return !s.Board.Grid().Solid() }).Draw(t, "set")))
			case op == 4 || pieces == 0:
				check(t, g.AddPiece(Pentomino('N')))
			case op == 5:
				check(t, g.RemovePiece(cell.X%len(g.Set().Kinds)))
			default:
				if at, fits := Landing(g.Position(), g.Pick(cell.Y%pieces).Cycled(g.Position().Flip), cell); fits {
					check(t, g.Put(at))
				}
			}
			check(t, g.Position().Validate())
		}
		if got, want := OwnDeal(must(Restore(g.Saved())).Position()), OwnDeal(g.Position()); got != want {
			t.Fatalf("%s comes back as %s", want.ID, got.ID)
		}
		if placed := len(g.Position().Placed); g.Position().Shape.Area() > 0 {
			if check(t, g.FinishEditing()); len(g.Position().Placed) != placed || len(g.OwnPuzzles()) != 1 {
				t.Fatalf("%d of %d pieces stay, in %d puzzles", len(g.Position().Placed), placed, len(g.OwnPuzzles()))
			}
		}
	})
}

func TestImpossibleDealsAndMovesAreRefused(t *testing.T) {
	wrongDate := CalendarDeal(time.May, 1)
	wrongDate.Day = "2000-05-02"
	for _, game := range []model.Game[Deal, Move]{
		{Deal: wrongDate},
		{Deal: Rung(1, 1), Moves: []Move{{Position: Rung(1, 1).ID, Answer: true}}},
		{Deal: Rung(1, 1), Moves: []Move{{Position: Rung(1, 2).ID}}},
		{Deal: Rung(1, 1), Moves: []Move{{Cells: [][2]int{{0, 0}}}}},
		{Deal: Rung(1, 1), Moves: []Move{{Piece: "L", Cells: [][2]int{{0, 0}}}}},
	} {
		saved := First()
		saved.Kept = append(saved.Kept, game)
		if _, err := Restore(saved); err == nil {
			t.Errorf("%+v is taken", game)
		}
	}
}

func TestEachWatchedFrameDiffersByOnePieceAndStepsBack(t *testing.T) {
	for _, p := range []polyomino.Puzzle{strip("LPVY"), strip("FPX"), mixed(false)} {
		solutions, tried := must(polyomino.Count(t.Context(), p, searchOptions)).Total, map[bool]int64{}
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
	saved.Watch.History.Games[0].Deal = Subject{ID: OwnDeal(Rect6x10.Puzzle()).ID, Frames: frames}
	w := must(Restore(saved)).Watch
	if !w.Behind() || w.saved().History.Games[0].Deal.Frames != frames || w.Skip() || !w.Skip() || w.frames() != frames {
		t.Errorf("the search is at frame %d of %d", w.frames(), frames)
	}
}

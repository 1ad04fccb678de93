package play

import (
	"math"
	"slices"
	"testing"

	"hirameki/model"
	"hirameki/model/packing/board"
	"hirameki/solver/polyomino"
)

func TestLaddersAreSolvableAndGraded(t *testing.T) {
	counts, easier := map[string]int64{}, math.Inf(1)
	for ladder := 1; ladder <= Ladders; ladder++ {
		product := 1.0
		for rung := 1; rung <= Rungs(ladder); rung++ {
			deal := Rung(ladder, rung)
			if counts[deal.ID] == 0 {
				counts[deal.ID] = must(polyomino.Count(t.Context(), must(deal.Lay()).Puzzle, board.SearchOptions)).Distinct
			}
			if counts[deal.ID] == 0 || !board.IsBox(must(deal.Lay()).Puzzle) {
				t.Fatalf("rung %d of ladder %d cannot be filled", rung, ladder)
			}
			product *= float64(counts[deal.ID])
		}
		if product >= easier {
			t.Errorf("ladder %d has more solutions than the one before", ladder)
		}
		if easier = product; slices.Contains(LadderGroups[:], ladder) {
			easier = math.Inf(1)
		}
	}
}

func TestNoRungRepeatsButTheFullBox(t *testing.T) {
	seen := map[string]int{}
	for ladder := 1; ladder <= Ladders; ladder++ {
		for rung := 1; rung <= Rungs(ladder); rung++ {
			deal := Rung(ladder, rung)
			if seen[deal.ID] > 0 && len(must(deal.Lay()).Puzzle.Pieces) < len(board.Pentominoes) {
				t.Errorf("ladders %d and %d share %s", seen[deal.ID], ladder, deal.ID)
			}
			seen[deal.ID] = ladder
		}
	}
}

// An answer of the rung below leaves one column free, which the new piece would have to fill alone.
func TestNoRungIsTheLastAnswerPlusAColumn(t *testing.T) {
	column := must(polyomino.Rectangle(1, board.BoxRows))
	for ladder := 1; ladder <= Ladders; ladder++ {
		for rung := 2; rung <= Rungs(ladder); rung++ {
			added := string(Newcomer(ladder, rung))
			if OwnDeal(board.Box(rungLetters(ladder, rung-1)+added)).ID != Rung(ladder, rung).ID {
				t.Errorf("rung %d of ladder %d is not the one below and %s", rung, ladder, added)
			}
			if tiling(t, board.WithPentominoes(column, added)) != nil {
				t.Errorf("on rung %d of ladder %d, %s fills the new column", rung, ladder, added)
			}
		}
	}
}

func fill(t *testing.T, g *Game) {
	t.Helper()
	for _, p := range tiling(t, g.State().Puzzle)[len(g.State().Puzzle.Placed):] {
		check(t, g.Do(g.State().Put(p)))
	}
}

func TestProgressOnLaddersOfTenRungsIsKept(t *testing.T) {
	saved := First()
	saved.Ladders = []Climb{{Rungs: 10}, {Rungs: 2}}
	// The third rung that ladder 2 once had, with a piece down.
	old := Deal{ID: OwnDeal(board.Box("LPVTI")).ID, Mode: OnLadder, Ladder: 2}
	saved.Kept = []model.Game[Deal, board.Move]{{Deal: old, Moves: []board.Move{{Piece: "I", Cells: [][3]int{{0, 0}, {0, 1}, {0, 2}, {0, 3}, {0, 4}}}}}}
	g := must(Restore(saved))
	if g.Climbed(1) != Rungs(1) || g.Climbed(2) != 2 || g.RungStars(2, 2) != 1 || g.LadderDeal(2) != old {
		t.Fatalf("climbed %d and %d, and ladder 2 goes on at %v", g.Climbed(1), g.Climbed(2), g.LadderDeal(2))
	}
	check(t, g.Start(g.LadderDeal(2)))
	fill(t, g)
	if g = must(Restore(g.Saved())); g.LadderDeal(2) != Rung(2, 4) || g.Progress(2, 2) != (Progress{Rungs: 8, Solved: 3, Stars: 5}) {
		t.Errorf("ladder 2 has %+v, and goes on at %v", g.Progress(2, 2), g.LadderDeal(2))
	}
}

func TestStarsFollowHelpAndTries(t *testing.T) {
	for result, stars := range map[model.Result]int{
		{Mine: 4, Solver: 4}: 3, {Mine: 12, Solver: 4}: 3, {Mine: 13, Solver: 4}: 2, {Mine: 4, Solver: 4, Helped: true}: 1,
	} {
		if got := Stars(result); got != stars {
			t.Errorf("%+v earns %d stars, want %d", result, got, stars)
		}
	}
}

func TestTheFirstBoardNeedsNoTurning(t *testing.T) {
	g := must(Restore(First()))
	for piece, aim := range []polyomino.Cell{{X: 0, Y: 2}, {X: 2, Y: 0}, {X: 2, Y: 4}} {
		at, _ := board.Landing(g.State().Puzzle, g.Pick(piece), aim)
		check(t, g.Do(g.State().Put(at)))
	}
	if !g.State().Over() || g.RungStars(1, 1) != mostStars {
		t.Errorf("over: %t, with %d stars", g.State().Over(), g.RungStars(1, 1))
	}
}

func TestDailyPuzzleIsPinned(t *testing.T) {
	if got := must(DailyDeal(t.Context(), "2027-01-01")); got.ID != "pentomino1-6x5-LNPTUV-111111111111111111111111111111" {
		t.Errorf("the daily puzzle changed to %+v", got)
	}
}

package play

import (
	"math"
	"slices"
	"testing"

	"hirameki/model"
	"hirameki/solver/polyomino"
)

func TestLaddersAreSolvableAndGraded(t *testing.T) {
	counts, easier := map[string]int64{}, math.Inf(1)
	for ladder := 1; ladder <= Ladders; ladder++ {
		product := 1.0
		for rung := 1; rung <= Rungs(ladder); rung++ {
			deal := Rung(ladder, rung)
			if counts[deal.ID] == 0 {
				counts[deal.ID] = must(polyomino.Count(t.Context(), deal.Board(), searchOptions)).Distinct
			}
			if counts[deal.ID] == 0 || !isStrip(deal.Board()) {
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
			if seen[deal.ID] > 0 && len(deal.Board().Pieces) < len(Pentominoes) {
				t.Errorf("ladders %d and %d share %s", seen[deal.ID], ladder, deal.ID)
			}
			seen[deal.ID] = ladder
		}
	}
}

// An answer of the rung below leaves one column free, which the new piece would have to fill alone.
func TestNoRungIsTheLastAnswerPlusAColumn(t *testing.T) {
	column := must(polyomino.Rectangle(1, rows))
	for ladder := 1; ladder <= Ladders; ladder++ {
		for rung := 2; rung <= Rungs(ladder); rung++ {
			added := string(Newcomer(ladder, rung))
			if OwnDeal(strip(rungLetters(ladder, rung-1)+added)).ID != Rung(ladder, rung).ID {
				t.Errorf("rung %d of ladder %d is not the one below and %s", rung, ladder, added)
			}
			if must(NthTiling(t.Context(), withPentominoes(column, added), 0)) != nil {
				t.Errorf("on rung %d of ladder %d, %s fills the new column", rung, ladder, added)
			}
		}
	}
}

func fill(t *testing.T, g *Game) {
	t.Helper()
	for _, p := range must(NthTiling(t.Context(), g.Position(), 0))[len(g.Position().Placed):] {
		check(t, g.Put(p))
	}
}

func TestProgressOnLaddersOfTenRungsIsKept(t *testing.T) {
	saved := First()
	saved.Ladders = []Climb{{Rungs: 10}, {Rungs: 2}}
	// The third rung that ladder 2 once had, with a piece down.
	old := Deal{ID: OwnDeal(strip("LPVTI")).ID, Mode: OnLadder, Ladder: 2}
	saved.Kept = []model.Game[Deal, Move]{{Deal: old, Moves: []Move{{Piece: "I", Cells: [][2]int{{0, 0}, {0, 1}, {0, 2}, {0, 3}, {0, 4}}}}}}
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
		at, _ := Landing(g.Position(), g.Pick(piece), aim)
		check(t, g.Put(at))
	}
	if g.Phase() != Solved || g.RungStars(1, 1) != mostStars {
		t.Errorf("phase %d with %d stars", g.Phase(), g.RungStars(1, 1))
	}
}

func TestDailyPuzzleIsPinned(t *testing.T) {
	if got := must(DailyDeal(t.Context(), "2027-01-01")); got.ID != "pentomino1-6x5-LNPTUV-111111111111111111111111111111" {
		t.Errorf("the daily puzzle changed to %+v", got)
	}
}

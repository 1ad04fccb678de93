package play

import (
	"slices"
	"testing"

	"hirameki/model/lights/journey"
)

func TestFollowingTheGuideIsPerfectAndOtherBoardsHaveNone(t *testing.T) {
	g := must(RestoreGame(FirstGame()))
	for chapter := range journey.Chapters {
		if err := g.Start(JourneyDeal(chapter.Number(1))); err != nil {
			t.Fatal(err)
		}
		for g.Guide() != nil {
			g.Press(g.Guide()[0])
		}
		if g.Stars() != MaxStars {
			t.Errorf("the guide of chapter %d earns %d stars", chapter+1, g.Stars())
		}
		if err := g.Start(JourneyDeal(chapter.Number(2))); err != nil || g.Guide() != nil {
			t.Errorf("the second board of chapter %d has the guide %v (%v)", chapter+1, g.Guide(), err)
		}
	}
}

func TestImpossibleStarsAreRefused(t *testing.T) {
	for _, stars := range [][]int{{4}, {-1}, make([]int, journey.Length+1)} {
		saved := FirstGame()
		saved.Stars = stars
		if _, err := RestoreGame(saved); err == nil {
			t.Errorf("%v was taken", stars)
		}
	}
}

func TestCluesReadEveryLessonInTheFewestMoves(t *testing.T) {
	for seed := range uint64(60) {
		moves := 3 + 2*int(seed%2)
		r := NewReading(moves, seed)
		if v := must(Solve(t.Context(), r.Board, nil)); v.Moves != moves {
			t.Fatalf("lesson %d takes %d moves, not %d", seed, v.Moves, moves)
		}
		for left := moves; left > 0; left-- {
			_, button, ok := r.Clue()
			if !ok {
				t.Fatalf("lesson %d has no clue at %v", seed, r.Board.Cells)
			}
			if seed%4 > 1 && left > 1 { // A right press may be made before its clue comes.
				button = slices.IndexFunc(r.remain, func(n uint8) bool { return n > 0 })
			}
			r, _ = r.Press(button)
		}
		if !r.Board.Solved() {
			t.Fatalf("lesson %d ends on %v", seed, r.Board.Cells)
		}
	}
}

func TestEachSlipHasItsReason(t *testing.T) {
	l := Lesson{Board: PlainBoard().Press(12)} // The highest light is cell 7.
	for cell, want := range map[int]string{12: "", 2: "lesson.aboveChase", 7: "lesson.aboveChase", 11: "lesson.nothingAbove", 17: "lesson.tooEarly"} {
		if got := l.Judge(cell).Key(); got != want {
			t.Errorf("cell %d is slip %q, want %q", cell, got, want)
		}
	}
	if got := (Lesson{Board: l.Board, top: 0b10}).Judge(0).Key(); got != "lesson.notInTable" {
		t.Errorf("a top cell off the table is slip %q", got)
	}
}

package play

import (
	"testing"

	"hirameki/model"
	"hirameki/model/packing/board"
	"hirameki/model/puzzleid"
	"hirameki/solver/polyomino"
	"hirameki/solver/polyomino/challenge"
)

func TestAChallengeIsItsSeedAndKeepsItsGivenPieces(t *testing.T) {
	deal, err := dealChallenge(t.Context(), Deal{Mode: Challenge, Series: Series{"pegs", challenge.RuleOut}, Number: 1})
	if want := "pack1-6x6-flip-pegs-a0.3.0.1.8-a5.4.0.2.f-a6.2.1.3.5c-a8.0.0.3.e4-111111011111011111110111101101111100"; err != nil || deal.ID != want {
		t.Fatalf("got %s, %v; pack generate gives %s", deal.ID, err, want)
	}
	s, _ := deal.Lay()
	lift := s.Put(polyomino.Placement{Piece: s.Fixed[0].Piece})
	for _, m := range []board.Move{lift, {Position: puzzleid.Packing(board.With(s.Puzzle, nil))}} {
		if _, err := m.Apply(s); err == nil {
			t.Errorf("%+v moved a given piece", m)
		}
	}
}

func TestImpossibleChallengesAreNotRestored(t *testing.T) {
	dealt := func(s Series, number int) Saved {
		return Saved{SavedCore: model.FirstCore[Deal, board.Move](Deal{ID: firstBoard.ID, Mode: Challenge, Series: s, Number: number})}
	}
	tooManyStars := First()
	tooManyStars.Challenges = Challenges{"pegs 1": {4}}
	for name, saved := range map[string]Saved{
		"toy": dealt(Series{"soma", 1}, 1), "level": dealt(Series{"pegs", 6}, 1), "stars": tooManyStars,
		"no number": dealt(Series{"pegs", 1}, 0), "huge number": dealt(Series{"pegs", 1}, 1<<30),
	} {
		if _, err := Restore(saved); err == nil {
			t.Errorf("%s: no error", name)
		}
	}
	if _, err := Restore(dealt(Series{"pegs", 1}, 1)); err != nil {
		t.Error(err)
	}
}

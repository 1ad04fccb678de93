package board

import (
	"testing"
	"time"

	"pgregory.net/rapid"

	"hirameki/internal/property"
	"hirameki/model/puzzleid"
	"hirameki/solver/polyomino"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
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
	for _, f := range Figures {
		if must(nthTiling(t.Context(), f.Puzzle(), Question{})) == nil {
			t.Errorf("%v has none", f.Name)
		}
	}
}

func TestEveryTurnLandsAtEveryEdgeAndCorner(t *testing.T) {
	p := Rect6x10.Puzzle()
	for piece, form := range p.Pieces {
		hand, turns := Pick(p, piece), map[string]bool{}
		for range 8 {
			hand = hand.Cycled(true)
			turns[must(polyomino.NewPiece(hand.Cells)).String()] = true
			for _, cell := range p.Shape.Cells() {
				if at, fits := Landing(p, hand, cell); !fits || With(p, []polyomino.Placement{at}).Validate() != nil {
					t.Errorf("%v, aimed at %v, lands on %v", hand, cell, at.Cells)
				}
			}
		}
		if len(turns) != len(form.Orientations(true)) {
			t.Errorf("cycling %v gives only %v", form, turns)
		}
	}
}

// scattered returns a position whose pieces were laid with no thought.
func scattered(t *rapid.T) State {
	puzzles := []polyomino.Puzzle{Box("LPVYNU"), must(polyomino.Calendar(time.February, 29)), mixed(false), mixed(true)}
	s := must(Lay(puzzleid.Packing(rapid.SampledFrom(puzzles).Draw(t, "puzzle")), ToKeep))
	for piece := range len(s.Puzzle.Pieces) - 1 {
		if at, fits := Landing(s.Puzzle, Pick(s.Puzzle, piece), rapid.SampledFrom(s.Puzzle.Shape.Cells()).Draw(t, "cell")); fits {
			s = must(s.Put(at).Apply(s))
		}
	}
	return s
}

func TestFollowingHintsAlwaysFillsTheBoard(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		s := scattered(t)
		for hints := 0; !s.Puzzle.Solved(); hints++ {
			h := must(findHint(t.Context(), s.Puzzle, Question{}))
			if h.Action == polyomino.Impossible || hints > 16 {
				t.Fatalf("hint %d is %+v", hints, h)
			} else if h.Action != polyomino.PutDown {
				h.Placement.Cells = nil
			}
			s = must(s.Put(h.Placement).Apply(s))
		}
	})
}

func TestThereIsAnAnswerWhateverIsDown(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		s := scattered(t)
		_, solvable, _ := polyomino.Solve(t.Context(), s.Puzzle, SearchOptions)
		s = must(s.Show(must(findAnswer(t.Context(), s.Puzzle, Question{}))).Apply(s))
		if s.Answer == nil || solvable != (len(s.Misplaced()) == 0) || len(s.Puzzle.Placed)-len(s.Misplaced())+len(s.Missing()) != len(s.Answer) {
			t.Fatalf("around %v, %v are misplaced and %v missing", s.Puzzle.Placed, s.Misplaced(), s.Missing())
		}
	})
}

func TestACalendarsShapeTellsItsDate(t *testing.T) {
	for _, name := range []string{"calendar", "weekday"} {
		set := SetNamed(name)
		for date := time.Date(2028, 1, 1, 0, 0, 0, 0, time.UTC); date.Year() == 2028; date = date.AddDate(0, 0, 1) {
			p := set.OnDate(date)
			if got, ok := DateOf(ToyOf(p), p.Shape, 2028); !ok || got != date {
				t.Fatalf("%s: %v is read as %v", name, date, got)
			}
		}
		april := WithLabel(set, set.OnDate(time.Date(2028, 3, 31, 0, 0, 0, 0, time.UTC)).Shape, polyomino.Label{Month: time.April})
		got, _ := DateOf(set, april, 2028)
		if _, ok := DateOf(set, WithLabel(set, april, polyomino.Label{Day: 31}), 2028); ok || got.Format("Jan 2") != "Apr 30" {
			t.Errorf("%s: 31 March gives %v, whose day 31 is %t", name, got, ok)
		}
	}
}

func TestNoPieceIsCalledBySmallL(t *testing.T) {
	for _, toy := range polyomino.Sets() {
		set, names := NewPieceSet(toy.Puzzle(toy.Board)), map[string]bool{"l": true}
		for piece := range toy.Pieces {
			if names[set.Name(piece)] {
				t.Errorf("%s has a piece called %s, which looks like another", toy.Name, set.Name(piece))
			}
			names[set.Name(piece)] = true
		}
	}
}

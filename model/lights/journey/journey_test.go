package journey

import (
	"crypto/sha256"
	"fmt"
	"math"
	"testing"

	"hirameki/model/puzzle"
	"hirameki/model/puzzleid"
	"hirameki/solver/lights"
)

// Players' stars belong to these boards. New ones go at the end.
func TestTheBoardsArePinned(t *testing.T) {
	ids := sha256.New()
	for number := 1; number <= 120; number++ {
		fmt.Fprintln(ids, At(number).ID)
	}
	if got := fmt.Sprintf("%x", ids.Sum(nil)[:8]); got != "645618cb55b52eda" || len(boards()) != Length {
		t.Errorf("there are %d boards, and the first 120 hash to %s", len(boards()), got)
	}
}

func TestEachBoardHasItsProvenMinimumAndComesInOrder(t *testing.T) {
	seen := map[string]bool{}
	for number := 1; number <= Length; number++ {
		fixed := At(number)
		p, err := puzzleid.ParseSaved(fixed.ID, puzzle.Lights)
		if err != nil {
			t.Fatal(err)
		}
		b := p.Lights
		solver, err := lights.NewSolver(t.Context(), b.Rules)
		if err != nil {
			t.Fatal(err)
		}
		if a, err := solver.Solve(t.Context(), b, lights.Options{}); err != nil || !a.Optimal || a.Moves != fixed.Fewest {
			t.Errorf("board %d takes %d moves, not %d (%v)", number, a.Moves, fixed.Fewest, err)
		}
		if d := Difficulty(b, fixed.Presses); math.Abs(d-fixed.Difficulty) > 0.051 {
			t.Errorf("board %d has difficulty %.2f, not %.1f", number, d, fixed.Difficulty)
		}
		if _, place := Locate(number); seen[fixed.ID] || place > 2 && fixed.Difficulty < At(number-1).Difficulty {
			t.Errorf("board %d is a repeat, or easier than the one before", number)
		}
		seen[fixed.ID] = true
		for button, n := range fixed.Presses {
			for range n {
				b = b.Press(button)
			}
		}
		if !b.Solved() {
			t.Errorf("the presses of board %d do not solve it", number)
		}
	}
}

func TestDifficultyByHand(t *testing.T) {
	// On 110 the three presses gain 2, 1 and 0, so the first is chosen 4 times in 7.
	b := lights.NewBoard(lights.Rules{Width: 3, Height: 1, Colors: 2}).Press(0)
	if got, want := Difficulty(b, []uint8{1, 0, 0}), math.Log2(7.0/4); math.Abs(got-want) > 1e-9 {
		t.Errorf("got %v, want %v", got, want)
	}
	// On 101 they gain 0, 1 and 0: either end first, 2 times in 4, and then as above.
	if got, want := Difficulty(b.Press(2), []uint8{1, 0, 1}), math.Log2(4.0/2*7/4); math.Abs(got-want) > 1e-9 {
		t.Errorf("got %v, want %v", got, want)
	}
}

package lights

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"hirameki/internal/property"
)

// naivePlay is the tests' own reading of a move. It returns nil if that is forbidden.
func naivePlay(b Board, m Move) []uint8 {
	sign := map[bool]int{false: 1, true: -1}[m.Backward]
	hole := func(cell int) bool { return b.Holes != nil && b.Holes[cell] }
	onCell := b.Buttons == nil && (b.Steps == nil || b.Attached)
	if m.Backward && !b.Reversible || b.LitOnly && b.Cells[m.Button] == 0 || onCell && (hole(m.Button) || b.Locked != nil && b.Locked[m.Button]) {
		return nil
	}
	steps := make([]int, len(b.Cells))
	if b.Steps != nil {
		steps = b.Steps[m.Button]
	} else {
		for _, light := range naiveReach(b.Rules, m.Button) {
			steps[light] = 1
		}
	}
	cells := slices.Clone(b.Cells)
	for light, step := range steps {
		to := int(cells[light]) + sign*step
		if hole(light) {
			continue
		} else if b.Stops && (to < 0 || to >= b.Colors) {
			return nil
		}
		cells[light] = uint8((to + 100*b.Colors) % b.Colors)
	}
	return cells
}

// naiveDistance tries every position. It returns -1 for a board with no solution.
func naiveDistance(b Board) (moves int, goal uint8) {
	buttons := naiveButtons(b.Rules)
	if b.Steps != nil {
		buttons = len(b.Steps)
	}
	seen := map[string]bool{string(b.Cells): true}
	for level := [][]uint8{b.Cells}; len(level) > 0; moves++ {
		var next [][]uint8
		var goals []uint8
		for _, b.Cells = range level {
			if goal, solved := naiveGoal(b); solved {
				goals = append(goals, goal)
			}
			for i := range 2 * buttons {
				if cells := naivePlay(b, Move{i / 2, i%2 == 1}); cells != nil && !seen[string(cells)] {
					seen[string(cells)], next = true, append(next, cells)
				}
			}
		}
		if level = next; goals != nil {
			return moves, slices.Min(goals)
		}
	}
	return -1, 0
}

func anyDials(t *rapid.T) Board {
	r := Rules{Width: rapid.IntRange(1, 4).Draw(t, "width"), Height: 1, Colors: rapid.IntRange(2, 10).Draw(t, "colors")}
	if r.Colors <= 3 && r.Width <= 3 {
		r.Height = rapid.IntRange(1, 5-r.Colors).Draw(t, "height")
	} else if r.Colors > 6 {
		r.Width = min(r.Width, 3)
	}
	n := r.Width * r.Height
	flag := func(name string) bool { return rapid.Bool().Draw(t, name) }
	row := rapid.SliceOfN(rapid.OneOf(rapid.IntRange(-1, 1), rapid.IntRange(-12, 12)), n, n)
	switch rapid.IntRange(0, 2).Draw(t, "wiring") {
	case 0:
		r.Wrap, r.LitOnly = flag("wrap"), flag("litOnly")
	case 1:
		r.Steps = rapid.SliceOfN(row, 1, 7).Draw(t, "steps")
	default:
		r.Steps, r.Attached, r.LitOnly = rapid.SliceOfN(row, n, n).Draw(t, "steps"), true, flag("litOnly")
	}
	if r.Reversible, r.Stops = flag("reversible"), flag("stops"); flag("holes") {
		r.Holes = make([]bool, n)
		r.Holes[rapid.IntRange(0, n-1).Draw(t, "hole")] = true
	}
	values := rapid.SliceOfN(rapid.Uint8Max(uint8(r.Colors-1)), n, n)
	b := Board{Rules: r, Cells: values.Draw(t, "cells"), AnyColor: flag("any")}
	if !b.AnyColor {
		b.Target = values.Draw(t, "target")
	}
	if !b.AnyColor && flag("reachable") { // Chance seldom gives a far target that stops allow.
		end := b
		for _, i := range rapid.SliceOfN(rapid.IntRange(0, 2*r.ButtonCount()-1), 10, 40).Draw(t, "walk") {
			if cells := naivePlay(end, Move{i / 2, i%2 == 1}); cells != nil {
				end.Cells = cells
			}
		}
		b.Target = end.Cells
	}
	return b
}

func solveDials(tb rapid.TB, b Board) Answer {
	s, err := NewSolver(context.Background(), b.Rules)
	if err != nil {
		tb.Fatal(err)
	}
	a, err := s.Solve(context.Background(), b, Options{Threads: 1})
	if err != nil {
		tb.Fatal(err)
	}
	for _, m := range a.List() {
		cells := naivePlay(b, m)
		if next, allowed := b.Play(m); !allowed || !slices.Equal(next.Cells, cells) {
			tb.Fatalf("%+v on %v gives %v, %v; want %v", m, b.Cells, next.Cells, allowed, cells)
		}
		b.Cells = cells
	}
	if _, solved := naiveGoal(b); a.Solvable && (!solved || len(a.List()) != a.Moves || !a.Optimal) {
		tb.Fatalf("%+v ends at %v", a, b.Cells)
	}
	return a
}

func TestDialsAgainstEveryPosition(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		for range 5 {
			b := anyDials(t)
			a := solveDials(t, b)
			if moves, goal := naiveDistance(b); a.Solvable != (moves >= 0) || a.Solvable && (a.Moves != moves || b.AnyColor && a.Goal != goal) {
				t.Fatalf("got %+v, want %d moves to %d", a, moves, goal)
			}
			if !a.Solvable && a.Witness == nil && !b.OrderMatters() {
				t.Fatal("no witness")
			}
			sum := func(cells []uint8) (sum int) {
				for cell, weight := range a.Witness {
					sum += int(weight) * int(cells[cell])
				}
				return sum % b.Colors
			}
			for i := range 2 * b.ButtonCount() {
				m := Move{i / 2, i%2 == 1}
				cells := naivePlay(b, m)
				if _, allowed := b.Play(m); allowed != (cells != nil) || allowed && sum(cells) != sum(b.Cells) {
					t.Fatalf("%+v is allowed: %v; the witness is %v", m, allowed, a.Witness)
				}
			}
			if a.Witness != nil && b.Target != nil && sum(b.Target) == sum(b.Cells) {
				t.Fatalf("the witness %v does not tell the board from its target", a.Witness)
			}
		}
	})
}

// These have enough lights to fill the word's digits and both tables.
func TestSequencesOnLargerBoards(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for i := range 40 {
		size := [][3]int{{2, 5, 2}, {3, 3, 2}, {4, 5, 1}, {5, 4, 1}}[i%4]
		b := NewBoard(Rules{Colors: size[0], Width: size[1], Height: size[2], LitOnly: i%3 != 0, Stops: i%3 != 1, Reversible: i%5 != 0, Attached: true})
		for cell := range b.Cells {
			row := make([]int, len(b.Cells))
			row[rng.IntN(len(row))], row[cell] = rng.IntN(3)-1, 1-2*rng.IntN(2)
			b.Steps, b.Cells[cell] = append(b.Steps, row), uint8(rng.IntN(b.Colors))
		}
		end := b
		for range 200 {
			if cells := naivePlay(end, Move{rng.IntN(len(b.Cells)), rng.IntN(2) == 0}); cells != nil {
				end.Cells = cells
			}
		}
		b.Target = end.Cells
		if want, _ := naiveDistance(b); solveDials(t, b).Moves != want {
			t.Errorf("%+v takes %d moves, not %d", b, want, solveDials(t, b).Moves)
		}
	}
}

// Many levers on few dials have too many solutions to weigh one by one, so the
// transform and the information sets must count backward moves as one too.
func TestManyReversibleLevers(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, c := range []struct{ colors, levers int }{{3, 14}, {3, 40}, {4, 12}, {4, 30}, {5, 10}, {6, 10}, {6, 24}, {7, 9}, {8, 20}, {9, 8}, {10, 8}, {10, 20}} {
		for range 4 {
			b := NewBoard(Rules{Width: 3, Height: 1, Colors: c.colors, Reversible: true})
			for range c.levers {
				b.Steps = append(b.Steps, []int{rng.IntN(5) - 2, rng.IntN(3) - 1, rng.IntN(3)})
			}
			for cell := range b.Cells {
				b.Cells[cell] = uint8(rng.IntN(c.colors))
			}
			if want, _ := naiveDistance(b); solveDials(t, b).Moves != max(want, 0) {
				t.Errorf("%+v takes %d moves, not %d", b, want, solveDials(t, b).Moves)
			}
		}
	}
}

func TestCorrectionsOfDials(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		b := anyDials(t)
		s, _ := NewSolver(context.Background(), b.Rules)
		got, err := s.FindCorrections(context.Background(), b)
		if errors.Is(err, errors.ErrUnsupported) != b.OrderMatters() {
			t.Fatal(err)
		}
		if b.OrderMatters() || solveDials(t, b).Solvable {
			return
		}
		var want []Correction
		for i := range len(b.Cells) * b.Colors {
			c, changed := Correction{i / b.Colors, uint8(i % b.Colors)}, b
			changed.Cells = slices.Clone(b.Cells)
			if changed.Cells[c.Cell] = c.Value; solveDials(t, changed).Solvable {
				want = append(want, c)
			}
		}
		if !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestDialsThatAreRefused(t *testing.T) {
	for name, r := range map[string]Rules{
		"a short row":          {Width: 2, Steps: [][]int{{1}}},
		"steps and buttons":    {Width: 1, Steps: [][]int{{1}}, Buttons: [][]int{{0}}},
		"steps and wrap":       {Width: 1, Steps: [][]int{{1}}, Wrap: true},
		"a huge step":          {Width: 1, Steps: [][]int{{-MaxStep - 1}}},
		"attached to nothing":  {Width: 1, Attached: true},
		"lit-only on a switch": {Width: 1, Buttons: [][]int{{0}}, LitOnly: true},
		"too many states":      {Width: 27, Stops: true},
		"too many buttons":     {Width: 1, Stops: true, Buttons: make([][]int, MaxOrderedButtons+1)},
	} {
		r.Height, r.Colors = 1, 2
		if _, err := NewSolver(t.Context(), r); err == nil {
			t.Errorf("%s was accepted", name)
		}
	}
}

// BenchmarkSequence solves boards that are far from their goals, or cannot reach them.
func BenchmarkSequence(b *testing.B) {
	lit := func(r Rules) Board { return Board{Rules: r, Cells: slices.Repeat([]uint8{1}, r.cells())} }
	sliders := NewBoard(Rules{Width: 7, Height: 1, Colors: 7, Stops: true, Reversible: true})
	for i := range 7 {
		row := make([]int, 8)
		row[i], row[i+1] = 1, -1
		sliders.Steps = append(sliders.Steps, row[:7])
	}
	sliders.Target = slices.Repeat([]uint8{6}, 7)
	// No lit-only move ends with every light lit, so this search visits all that it can.
	unreachable := NewBoard(Rules{Width: 5, Height: 5, Colors: 2, Pattern: Knight, LitOnly: true})
	unreachable.Cells[0], unreachable.Target = 1, lit(unreachable.Rules).Cells
	for name, board := range map[string]Board{
		"LitOnly5x5": lit(Rules{Width: 5, Height: 5, Colors: 2, LitOnly: true}), "Sliders7x7": sliders, "Exhaust5x5": unreachable,
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				b.ReportMetric(float64(solveDials(b, board).Moves), "moves")
			}
		})
	}
}

// Three sliders of seven notches, of which each lever moves one or two.
func ExampleRules_stops() {
	board := Board{
		Rules: Rules{Width: 3, Height: 1, Colors: 7, Steps: [][]int{{1, -1, 0}, {0, 1, 1}, {0, 0, 1}}, Reversible: true, Stops: true},
		Cells: []uint8{2, 0, 6}, Target: []uint8{3, 0, 6},
	}
	solver, _ := NewSolver(context.Background(), board.Rules)
	answer, _ := solver.Solve(context.Background(), board, Options{})
	fmt.Printf("%+v\n", answer.Sequence)
	// Output: [{Button:2 Backward:true} {Button:1 Backward:false} {Button:0 Backward:false}]
}

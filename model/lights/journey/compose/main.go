// Compose writes the journey's boards to the file that it is given.
//
// For each line of a recipe it draws symmetric sets of presses from a fixed
// seed, keeps those that the solver proves shortest, and takes the handsomest
// board that the chapter does not have yet, turned or not. It then sorts each
// chapter, but for its first board, by journey.Difficulty.
package main

import (
	"cmp"
	"context"
	"fmt"
	"log"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"

	"hirameki/model/lights/journey"
	"hirameki/model/puzzleid"
	"hirameki/solver/lights"
)

const (
	seed = 1
	// draws is how many sets of presses are tried for each board.
	draws = 150
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: compose FILE")
	}
	text, err := compose(context.Background())
	if err == nil {
		err = os.WriteFile(os.Args[1], []byte(text), 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func compose(ctx context.Context) (string, error) {
	var text strings.Builder
	for number, chapter := range recipes {
		c := composer{random: rand.NewPCG(seed, uint64(number)), taken: map[string]bool{}}
		for _, r := range chapter {
			if err := c.follow(ctx, r); err != nil {
				return "", fmt.Errorf("chapter %d: %w", number+1, err)
			}
		}
		slices.SortStableFunc(c.boards[1:], func(a, b journey.Board) int { return cmp.Compare(a.Difficulty, b.Difficulty) })
		for _, b := range c.boards {
			digits := strings.Map(func(n rune) rune { return '0' + n }, string(b.Presses))
			fmt.Fprintf(&text, "%s %s %.1f\n", b.ID, digits, b.Difficulty)
		}
	}
	return text.String(), nil
}

// composer makes one chapter.
type composer struct {
	random *rand.PCG
	boards []journey.Board
	taken  map[string]bool // the ids of those boards, turned every way

	recipe
	solver     *lights.Solver
	symmetries []symmetry
}

func (c *composer) follow(ctx context.Context, r recipe) (err error) {
	c.recipe, c.symmetries = r, symmetriesOf(r.goal)
	c.solver, err = lights.NewSolver(ctx, r.goal.Rules)
	for _, moves := range r.lengths {
		if err == nil {
			err = c.add(ctx, moves)
		}
	}
	return err
}

func (c *composer) add(ctx context.Context, moves int) error {
	var best []uint8
	for range draws {
		presses := c.draw(moves)
		if presses == nil || c.wants != nil && !c.wants(c.goal, presses) {
			continue
		}
		if best != nil && c.looks(presses) <= c.looks(best) || c.taken[puzzleid.Lights(c.solvedBy(presses))] {
			continue
		}
		answer, err := c.solver.Solve(ctx, c.solvedBy(presses), lights.Options{})
		if err != nil {
			return err
		}
		if answer.Optimal && answer.Moves == moves {
			best = presses
		}
	}
	if best == nil {
		return fmt.Errorf("no new board is %d moves from %s", moves, puzzleid.Lights(c.goal))
	}
	for _, s := range c.symmetries {
		c.taken[puzzleid.Lights(c.solvedBy(s.apply(best)))] = true
	}
	b := c.solvedBy(best)
	c.boards = append(c.boards, journey.Board{ID: puzzleid.Lights(b), Presses: best, Difficulty: math.Round(journey.Difficulty(b, best)*10) / 10})
	return nil
}

func (c *composer) below(n int) int { return int(c.random.Uint64() % uint64(n)) }

// draw returns so many presses, which share one or two of the goal's symmetries, or nil if it finds none.
func (c *composer) draw(moves int) []uint8 {
	pick := func() symmetry { return c.symmetries[c.below(len(c.symmetries))] }
	kept := [][]symmetry{{c.symmetries[0]}, {c.symmetries[0], pick()}, {pick()}}[c.below(3)]
	presses := make([]uint8, len(c.goal.Cells))
	for range 8 * moves {
		cells := orbit(c.below(len(presses)), kept...)
		if len(cells) > moves || !c.goal.CanPress(cells[0]) || int(presses[cells[0]]) == c.goal.Colors-1 {
			continue
		}
		for _, cell := range cells {
			presses[cell]++
		}
		if moves -= len(cells); moves == 0 {
			return presses
		}
	}
	return nil
}

// solvedBy returns the board that some presses take to the goal.
func (c *composer) solvedBy(presses []uint8) lights.Board {
	b := c.goal
	for button, n := range presses {
		for range (b.Colors - int(n)) % b.Colors {
			b = b.Press(button)
		}
	}
	return b
}

// looks scores a board: well for each symmetry up to four, better for the mirror
// between left and right, and badly as the lit share strays from a half.
func (c *composer) looks(presses []uint8) (score int) {
	b, symmetries, lit, all := c.solvedBy(presses), 0, 0, 0
	for i, s := range c.symmetries {
		if slices.Equal(s.apply(b.Cells), b.Cells) {
			if symmetries++; i == 0 {
				score += 30
			}
		}
	}
	for cell, color := range b.Cells {
		if !b.IsHole(cell) {
			all, lit = all+1, lit+min(int(color), 1)
		}
	}
	stray := 100*lit/all - 50
	return score + 10*min(symmetries, 4) - max(stray, -stray)
}

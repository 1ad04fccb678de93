package challenge_test

import (
	"context"
	"fmt"

	"hirameki/solver/polyomino"
	"hirameki/solver/polyomino/challenge"
)

func ExampleDeal() {
	beads, _ := polyomino.SetNamed("beads")
	c, _ := challenge.Deal(context.Background(), challenge.OnToy(beads, 1), challenge.RuleOut)
	counts, _ := polyomino.Count(context.Background(), c.Puzzle, polyomino.Options{})
	fmt.Println(len(c.Puzzle.Placed), "given,", counts.Total, "solution")
	// Output: 7 given, 1 solution
}

package pentomino_test

import (
	"context"
	"fmt"
	"log"

	"hirameki/solver/pentomino"
)

func Example() {
	shape, err := pentomino.Rectangle(10, 6)
	if err != nil {
		log.Fatal(err)
	}
	puzzle := pentomino.Puzzle{Shape: shape, Pieces: pentomino.All}
	counts, err := pentomino.Count(context.Background(), puzzle, pentomino.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(counts.Distinct, "distinct tilings,", counts.Total, "in all")
	// Output: 2339 distinct tilings, 9356 in all
}

func ExampleTrace() {
	shape, err := pentomino.Rectangle(5, 3)
	if err != nil {
		log.Fatal(err)
	}
	pieces := pentomino.Set(0).With(pentomino.F).With(pentomino.P).With(pentomino.U)
	trace, err := pentomino.NewTrace(pentomino.Puzzle{Shape: shape, Pieces: pieces})
	if err != nil {
		log.Fatal(err)
	}
	if frame, err := trace.Skip(context.Background()); err == nil && frame.Op == pentomino.Solved {
		for _, placed := range trace.Placed() {
			fmt.Println(placed.Piece, placed.Cells)
		}
	}
	// Output:
	// P [{0 0} {1 0} {0 1} {1 1} {0 2}]
	// F [{2 0} {2 1} {3 1} {1 2} {2 2}]
	// U [{3 0} {4 0} {4 1} {3 2} {4 2}]
}

package samegame_test

import (
	"context"
	"fmt"
	"log"

	"hirameki/solver/samegame"
)

func Example() {
	board, err := samegame.NewBoard([][]int{
		{0, 1, 0, 2},
		{0, 1, 0, 2},
		{0, 1, 0, 0},
	})
	if err != nil {
		log.Fatal(err)
	}
	// A large board needs a deadline; this one is proven at once.
	answer, err := samegame.Solve(context.Background(), board, samegame.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(answer.Score, "points; cleared:", answer.Cleared, "proven:", answer.Optimal)
	// Output: 1026 points; cleared: true proven: true
}

package samegame

import "context"

type Goal uint8

const (
	BestScore Goal = iota
	Clear
)

type Options struct {
	Rules    Rules
	Goal     Goal
	Seed     uint64
	Threads  int
	Progress func(Answer)
}

type Answer struct {
	Moves            []Move
	Score            int
	Cleared, Optimal bool
}

func Solve(ctx context.Context, b Board, o Options) (Answer, error) {
	var a Answer
	for !o.Rules.Over(b) {
		m, _ := b.firstPair()
		next, p, _ := o.Rules.Play(b, m)
		b, a.Score, a.Moves = next, a.Score+p, append(a.Moves, m)
	}
	a.Cleared = b.cleared()
	return a, nil
}

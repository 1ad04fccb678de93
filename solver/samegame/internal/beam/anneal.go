package beam

import (
	"cmp"
	"context"
	"math"
	"slices"
	"time"

	"hirameki/solver/samegame/internal/anneal"
	"hirameki/solver/samegame/internal/packed"

	"hirameki/solver/internal/parallel"
)

// game is a list of moves to the end, and its reward.
type game struct {
	moves  []packed.Cell
	reward int
}

// bestGames returns the best so many games, best first.
func bestGames(games []game, count int) []game {
	slices.SortStableFunc(games, func(a, b game) int { return cmp.Compare(b.reward, a.reward) })
	return games[:min(count, len(games))]
}

// anneal improves games in place, and offers them. It ends after so many trials in
// all, or by until unless that is zero. Each thread takes one game at a time, and
// spare threads take the first ones again.
func (s *search) anneal(ctx context.Context, games []game, heat float64, trials int, until time.Time) {
	const trialsPerThread = 100 // fewer do not repay waking it
	threads := min(s.Threads, 1+trials/trialsPerThread)
	for turns := (len(games) + threads - 1) / threads; turns > 0 && !s.done(ctx); turns-- {
		first, share := (turns-1)*threads, trials/turns
		progress := s.progress(ctx, share/threads, until, turns)
		results := make([]game, threads)
		var running parallel.Group
		for i := range results {
			s.annealings++
			g, seed := games[(first+i)%len(games)], scramble(s.Seed+scramble(s.annealings))
			running.Go(func() { results[i] = s.annealOne(g, seed, heat, progress) })
		}
		running.Wait()
		for i, result := range results {
			if g := &games[(first+i)%len(games)]; result.reward > g.reward {
				*g = result
				s.offer(result)
			}
		}
		trials -= share
	}
}

// progress returns how far on an annealing is that starts now, and ends after so
// many trials or with its share of the time, as one of so many turns.
func (s *search) progress(ctx context.Context, trials int, until time.Time, turns int) func(made int) float64 {
	began := s.Now()
	return func(made int) float64 {
		if ctx.Err() != nil {
			return 1
		}
		done := float64(made) / float64(max(trials, 1))
		if !until.IsZero() {
			done = max(done, float64(turns)*float64(s.Now().Sub(began)+1)/float64(max(until.Sub(began), 1)))
		}
		return done
	}
}

func (s *search) annealOne(g game, seed uint64, heat float64, progress func(made int) float64) (result game) {
	moves := make([]anneal.Move, len(g.moves))
	for i, cell := range g.moves {
		moves[i].X, moves[i].Y = s.Layout.Locate(cell)
	}
	a := anneal.New(s.Objective, s.columns, moves, seed)
	// The best heat differs from game to game, so it is drawn, from 0.6 to 1.6 times that given.
	a.Anneal(heat*math.Exp(float64(seed)/(1<<64)-0.5), progress)
	moves, result.reward = a.Best()
	for _, m := range moves {
		result.moves = append(result.moves, s.Layout.CellAt(m.X, m.Y))
	}
	return result
}

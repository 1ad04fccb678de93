package play

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"hirameki/model"
	"hirameki/model/packing/board"
	"hirameki/model/puzzleid"
	"hirameki/solver/polyomino"
	"hirameki/solver/polyomino/challenge"
)

// Series is the endless run of challenges of one toy and level. Their numbers, from 1, are their seeds.
type Series struct {
	Toy   string          `json:"toy"` // one of challenge.Toys
	Level challenge.Level `json:"level"`
}

// mostChallenges is far more than anyone plays of a series. It bounds what a damaged save can ask for.
const mostChallenges = 100_000

func (s Series) valid() bool {
	return slices.Contains(challenge.Toys(), s.Toy) && s.Level >= challenge.OnlyFit && s.Level <= challenge.TrialAndError
}

func (s Series) key() string { return fmt.Sprint(s.Toy, " ", int(s.Level)) }

// Challenges holds, for each series, the best stars of every challenge that is behind the player: 0 for one that was skipped.
type Challenges map[string][]int

func (c Challenges) validate() error {
	for key, stars := range c {
		if slices.ContainsFunc(stars, func(n int) bool { return n < 0 || n > mostStars }) {
			return fmt.Errorf("impossible stars for the challenges %.30q", key)
		}
	}
	return nil
}

// with returns a copy that has a result too, so that a snapshot never changes.
func (c Challenges) with(d Deal, stars int) Challenges {
	all := make([]int, max(len(c[d.Series.key()]), d.Number))
	copy(all, c[d.Series.key()])
	all[d.Number-1] = max(all[d.Number-1], stars)
	next := Challenges{}
	maps.Copy(next, c)
	next[d.Series.key()] = all
	return next
}

// Tally returns how many challenges of some series have been solved, and their stars.
func (g *Game) Tally(series ...Series) (solved, stars int) {
	for _, s := range series {
		for _, n := range g.challenges[s.key()] {
			solved, stars = solved+min(n, 1), stars+n
		}
	}
	return solved, stars
}

// NextNumber returns the number of the first challenge of a series that is not yet behind the player.
func (g *Game) NextNumber(s Series) int { return len(g.challenges[s.key()]) + 1 }

const challengeJob model.Task[Deal, Deal] = "packing.challenge"

// PlayChallenge opens the next challenge of a series, as it was left if it has been begun.
func (g *Game) PlayChallenge(s Series, done func(error)) {
	model.RunTask(g.Dealing, challengeJob, 0, Deal{Mode: Challenge, Series: s, Number: g.NextNumber(s)}, g.StartDealt(done))
}

// NextChallenge puts the challenge on show behind the player, solved or not, and opens the next of its series.
func (g *Game) NextChallenge(done func(error)) {
	g.challenges = g.challenges.with(g.Deal(), 0)
	g.PlayChallenge(g.Deal().Series, done)
}

// dealChallenge gives a deal its board.
func dealChallenge(ctx context.Context, d Deal) (Deal, error) {
	c, err := challenge.Deal(ctx, challenge.OnToy(board.SetNamed(d.Series.Toy), uint64(d.Number)), d.Series.Level)
	if err == nil {
		d.ID = puzzleid.Packing(c.Puzzle)
	}
	return d, err
}

const (
	lockJob model.Task[Deal, Deal] = "packing.lock"
	// lockTime is how long a puzzle is kept waiting to learn whether it is a challenge.
	lockTime = 2 * time.Second
)

// PlayOwn opens a puzzle that the player brought. An id does not say that it is a
// challenge, so it is taken for one if the pieces that are down leave one solution.
func (g *Game) PlayOwn(p polyomino.Puzzle, done func(error)) {
	deal := OwnDeal(p)
	if kept, ok := g.Kept(deal.Place()); ok && kept.Deal.ID == deal.ID {
		done(g.Start(kept.Deal))
	} else if len(p.Placed) == 0 || p.Solved() {
		done(g.Start(deal))
	} else {
		model.RunTask(g.Dealing, lockJob, lockTime, deal, func(checked Deal, err error) {
			deal.Locked = err == nil && checked.Locked // A puzzle that could not be checked is still played.
			done(g.Start(deal))
		})
	}
}

func lockIfUnique(ctx context.Context, d Deal) (Deal, error) {
	p, err := board.Parse(d.ID)
	if err != nil {
		return d, err
	}
	found := 0
	err = polyomino.Tilings(ctx, p, board.SearchOptions, func([]polyomino.Placement) bool {
		found++
		return found < 2
	})
	d.Locked = found == 1
	return d, err
}

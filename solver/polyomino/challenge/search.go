package challenge

import (
	"context"
	"math/rand/v2"
	"slices"
)

// stepsPerPoll is how often a search looks at its context.
const stepsPerPoll = 1024

// search is backtracking on the item with the fewest options, for positions that cover every cell.
type search struct {
	ctx    context.Context
	random *rand.Rand // shuffles the options; nil keeps their order
	steps  int        // how many it may still take
	wanted int        // how many more solutions end it
	path   []int      // the options taken; the last solution, once wanted is 0
	levels []*searchLevel
}

type searchLevel struct {
	position
	choices []int
}

// find looks for so many solutions within so many steps, and returns how many it
// found, and whether that is all that there was to do.
func (s *search) find(p *position, wanted, steps int) (found int, complete bool) {
	s.wanted, s.steps, s.path = wanted, steps, s.path[:0]
	s.descend(p)
	return wanted - s.wanted, s.wanted == 0 || s.steps > 0
}

func (s *search) descend(p *position) {
	if s.steps--; s.steps%stepsPerPoll == 0 && s.ctx.Err() != nil {
		s.steps = 0
	}
	if p.solved() {
		s.wanted--
		return
	}
	item, ways := p.tightest()
	if ways == 0 {
		return
	}
	depth := len(s.path)
	if depth == len(s.levels) {
		s.levels = append(s.levels, new(searchLevel))
	}
	next := s.levels[depth]
	next.choices = slices.AppendSeq(next.choices[:0], p.ways(item))
	if s.random != nil {
		shuffle(s.random, next.choices)
	}
	for _, option := range next.choices {
		next.copy(p)
		next.take(option)
		s.path = append(s.path[:depth], option)
		if s.descend(&next.position); s.wanted == 0 || s.steps <= 0 {
			return
		}
	}
}

func shuffle[T any](random *rand.Rand, s []T) {
	random.Shuffle(len(s), func(i, j int) { s[i], s[j] = s[j], s[i] })
}

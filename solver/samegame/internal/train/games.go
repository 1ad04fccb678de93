package main

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"hirameki/solver/samegame/internal/judge"
	"hirameki/solver/samegame/internal/packed"
)

// boardType is a size of board and its number of colours.
type boardType struct{ width, height, colors int }

// pickType mixes the usual boards with others of every shape. Large ones are
// rare because a game on them is long, and yields as many more lessons.
func pickType(r *rand.Rand, aim judge.Aim, classicShare float64) boardType {
	if r.Float64() < classicShare {
		return boardType{15, 15, 5}
	}
	switch roll := r.IntN(200); {
	case roll < 50:
		return boardType{25, 6, 4}
	case roll < 70:
		return boardType{8 + r.IntN(4), 12 + r.IntN(5), 3 + r.IntN(4)}
	case roll < 71 && aim != judge.Taps:
		return boardType{20 + r.IntN(31), 20 + r.IntN(31), 2 + r.IntN(8)}
	case roll < 80:
		return boardType{3 + r.IntN(28), 3 + r.IntN(28), 2 + r.IntN(6)}
	default:
		return boardType{3 + r.IntN(18), 3 + r.IntN(15), 2 + min(r.IntN(8), r.IntN(11))}
	}
}

// step is a move, and the position that it leads to.
type step struct {
	from        *step
	cell        packed.Cell
	color, gain int
	worth       int // of the game so far
	hash        uint64
	value       float32 // worth, plus what is expected to come
	forecast    judge.Forecast
	over        bool
	position    packed.Position // set once the search goes on from here
	next        []step
	same        *step // the step kept for this position, if any
}

// player plays games against a network that it is improving.
type player struct {
	aim     judge.Aim
	network *judge.Network
	judge   judge.Judge
	walker  *packed.Walker
	random  *rand.Rand
	width   int     // positions kept after each move
	trust   float32 // how far a searched outcome outweighs the network's guess
	// hoard forbids the commonest colour while other moves remain. Left to
	// itself, a new network never finds out what saving a colour is worth.
	hoard bool
	steps []step
}

// play runs a narrow beam on a new board, and teaches each position in it the
// outcome of its best move. It returns the worth of the best game.
func (p *player) play(t boardType, teach func(*judge.Judge, *judge.Forecast, bool)) int {
	layout := packed.NewLayout(t.width, t.height, t.colors)
	root := &step{position: make(packed.Position, layout.Len())}
	for i := range t.width * t.height {
		layout.Put(root.position, i/t.height, i%t.height, p.random.IntN(t.colors))
	}
	p.walker, p.steps = packed.NewWalker(layout, p.aim == judge.Taps), p.steps[:0]
	p.judge.Walker = p.walker
	best := -t.width * t.height
	var searched []*step
	for beam := []*step{root}; len(beam) > 0; beam = p.narrow(beam) {
		for _, s := range beam {
			best = max(best, p.expand(s, best))
		}
		searched = append(searched, beam...)
	}
	for _, s := range slices.Backward(searched) {
		if len(s.next) == 0 {
			continue
		}
		outcome := p.bestOutcome(s)
		guess := p.judge.Forecast(p.network, p.aim, s.position, p.walker.Load(s.position))
		teach(&p.judge, &outcome, p.aim.Value(&outcome) > p.aim.Value(&guess))
		for c := range guess.Points {
			s.forecast.Points[c] = guess.Points[c] + p.trust*(outcome.Points[c]-guess.Points[c])
		}
		s.forecast.Clear = guess.Clear + p.trust*(outcome.Clear-guess.Clear)
		s.forecast.Burden = guess.Burden + p.trust*(outcome.Burden-guess.Burden)
	}
	return best
}

// expand judges every move from s, and returns the greater of best and the
// worth of any game that ends with one.
func (p *player) expand(s *step, best int) int {
	start := len(p.steps)
	saved := p.savedColor(p.walker.Load(s.position))
	for p.walker.Next() {
		cell, color, size := p.walker.Group()
		if color == saved {
			continue
		}
		p.steps = append(p.steps, step{from: s, cell: cell, color: color, gain: p.aim.Gain(size)})
		n := &p.steps[len(p.steps)-1]
		n.worth = s.worth + n.gain
		var position packed.Position
		position, n.hash = p.walker.Play()
		colors := p.walker.Tallies()
		if ending, over := p.aim.Ending(colors); over {
			n.over, best = true, max(best, n.worth+ending)
			for c := range colors {
				n.forecast.Burden += float32(colors[c].Tiles())
			}
			n.forecast.Clear = max(0, 1-n.forecast.Burden)
			continue
		}
		n.forecast = p.judge.Forecast(p.network, p.aim, position, colors)
		n.value = float32(n.worth) + p.aim.Value(&n.forecast)
	}
	s.next = p.steps[start:]
	return best
}

// savedColor returns the colour that must not be played now, or -1.
func (p *player) savedColor(colors []packed.Tally) int {
	commonest := packed.Commonest(colors)
	for c := range colors {
		if p.hoard && c != commonest && colors[c].Paired() {
			return commonest
		}
	}
	return -1
}

// narrow returns the best distinct positions that follow the beam.
func (p *player) narrow(beam []*step) (kept []*step) {
	var open []*step
	for _, s := range beam {
		for i := range s.next {
			if !s.next[i].over {
				open = append(open, &s.next[i])
			}
		}
	}
	rest := open
	for len(kept) < p.width && len(rest) > 0 {
		best := slices.MaxFunc(rest, func(a, b *step) int { return cmp.Compare(a.value, b.value) })
		best.position = slices.Clone(best.from.position)
		p.walker.Remove(best.position, best.cell)
		kept = append(kept, best)
		rest = slices.DeleteFunc(rest, func(s *step) bool {
			if s.hash == best.hash {
				s.same = best
			}
			return s.same != nil
		})
	}
	return kept
}

// bestOutcome returns the forecast for s that its best move bears out.
func (p *player) bestOutcome(s *step) (best judge.Forecast) {
	var bestValue float32
	searched := slices.ContainsFunc(s.next, func(n step) bool { return n.same != nil })
	first := true
	for i := range s.next {
		n := &s.next[i]
		if searched && n.same == nil && !n.over {
			continue
		}
		f := cmp.Or(n.same, n).forecast
		if p.aim == judge.Taps {
			f.Burden++
		} else {
			f.Points[n.color] += float32(n.gain)
		}
		if value := p.aim.Value(&f); first || value > bestValue {
			best, bestValue, first = f, value, false
		}
	}
	return best
}

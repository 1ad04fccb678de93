package main

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"hirameki/solver/samegame/internal/eval"
	"hirameki/solver/samegame/internal/packed"
)

// lambda is that of TD(λ): how far a searched outcome outweighs the network's forecast.
const lambda = 0.85

const standardBonus = 1000

// step is a move, and the position that it leads to.
type step struct {
	from        *step
	cell        packed.Cell
	color, gain int
	left        int // tiles after the move
	reward      int // of the game so far
	hash        uint64
	forecast    eval.Forecast
	value       float32 // the gain, plus what the network expects to come
	rank        float32 // the reward that a search would count on, plus noise
	over        bool
	position    packed.Position // set once the search goes on from here
	next        []step
	same        *step // the step kept for this position, if any
}

// teacher takes the outcome of a position that was just evaluated.
type teacher func(e *eval.Evaluator, p packed.Position, outcome *eval.Forecast)

// player plays games against a network that it is improving.
type player struct {
	aim       eval.Aim
	network   *eval.Network
	evaluator eval.Evaluator
	walker    *packed.Walker
	random    *rand.Rand
	// reserve forbids the commonest colour while other moves remain. Left to
	// itself, a new network never finds out what saving a colour is worth.
	reserve bool
	steps   []step
	deltas  deltaCache
	salt    uint64 // keeps one board's deltas apart from another's
	best    int    // the reward of the best game on this board
}

func (p *player) objective() *eval.Objective {
	if p.aim == eval.Taps {
		return &eval.Objective{Aim: eval.Taps, MinGroup: 1}
	}
	return &eval.Objective{MinGroup: 2, Scoring: eval.StandardScoring}
}

// play searches a new board, and teaches each position on the way the outcome
// of its best move. It returns the reward of the best game.
func (p *player) play(t boardType, width int, teach teacher) int {
	layout := packed.NewLayout(t.width, t.height, t.colors)
	root := &step{position: make(packed.Position, layout.Len()), left: t.width * t.height}
	for i := range root.left {
		layout.Put(root.position, i/t.height, i%t.height, p.random.IntN(t.colors))
	}
	p.walker, p.steps, p.best = packed.NewWalker(layout, p.objective().MinGroup), p.steps[:0], -root.left
	p.evaluator.Walker = p.walker
	p.evaluator.Prepare(p.network, *p.objective(), 1<<20)
	p.salt = p.random.Uint64()
	var searched []*step
	if width == 1 {
		searched = p.greedy(root)
	} else {
		searched = p.beam(root, width)
	}
	for _, s := range slices.Backward(searched) {
		if len(s.next) > 0 {
			p.review(s, teach)
		}
	}
	return p.best
}

// greedy returns the steps of one game, each the best by the network.
func (p *player) greedy(root *step) (searched []*step) {
	for s := root; !s.over; s.keep(p.walker) {
		searched = append(searched, s)
		if p.expand(s); len(s.next) == 0 {
			break
		}
		s = s.choice()
	}
	return searched
}

// beam returns the steps of a beam like the solver's. It leads where the
// network expects too much, which greedy play seldom finds.
func (p *player) beam(root *step, width int) (searched []*step) {
	layers := make([][]*step, root.left)
	for left, kept := root.left, []*step{root}; left > 0; left, kept = left-1, p.narrow(layers[left-1], width) {
		for _, s := range kept {
			p.expand(s)
			for i := range s.next {
				if n := &s.next[i]; !n.over {
					layers[n.left] = append(layers[n.left], n)
				}
			}
		}
		searched = append(searched, kept...)
	}
	return searched
}

// narrow returns the best distinct positions of a layer.
func (p *player) narrow(layer []*step, width int) (kept []*step) {
	for len(kept) < width && len(layer) > 0 {
		best := slices.MaxFunc(layer, func(a, b *step) int { return cmp.Compare(a.rank, b.rank) })
		best.keep(p.walker)
		kept = append(kept, best)
		layer = slices.DeleteFunc(layer, func(s *step) bool {
			if s.hash == best.hash {
				s.same = best
			}
			return s.same != nil
		})
	}
	return kept
}

// keep builds the position of s.
func (s *step) keep(walker *packed.Walker) {
	s.position = slices.Clone(s.from.position)
	walker.Remove(s.position, s.cell)
}

// choice returns the move from s of the highest value.
func (s *step) choice() *step {
	best := &s.next[0]
	for i := range s.next {
		if s.next[i].value > best.value {
			best = &s.next[i]
		}
	}
	return best
}

// expand evaluates the moves from s that are new or did well before.
func (p *player) expand(s *step) {
	noise := [...]float32{eval.Score: 60, eval.Taps: 0.1}[p.aim]
	start := len(p.steps)
	saved := p.savedColor(p.walker.Load(s.position))
	salt := p.salt + uint64(2*math.Log2(float64(s.left)))*0x9e3779b97f4a7c15
	cutoff := p.cutoff(saved, salt)
	for p.walker.Rewind(); p.walker.Next(); {
		cell, color, size := p.walker.Group()
		keys := p.walker.Keys(salt)
		if change, known := p.deltas.get(keys); color == saved || known && change < cutoff && len(p.steps) > start {
			continue
		}
		p.steps = append(p.steps, step{from: s, cell: cell, color: color, gain: p.objective().Gain(size), left: s.left - size})
		n := &p.steps[len(p.steps)-1]
		n.reward = s.reward + n.gain
		var position packed.Position
		position, n.hash = p.walker.Play()
		colors := p.walker.Tallies()
		if !p.walker.HasMove(position, colors) {
			n.over, p.best = true, max(p.best, n.reward+p.objective().Ending(n.left))
			n.forecast.Remaining, n.forecast.Clear = float32(n.left), float32(max(0, 1-n.left))
		} else {
			n.forecast = p.evaluator.Forecast(position, colors)
			n.rank = float32(n.reward) + p.optimistic(&n.forecast) + noise*p.random.Float32()
		}
		n.value = float32(n.gain) + p.value(&n.forecast)
		if s.from != nil {
			p.deltas.put(keys, n.value-s.value+float32(s.gain))
		}
	}
	s.next = p.steps[start:]
}

// value returns the expected reward of a forecast, give or take a constant. Tiles
// left cost nothing by the rules, but counting them guides play while the chance
// of clearing is still near 0.
func (p *player) value(f *eval.Forecast) float32 {
	if p.aim == eval.Taps {
		return -f.Remaining
	}
	const pointsPerTile = 15
	var points float32
	for _, color := range f.Points {
		points += color
	}
	return points + standardBonus*f.Clear - pointsPerTile*f.Remaining
}

// optimistic returns the value by which a beam ranks the position last
// evaluated. Like the solver, it counts on more of the reserve than greedy play gets.
func (p *player) optimistic(f *eval.Forecast) float32 {
	value := p.value(f)
	if p.aim == eval.Score {
		value += 0.35*p.evaluator.MaxPoints[0] + 0.15*p.evaluator.MaxPoints[1] - 25*f.Remaining
	}
	return value
}

// deltaCache holds what moves did to the value when they were last evaluated.
type deltaCache [1 << 13]struct {
	key    uint32
	change float32
}

func (d *deltaCache) get(keys packed.MoveKeys) (change float32, known bool) {
	for _, key := range [...]uint32{keys.Context, keys.Own} {
		if entry := d[key>>1%uint32(len(d))]; entry.key == key {
			return entry.change, true
		}
	}
	return 0, false
}

func (d *deltaCache) put(keys packed.MoveKeys, change float32) {
	for _, key := range [...]uint32{keys.Context, keys.Own} {
		entry := &d[key>>1%uint32(len(d))]
		entry.key, entry.change = key, change
	}
}

// cutoff returns the change of value below which a move that has been met before
// is not evaluated again: only the best three of those are.
func (p *player) cutoff(saved int, salt uint64) float32 {
	best := [...]float32{-math.MaxFloat32, -math.MaxFloat32, -math.MaxFloat32}
	for p.walker.Next() {
		_, color, _ := p.walker.Group()
		if change, known := p.deltas.get(p.walker.Keys(salt)); known && color != saved {
			for i := range best {
				if change > best[i] {
					best[i], change = change, best[i]
				}
			}
		}
	}
	return best[len(best)-1]
}

// savedColor returns the colour that must not be played now, or -1.
func (p *player) savedColor(colors []packed.Tally) int {
	commonest := packed.Commonest(colors)
	for c := range colors {
		if p.reserve && c != commonest && colors[c].Paired() {
			return commonest
		}
	}
	return -1
}

// review teaches s the outcome of its best move, and moves its forecast towards
// that. The steps after it must have been reviewed.
func (p *player) review(s *step, teach teacher) {
	n := s.choice()
	outcome := cmp.Or(n.same, n).forecast
	if p.aim == eval.Taps {
		outcome.Remaining++
	} else {
		outcome.Points[n.color] += float32(n.gain)
	}
	colors := p.walker.Load(s.position)
	guess := p.evaluator.Forecast(s.position, colors)
	teach(&p.evaluator, s.position, &outcome)
	for c := range guess.Points {
		s.forecast.Points[c] = guess.Points[c] + lambda*(outcome.Points[c]-guess.Points[c])
	}
	s.forecast.Clear = guess.Clear + lambda*(outcome.Clear-guess.Clear)
	s.forecast.Remaining = guess.Remaining + lambda*(outcome.Remaining-guess.Remaining)
}

package challenge

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"hirameki/solver/polyomino"
)

const (
	// searchMemory is small, as most searches here end within a few thousand positions.
	searchMemory = 16 << 20
	// firstLifts is how many tilings are tried for an upper bound before the proof
	// starts, and searchesPerLift how many of the proof's searches come between later ones.
	firstLifts, searchesPerLift = 8, 64
	// mostKnown bounds the tilings that are remembered for each choice of given pieces.
	mostKnown = 1 << 16
)

// Fewest looks for the fewest pieces to give, besides the placed ones, so that one
// solution is left. It ends when that number is proven, or when ctx does: the best
// so far is then no error. Pegs stay where the seed first puts them on a board that
// can be solved, and the proof is for those.
func Fewest(ctx context.Context, r Request, o polyomino.Options) (c Challenge, proven bool, err error) {
	if err := r.validate(); err != nil {
		return c, false, err
	}
	o.Memory = cmp.Or(o.Memory, searchMemory)
	f := minimizer{ctx: ctx, options: o, random: rand.New(rand.NewPCG(r.Seed, 0))}
	var first []polyomino.Placement
	for attempt := 0; first == nil; attempt++ {
		cells := r.Puzzle.Uncovered().Cells()
		shuffle(f.random, cells)
		c.Pegs, f.puzzle = slices.SortedFunc(slices.Values(cells[:r.Pegs]), polyomino.Cell.Compare), r.Puzzle
		f.puzzle.Shape = r.Puzzle.Shape.Without(c.Pegs...)
		if first, _, err = polyomino.Solve(ctx, f.puzzle, o); err != nil || first == nil && (r.Pegs == 0 || attempt == mostAttempts) {
			return Challenge{}, false, cmp.Or(err, ErrNoTiling)
		}
	}
	f.bare = newPosition(f.puzzle)
	f.order = f.random.Perm(len(f.bare.options))
	f.answer = f.optionsOf(first)
	f.best = f.answer
	f.lift(f.answer)
	for size := 0; size < len(f.best) && !f.stopped; size++ {
		f.choose(f.bare, nil, size, f.order, &f.known)
	}

	rest := slices.DeleteFunc(slices.Clone(f.answer), func(o int) bool { return slices.Contains(f.best, o) })
	c.Puzzle, c.Answer = f.puzzle, slices.Concat(r.Puzzle.Placed, f.bare.placements(slices.Concat(slices.Sorted(slices.Values(f.best)), rest)))
	c.Puzzle.Placed = slices.Clone(c.Answer[:len(c.Answer)-len(rest)])
	c.Level = Grade(c.Puzzle)
	return c, !f.stopped, nil
}

// minimizer holds the state of Fewest. A tiling is its sorted options.
type minimizer struct {
	ctx     context.Context
	options polyomino.Options
	random  *rand.Rand
	puzzle  polyomino.Puzzle
	bare    *position
	order   []int   // of trying the options
	known   [][]int // tilings that the proof has met
	// best are the fewest options so far that only one tiling has, which is answer.
	best, answer []int
	searches     int
	stopped      bool
}

func (f *minimizer) optionsOf(tiling []polyomino.Placement) (options []int) {
	for _, placed := range tiling[len(f.puzzle.Placed):] {
		options = append(options, f.bare.optionOf(placed))
	}
	slices.Sort(options)
	return options
}

// try returns up to two tilings with some options, and keeps those options if they are the best yet.
func (f *minimizer) try(given []int) (tilings [][]int, unique bool) {
	p := f.puzzle
	p.Placed = slices.Concat(p.Placed, f.bare.placements(given))
	err := polyomino.Tilings(f.ctx, p, f.options, func(tiling []polyomino.Placement) bool {
		tilings = append(tilings, f.optionsOf(tiling))
		return len(tilings) < 2
	})
	f.stopped = f.stopped || err != nil
	if unique = err == nil && len(tilings) == 1; unique && len(given) < len(f.best) {
		f.best, f.answer = slices.Clone(given), tilings[0]
	}
	return tilings, unique
}

// lift takes pieces out of a tiling in a random order, while it stays the only one.
func (f *minimizer) lift(tiling []int) {
	given := tiling
	for _, i := range f.random.Perm(len(tiling)) {
		rest := slices.DeleteFunc(slices.Clone(given), func(o int) bool { return o == tiling[i] })
		if _, unique := f.try(rest); unique {
			given = rest
		} else if f.stopped {
			return
		}
	}
}

// choose tries every way to add candidates to the given options, up to a size,
// until the best is that small. The known tilings all have the given options.
func (f *minimizer) choose(p *position, given []int, size int, candidates []int, known *[][]int) {
	if len(*known) == 0 || len(*known) == 1 && len(given) == size {
		tilings, _ := f.try(given)
		if len(tilings) == 0 {
			return
		}
		for _, tiling := range tilings {
			if len(*known) == 0 || !slices.Equal(tiling, (*known)[0]) {
				*known = append(*known, tiling)
			}
		}
		if f.searches++; f.searches <= firstLifts || f.searches%searchesPerLift == 0 {
			f.lift(tilings[0])
		}
	}
	for i := 0; i < len(candidates) && len(given) < size && size < len(f.best) && !f.stopped; i++ {
		option := candidates[i]
		if p.fitting[option/64]>>(option%64)&1 == 0 {
			continue
		}
		var sharing [][]int
		for _, tiling := range *known {
			if slices.Contains(tiling, option) {
				if sharing = append(sharing, tiling); len(sharing) == 2 && len(given)+1 == size {
					break
				}
			}
		}
		before := len(sharing)
		f.choose(p.after(option), append(given, option), size, candidates[i+1:], &sharing)
		if len(*known) < mostKnown {
			*known = append(*known, sharing[before:]...)
		}
		f.stopped = f.stopped || f.ctx.Err() != nil
	}
}

package challenge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"hirameki/solver/polyomino"
)

// The reasons why there is no challenge.
var (
	ErrNoTiling = errors.New("the puzzle has no solution")
	ErrNoLevel  = errors.New("no challenge of that level was found with these pieces on this board")
	ErrNotFlat  = errors.New("a challenge with a level covers every cell of a flat board")
)

// Challenge is a puzzle with exactly one solution.
type Challenge struct {
	// Puzzle has the given pieces as its Placed, and no cells where the Pegs are.
	Puzzle polyomino.Puzzle
	Pegs   []polyomino.Cell
	Level  Level
	// Answer is the solution, starting with the given pieces.
	Answer []polyomino.Placement
}

// Request says which challenge to make.
type Request struct {
	Puzzle polyomino.Puzzle // whatever is placed stays, as given
	Pegs   int              // how many cells to leave out
	Seed   uint64
}

// MaxArea is the most cells of a Request's shape.
const MaxArea = 400

// Limits of dealing. A seed's puzzle depends on every one of them.
const (
	mostAttempts = 5000
	tilingSteps  = 400    // for a random tiling, before starting again; it grows with each failure
	proofSteps   = 20_000 // for showing that there is no second solution
)

// toPlace is how many pieces a challenge of each level leaves to the player.
// With few pieces, all but two will do.
var toPlace = [...]struct{ least, most int }{
	OnlyFit: {4, 4}, RuleOut: {5, 5}, LookAhead: {6, 7}, FollowFar: {7, 8}, TrialAndError: {8, 10},
}

// Deal makes a challenge of a level. The same request always gives the same one.
func Deal(ctx context.Context, r Request, level Level) (Challenge, error) {
	if level < OnlyFit || level > TrialAndError {
		return Challenge{}, fmt.Errorf("there is no level %d: the levels are %d to %d", level, OnlyFit, TrialAndError)
	}
	if err := r.validate(); err != nil {
		return Challenge{}, err
	}
	if r.Puzzle.Shape.Grid().Solid() || r.Puzzle.Loose {
		return Challenge{}, ErrNotFlat
	}
	bare := newPosition(r.Puzzle)
	bare.placesAll = bare.pieceArea() == len(bare.cells)-r.Pegs
	if r.Pegs == 0 {
		if _, ok, err := polyomino.Solve(ctx, r.Puzzle, polyomino.Options{Memory: searchMemory}); !ok {
			return Challenge{}, cmp.Or(err, ErrNoTiling)
		}
	}
	random := rand.New(rand.NewPCG(r.Seed, uint64(level)))
	d := dealer{level: level, tiler: search{ctx: ctx, random: random}, prover: search{ctx: ctx}}
	for attempt, failures := 0, 0; attempt < mostAttempts; attempt++ {
		board, pegs := bare.after(), random.Perm(len(bare.cells))[:r.Pegs]
		for _, c := range pegs {
			board.use(c)
		}
		var given, lifted []int
		ok := false
		if found, _ := d.tiler.find(board, 1, tilingSteps*(1+failures*failures)); found == 0 {
			failures++
		} else {
			failures = 0
			given, lifted, ok = d.lift(board, d.tiler.path)
		}
		if err := ctx.Err(); err != nil {
			return Challenge{}, err
		}
		if ok {
			slices.Sort(pegs)
			slices.Sort(given)
			c := Challenge{r.Puzzle, bare.cellsOf(pegs), level, slices.Concat(r.Puzzle.Placed, bare.placements(slices.Concat(given, lifted)))}
			c.Puzzle.Shape, c.Puzzle.Placed = c.Puzzle.Shape.Without(c.Pegs...), slices.Clone(c.Answer[:len(c.Answer)-len(lifted)])
			return c, nil
		}
	}
	return Challenge{}, ErrNoLevel
}

func (r Request) validate() error {
	if area := r.Puzzle.Shape.Area(); area > MaxArea {
		return fmt.Errorf("%d cells are past a challenge's limit of %d", area, MaxArea)
	}
	if empty := r.Puzzle.Uncovered().Area(); r.Pegs < 0 || r.Pegs > empty {
		return fmt.Errorf("%d pegs do not go into %d cells", r.Pegs, empty)
	}
	return r.Puzzle.Validate()
}

func (t *table) pieceArea() (area int) {
	for _, k := range t.kinds {
		area += k.area * len(k.pieces)
	}
	return area
}

type dealer struct {
	level         Level
	tiler, prover search
}

// lift takes pieces out of a tiling of a board, and reports whether that made a
// challenge of the level. Each touches one before it, so that no hole gives away
// a piece by its outline.
func (d *dealer) lift(board *position, tiling []int) (given, lifted []int, ok bool) {
	given = slices.Clone(tiling)
	untried, reached := slices.Clone(tiling), Level(0)
	shuffle(d.tiler.random, untried)
	var near []int
	for len(lifted) < toPlace[d.level].most {
		i := slices.IndexFunc(untried, func(o int) bool {
			return lifted == nil || slices.ContainsFunc(board.options[o].cells, func(c int) bool { return slices.Contains(near, c) })
		})
		if i < 0 {
			break
		}
		option := untried[i]
		untried = slices.Delete(untried, i, i+1)
		rest := slices.DeleteFunc(slices.Clone(given), func(o int) bool { return o == option })
		p := board.after(rest...)
		if found, complete := d.prover.find(p, 2, proofSteps); found > 1 || !complete {
			continue
		}
		if level := p.grade(d.level); level <= d.level {
			given, lifted, reached = rest, append(lifted, option), level
			near = append(near, board.touching(board.options[option].cells)...)
		}
	}
	return given, lifted, reached == d.level && len(lifted) >= min(toPlace[d.level].least, max(len(tiling)-2, 1))
}

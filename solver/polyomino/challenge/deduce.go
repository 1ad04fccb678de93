package challenge

import (
	"cmp"
	"context"
	"math"
	"slices"

	"hirameki/solver/polyomino"
)

// Level is how much reasoning a step needs, or the hardest step of a puzzle.
type Level int

// The levels. The first two need no piece to be followed by another on trial.
const (
	OnlyFit       Level = iota + 1 // a cell can be covered in only one way, or a piece has only one place
	RuleOut                        // there are up to 3 other ways, and each is a dead end at once
	LookAhead                      // up to 4 others, each a dead end within 2 forced pieces
	FollowFar                      // up to 6 others, each a dead end after any number of forced pieces
	TrialAndError                  // none of those: there are more ways, or trials within trials
)

// limits say how many rivals a deduction of each level may have, and how many forced pieces each of those.
var limits = [TrialAndError]struct{ rivals, forced int }{
	RuleOut: {3, 0}, LookAhead: {4, 2}, FollowFar: {6, math.MaxInt},
}

// Step is a piece to put down, and why.
type Step struct {
	Placement polyomino.Placement
	// Level is TrialAndError if there is no short reason, and a search gave the Placement.
	Level Level
	// Cell is the cell whose ways of being covered were looked at. If it is nil,
	// those were the places of the piece.
	Cell *polyomino.Cell
	// Ways is how many there are, with the Placement.
	Ways int
	// Rivals are all the other ways, except for TrialAndError.
	Rivals []Rival
	// UpToSymmetry says that places which are turns or mirror images of each other, on a symmetric board, count as one way.
	UpToSymmetry bool
}

// Rival is a way to put a piece down that comes to a dead end.
type Rival struct {
	Placement polyomino.Placement
	DeadEnd   DeadEnd
}

// Hint is advice with its reason.
type Hint struct {
	Action    polyomino.Action
	Placement polyomino.Placement
	// Step is why to put the piece down, and DeadEnd why the position cannot be
	// finished. Where both are nil, there is only the word of the search.
	Step    *Step
	DeadEnd *DeadEnd
}

// Explain is [polyomino.Hint] with the easiest reason that there is. On a solid
// grid the order of building decides which piece is next, so only a wrong piece
// has a reason there.
func Explain(ctx context.Context, p polyomino.Puzzle, given int, o polyomino.Options) (Hint, error) {
	advice, err := polyomino.Hint(ctx, p, given, o)
	hint := Hint{Action: advice.Action, Placement: advice.Placement}
	switch {
	case err != nil || advice.Action == polyomino.Finished:
	case advice.Action != polyomino.PutDown:
		at := newPosition(p)
		var near []int
		for _, c := range advice.Placement.Cells {
			for _, next := range p.Shape.Grid().Neighbors(c) {
				if i, ok := slices.BinarySearchFunc(at.cells, next, polyomino.Cell.Compare); ok {
					near = append(near, i)
				}
			}
		}
		if end, ok := at.deadEnd(limits[FollowFar].forced, near); ok {
			hint.DeadEnd = &end
		}
	case !p.Shape.Grid().Solid():
		at := newPosition(p)
		if step, _, ok := at.deduce(FollowFar); ok {
			hint.Step, hint.Placement = &step, step.Placement
		} else if step, ok := at.deduceUpToSymmetry(p.Symmetries()); ok {
			hint.Step, hint.Placement = &step, step.Placement
		} else if step, ok := at.searched(advice.Answer.Tiling[len(p.Placed):]); ok {
			hint.Step, hint.Placement = &step, step.Placement
		}
	}
	return hint, err
}

// Grade returns the level of a valid puzzle that has a solution.
func Grade(p polyomino.Puzzle) Level { return newPosition(p).grade(FollowFar) }

// grade returns the position's level, or the next above most if it is harder than that.
func (p *position) grade(most Level) Level {
	most, hardest := min(most, FollowFar), OnlyFit
	for p = p.after(); !p.solved(); {
		step, way, ok := p.deduce(most)
		if !ok {
			return most + 1
		}
		p.take(way)
		hardest = max(hardest, step.Level)
	}
	return hardest
}

// deduce returns the step of the lowest level, and in that with the fewest pieces
// to try, with its option. The position must have a solution.
func (p *position) deduce(most Level) (best Step, option int, ok bool) {
	return p.deduceAbout(0, len(p.items), most)
}

// deduceAbout is deduce for the items from first up to end.
func (p *position) deduceAbout(first, end int, most Level) (best Step, option int, ok bool) {
	for level := OnlyFit; level <= most && !ok; level++ {
		refuted, fewestTried := map[int]*Rival{}, math.MaxInt
		for item := first; item < end; item++ {
			if !p.needed(item) || p.left[item] > 1 {
				continue
			}
			if rivals := p.count(item, limits[level].rivals+2) - 1; rivals > limits[level].rivals || rivals >= fewestTried {
				continue
			}
			var standing []int
			var rivals []Rival
			tried := 0
			for way := range p.ways(item) {
				if _, known := refuted[way]; !known && level > OnlyFit {
					refuted[way] = p.refute(way, limits[level].forced)
				}
				if rival := refuted[way]; rival != nil {
					rivals, tried = append(rivals, *rival), tried+1+len(rival.DeadEnd.Forced)
				} else if standing = append(standing, way); len(standing) > 1 {
					break
				}
			}
			if len(standing) == 1 && tried < fewestTried {
				option, fewestTried, ok = standing[0], tried, true
				best = Step{p.placement(option), level, p.cellOf(item), len(rivals) + 1, rivals, false}
			}
		}
	}
	return best, option, ok
}

// deduceUpToSymmetry returns the easiest step about a piece, once only the last of
// each family of its places is left. A symmetric board seldom has another short reason.
func (p *position) deduceUpToSymmetry(symmetries []func(polyomino.Cell) polyomino.Cell) (best Step, ok bool) {
	for item := len(p.cells); item < len(p.items) && len(symmetries) > 1; item++ {
		q := p.after()
		for way := range p.ways(item) {
			for _, turn := range symmetries[1:] {
				image := p.placement(way)
				for i, c := range image.Cells {
					image.Cells[i] = turn(c)
				}
				if p.optionOf(image) > way {
					q.fitting[way/64] &^= 1 << (way % 64)
				}
			}
		}
		step, _, found := q.deduceAbout(item, item+1, FollowFar)
		if found && (!ok || cmp.Or(cmp.Compare(step.Level, best.Level), step.Ways-best.Ways) < 0) {
			best, ok = step, true
			best.UpToSymmetry = true
		}
	}
	return best, ok
}

func (p *position) refute(option, mostForced int) *Rival {
	if end, ok := p.after(option).deadEnd(mostForced, p.touching(p.options[option].cells)); ok {
		return &Rival{p.placement(option), end}
	}
	return nil
}

// searched returns what a solution does about the item with the fewest options.
func (p *position) searched(solution []polyomino.Placement) (Step, bool) {
	item, ways := p.tightest()
	for _, placed := range solution {
		if option := p.optionOf(placed); item >= 0 && slices.Contains(slices.Collect(p.ways(item)), option) {
			return Step{Placement: p.placement(option), Level: TrialAndError, Cell: p.cellOf(item), Ways: ways}, true
		}
	}
	return Step{}, false
}

func (t *table) cellOf(item int) *polyomino.Cell {
	if !t.isCell(item) {
		return nil
	}
	return new(t.cells[item])
}

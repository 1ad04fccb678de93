// Package eval values SameGame positions: exactly at the end of a game, by an
// upper bound for proofs, and otherwise by a small neural network.
//
// Where large groups pay best, good play saves one colour up to be removed in
// one move. That colour is called the reserve (in the literature, the tabu colour).
//
// A network sees each colour's packed.Tally, the reserve first, and one sees the
// patterns in each column too. Its outputs are fractions of known amounts, which
// lets it serve many sizes of board: for each colour, of the standard points that
// it would make as one group; of the bonus; and of the tiles on the board.
package eval

import "hirameki/solver/samegame/internal/packed"

// Forecast is how a network expects its own greedy play to go from a position,
// under the standard scoring.
type Forecast struct {
	Points    [packed.MaxColors]float32 // still to come from each colour
	Clear     float32                   // the chance of clearing
	Remaining float32                   // tiles left at the end; for Taps, moves to come
}

// standardPoints is the standard score for a group.
func standardPoints(tiles int) float32 {
	over := max(tiles-2, 0)
	return float32(over * over)
}

// Evaluator values positions for one thread, once Prepare has been called. From
// Activations on, its exported fields describe the last position.
type Evaluator struct {
	Walker *packed.Walker
	// Preferred has a bit for a colour to reserve although it is not the
	// commonest: it ranks as if it had half as many tiles again.
	Preferred uint16
	// Reserving says that the scoring pays for saving a colour up. Prepare reads it.
	Reserving bool

	network   *Network
	objective Objective
	weighting weighting
	memo      memo
	sparse    sparseRunner

	Activations
	// MaxPoints is the standard score of each rank of colour as one group.
	MaxPoints   [Ranks]float32
	Left        float32                 // tiles
	Unclearable bool                    // a colour has too few tiles for a group
	Columns     []Pick                  // how each column was pooled, if the network sees columns
	ColumnKeys  [packed.MaxWidth]uint64 // a hash of each of those with its neighbours
	reserved    int
	order       [packed.MaxColors]int32 // of each colour, from 0 for the reserve
	slots       [slots]packed.Tally
	columns     [packed.MaxWidth]Pick
	stack       stack
	patterns    [mostPatterns]uint16
}

// Prepare sets the network and the objective. A network that sees columns gets a
// cache for them of at most so many bytes, or 40 KB if that is more.
func (e *Evaluator) Prepare(n *Network, o Objective, bytes int) {
	e.network, e.objective, e.weighting, e.sparse = n, o, newWeighting(&o, n.FeatureSet, e.Reserving), sparseRunner{}
	if n.FeatureSet == Columns {
		e.memo.reset(bytes)
	}
}

// Forecast returns what the network expects of an unfinished game. Unlike
// Evaluate, it allows the network's weights to change between calls.
func (e *Evaluator) Forecast(p packed.Position, colors []packed.Tally) Forecast {
	e.fillInputs(p, colors)
	e.network.Run(&e.Activations)
	f := Forecast{Clear: e.chance(), Remaining: e.Left * Sigmoid(e.Out[RemainingOutput])}
	for c := range colors {
		f.Points[c] = standardPoints(colors[c].Tiles()) * Sigmoid(e.Out[e.Rank(c)])
	}
	return f
}

// Rank returns the output that stands for a colour.
func (e *Evaluator) Rank(color int) int { return min(int(e.order[color]), Ranks-1) }

func (e *Evaluator) chance() float32 {
	if e.Unclearable {
		return 0
	}
	return Sigmoid(e.Out[ClearOutput])
}

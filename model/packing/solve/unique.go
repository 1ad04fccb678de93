package solve

import (
	"time"

	"hirameki/model"
	"hirameki/model/packing/board"
)

// uniqueTime bounds the search for the fewest given pieces.
const uniqueTime = 5 * time.Second

// MakeUnique adds the fewest pieces that it can find to those that are down, so
// that one solution is left. From then on the solutions are counted.
func (g *Game) MakeUnique(done func(added int, proven bool, err error)) {
	p := g.Unfinished()
	model.RunTask(g.Solving, board.FewestJob, uniqueTime, board.Ask(p), func(f board.Fewest, err error) {
		if err == nil {
			g.Readout = true
			if g.Recount(); len(f.Given) != len(p.Placed) || g.Position().Solved() {
				err = g.Change(board.With(p, f.Given))
			}
		}
		done(len(f.Given)-len(p.Placed), f.Proven, err)
	})
}

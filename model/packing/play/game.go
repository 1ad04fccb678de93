// Package play is packing in progress, with pentominoes or any other
// pieces: a board filled by hand, the ladders, shapes and calendar, the editor of
// one's own puzzles, and a search being watched.
package play

import (
	"errors"
	"slices"

	"hirameki/model"
	"hirameki/solver/polyomino"
)

// Phase is how far a game has come.
type Phase uint8

// The phases.
const (
	Playing  Phase = iota
	Solved         // by the player
	Answered       // by the solver
	Editing
)

// Game is the packing screen: a board played by hand, and a search to watch.
type Game struct {
	*model.Core[State, Deal, Move]
	Watch *Watch
	// Watching is whether the search is on show, and not the board.
	Watching bool
	// Counting counts solutions, and Browsing finds the one to show.
	Counting, Browsing *model.Runner

	climbs    [Ladders]Climb
	readout   bool
	remaining *Count
}

// Saved is a Game as it is stored.
type Saved struct {
	model.SavedCore[Deal, Move]
	Watch    SavedWatch `json:"watch"`
	Watching bool       `json:"watching"`
	Readout  bool       `json:"readout"`
	Ladders  []Climb    `json:"ladders"`
}

// First returns the save of a player at the foot of the first ladder.
func First() Saved {
	return Saved{SavedCore: model.FirstCore[Deal, Move](Rung(1, 1)), Watch: firstWatch()}
}

// Restore replays a save, and fails unless all of it is good.
func Restore(s Saved) (*Game, error) {
	core, err := model.RestoreCore[State](s.SavedCore)
	watch, watchErr := restoreWatch(s.Watch)
	if err = errors.Join(err, watchErr, validateClimbs(s.Ladders)); err != nil {
		return nil, err
	}
	g := &Game{Core: core, Watch: watch, Watching: s.Watching, Counting: core.NewRunner(), Browsing: core.NewRunner(), readout: s.Readout}
	copy(g.climbs[:], s.Ladders)
	g.OnMove(g.Wake)
	return g, nil
}

// Saved returns a snapshot.
func (g *Game) Saved() Saved {
	return Saved{g.SavedCore(), g.Watch.saved(), g.Watching, g.readout, slices.Clone(g.climbs[:])}
}

// Position returns the board with the pieces on it.
func (g *Game) Position() polyomino.Puzzle { return g.State().puzzle }

// Set describes the position's pieces.
func (g *Game) Set() *PieceSet { return g.State().set }

// Obstacle reports a simple reason why the board has no tiling, wherever pieces are laid.
func (g *Game) Obstacle() (polyomino.Obstacle, bool) { return g.State().obstacle() }

// Asked returns the pieces that the solver's answer was built around, while that is on the board.
func (g *Game) Asked() []polyomino.Placement { return g.State().asked }

// Phase returns how far the game has come.
func (g *Game) Phase() Phase {
	switch {
	case g.Deal().Mode == Drawing:
		return Editing
	case g.State().answered:
		return Answered
	case g.State().Over():
		return Solved
	}
	return Playing
}

// Put lays a piece down, from the tray or from elsewhere on the board.
func (g *Game) Put(p polyomino.Placement) error {
	err := g.Do(Move{Piece: g.Set().Letter(p.Piece), Cells: pairs(p.Cells)})
	if err == nil && g.Phase() == Solved {
		g.keepRecord()
	}
	return err
}

// TakeBack returns a piece to the tray, and reports whether it was on the board.
func (g *Game) TakeBack(piece int) bool { return g.Do(Move{Piece: g.Set().Letter(piece)}) == nil }

// PieceAt returns the piece that covers a cell, if any.
func PieceAt(placed []polyomino.Placement, c polyomino.Cell) (polyomino.Placement, bool) {
	for _, p := range placed {
		if slices.Contains(p.Cells, c) {
			return p, true
		}
	}
	return polyomino.Placement{}, false
}

// Result compares how often a piece has been put down with how often would do, on a solved board.
func (g *Game) Result() model.Result {
	s := g.State()
	return model.Result{Mine: s.laid, Solver: min(len(s.puzzle.Placed)-s.given, s.laid), Helped: g.Help() != model.Unhelped}
}

// TriesForThreeStars is how often each piece may be put down, on average, in a game of three stars.
const TriesForThreeStars = 3

// Stars rates a result: one with help, two without, and three with few tries as well.
func Stars(r model.Result) int {
	switch {
	case r.Helped:
		return 1
	case r.Mine > TriesForThreeStars*r.Solver:
		return 2
	}
	return mostStars
}

func (g *Game) keepRecord() {
	switch deal := g.Deal(); deal.Mode {
	case OnLadder:
		g.climbs[deal.Ladder-1].record(g.RungNumber(), Stars(g.Result()))
	case Daily:
		g.RecordDaily(deal.Day, g.Result(), model.Fewer)
	default:
	}
}

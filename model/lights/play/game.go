package play

import (
	"errors"
	"fmt"

	"hirameki/model"
	"hirameki/solver/lights"
)

// Phase is how far a game has come.
type Phase uint8

// The phases. The last three are endings.
const (
	Waiting Phase = iota // for Start
	Playing
	GaveUp // the answer is shown, and play goes on
	Cleared
	ClearedOver
	ClearedHelped
)

// MaxStars is what the fewest moves earn, without help.
const MaxStars = 3

// Move is a press, or else a Shortcut.
type Move struct {
	Press    int       `json:"press"`
	Shortcut *Shortcut `json:"shortcut,omitempty"`
}

// Shortcut stands for all of the first moves of a long game.
type Shortcut struct {
	// Pressed counts each button's presses, modulo the colours.
	Pressed []uint8 `json:"pressed"`
	Used    int     `json:"used"`
}

// State is the game after a move. Only Game looks inside it.
type State struct {
	start, board lights.Board
	used         int
	// pressed counts each button's presses since the deal, modulo the colours.
	pressed []uint8
}

// Over implements model.CoreState.
func (s State) Over() bool { return s.board.Solved() }

// Shortcut implements model.State.
func (s State) Shortcut() (Move, bool) { return Move{Shortcut: &Shortcut{s.pressed, s.used}}, true }

// Apply implements model.Move.
func (m Move) Apply(s State) (State, error) {
	if cut := m.Shortcut; cut != nil {
		board, ok := PressAll(s.start, cut.Pressed)
		if !ok || cut.Used < Sum(cut.Pressed) {
			return s, errors.New("impossible presses")
		}
		return State{s.start, board, cut.Used, cut.Pressed}, nil
	}
	if s.Over() || !s.board.CanPress(m.Press) {
		return s, fmt.Errorf("button %d cannot be pressed", m.Press)
	}
	return State{s.start, s.board.Press(m.Press), s.used + 1, Stepped(s.pressed, m.Press, 1, s.board.Colors)}, nil
}

// Game is the Lights Out game.
type Game struct {
	*model.Core[State, Deal, Move]
	// Free is the choice for the next free deal.
	Free FreePlay

	progress Progress
	learned  learned
	// Failure is why the last search for a solution found none.
	Failure error
}

// SavedGame is a Game as it is stored.
type SavedGame struct {
	model.SavedCore[Deal, Move]
	Free FreePlay `json:"free"`
	Progress
}

// FirstGame returns the save of a player who has yet to start.
func FirstGame() SavedGame {
	return SavedGame{
		SavedCore: model.FirstCore[Deal, Move](JourneyDeal(1)),
		Progress:  Progress{OnJourney: true},
		Free:      FreePlay{Width: firstSide, Height: firstSide, Colors: MinColors, Difficulty: Medium},
	}
}

// RestoreGame replays a save, and fails unless all of it is good.
func RestoreGame(s SavedGame) (*Game, error) {
	core, err := model.RestoreCore[State](s.SavedCore)
	if err = errors.Join(err, s.Free.validate(), s.validate()); err != nil {
		return nil, err
	}
	g := &Game{Core: core, Free: s.Free, progress: s.Progress}
	g.notePlace()
	g.OnMove(func() {
		g.notePlace()
		g.ResumeSolve()
	})
	return g, nil
}

// Saved returns a snapshot.
func (g *Game) Saved() SavedGame { return SavedGame{g.SavedCore(), g.Free, g.progress} }

// OnJourney reports whether the Journey was on show more lately than Classic.
func (g *Game) OnJourney() bool { return g.progress.OnJourney }

// Board returns the board as it stands.
func (s State) Board() lights.Board { return s.board }

// Board returns the board as it stands.
func (g *Game) Board() lights.Board { return g.State().board }

// Dealt returns the board before the first press.
func (g *Game) Dealt() lights.Board { return g.State().start }

// Pressed returns how often each button has been pressed, modulo the colours.
func (g *Game) Pressed() []uint8 { return g.State().pressed }

// MovesUsed returns the number of presses so far.
func (g *Game) MovesUsed() int { return g.State().used }

// MovesLeft is negative past the limit.
func (g *Game) MovesLeft() int { return g.Deal().Limit - g.MovesUsed() }

// Phase returns how far the game has come.
func (g *Game) Phase() Phase {
	solved := g.Board().Solved()
	switch {
	case g.Deal().Limit == 0:
		return Waiting
	case !solved && g.Help() == model.Revealed:
		return GaveUp
	case !solved:
		return Playing
	case g.Help() != model.Unhelped:
		return ClearedHelped
	case g.MovesLeft() < 0:
		return ClearedOver
	}
	return Cleared
}

// InPlay reports whether presses count.
func (g *Game) InPlay() bool { return !g.State().Over() }

// Press presses a button, and reports whether that was allowed.
func (g *Game) Press(button int) bool {
	if g.Do(Move{Press: button}) != nil {
		return false
	}
	g.keepRecord()
	return true
}

// Stars rates a finished game from 1 to 3, and is 0 before that.
func (g *Game) Stars() int {
	if g.Phase() < Cleared {
		return 0
	}
	return Rate(g.Result(), g.Board().Colors)
}

// Rate returns a result's stars. Two allow half as many moves again as the limit,
// and at least enough to take one wrong press back in so many colours.
func Rate(r model.Result, colors int) int {
	switch {
	case r.Helped || r.Mine > r.Solver+max(r.Solver/2, colors):
		return 1
	case r.Mine > r.Solver:
		return 2
	}
	return MaxStars
}

// Result returns the player's moves against the solver's.
func (g *Game) Result() model.Result {
	return model.Result{Mine: g.MovesUsed(), Solver: g.Deal().Limit, Helped: g.Help() != model.Unhelped, Retries: g.Retries()}
}

// GiveUp reveals the answer for the rest of this deal.
func (g *Game) GiveUp() {
	if g.Phase() == Playing {
		g.MarkHelped(model.Revealed)
		g.keepRecord()
		g.Dealing.Cancel()
		g.Solving.Cancel()
		g.ResumeSolve()
	}
}

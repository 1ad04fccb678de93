// Package solve is the packing puzzle that a person brought: its editor, its hints and answer, and a search being watched.
package solve

import (
	"errors"
	"fmt"
	"slices"

	"hirameki/model"
	"hirameki/model/packing/board"
	"hirameki/model/puzzleid"
	"hirameki/model/skin"
	"hirameki/solver/polyomino"
)

// Origin is where a puzzle came from, which decides how long it is kept.
type Origin string

// The origins.
const (
	Brought Origin = "brought" // until it is removed
	Blank   Origin = "blank"   // the same, once it has been touched
	Dated   Origin = "date"    // a calendar: while pieces are down, and its answer has not been shown
)

// Deal is one of the person's puzzles, as it began.
type Deal struct {
	ID     string `json:"id"`
	Origin Origin `json:"origin"`
	// Number rises with each puzzle that is added. A calendar has none.
	Number int       `json:"number,omitempty"`
	Skin   skin.Skin `json:"skin,omitzero"`
}

// Lay implements model.Deal.
func (d Deal) Lay() (board.State, error) {
	switch d.Origin {
	case Brought, Blank:
		return board.Lay(d.ID, board.ToKeep)
	case Dated:
		return board.Lay(d.ID, board.ToLookUp)
	}
	return board.State{}, fmt.Errorf("impossible origin %.20q", d.Origin)
}

// Place implements model.CoreDeal.
func (d Deal) Place() model.Place {
	if d.Origin == Brought {
		return model.OwnPlace(d.ID)
	}
	return model.Place{Kind: string(d.Origin)}
}

// Kept is a puzzle as it was left.
type Kept = model.Kept[board.State, Deal, board.Move]

// Game is the Solve screen's model.
type Game struct {
	*model.Core[board.State, Deal, board.Move]
	Watch *Watch
	// Watching is whether the search is on show, and not the board.
	Watching bool
	// Readout is whether the solutions that remain are counted after every move, and Remaining that count once it is known.
	Readout   bool
	Remaining *board.Count
	// Editing has them counted too, while the editor is on show.
	Editing bool
	// Counting counts solutions, and Browsing finds the one to show.
	Counting, Browsing *model.Runner

	colors Colors
}

// Saved is a Game as it is stored.
type Saved struct {
	model.SavedCore[Deal, board.Move]
	Watch    SavedWatch `json:"watch"`
	Watching bool       `json:"watching"`
	Readout  bool       `json:"readout"`
	Colors   Colors     `json:"colors,omitempty"`
}

func firstDeal() Deal {
	return Deal{ID: puzzleid.Packing(board.Box(board.Pentominoes)), Origin: Blank, Number: 1}
}

// First returns the save of a person who has an empty pentomino box.
func First() Saved {
	return Saved{SavedCore: model.FirstCore[Deal, board.Move](firstDeal()), Watch: firstWatch()}
}

// Restore replays a save, and fails unless all of it is good.
func Restore(s Saved) (*Game, error) {
	core, err := model.RestoreCore[board.State](s.SavedCore)
	watch, watchErr := restoreWatch(s.Watch)
	if err = errors.Join(err, watchErr); err != nil {
		return nil, err
	}
	g := &Game{Core: core, Watch: watch, Watching: s.Watching, Readout: s.Readout, colors: s.Colors, Counting: core.NewRunner(), Browsing: core.NewRunner()}
	g.OnMove(g.Recount)
	return g, nil
}

// Saved returns a snapshot.
func (g *Game) Saved() Saved {
	return Saved{g.SavedCore(), g.Watch.saved(), g.Watching, g.Readout, g.colors}
}

// Position returns the puzzle with the pieces that are down.
func (g *Game) Position() polyomino.Puzzle { return g.State().Puzzle }

// Pick holds a piece from the tray.
func (g *Game) Pick(piece int) board.Hand { return board.Pick(g.Position(), piece) }

// Add turns to a new puzzle, and keeps the one before. A bare calendar is that
// date's, as it was left, and a puzzle that is brought twice is listed once.
func (g *Game) Add(p polyomino.Puzzle, origin Origin, look skin.Skin) error {
	deal := Deal{puzzleid.Packing(p), origin, 1, look}
	if _, isDate := board.DateOf(board.ToyOf(p), p.Shape, 0); isDate && len(p.Placed) == 0 && look == (skin.Skin{}) {
		return g.Start(Deal{ID: deal.ID, Origin: Dated})
	}
	for _, k := range g.Listed() {
		if origin == Brought && k.Deal.Skin == look && puzzleid.Packing(k.State.Puzzle) == deal.ID && g.Reopen(k.Deal) {
			return nil
		}
		deal.Number = max(deal.Number, k.Deal.Number+1)
	}
	return g.Start(deal)
}

// Listed returns the puzzles that hold anything of the person's, the latest first.
func (g *Game) Listed() []Kept {
	return slices.DeleteFunc(g.KeptGames(), func(k Kept) bool { return k.Deal.Origin != Brought && !k.Unfinished() })
}

// Remove forgets a puzzle. If it is on show, an empty box takes its place.
func (g *Game) Remove(d Deal) error { return g.Core.Remove(d, firstDeal()) }

// CanRestart reports whether any piece is down.
func (g *Game) CanRestart() bool { return len(g.Position().Placed) > 0 }

// Restart takes every piece off, and leaves the edits.
func (g *Game) Restart() bool {
	return g.CanRestart() && g.Change(board.With(g.Position(), nil)) == nil
}

// Step makes the answer's next move: it takes back a piece that is in the way, or else lays one.
func (g *Game) Step() error {
	s := g.State()
	if wrong := s.Misplaced(); len(wrong) > 0 {
		return g.Do(s.Put(polyomino.Placement{Piece: wrong[0].Piece}))
	}
	next, _ := board.Traced(s.Puzzle, s.Missing()[0].Cells) // The answer may name a copy that is down elsewhere.
	return g.Do(s.Put(next))
}

// Unfinished returns the position, or the bare board where that leaves nothing to search for.
func (g *Game) Unfinished() polyomino.Puzzle {
	if g.Position().Solved() {
		return board.With(g.Position(), nil)
	}
	return g.Position()
}

// Recount brings the readout up to date.
func (g *Game) Recount() {
	g.Remaining = nil
	if g.Counting.Cancel(); (g.Readout || g.Editing) && !g.Position().Solved() {
		board.CountOn(g.Counting, g.Position(), board.ThinkingTime, func(c board.Count) { g.Remaining = &c })
	}
}

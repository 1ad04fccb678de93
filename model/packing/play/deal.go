package play

import (
	"fmt"
	"slices"
	"strconv"
	"sync"

	"hirameki/model"
	"hirameki/model/puzzle"
	"hirameki/model/puzzleid"
	"hirameki/solver/polyomino"
)

// Mode is where a board came from.
type Mode string

// The modes.
const (
	OnLadder Mode = "ladder"
	Daily    Mode = "daily"
	Calendar Mode = "calendar"
	Own      Mode = "own"     // from the gallery, or brought by the player
	Drawing  Mode = "drawing" // still in the editor
)

// Deal is a board laid out to be played.
type Deal struct {
	ID     string `json:"id"`
	Mode   Mode   `json:"mode"`
	Ladder int    `json:"ladder,omitempty"` // from 1
	// Day is a daily puzzle's, or the one that a calendar leaves uncovered.
	Day model.Date `json:"day,omitempty"`
	// Made is set for a puzzle from the editor, which is the player's own even if the gallery has its like.
	Made bool `json:"made,omitempty"`
}

// OwnDeal makes a deal of any puzzle.
func OwnDeal(p polyomino.Puzzle) Deal { return Deal{ID: puzzleid.Packing(p), Mode: Own} }

func parse(id string) (polyomino.Puzzle, error) {
	p, err := puzzleid.ParseSaved(id, puzzle.Packing)
	return p.Packing, err
}

// Bare returns a puzzle with no piece placed.
func Bare(p polyomino.Puzzle) polyomino.Puzzle {
	p.Placed = nil
	return p
}

// obstacleOf looks for a puzzle's obstacle once, when it is first asked for.
func obstacleOf(p polyomino.Puzzle) func() (polyomino.Obstacle, bool) {
	return sync.OnceValues(p.Obstacle)
}

// Lay implements model.Deal.
func (d Deal) Lay() (State, error) {
	p, err := parse(d.ID)
	switch {
	case err != nil:
		return State{}, err
	case !slices.Contains([]Mode{OnLadder, Daily, Calendar, Own, Drawing}, d.Mode),
		d.Mode == OnLadder && (d.Ladder < 1 || d.Ladder > Ladders || len(p.Pieces) < LeastPieces),
		d.Mode == Daily && d.Day.Validate() != nil,
		d.Mode == Calendar && (d.Day.Validate() != nil || d != CalendarDeal(d.Day.Time().Month(), d.Day.Time().Day())):
		return State{}, fmt.Errorf("impossible deal %+v", d)
	}
	return State{deal: d, puzzle: p, set: NewPieceSet(p), obstacle: obstacleOf(Bare(p)), given: len(p.Placed)}, nil
}

// Board returns the puzzle of a deal that the game has taken.
func (d Deal) Board() polyomino.Puzzle {
	p, _ := parse(d.ID) // It was laid out before.
	return p
}

// Place implements model.CoreDeal.
func (d Deal) Place() model.Place {
	switch _, isFigure := FigureOf(d); {
	case d.Mode == OnLadder:
		return model.Place{Kind: "ladder " + strconv.Itoa(d.Ladder), Name: d.ID}
	case d.Mode == Daily:
		return model.DayPlace(d.Day)
	case d.Mode == Calendar:
		return model.Place{Kind: "calendar", Name: string(d.Day)}
	case d.Mode == Drawing:
		return model.DraftPlace
	case isFigure:
		return model.Place{Kind: "figure", Name: d.ID}
	}
	return model.OwnPlace(d.ID)
}

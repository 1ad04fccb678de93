// Package play is SameGame in progress: its deals, moves and results,
// the solver's plan, the review of a finished game, and the editor.
package play

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"hirameki/model"
	"hirameki/model/puzzle"
	"hirameki/model/puzzleid"
	"hirameki/resources/words"
	"hirameki/solver/samegame"
)

// Mode is where a board came from.
type Mode string

// The modes.
const (
	Random  Mode = "random"
	Daily   Mode = "daily"
	WarmUp  Mode = "warmUp"  // one of the small boards that a new player is dealt first
	Own     Mode = "own"     // brought by the player
	Drawing Mode = "drawing" // still in the editor
)

// Deal is a board laid out to be played. Its ID holds the rules too.
type Deal struct {
	ID   string     `json:"id"`
	Mode Mode       `json:"mode"`
	Kind Kind       `json:"kind,omitzero"` // of a random board
	Day  model.Date `json:"day,omitempty"`
}

func (d Deal) read() (puzzle.Puzzle, error) {
	p, err := puzzleid.ParseSaved(d.ID, puzzle.SameGame)
	switch {
	case err != nil:
	case !slices.Contains([]Mode{Random, Daily, WarmUp, Own, Drawing}, d.Mode),
		d.Mode == Random && d.Kind.validate() != nil,
		d.Mode == WarmUp && d.WarmUpNumber() == 0,
		d.Mode == Daily && d.Day.Validate() != nil:
		err = fmt.Errorf("impossible deal %+v", d)
	}
	return p, err
}

// Lay implements model.Deal.
func (d Deal) Lay() (State, error) {
	p, err := d.read()
	s := State{rules: p.Rules, board: p.SameGame, dealt: p.SameGame}
	if d.Mode == Drawing {
		s.draft = s.board.Rows()
	}
	return s, err
}

// Place implements model.CoreDeal.
func (d Deal) Place() model.Place {
	switch d.Mode {
	case Daily:
		return model.DayPlace(d.Day)
	case Drawing:
		return model.DraftPlace
	default:
		return model.Place{Kind: "mode", Name: string(d.Mode)}
	}
}

// OwnDeal makes a deal of any board.
func OwnDeal(b samegame.Board, rules samegame.Variant) Deal {
	return Deal{ID: puzzleid.SameGame(b, rules), Mode: Own}
}

// boardFor makes a board of rows whose columns stand together at either side,
// and slides them to the side that the rules close to.
func boardFor(rules samegame.Variant, rows [][]int) (samegame.Board, error) {
	b, err := rules.NewBoard(rows)
	if gap, ok := errors.AsType[*samegame.FloatError](err); !ok || !gap.Column {
		return b, err
	}
	floor := rows[len(rows)-1]
	filled := func(color int) bool { return color != samegame.Empty }
	turn := slices.IndexFunc(floor, filled)
	if rules.Close == samegame.Right {
		turn = slices.Index(floor, samegame.Empty)
	}
	slid := make([][]int, len(rows))
	for y, row := range rows {
		slid[y] = slices.Concat(row[turn:], row[:turn])
	}
	// An empty column between two others is a slip, and sliding must not hide it.
	if rules.Close == samegame.Left || !slices.ContainsFunc(floor[turn:], filled) {
		if b, slidErr := rules.NewBoard(slid); slidErr == nil {
			return b, nil
		}
	}
	return b, err
}

// warmUps grow in size and in the care that they need. Every game on the first clears it.
var warmUps = [...]string{
	"samegame1-5x4-02112021121100122111",
	"samegame1-6x6-120121021122021020100100012101112022",
	"samegame1-8x7-00123200202322331210012011300120220332333330221112102231",
}

// WarmUps is the number of warm-up boards.
const WarmUps = len(warmUps)

// WarmUpNumber returns which warm-up the deal is, from 1, or 0 if it is none.
func (d Deal) WarmUpNumber() int {
	if d.Mode != WarmUp {
		return 0
	}
	return slices.Index(warmUps[:], d.ID) + 1
}

// RandomDeal deals a board of a kind that has at least one move.
func RandomDeal(ctx context.Context, k Kind, seed uint64) (Deal, error) {
	const tries = 500
	rules := k.Rules()
	for try := range uint64(tries) {
		b, err := samegame.Deal(k.Width, k.Height, k.Colors, seed+try)
		if k.Clearable {
			b, err = rules.DealClearable(ctx, k.Width, k.Height, k.Colors, seed+try)
		}
		if ctx.Err() != nil && err != nil {
			return Deal{}, err
		} else if err != nil {
			break
		}
		if !rules.Over(b) {
			return Deal{ID: puzzleid.SameGame(b, rules), Mode: Random, Kind: k}, nil
		}
	}
	return Deal{}, words.M("samegame.noDeal", words.Count(rules.MinGroup))
}

// DailyDeal returns the day's puzzle, which is the same for everyone and can be cleared.
func DailyDeal(ctx context.Context, day model.Date) (Deal, error) {
	deal, err := RandomDeal(ctx, Kind{Width: 11, Height: 11, Colors: 4, Clearable: true}, day.Seed("samegame"))
	return Deal{ID: deal.ID, Mode: Daily, Day: day}, err
}

// Package play is Lights Out in progress: the game with its levels, and the lesson.
package play

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"hirameki/model"
	"hirameki/model/lights/journey"
	"hirameki/model/puzzle"
	"hirameki/model/puzzleid"
	"hirameki/resources/words"
	"hirameki/solver/lights"
)

// Mode is where a board came from.
type Mode string

// The modes.
const (
	Journey Mode = "journey"
	Levels  Mode = "level" // Classic
	Free    Mode = "free"
	Daily   Mode = "daily"
	Own     Mode = "own" // brought by the player
)

// Limits of the app's boards.
const (
	MinColors = 2
	MaxColors = 6
	MaxSide   = 50
	// MaxLevel keeps the board of the last level within MaxSide.
	MaxLevel = 999

	firstSide   = 5
	levelColors = 4
)

// Deal is a board laid out to be played.
type Deal struct {
	ID   string `json:"id"`
	Mode Mode   `json:"mode"`
	// Level is the number of a Classic level, or of a board of the Journey.
	Level int        `json:"level,omitempty"`
	Day   model.Date `json:"day,omitempty"`
	// Limit is the number of moves allowed: the minimum if Proven, or else the
	// best found. It is 0 for the dark board on which earlier saves wait for Start.
	Limit  int  `json:"limit"`
	Proven bool `json:"proven"`
}

// Lay implements model.Deal.
func (d Deal) Lay() (State, error) {
	p, err := puzzleid.ParseSaved(d.ID, puzzle.Lights)
	board := p.Lights
	switch {
	case err != nil:
		return State{}, err
	case !slices.Contains([]Mode{Journey, Levels, Free, Daily, Own}, d.Mode), !Playable(board),
		d.Mode == Levels && (d.Level < 1 || d.Level > MaxLevel),
		d.Mode == Journey && (d.Level < 1 || d.Level > journey.Length || d.Limit != journey.At(d.Level).Fewest),
		d.Mode == Daily && d.Day.Validate() != nil,
		d.Limit < 0 || d.Limit > board.ButtonCount()*board.Colors || (d.Limit == 0) != board.Solved():
		return State{}, fmt.Errorf("impossible deal %+v", d)
	}
	return State{start: board, board: board, pressed: make([]uint8, board.ButtonCount())}, nil
}

// Place implements model.CoreDeal.
func (d Deal) Place() model.Place {
	switch {
	case d.Limit == 0:
		return model.Place{}
	case d.Mode == Daily:
		return model.DayPlace(d.Day)
	}
	return d.Mode.placeOf(d.Level)
}

func (m Mode) placeOf(level int) model.Place {
	return model.Place{Kind: "mode " + string(m), Name: strconv.Itoa(level)}
}

// Difficulty is how long a free deal's solution is, for its size.
type Difficulty int

// The difficulties.
const (
	Easy Difficulty = iota
	Medium
	Hard
)

// FreePlay is the player's choice of board for free play.
type FreePlay struct {
	Width      int            `json:"width"`
	Height     int            `json:"height"`
	Colors     int            `json:"colors"`
	Wrap       bool           `json:"wrap"`
	Pattern    lights.Pattern `json:"pattern"`
	Difficulty Difficulty     `json:"difficulty"`
}

// Sized reports whether the size and wrapping apply. The magic square has its own.
func (f FreePlay) Sized() bool { return f.Pattern != lights.Merlin }

func (f FreePlay) rules() lights.Rules {
	if !f.Sized() {
		f.Width, f.Height, f.Wrap = 3, 3, false
	}
	return lights.Rules{Width: f.Width, Height: f.Height, Colors: f.Colors, Wrap: f.Wrap, Pattern: f.Pattern}
}

func (f FreePlay) validate() error {
	if f.Difficulty < Easy || f.Difficulty > Hard {
		return fmt.Errorf("unknown difficulty %d", f.Difficulty)
	}
	return errors.Join(f.rules().Validate(), puzzle.AppLimits().CheckLights(f.rules()))
}

// levelLimit returns the moves that a level allows.
func levelLimit(level int) int { return 2*level + 1 }

// Solve looks for the shortest solution. Progress may be nil.
func Solve(ctx context.Context, b lights.Board, progress func(lights.Progress)) (lights.Answer, error) {
	s, err := lights.NewSolver(ctx, b.Rules)
	if err != nil {
		return lights.Answer{}, err
	}
	return s.Solve(ctx, b, lights.Options{Progress: progress})
}

// dealLevel deals a board whose proven minimum is the level's limit.
//
// Near a size's largest minimum, boards become few and alike. So once the limit
// passes 1.5 moves a cell, the board grows to the next size whose solutions are unique.
func dealLevel(ctx context.Context, o order[int]) (Deal, error) {
	level, seed := o.What, o.Seed
	limit := levelLimit(level)
	for side := firstSide; side <= MaxSide; side++ {
		if 2*limit > 3*side*side {
			continue
		}
		rules := lights.Rules{Width: side, Height: side, Colors: levelColors}
		dark, err := Solve(ctx, lights.NewBoard(rules), nil)
		if err != nil {
			return Deal{}, err
		}
		if side == firstSide || dark.Solutions.BitLen() == 1 {
			return generated(ctx, Deal{Mode: Levels, Level: level}, rules, (*lights.Solver).Generate, limit, seed)
		}
	}
	return Deal{}, fmt.Errorf("no board is large enough for level %d", level)
}

// dealFree deals a board for free play.
func dealFree(ctx context.Context, o order[FreePlay]) (Deal, error) {
	f, seed := o.What, o.Seed
	percent := [...]int{Easy: 14, Medium: 28, Hard: 44}[f.Difficulty]
	area := f.rules().Width * f.rules().Height
	// A small board gets more than its share, but not so many that few boards are left to deal.
	moves := max(area*(f.Colors-1)*percent/100, min(1+2*int(f.Difficulty), (area+1)/2))
	return generated(ctx, Deal{Mode: Free}, f.rules(), (*lights.Solver).Scramble, moves, seed)
}

// dealDaily deals the day's puzzle, which is the same for everyone.
func dealDaily(ctx context.Context, day model.Date) (Deal, error) {
	seed := day.Seed("lights")
	side, colors := 5+int(seed>>8%2), 2+int(seed>>16%3)
	rules := lights.Rules{Width: side, Height: side, Colors: colors}
	return generated(ctx, Deal{Mode: Daily, Day: day}, rules, (*lights.Solver).Generate, side+2*colors, seed)
}

// dealOwn makes a deal of the player's board, with the best solution found before
// ctx ends as its limit.
func dealOwn(ctx context.Context, b lights.Board) (Deal, error) {
	v, err := Solve(ctx, b, nil)
	switch {
	case err != nil:
		return Deal{}, err
	case !v.Solvable:
		return Deal{}, words.M("lights.unplayable")
	case v.Moves == 0:
		return Deal{}, words.M("lights.solvedAlready")
	}
	return Deal{ID: puzzleid.Lights(b), Mode: Own, Limit: v.Moves, Proven: v.Optimal}, nil
}

type generator func(*lights.Solver, context.Context, int, uint64) (lights.Board, lights.Answer, error)

func generated(ctx context.Context, deal Deal, rules lights.Rules, generate generator, moves int, seed uint64) (Deal, error) {
	s, err := lights.NewSolver(ctx, rules)
	if err != nil {
		return Deal{}, err
	}
	board, answer, err := generate(s, ctx, moves, seed)
	if err != nil {
		return Deal{}, err
	}
	deal.ID, deal.Limit, deal.Proven = puzzleid.Lights(board), answer.Moves, answer.Optimal
	return deal, nil
}

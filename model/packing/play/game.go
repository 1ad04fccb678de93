// Package play is packing as a game: the ladders, the daily puzzle, the challenges, the shapes, and any puzzle that is pasted.
package play

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"hirameki/model"
	"hirameki/model/packing/board"
	"hirameki/model/puzzleid"
	"hirameki/solver/polyomino"
	"hirameki/solver/polyomino/challenge"
)

// Mode is where a board came from.
type Mode string

// The modes.
const (
	OnLadder  Mode = "ladder"
	Daily     Mode = "daily"
	Challenge Mode = "challenge"
	Own       Mode = "own" // one of the shapes, or brought by the player
)

// Deal is a board laid out to be played.
type Deal struct {
	ID     string     `json:"id"`
	Mode   Mode       `json:"mode"`
	Ladder int        `json:"ladder,omitempty"` // from 1
	Day    model.Date `json:"day,omitempty"`
	Series Series     `json:"series,omitzero"`
	Number int        `json:"number,omitempty"` // in the Series
	// Made is set for a puzzle from the editor of save format 2, which is the player's own even if a shape is like it.
	Made bool `json:"made,omitempty"`
	// Locked is set for a challenge that the player brought. Its given pieces stay, as those of ours do.
	Locked bool `json:"locked,omitempty"`
}

// OwnDeal makes a deal of any puzzle.
func OwnDeal(p polyomino.Puzzle) Deal { return Deal{ID: puzzleid.Packing(p), Mode: Own} }

// Lay implements model.Deal.
func (d Deal) Lay() (board.State, error) {
	s, err := board.Lay(d.ID, board.ToPlay)
	onLadder := d.Mode == OnLadder && d.Ladder >= 1 && d.Ladder <= Ladders && len(s.Puzzle.Pieces) >= board.LeastPieces
	inSeries := d.Mode == Challenge && d.Series.valid() && d.Number >= 1 && d.Number <= mostChallenges
	if inSeries || d.Locked {
		s.Fixed = s.Puzzle.Placed
	}
	if err == nil && !onLadder && !inSeries && d.Mode != Own && (d.Mode != Daily || d.Day.Validate() != nil) {
		err = fmt.Errorf("impossible deal %+v", d)
	}
	return s, err
}

// Figure returns which of board.Figures a deal lays out, if any.
func (d Deal) Figure() (int, bool) {
	f, ok := board.FiguresByID()[d.ID]
	return f, ok && d.Mode == Own && !d.Made
}

// Place implements model.CoreDeal.
func (d Deal) Place() model.Place {
	switch _, isFigure := d.Figure(); {
	case d.Mode == OnLadder:
		return model.Place{Kind: "ladder " + strconv.Itoa(d.Ladder), Name: d.ID}
	case d.Mode == Daily:
		return model.DayPlace(d.Day)
	case d.Mode == Challenge:
		return model.Place{Kind: string(Challenge)}
	case isFigure:
		return model.Place{Kind: "figure", Name: d.ID}
	}
	return model.OwnPlace(d.ID)
}

// Game is the Play screen's model.
type Game struct {
	*model.Core[board.State, Deal, board.Move]
	// Hint is the one that was asked for in this position, if any.
	Hint *challenge.Hint

	climbs     [Ladders]Climb
	challenges Challenges
}

// Saved is a Game as it is stored.
type Saved struct {
	model.SavedCore[Deal, board.Move]
	Ladders    []Climb    `json:"ladders"`
	Challenges Challenges `json:"challenges,omitempty"`
}

// First returns the save of a player at the foot of the first ladder.
func First() Saved { return Saved{SavedCore: model.FirstCore[Deal, board.Move](firstBoard)} }

// Restore replays a save, and fails unless all of it is good.
func Restore(s Saved) (*Game, error) {
	core, err := model.RestoreCore[board.State](s.SavedCore)
	if err = errors.Join(err, validateClimbs(s.Ladders), s.Challenges.validate()); err != nil {
		return nil, err
	}
	g := &Game{Core: core, challenges: s.Challenges}
	copy(g.climbs[:], s.Ladders)
	g.OnMove(func() { g.Hint = nil })
	return g, nil
}

// Saved returns a snapshot.
func (g *Game) Saved() Saved { return Saved{g.SavedCore(), slices.Clone(g.climbs[:]), g.challenges} }

// firstBoard is the board that a new player meets, with its pieces turned as one answer needs them.
var (
	firstBoard = Rung(1, 1)
	firstTurns = [...]string{"#./#./#./##", "##/##/#.", "..#/..#/###"}
)

// NeedsNoTurning reports whether the board can be filled with the pieces as they lie in the tray.
func (g *Game) NeedsNoTurning() bool { return g.Deal() == firstBoard }

// Pick holds a piece from the tray. On the very first board each lies the right
// way round, so that laying pieces is learned before turning them.
func (g *Game) Pick(piece int) board.Hand {
	if !g.NeedsNoTurning() {
		return board.Pick(g.State().Puzzle, piece)
	}
	cells, _ := polyomino.DrawnCells(firstTurns[piece]) // A test fills the board with them.
	return board.Hold(piece, cells)
}

// Do plays a move, and records a win.
func (g *Game) Do(m board.Move) error {
	err := g.Core.Do(m)
	switch deal := g.Deal(); {
	case err != nil || !g.State().Over():
	case deal.Mode == OnLadder:
		g.climbs[deal.Ladder-1].record(RungOf(deal), Stars(g.Result()))
	case deal.Mode == Challenge:
		g.challenges = g.challenges.with(deal, Stars(g.Result()))
	case deal.Mode == Daily:
		g.RecordDaily(deal.Day, g.Result(), model.Fewer)
	}
	return err
}

// Result compares how often a piece has been put down with how often would do, on a solved board.
func (g *Game) Result() model.Result {
	s := g.State()
	return model.Result{Mine: s.Laid, Solver: min(len(s.Puzzle.Placed)-s.Given, s.Laid), Helped: g.Help() != model.Unhelped, Retries: g.Retries()}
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

// Advise finds the Hint, and marks the attempt as helped.
func (g *Game) Advise(done func(error)) {
	model.RunTask(g.Solving, board.ReasonJob, board.ThinkingTime, g.State().Ask(), func(h challenge.Hint, err error) {
		if err == nil {
			if g.Hint = &h; h.Action != polyomino.Impossible {
				g.MarkHelped(model.Hinted)
			}
		}
		done(err)
	})
}

// Reveal shows an answer, which wins nothing, and marks the attempt as given up.
func (g *Game) Reveal(done func(error)) {
	board.ShowAnswer(g.Solving, g.State(), g.Do, func(err error) {
		if err == nil {
			g.MarkHelped(model.Revealed)
		}
		done(err)
	})
}

const dailyJob model.Task[model.Date, Deal] = "packing.daily"

// Handlers returns the work behind this package's jobs.
func Handlers() model.Handlers {
	return model.Handlers{model.HandleTask(dailyJob, DailyDeal), model.HandleTask(challengeJob, dealChallenge), model.HandleTask(lockJob, lockIfUnique)}
}

// PlayDaily opens a day's puzzle.
func (g *Game) PlayDaily(day model.Date, done func(error)) { g.OpenDaily(day, dailyJob, done) }

// DailyDeal returns the day's puzzle, which is the same for everyone: the first
// solvable choice of six or seven pieces that its seed gives.
func DailyDeal(ctx context.Context, day model.Date) (Deal, error) {
	random := rand.NewPCG(day.Seed("pentomino"), 0)
	size := 6 + int(random.Uint64()%2)
	for {
		letters := ""
		for len(letters) < size {
			if letter := string(board.Pentominoes[random.Uint64()%uint64(len(board.Pentominoes))]); !strings.Contains(letters, letter) {
				letters += letter
			}
		}
		if _, ok, err := polyomino.Solve(ctx, board.Box(letters), board.SearchOptions); ok || err != nil {
			return Deal{ID: puzzleid.Packing(board.Box(letters)), Mode: Daily, Day: day}, err
		}
	}
}

// Package solve is the person's own SameGame puzzles: entered, answered and followed.
package solve

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"hirameki/model"
	"hirameki/model/puzzleid"
	"hirameki/model/samegame/position"
	"hirameki/model/skin"
	"hirameki/solver/samegame"
)

// Deal is a puzzle as it first came.
type Deal struct {
	ID     string `json:"id"`
	Number int    `json:"number"`
	// Blank is set for an empty board, which is nobody's work until it is edited.
	Blank   bool      `json:"blank,omitempty"`
	Assumed bool      `json:"assumed,omitempty"`
	Skin    skin.Skin `json:"skin,omitzero"`
}

// Lay implements model.Deal.
func (d Deal) Lay() (State, error) {
	p, err := position.Parse(d.ID)
	if err != nil {
		return State{}, err
	}
	return entered(p.Board.Rows(), p.Rules, d.Assumed), nil
}

// Place implements model.CoreDeal.
func (d Deal) Place() model.Place {
	if d.Blank {
		return model.DraftPlace
	}
	return model.OwnPlace("")
}

func blank(width, height int, rules samegame.Variant) Deal {
	b, _ := samegame.NewBoard(emptyRows(width, height)) // Lay refuses a bad size.
	return Deal{ID: puzzleid.SameGame(b, rules), Number: 1, Blank: true}
}

// Mode is what the person has asked for.
type Mode uint8

// The modes.
const (
	Entering  Mode = iota
	Hinting        // moves, with one hint at a time
	Following      // the whole answer
)

// Work is how far one puzzle has been solved.
type Work struct {
	Mode Mode `json:"mode"`
	// Searching is set while the whole answer is looked for, so that this goes on after a reload.
	Searching bool           `json:"searching,omitempty"`
	Plans     position.Plans `json:"plans,omitempty"`
}

// Times are the lengths of a search that can be chosen, in seconds.
var Times = []int{2, 10, 60}

// Choices steer the solver.
type Choices struct {
	Goal    samegame.Goal `json:"goal"`
	Seconds int           `json:"seconds"`
}

// Limit returns Seconds as a duration.
func (c Choices) Limit() time.Duration { return time.Duration(c.Seconds) * time.Second }

// Game is the list of puzzles, with one on show.
type Game struct {
	*model.Core[State, Deal, Move]
	Choices Choices
	// Hinted is the one hint on show, if any.
	Hinted position.Hint
	work   map[int]Work // by the deal's number
}

// Saved is a Game as it is stored.
type Saved struct {
	model.SavedCore[Deal, Move]
	Choices Choices      `json:"choices"`
	Work    map[int]Work `json:"work,omitempty"`
}

// First returns the save of a person who has brought nothing yet.
func First() Saved {
	return Saved{SavedCore: model.FirstCore[Deal, Move](blank(15, 10, samegame.Standard())), Choices: Choices{Seconds: 10}}
}

// Restore replays a save, and fails unless all of it is good.
func Restore(s Saved) (*Game, error) {
	core, err := model.RestoreCore[State](s.SavedCore)
	badWork := func(w Work) bool { return w.Mode > Following || slices.Contains(w.Plans, nil) }
	if s.Choices.Goal > samegame.Clear || !slices.Contains(Times, s.Choices.Seconds) || slices.ContainsFunc(slices.Collect(maps.Values(s.Work)), badWork) {
		err = errors.Join(err, fmt.Errorf("impossible choices %+v, or answers", s.Choices))
	}
	if err != nil {
		return nil, err
	}
	g := &Game{Core: core, Choices: s.Choices, work: map[int]Work{}}
	maps.Copy(g.work, s.Work)
	g.OnMove(func() { g.setMode(g.Work().Mode) })
	return g, nil
}

// Saved returns a snapshot.
func (g *Game) Saved() Saved { return Saved{g.SavedCore(), g.Choices, maps.Clone(g.work)} }

// Work returns that of the puzzle on show.
func (g *Game) Work() Work {
	w := g.work[g.Deal().Number]
	if g.State().Fault != nil {
		w.Mode, w.Searching = Entering, false
	}
	return w
}

func (g *Game) setMode(m Mode) {
	g.work[g.Deal().Number], g.Hinted = Work{Mode: m, Plans: g.Work().Plans}, position.Hint{}
}

// Puzzles returns those that the person has made or brought, the latest first.
func (g *Game) Puzzles() []model.Kept[State, Deal, Move] {
	return slices.DeleteFunc(g.KeptGames(), func(k model.Kept[State, Deal, Move]) bool { return k.Deal.Blank && len(k.Moves) == 0 })
}

func (g *Game) numbered(d Deal) Deal {
	d.Number = 1
	for _, k := range g.Puzzles() {
		d.Number = max(d.Number, k.Deal.Number+1)
	}
	delete(g.work, d.Number)
	return d
}

// New begins an empty puzzle.
func (g *Game) New(width, height int, rules samegame.Variant) error {
	return g.Start(g.numbered(blank(width, height, rules)))
}

// Bring adds a board, with any answer and taps that come with it.
func (g *Game) Bring(b skin.Board) error {
	d := Deal{ID: puzzleid.SameGame(b.Puzzle.SameGame, b.Puzzle.Rules), Assumed: b.Puzzle.Assumed != 0, Skin: b.Skin}
	for _, k := range g.Puzzles() {
		if d.Number = k.Deal.Number; d == k.Deal && len(k.Moves) == 0 && b.Answer == nil && g.Reopen(d) {
			return nil
		}
	}
	if err := g.Start(g.numbered(d)); err != nil || b.Answer == nil {
		return err
	}
	top, answer := g.State().Board.Height()-1, samegame.Answer{Optimal: b.Proven}
	for _, at := range b.Answer {
		answer.Moves = append(answer.Moves, samegame.Move{X: at.X, Y: top - at.Y})
	}
	g.work[g.Deal().Number] = Work{Mode: Following, Plans: position.Plans{}.With(g.State().Position, samegame.BestScore, answer)}
	for _, at := range b.Played {
		_ = g.Tap(samegame.Move{X: at.X, Y: top - at.Y}) // The board is kept even if a tap is refused.
	}
	return nil
}

// Remove forgets a puzzle for good.
func (g *Game) Remove(d Deal) error {
	defer delete(g.work, d.Number)
	return g.Core.Remove(d, g.numbered(First().History.Games[0].Deal))
}

// Enter goes back to entering the puzzle.
func (g *Game) Enter() {
	g.Solving.Cancel()
	g.setMode(Entering)
}

// Edit changes the puzzle.
func (g *Game) Edit(e Edit) error {
	g.Enter()
	return g.Do(Move{Edit: &e})
}

// Tap removes a group.
func (g *Game) Tap(m samegame.Move) error { return g.Do(Move{Move: new(position.TapOn(m))}) }

// CanRestart reports whether a tap has been made since the last edit.
func (g *Game) CanRestart() bool { return len(g.State().Taps) > 0 }

// Restart goes back to the board as it was entered.
func (g *Game) Restart() bool {
	return g.CanRestart() && g.Do(Move{Edit: &Edit{Rows: g.State().Dealt.Rows()}}) == nil
}

// Plan returns the rest of the solver's game, if that is asked for.
func (g *Game) Plan() (samegame.Answer, bool) {
	rest, ok := g.Work().Plans.Rest(g.State().Position, g.Choices.Goal)
	return rest, ok && g.Work().Mode == Following
}

// Search looks quickly for one hint, or for as long as Choices says for the whole answer.
func (g *Game) Search(mode Mode, seed uint64, done func(error)) {
	g.work[g.Deal().Number] = Work{mode, mode == Following, g.Work().Plans}
	q := position.Question{ID: g.State().ID(), Goal: g.Choices.Goal, Seed: seed}
	finish := func(a samegame.Answer, err error) {
		if g.setMode(mode); err == nil {
			g.learn(a)
		}
		if rest, ok := g.Work().Plans.Rest(g.State().Position, q.Goal); ok && mode == Hinting {
			g.Hinted = g.State().Explain(rest)
		}
		done(err)
	}
	if mode == Following {
		model.RunRace(g.Solving, position.Race, g.Choices.Limit(), q, g.learn, finish)
	} else {
		model.RunJob(g.Solving, position.Job, position.HintTime, q, g.learn, finish)
	}
}

func (g *Game) learn(a samegame.Answer) {
	w := g.Work()
	w.Plans = w.Plans.With(g.State().Position, g.Choices.Goal, a)
	g.work[g.Deal().Number] = w
}

package play

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"hirameki/model"
	"hirameki/model/puzzle"
	"hirameki/solver/samegame"
)

// Move is a tap, or a change in the editor.
type Move struct {
	// Tap is x and y from the bottom left.
	Tap  *[2]int `json:"tap,omitempty"`
	Edit *Edit   `json:"edit,omitempty"`
}

func (m Move) tile() samegame.Move { return samegame.Move{X: m.Tap[0], Y: m.Tap[1]} }

// State is the game after a move. Only Game looks inside it.
type State struct {
	rules       samegame.Variant
	board       samegame.Board
	score, taps int
	dealt       samegame.Board // before the first tap
	draft       Draft          // only in the editor
}

// after returns what a game is measured by, if it goes on as an answer does: its score, or under the relaxed rules its taps.
func (s State) after(rest samegame.Answer) int {
	if s.rules.Relaxed {
		return s.taps + len(rest.Moves)
	}
	return s.score + rest.Score
}

// figure is what the game is measured by, as it stands.
func (s State) figure() int { return s.after(samegame.Answer{}) }

// Over implements model.CoreState.
func (s State) Over() bool { return s.draft == nil && s.rules.Over(s.board) }

// Shortcut implements model.State. A game ends with its tiles, so only a draft needs one.
func (s State) Shortcut() (Move, bool) {
	return Move{Edit: &Edit{Rows: s.draft, Rules: s.rules}}, s.draft != nil
}

// Apply implements model.Move.
func (m Move) Apply(p State) (State, error) {
	var err error
	switch drawing := p.draft != nil; {
	case m.Tap != nil && !drawing:
		var points int
		p.board, points, err = p.rules.Play(p.board, m.tile())
		p.score, p.taps = p.score+points, p.taps+1
	case m.Edit != nil && drawing:
		p.rules = cmp.Or(m.Edit.Rules, p.rules)
		p.draft, err = m.Edit.apply(p.draft)
		err = errors.Join(err, p.rules.Validate())
	default:
		err = errors.New("the move does not fit the game")
	}
	return p, err
}

// Phase is how far a game has come.
type Phase uint8

// The phases.
const (
	Playing Phase = iota
	Stuck
	Cleared
	Editing
)

// Choices are what the player has chosen for the next deal and for the solver.
type Choices struct {
	Kind Kind          `json:"kind"`
	Goal samegame.Goal `json:"goal"`
	// Seconds is how long Solve searches: one of SolvingTimes.
	Seconds int `json:"seconds"`
}

// SolvingTimes are the lengths of a search that can be chosen, in seconds.
var SolvingTimes = [...]int{2, 10, 60}

// SolvingTime returns Seconds as a duration.
func (c Choices) SolvingTime() time.Duration { return time.Duration(c.Seconds) * time.Second }

// Game is SameGame in progress.
type Game struct {
	*model.Core[State, Deal, Move]
	Choices Choices
	// OnMeasured, if set, is told when the Result of the game on the board has been measured.
	OnMeasured func()

	suggested Kind     // what Suggest chose last
	sizeSet   bool     // SetSize was called since the last deal or draft
	painted   string   // the id of the board that was last finished in the editor
	records   []Record // the latest first
	results   []Result // the latest first
	medals    Medals
	measuring *model.Runner
	review    *Review
	solver    Solver
	plan      map[samegame.Board]samegame.Answer
}

// Saved is a Game as it is stored.
type Saved struct {
	model.SavedCore[Deal, Move]
	Choices   Choices  `json:"choices"`
	Suggested Kind     `json:"suggested,omitzero"`
	Painted   string   `json:"painted,omitempty"`
	Records   []Record `json:"records"`
	Results   []Result `json:"results,omitempty"`
	Medals    Medals   `json:"medals,omitzero"`
	Solver    Solver   `json:"solver,omitzero"`
}

// First returns the save of a new player, who has the first warm-up in front of them.
func First() Saved {
	return Saved{
		SavedCore: model.FirstCore[Deal, Move](Deal{ID: warmUps[0], Mode: WarmUp}),
		Choices:   Choices{Kind: Upright, Seconds: 10}, Suggested: Upright,
	}
}

// Restore replays a save, and fails unless all of it is good.
func Restore(s Saved) (*Game, error) {
	core, err := model.RestoreCore[State](s.SavedCore)
	plan, planErr := s.Solver.Plan.unfold()
	if err := errors.Join(err, planErr, s.validate()); err != nil {
		return nil, err
	}
	g := &Game{
		Core: core, Choices: s.Choices, suggested: s.Suggested, painted: s.Painted,
		records: slices.Clone(s.Records), results: slices.Clone(s.Results), medals: s.Medals,
		measuring: core.NewBackgroundRunner(), solver: s.Solver, plan: plan,
	}
	g.OnMove(g.moved)
	return g, nil
}

func (s Saved) validate() error {
	errs := []error{s.Choices.Kind.validate()}
	if s.Choices.Goal > samegame.Clear || !slices.Contains(SolvingTimes[:], s.Choices.Seconds) {
		errs = append(errs, fmt.Errorf("impossible choices %+v", s.Choices))
	}
	if s.Painted != "" {
		_, err := Deal{ID: s.Painted, Mode: Own}.read()
		errs = append(errs, err)
	}
	badMedal := func(m Medal) bool { return m < NoMedal || m > Gold }
	for _, r := range s.Records {
		// Only a scoring of the player's own can pay less than nothing.
		if r.Kind.validate() != nil || r.Best < 0 && r.Kind.Rules().Name() != "" || badMedal(r.Medal) {
			errs = append(errs, fmt.Errorf("impossible record %+v", r))
		}
	}
	for _, r := range s.Results {
		if _, err := r.Deal.read(); err != nil || badMedal(r.Counted) || r.Deal.Mode == Daily && min(r.Mine, r.Solver.Score) < 0 {
			errs = append(errs, fmt.Errorf("impossible result on %+v", r.Deal))
		}
	}
	if slices.Min(s.Medals[:]) < 0 {
		errs = append(errs, fmt.Errorf("impossible medals %v", s.Medals))
	}
	return errors.Join(errs...)
}

// Saved returns a snapshot.
func (g *Game) Saved() Saved {
	return Saved{g.SavedCore(), g.Choices, g.suggested, g.painted, g.Records(), slices.Clone(g.results), g.medals, g.solver}
}

// Board returns the board as it stands.
func (g *Game) Board() samegame.Board { return g.State().board }

// Rules returns the rules of this deal.
func (g *Game) Rules() samegame.Variant { return g.State().rules }

// Score returns the points so far, the bonus for clearing included.
func (g *Game) Score() int { return g.State().score }

// Taps returns the number of moves so far.
func (g *Game) Taps() int { return g.State().taps }

// Phase returns how far the game has come.
func (g *Game) Phase() Phase {
	switch p := g.State(); {
	case p.draft != nil:
		return Editing
	case p.board.Left() == 0:
		return Cleared
	case p.rules.Over(p.board):
		return Stuck
	}
	return Playing
}

// Suggest chooses the kind of the next deal, until the player has chosen or been dealt one.
func (g *Game) Suggest(k Kind) {
	if g.Choices.Kind == g.suggested {
		g.Choices.Kind, g.suggested = k, k
	}
}

// SetSize chooses the size of the next deal or draft.
func (g *Game) SetSize(width, height int) {
	g.Choices.Kind.Width, g.Choices.Kind.Height, g.sizeSet = width, height, true
}

// Open lays out a board that the player brought. One that names no rules gets the chosen ones.
func (g *Game) Open(p puzzle.Puzzle) error {
	if !p.FromID && p.Rules == samegame.Standard() {
		p.Rules = g.Choices.Kind.Rules()
	}
	return g.startOwn(p.SameGame.Rows(), p.Rules)
}

func (g *Game) startOwn(rows [][]int, rules samegame.Variant) error {
	b, err := boardFor(rules, rows)
	if err != nil {
		return err
	}
	return g.Start(OwnDeal(b, rules))
}

// OwnBoard reports whether the player brought or is painting this board.
func (g *Game) OwnBoard() bool { return g.Deal().Mode == Own || g.Deal().Mode == Drawing }

// ChangeRules gives the draft other rules, or else starts the board again under them.
func (g *Game) ChangeRules(rules samegame.Variant) error {
	switch {
	case rules == g.Rules():
		return nil
	case g.Phase() == Editing:
		return g.Do(Move{Edit: &Edit{Rules: rules}})
	}
	return g.startOwn(g.Dealt().Rows(), rules)
}

// Dealt returns the board as it was before the first tap.
func (g *Game) Dealt() samegame.Board { return g.State().dealt }

// Played returns the taps so far.
func (g *Game) Played() []samegame.Move {
	var taps []samegame.Move
	for _, m := range g.Moves()[:g.Taps()] {
		taps = append(taps, m.tile())
	}
	return taps
}

// Removable returns the group that a tap would remove, or nil.
func (g *Game) Removable(m samegame.Move) []samegame.Move {
	group := g.Board().Group(m)
	if g.Deal().Mode == Drawing || !g.Rules().CanRemove(len(group)) {
		return nil
	}
	return group
}

// Tap removes a group.
func (g *Game) Tap(m samegame.Move) error {
	err := g.Do(Move{Tap: &[2]int{m.X, m.Y}})
	if err == nil && g.finished() {
		g.keepResult()
		g.MeasureResults()
	}
	return err
}

// Tally returns the tiles of each colour: those that are left, and those that were dealt.
func (g *Game) Tally() (left, dealt [MaxColors]int) { return tiles(g.Rows()), tiles(g.Dealt().Rows()) }

func tiles(rows [][]int) (counts [MaxColors]int) {
	for _, row := range rows {
		for _, color := range row {
			if color != samegame.Empty {
				counts[color]++
			}
		}
	}
	return counts
}

package solve

import (
	"errors"
	"slices"

	"hirameki/model/boardtext"
	"hirameki/model/lights/play"
	"hirameki/model/puzzle"
	"hirameki/resources/words"
	"hirameki/solver/lights"
)

// Read reads a text as it is meant for this editor: counted from 1 if the blank
// board is. In a drawing of two unknown symbols it takes one as lit, and says which.
func (e *Editor) Read(data []byte, o puzzle.Options) (puzzle.Puzzle, error) {
	if e.Blank() {
		o.First = int(e.Entered().First)
	}
	p, err := boardtext.Read(data, o)
	if pair, ok := errors.AsType[puzzle.UnknownPair](err); ok {
		o.Lit = pair.Symbols[1]
		p, err = boardtext.Read(data, o)
		p.Notes = append(p.Notes, words.M("solver.guessedLit", words.Quote("Lit", string(o.Lit))))
	}
	return p, err
}

// Bring turns to a new puzzle, and returns its notes with what became of the rules that
// were set. An id has all of its own. Any other puzzle takes from a blank board
// each rule that it does not state itself. The rules of a board that is not blank
// belong to another puzzle.
func (e *Editor) Bring(p puzzle.Puzzle) (notes []words.Message, err error) {
	own, b, notes := e.Entered(), p.Lights, slices.Clone(p.Notes)
	deal := InitialBoard{Start: FromText, Brought: true, Assumed: p.Assumed}
	if p.FromID {
		return notes, e.add(deal, b)
	}
	taken, unfit := inherit(b, own, p.ColorsInferred)
	changed := !taken.Equal(b.Rules) || play.GoalOf(taken) != play.GoalOf(b) || taken.First != b.First
	switch {
	case !e.Blank() || e.State().Learning():
		if changed || unfit {
			notes = append(notes, words.M("solver.rulesLeft"))
		}
		return notes, e.add(deal, b)
	case unfit:
		notes = append(notes, words.M("solver.rulesUnfit", words.Int("Width", own.Width), words.Int("Height", own.Height)))
	case changed:
		notes = append(notes, words.M("solver.rulesKept"))
	}
	if taken.Colors != b.Colors {
		notes = slices.DeleteFunc(notes, func(m words.Message) bool { return m.Key() == puzzle.InferredColors(0).Key() })
	}
	return notes, e.add(deal, taken)
}

// inherit gives b each of own's rules that it leaves open. Some are tied to own's
// cells: unfit reports that one of those could not be carried over.
func inherit(b, own lights.Board, colorsOpen bool) (_ lights.Board, unfit bool) {
	sameSize := b.Width == own.Width && b.Height == own.Height
	if len(own.Steps) > 0 { // Its rules only go together.
		if fits := sameSize && play.Familiar(b.Rules) && int(slices.Max(b.Cells)) < own.Colors && (colorsOpen || b.Colors == own.Colors); !fits {
			return b, len(b.Steps) == 0
		}
		b.Rules, b.Face = own.Rules, own.Face
	}
	if !b.HasDials() && len(b.Buttons) == 0 {
		b.Reversible, b.Stops, b.LitOnly = own.Reversible, own.Stops, own.LitOnly
	}
	if b.First = max(b.First, own.First); colorsOpen && (b.HasDials() || !own.HasDials()) {
		b.Colors = max(b.Colors, own.Colors)
	}
	if slices.Contains(own.Holes, true) && !slices.Contains(b.Holes, true) {
		if unfit = !sameSize || hidesALight(b, own); !unfit {
			b.Holes = own.Holes
		}
	}
	pressesFit, goalFits := inheritPresses(&b.Rules, own.Rules, sameSize), inheritGoal(&b, own, sameSize)
	return b, unfit || !pressesFit || !goalFits
}

// hidesALight reports whether one of own's holes lies where b has a lit light.
func hidesALight(b, own lights.Board) bool {
	for cell, color := range b.Cells {
		if color > 0 && own.IsHole(cell) {
			return true
		}
	}
	return false
}

func inheritPresses(r *lights.Rules, own lights.Rules, sameSize bool) (fit bool) {
	if len(r.Buttons)+len(r.Steps) > 0 || r.Pattern != lights.Plus || r.Drawing != "" {
		return true
	}
	r.Wrap = r.Wrap || own.Wrap
	if own.Pattern.Fits(r.Width, r.Height) {
		r.Pattern, r.Drawing = own.Pattern, own.Drawing
	}
	if sameSize && (len(own.Buttons) == 0 || !r.Wrap) {
		r.Locked, r.Custom, r.Buttons = own.Locked, own.Custom, own.Buttons
		return true
	}
	return r.Pattern == own.Pattern && !slices.Contains(own.Locked, true) && len(own.Custom) == 0 && len(own.Buttons) == 0
}

func inheritGoal(b *lights.Board, own lights.Board, sameSize bool) (fits bool) {
	switch goal := play.GoalOf(own); {
	case b.AnyColor || len(b.Target) > 0:
	case goal != play.Picture && int(goal) < b.Colors:
		SetGoal(b, goal)
	case goal == play.Picture && sameSize && int(slices.Max(own.Target)) < b.Colors:
		b.Target = own.Target
	default:
		return false
	}
	return true
}

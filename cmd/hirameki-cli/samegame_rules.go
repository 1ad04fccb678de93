package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hirameki/model/puzzle"
	"hirameki/solver/samegame"
)

// ruleFlags choose the rules of SameGame. Each changes only what it names, and
// --scoring applies first.
type ruleFlags struct {
	Scoring  *scoringName `placeholder:"NAME" help:"Play as another program does: standard, swellfoop, ksame, klickety, tatham, tatham1, jawbreaker, popstar or former."`
	Points   *quadratic   `placeholder:"A,B,C" help:"A group of n scores An^2+Bn+C. If A is negative, write --points=-1,0,0."`
	Bonus    *count       `placeholder:"N" help:"The score for clearing the board."`
	MinGroup positive     `placeholder:"N" help:"The smallest group that can be removed (default: 2)."`
	Close    *string      `enum:"left,right,none" placeholder:"left|right|none" help:"The side to which columns close. With none, an empty column stays where it is."`
	Relaxed  bool         `help:"Smaller groups and single tiles can be removed too, and the aim is to clear in the fewest taps."`
}

// apply returns v with the rules that the flags name.
func (f ruleFlags) apply(v samegame.Variant) (samegame.Variant, error) {
	if f.Scoring != nil {
		v.Scoring, v.Close, v.Relaxed = f.Scoring.Scoring, f.Scoring.Close, v.Relaxed || f.Scoring.Relaxed
	}
	if f.Points != nil {
		v.A, v.B, v.C = f.Points[0], f.Points[1], f.Points[2]
	}
	if f.Bonus != nil {
		v.Bonus = int(*f.Bonus)
	}
	if f.MinGroup > 0 {
		v.MinGroup = int(f.MinGroup)
	}
	if f.Close != nil {
		v.Close = map[string]samegame.Side{"left": samegame.Left, "right": samegame.Right, "none": samegame.None}[*f.Close]
	}
	v.Relaxed = v.Relaxed || f.Relaxed
	return v, v.Validate()
}

// given returns the rules that the flags name.
func (f ruleFlags) given() (given puzzle.Aspect) {
	if f.Scoring != nil || f.Close != nil {
		given |= puzzle.Moves
	}
	if f.Scoring != nil || f.Points != nil || f.Bonus != nil || f.Relaxed {
		given |= puzzle.Scoring
	}
	return given
}

// suggestGame notes the game that deals such a board, if no rule was given and that game's differ.
func suggestGame(j *job, p puzzle.Puzzle) {
	b := p.SameGame
	colors := slices.DeleteFunc(slices.Concat(b.Rows()...), func(color int) bool { return color == samegame.Empty })
	slices.Sort(colors)
	games, settled := samegame.Suggest(b.Width(), b.Height(), len(slices.Compact(colors)))
	if game := games[0]; settled && p.Assumed == puzzle.Moves|puzzle.Scoring && game.Variant != p.Rules {
		j.notes = append(j.notes, fmt.Sprintf("%s deals boards like this one, under other rules. For those, add --scoring %s.", game.Title, game.Name))
	}
}

// override applies the flags to a puzzle that may have brought rules of its own.
func (f ruleFlags) override(j *job, p puzzle.Puzzle) (puzzle.Puzzle, error) {
	own := p.Rules
	var err error
	if p.Rules, err = f.apply(own); err != nil {
		return p, err
	}
	// An id with the standard rules names none, and --relaxed takes nothing away.
	standard := samegame.Standard()
	own.Relaxed, standard.Relaxed = p.Rules.Relaxed, p.Rules.Relaxed
	if own != p.Rules && own != standard {
		j.notes = append(j.notes, "The flags override the rules that came with the board.")
	}
	if _, err := p.Rules.NewBoard(p.SameGame.Rows()); err != nil {
		return p, fmt.Errorf("the board's columns close to the other side, or not at all: %w", err)
	}
	return p, nil
}

// scoringName is one of samegame.Presets.
type scoringName samegame.Variant

func (s *scoringName) UnmarshalText(text []byte) error {
	v, ok := samegame.VariantNamed(strings.NewReplacer(" ", "", "-", "").Replace(strings.ToLower(string(text))))
	if !ok {
		var names []string
		for _, p := range samegame.Presets() {
			names = append(names, p.Name)
		}
		return fmt.Errorf("%s is not one of %s", brief(string(text)), strings.Join(names, ", "))
	}
	*s = scoringName(v)
	return nil
}

// quadratic is A,B,C.
type quadratic [3]int

func (q *quadratic) UnmarshalText(text []byte) (err error) {
	fields := strings.Split(string(text), ",")
	for i := 0; err == nil && i < min(len(fields), len(q)); i++ {
		q[i], err = strconv.Atoi(strings.TrimSpace(fields[i]))
	}
	if err != nil || len(fields) != len(q) {
		return fmt.Errorf("%s is not three whole numbers A,B,C, such as 1,-1,0 for n^2-n", brief(string(text)))
	}
	return nil
}

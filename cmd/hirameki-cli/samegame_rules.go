package main

import (
	"fmt"
	"strconv"
	"strings"

	"hirameki/model/puzzle"
	"hirameki/solver/samegame"
)

// ruleFlags choose the rules of SameGame. Each changes only what it names, and
// --scoring applies first.
type ruleFlags struct {
	Scoring  *scoringName `placeholder:"NAME" help:"Play as another program does: standard, tatham, tatham1, jawbreaker or popstar."`
	Points   *quadratic   `placeholder:"A,B,C" help:"A group of n scores An^2+Bn+C. If A is negative, write --points=-1,0,0."`
	Bonus    *count       `placeholder:"N" help:"The score for clearing the board."`
	MinGroup positive     `placeholder:"N" help:"The smallest group that can be removed (default: 2)."`
	Close    *string      `enum:"left,right" placeholder:"left|right" help:"The side to which columns close."`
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
		v.Close = map[string]samegame.Side{"left": samegame.Left, "right": samegame.Right}[*f.Close]
	}
	v.Relaxed = v.Relaxed || f.Relaxed
	return v, v.Validate()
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
		return p, fmt.Errorf("the board's columns close to the other side: %w", err)
	}
	return p, nil
}

// scoringName is one of samegame.Presets.
type scoringName samegame.Variant

func (s *scoringName) UnmarshalText(text []byte) error {
	v, ok := samegame.VariantNamed(strings.ToLower(string(text)))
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

// describeRules lists how v differs from the standard rules, each after a comma.
func describeRules(v samegame.Variant) (text string) {
	switch name := v.Name(); {
	case name == "":
		text += fmt.Sprintf(", %dn^2%+dn%+d points, bonus %d", v.A, v.B, v.C, v.Bonus)
		if v.Decay > 0 {
			text += fmt.Sprintf("-%dm^2 for m left", v.Decay)
		}
	case v.Scoring != samegame.Standard().Scoring:
		text += ", " + name + " scoring"
	}
	if v.MinGroup != samegame.Standard().MinGroup {
		text += fmt.Sprintf(", groups of %d or more", v.MinGroup)
	}
	if v.Close == samegame.Right {
		text += ", columns close to the right"
	}
	if v.Relaxed {
		text += ", relaxed rules"
	}
	return text
}

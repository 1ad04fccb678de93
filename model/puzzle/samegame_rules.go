package puzzle

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"hirameki/resources/words"
	"hirameki/solver/samegame"
)

// SameGameRules is the line of rules of a SameGame board. It begins with the name
// of the game that has them, unless they are the standard ones.
func SameGameRules(p Puzzle) words.Message {
	if game, ok := samegame.PresetOf(p.Rules); ok && p.Rules != samegame.Standard() {
		return words.M("rules.named", words.Text("Name", game.Title), words.Nested("Rules", UnnamedSameGameRules(p)))
	}
	return UnnamedSameGameRules(p)
}

// UnnamedSameGameRules is SameGameRules without the game's name.
func UnnamedSameGameRules(p Puzzle) words.Message {
	v := p.Rules
	tap := words.M("rules.groups", words.Count(v.MinGroup))
	if v.CanRemove(1) {
		tap = words.M("rules.anyGroup")
	}
	closing := map[samegame.Side]words.Message{
		samegame.Left: words.M("rules.closeLeft"), samegame.Right: words.M("rules.closeRight"), samegame.None: words.M("rules.closeNone"),
	}[v.Close]
	return rulesLine(tap, p.marked(Moves, closing), p.marked(Scoring, SameGameAim(p)))
}

// SeeksFewestLeft reports whether a SameGame is played to leave the fewest tiles,
// as was asked or as is its game's aim.
func (p Puzzle) SeeksFewestLeft() bool {
	game, _ := samegame.PresetOf(p.Rules)
	return !p.Rules.Relaxed && (p.SameGameGoal == samegame.Clear || game.Goal == samegame.Clear)
}

// SameGameAim is the part of the rules that says what a game is played for.
func SameGameAim(p Puzzle) words.Message {
	s := p.Rules.Scoring
	formula, bonus := words.Text("Formula", Formula(s)), words.Text("Bonus", BonusFormula(s))
	switch {
	case p.Rules.Relaxed:
		return words.M("rules.fewestTaps")
	case p.SeeksFewestLeft():
		return words.M("rules.fewestLeft")
	case s.Bonus == 0:
		return words.M("rules.scoringNoBonus", formula)
	case s.Decay > 0:
		return words.M("rules.scoringForFew", formula, bonus)
	}
	return words.M("rules.scoring", formula, bonus)
}

// Formula writes the points for a group of n, in factors where they are plain.
func Formula(s samegame.Scoring) string {
	var text string
	switch root := s.B / 2; {
	case s.A == 1 && root != 0 && s.B%2 == 0 && int64(s.C) == int64(root)*int64(root):
		text = fmt.Sprintf("(n%+d)²", root)
	case s.A == 1 && s.B != 0 && s.C == 0:
		text = fmt.Sprintf("n(n%+d)", s.B)
	default:
		text = strings.TrimPrefix(term(s.A, "n²")+term(s.B, "n")+term(s.C, ""), "+")
	}
	return cmp.Or(strings.ReplaceAll(text, "-", "−"), "0")
}

// term writes a multiple of a power, with its sign. It is empty for 0.
func term(factor int, power string) string {
	signed := fmt.Sprintf("%+d", factor)
	switch {
	case factor == 0:
		return ""
	case power != "" && (factor == 1 || factor == -1):
		return signed[:1] + power
	}
	return signed + power
}

// BonusFormula writes the points for ending with m tiles left.
func BonusFormula(s samegame.Scoring) string {
	return strconv.Itoa(s.Bonus) + strings.Replace(term(-s.Decay, "m²"), "-", "−", 1)
}

package samegame

import (
	"fmt"
	"strconv"
	"strings"

	"hirameki/model/samegame/position"
	"hirameki/resources/words"
	"hirameki/solver/samegame"
	"hirameki/ui/page"
)

// figure words what a game is measured by: its score, or under the relaxed rules its taps.
func figure(n int, relaxed bool) words.Message {
	return page.If(relaxed, words.M("samegame.tapCount", words.Count(n)), page.Number(n))
}

func scoreOf(at position.Position) words.Message {
	return page.If(at.Rules.Relaxed, figure(at.Taps, true), words.M("samegame.score", words.Int("Score", at.Score)))
}

func sizeName(width, height int) words.Message {
	return words.Plain(fmt.Sprintf("%d×%d", width, height))
}

func gameName(game samegame.Preset) words.Message {
	if game.Name == "standard" {
		return words.M("samegame.standard")
	}
	return page.If(game.Relaxed, words.M("samegame.fewestTaps"), words.Plain(game.Title))
}

// unusualRules names a set of rules by its game or else its scoring, and by what differs from that. It leaves the standard ones unsaid.
func unusualRules(v samegame.Variant) (name words.Message) {
	game, ok := samegame.PresetOf(v)
	if !ok {
		game, ok = samegame.PresetNamed(v.Name())
	}
	if !ok {
		game.Variant = samegame.Standard()
		name = list(words.Plain(formula(v.Scoring)), page.If(v.Bonus > 0, words.M("samegame.nameBonus", words.Text("Bonus", bonusFormula(v.Scoring))), name))
	} else if game.Name != "standard" {
		name = gameName(game)
	}
	closing := [...]words.Message{words.M("samegame.nameLeft"), words.M("samegame.nameRight"), words.M("samegame.nameNone")}[v.Close]
	return list(name,
		page.If(v.MinGroup != game.MinGroup, words.M("samegame.nameGroup", words.Count(v.MinGroup)), words.Message{}),
		page.If(v.Close != game.Close, closing, words.Message{}),
		page.If(v.Relaxed != game.Relaxed, words.M("samegame.nameRelaxed"), words.Message{}),
	)
}

// rulesLine names the rules that are solved for, and says what they pay.
func rulesLine(v samegame.Variant, assumed bool) words.Message {
	name := page.If(v == samegame.Standard(), words.M("samegame.standard"), unusualRules(v))
	if assumed {
		name = words.M("rules.assumed", words.Nested("Rule", name))
	}
	pays := page.If(v.Relaxed, page.Join(words.M("samegame.anyTile"), explainClosing(v.Close)), explainScoring(v.Scoring))
	return words.M("rules.line", words.Nested("First", name), words.Nested("Second", pays))
}

// list joins the parts of a name. Any may be empty.
func list(parts ...words.Message) (all words.Message) {
	for _, next := range parts {
		if all.Key() == "" {
			all = next
		} else if next.Key() != "" {
			all = words.M("samegame.list", words.Nested("First", all), words.Nested("Second", next))
		}
	}
	return all
}

// formula writes the points for a group of n, in factors where they are plain.
func formula(s samegame.Scoring) string {
	var text string
	switch root := s.B / 2; {
	case s.A == 1 && root != 0 && s.B%2 == 0 && int64(s.C) == int64(root)*int64(root):
		text = fmt.Sprintf("(n%+d)²", root)
	case s.A == 1 && s.B != 0 && s.C == 0:
		text = fmt.Sprintf("n(n%+d)", s.B)
	default:
		text = strings.TrimPrefix(term(s.A, "n²")+term(s.B, "n")+term(s.C, ""), "+")
	}
	return page.If(text == "", "0", strings.ReplaceAll(text, "-", "−"))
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

func bonusFormula(s samegame.Scoring) string {
	return strconv.Itoa(s.Bonus) + strings.Replace(term(-s.Decay, "m²"), "-", "−", 1)
}

// explainScoring says what a game pays.
func explainScoring(s samegame.Scoring) words.Message {
	points, bonus := words.Text("Formula", formula(s)), words.Text("Bonus", bonusFormula(s))
	switch {
	case s.Bonus == 0:
		return words.M("samegame.paysNoBonus", points)
	case s.Decay > 0:
		return words.M("samegame.paysForFew", points, bonus)
	}
	return words.M("samegame.paysForClearing", points, bonus)
}

func explainClosing(side samegame.Side) words.Message {
	return [...]words.Message{words.M("samegame.closesLeft"), words.M("samegame.closesRight"), words.M("samegame.closesNever")}[side]
}

// explainRules gives the whole of the rules.
func explainRules(v samegame.Variant) words.Message {
	tap := words.M("samegame.tapGroup", words.Count(v.MinGroup))
	if v.Relaxed || v.MinGroup == 1 {
		tap = words.M("samegame.tapAny")
	}
	return page.Join(tap, explainClosing(v.Close), page.If(v.Relaxed, words.M("samegame.relaxedHelp"), explainScoring(v.Scoring)))
}

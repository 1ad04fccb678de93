// Package samegametext puts a set of SameGame rules into a player's words, for every screen that offers them.
package samegametext

import (
	"hirameki/model/puzzle"
	"hirameki/resources/words"
	"hirameki/solver/samegame"
	"hirameki/ui/page"
)

// Presets returns the choice between the named rules, by their names in samegame.Presets.
func Presets(label words.Message, chosen page.Value[string]) page.Radio[string] {
	r := page.Radio[string]{Label: label, Value: chosen}
	for _, preset := range samegame.Presets() {
		if preset.Name == preset.Scoring.Name() {
			r.Options = append(r.Options, page.Option[string]{Value: preset.Name, Label: scoringName(preset.Scoring)})
		}
	}
	return r
}

func scoringName(s samegame.Scoring) words.Message {
	switch s.Name() {
	case "standard":
		return words.M("samegame.standard")
	case "tatham":
		return words.Plain("Tatham")
	case "jawbreaker":
		return words.Plain("Jawbreaker")
	case "klickety":
		return words.Plain("Klickety")
	case "popstar":
		return words.Plain("PopStar")
	}
	name := words.Plain(puzzle.Formula(s))
	if s.Bonus > 0 {
		name = List(name, words.M("samegame.nameBonus", words.Text("Bonus", puzzle.BonusFormula(s))))
	}
	return name
}

// Name names a set of rules: its scoring, and whatever differs from the game that scores so.
func Name(v samegame.Variant) words.Message {
	return List(append([]words.Message{scoringName(v.Scoring)}, differences(v)...)...)
}

// Unusual is Name, but leaves the standard scoring unsaid.
func Unusual(v samegame.Variant) words.Message {
	if v.Name() == "standard" {
		return List(differences(v)...)
	}
	return Name(v)
}

func differences(v samegame.Variant) (parts []words.Message) {
	usual, ok := samegame.VariantNamed(v.Name())
	if !ok {
		usual = samegame.Standard()
	}
	if v.MinGroup != usual.MinGroup {
		parts = append(parts, words.M("samegame.nameGroup", words.Count(v.MinGroup)))
	}
	if v.Close != usual.Close {
		parts = append(parts, page.If(v.Close == samegame.Right, words.M("samegame.nameRight"), words.M("samegame.nameLeft")))
	}
	if v.Relaxed {
		parts = append(parts, words.M("samegame.nameRelaxed"))
	}
	return parts
}

// List joins the parts of a name. Any may be empty.
func List(parts ...words.Message) (all words.Message) {
	for _, next := range parts {
		if all.Key() == "" {
			all = next
		} else if next.Key() != "" {
			all = words.M("samegame.list", words.Nested("First", all), words.Nested("Second", next))
		}
	}
	return all
}

// Scoring says what a game pays.
func Scoring(s samegame.Scoring) words.Message {
	formula, bonus := words.Text("Formula", puzzle.Formula(s)), words.Text("Bonus", puzzle.BonusFormula(s))
	switch {
	case s.Bonus == 0:
		return words.M("samegame.paysNoBonus", formula)
	case s.Decay > 0:
		return words.M("samegame.paysForFew", formula, bonus)
	}
	return words.M("samegame.paysForClearing", formula, bonus)
}

// Closing says how the tiles settle.
func Closing(side samegame.Side) words.Message {
	return page.If(side == samegame.Right, words.M("samegame.closesRight"), words.M("samegame.closesLeft"))
}

// Explain gives the whole of the rules.
func Explain(v samegame.Variant) words.Message {
	tap := words.M("samegame.tapGroup", words.Count(v.MinGroup))
	if v.Relaxed || v.MinGroup == 1 {
		tap = words.M("samegame.tapAny")
	}
	return page.Join(tap, Closing(v.Close), page.If(v.Relaxed, words.M("samegame.relaxedHelp"), Scoring(v.Scoring)))
}

package puzzle

import (
	"slices"

	"hirameki/resources/words"
	"hirameki/solver/lights"
)

var patternReach = map[lights.Pattern]words.Message{
	lights.Plus: words.M("rules.plus"), lights.Cross: words.M("rules.cross"), lights.Square: words.M("rules.square"),
	lights.Knight: words.M("rules.knight"), lights.Lines: words.M("rules.lines"), lights.Hex: words.M("rules.hex"),
	lights.Merlin: words.M("rules.merlin"),
}

// LightsRules is the line of rules of a Lights Out puzzle.
func LightsRules(p Puzzle) words.Message { return LightsRulesTo(p, goalRule(p.Lights)) }

// LightsRulesTo is LightsRules with other words for the goal, for colours that are known by other names.
func LightsRulesTo(p Puzzle, goal words.Message) words.Message {
	b := p.Lights
	return rulesLine(p.marked(Moves, pressRule(b.Rules)), when(b.Wrap, words.M("rules.wrap")),
		when(slices.Contains(b.Locked, true), words.M("rules.locked")), when(b.Reversible, words.M("rules.reversible")),
		when(b.Stops, words.M("rules.stops", words.Int("First", int(b.First)), words.Int("Last", int(b.First)+b.Colors-1))),
		when(b.LitOnly, words.M("rules.litOnly", words.Int("First", int(b.First)))), p.marked(Goal, goal))
}

func pressRule(r lights.Rules) words.Message {
	reach := patternReach[r.Pattern]
	switch {
	case len(r.Steps) > 0:
		return words.M("rules.dials", words.Int("Colors", r.Colors))
	case len(r.Custom)+len(r.Buttons) > 0:
		reach = words.M("rules.wired")
	case r.Drawing != "":
		reach = words.M("rules.drawn")
	case r.Pattern == lights.Plus && min(r.Width, r.Height) == 1:
		reach = words.M("rules.beside")
	}
	if r.Stops {
		return words.M("rules.adds", words.Nested("Reach", reach))
	} else if r.Colors == 2 {
		return words.M("rules.flips", words.Nested("Reach", reach))
	}
	return words.M("rules.steps", words.Nested("Reach", reach), words.Int("Colors", r.Colors))
}

// arrowGoals are a quarter turn apart.
var arrowGoals = [...]words.Message{words.M("rules.toUp"), words.M("rules.toRight"), words.M("rules.toDown"), words.M("rules.toLeft")}

func goalRule(b lights.Board) words.Message {
	var colors []uint8
	for cell, color := range b.Target {
		if !b.IsHole(cell) && !slices.Contains(colors, color) {
			colors = append(colors, color)
		}
	}
	switch colors = append(colors, 0); {
	case b.AnyColor && (b.Face != lights.Lamp || len(b.Steps) > 0):
		return words.M("rules.toAlike")
	case b.AnyColor:
		return words.M("rules.toAny")
	case len(colors) > 2:
		return words.M("rules.toPicture")
	case b.Face == lights.Arrow && len(arrowGoals)*int(colors[0])%b.Colors == 0:
		return arrowGoals[len(arrowGoals)*int(colors[0])/b.Colors]
	case colors[0]+b.First == 0 && b.Face == lights.Lamp && len(b.Steps) == 0:
		return words.M("rules.toDark")
	}
	return words.M("rules.toColor", words.Int("Color", int(colors[0]+b.First)))
}
